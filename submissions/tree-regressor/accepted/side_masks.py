"""Dict nodes, with one mask of the rows for each threshold."""

import numpy as np


def impurity(sides, y, criterion):
    """One impurity for each row of `sides`, which marks the samples of one side."""
    n = sides.sum(axis=1)
    if criterion == "squared_error":
        errors = (y - (sides @ y / n)[:, None]) ** 2
    else:
        ordered = np.sort(np.where(sides, y, np.inf))
        errors = np.abs(y - ordered[np.arange(len(n)), n // 2][:, None])
    return (errors * sides).sum(axis=1) / n


class TreeRegressor:
    def __init__(self, criterion="squared_error", max_depth=None, min_samples_split=2, min_samples_leaf=1):
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf

    def fit(self, X, y):
        self.tree = self.build(X, y, 0)
        return self

    def best_split(self, X, y):
        options = []
        for j in range(X.shape[1]):
            values = np.unique(X[:, j])
            thresholds = (values[:-1] + values[1:]) / 2
            left = X[:, j] <= thresholds[:, None]
            n_left, n_right = left.sum(axis=1), (~left).sum(axis=1)
            allowed = (n_left >= self.min_samples_leaf) & (n_right >= self.min_samples_leaf)
            if allowed.any():
                i_left = impurity(left[allowed], y, self.criterion)
                i_right = impurity(~left[allowed], y, self.criterion)
                scores = (n_left[allowed] * i_left + n_right[allowed] * i_right) / len(y)
                options += [(s, j, t) for s, t in zip(scores.round(12), thresholds[allowed])]
        return min(options, default=None)

    def build(self, X, y, depth):
        leaf = {"value": np.mean(y) if self.criterion == "squared_error" else np.median(y)}
        if self.max_depth is not None and depth >= self.max_depth:
            return leaf
        if len(y) < self.min_samples_split or len(set(y)) == 1:
            return leaf
        split = self.best_split(X, y)
        if split is None:
            return leaf
        score, j, t = split
        left = X[:, j] <= t
        return {
            "feature": j,
            "threshold": t,
            "left": self.build(X[left], y[left], depth + 1),
            "right": self.build(X[~left], y[~left], depth + 1),
        }

    def leaf_of(self, row):
        node = self.tree
        while "left" in node:
            node = node["left" if row[node["feature"]] <= node["threshold"] else "right"]
        return node

    def predict(self, X):
        return np.array([self.leaf_of(row)["value"] for row in X])

    def get_depth(self):
        return height(self.tree)

    def get_n_leaves(self):
        return count_leaves(self.tree)


def height(node):
    return 1 + max(height(node["left"]), height(node["right"])) if "left" in node else 0


def count_leaves(node):
    return count_leaves(node["left"]) + count_leaves(node["right"]) if "left" in node else 1
