"""Takes the class shares from np.unique, in a few short functions."""

import numpy as np


def shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def gini(y):
    if len(y) == 0:
        return 0.0
    p = shares(y)
    return 1 - np.sum(p**2)


def entropy(y):
    if len(y) == 0:
        return 0.0
    p = shares(y)
    return -np.sum(p * np.log2(p))


def information_gain(parent, *children, criterion="gini"):
    if criterion not in ("gini", "entropy"):
        raise ValueError("unknown criterion")
    H = gini if criterion == "gini" else entropy
    after = sum(len(child) / len(parent) * H(child) for child in children)
    return H(parent) - after
