"""Dict nodes, with one mask of the rows for each threshold."""

import numpy as np


def impurity(sides, y, criterion):
    """One impurity for each row of `sides`, which marks the samples of one side."""
    counts = sides @ (y[:, None] == np.unique(y)).astype(float)
    p = counts / counts.sum(axis=1, keepdims=True)
    if criterion == "gini":
        return 1 - (p**2).sum(axis=1)
    return -(p * np.log2(np.where(p > 0, p, 1))).sum(axis=1)


class TreeClassifier:
    def __init__(self, criterion="gini", max_depth=None, min_samples_split=2, min_samples_leaf=1):
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf

    def fit(self, X, y):
        self.classes = np.unique(y)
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
        counts = (y[:, None] == self.classes).sum(axis=0)
        leaf = {"label": self.classes[counts.argmax()], "proba": counts / len(y)}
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
        return np.array([self.leaf_of(row)["label"] for row in X])

    def predict_proba(self, X):
        return np.array([self.leaf_of(row)["proba"] for row in X])

    def get_depth(self):
        return height(self.tree)

    def get_n_leaves(self):
        return count_leaves(self.tree)


def height(node):
    return 1 + max(height(node["left"]), height(node["right"])) if "left" in node else 0


def count_leaves(node):
    return count_leaves(node["left"]) + count_leaves(node["right"]) if "left" in node else 1
