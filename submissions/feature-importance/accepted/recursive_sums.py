"""Sums the decreases by recursion, and shuffles a copy of X for each score."""

import numpy as np


def weighted(node):
    return node["samples"] * node["impurity"]


def add_decreases(node, totals):
    if "left" not in node:
        return
    left, right = node["left"], node["right"]
    totals[node["feature"]] += weighted(node) - weighted(left) - weighted(right)
    add_decreases(left, totals)
    add_decreases(right, totals)


def feature_importances(tree, n_features):
    totals = np.zeros(n_features)
    add_decreases(tree, totals)
    if totals.sum() == 0:
        return totals
    return totals / totals.sum()


def predict(node, x):
    while "left" in node:
        node = node["left"] if x[node["feature"]] <= node["threshold"] else node["right"]
    return node["label"]


def accuracy(tree, X, y):
    return np.mean(np.array([predict(tree, x) for x in X]) == y)


def permutation_importances(tree, X, y, shuffles):
    baseline = accuracy(tree, X, y)
    result = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        scores = []
        for s in shuffles:
            Z = X.copy()
            Z[:, j] = X[s, j]
            scores.append(accuracy(tree, Z, y))
        result[j] = baseline - np.mean(scores)
    return result
