"""The plain form of a tree that the feature-importance and pruning problems share."""

from fractions import Fraction

import numpy as np
from sklearn.tree import DecisionTreeClassifier

LEAF_KEYS = {"samples", "impurity", "label"}
SPLIT_KEYS = LEAF_KEYS | {"feature", "threshold", "left", "right"}


def children(node):
    return [node[side] for side in ("left", "right") if side in node]


def nodes(node):
    return [node, *(below for child in children(node) for below in nodes(child))]


def depth(node):
    return max((1 + depth(child) for child in children(node)), default=0)


def weight(node):
    return node["samples"] * Fraction(node["impurity"])


def decrease(node):
    return weight(node) - sum(map(weight, children(node)))


def assert_as_promised(tree):
    assert len(nodes(tree)) <= 200
    assert depth(tree) <= 20
    for node in nodes(tree):
        assert node.keys() in (LEAF_KEYS, SPLIT_KEYS)
        assert type(node["samples"]) is type(node["label"]) is int
        assert node["samples"] >= 1
        assert node["impurity"] >= 0
        if children(node):
            assert node["samples"] == sum(child["samples"] for child in children(node))
            assert decrease(node) / tree["samples"] >= 1e-5


def fitted(seed, **settings):
    """A tree that scikit-learn grew on rows that float32 holds exactly, and those rows."""
    rng = np.random.default_rng(seed)
    y = rng.integers(3, size=120)
    X = np.round((rng.normal(size=(3, 5))[y] + rng.normal(size=(120, 5))) * 64) / 64
    criterion = ("gini", "entropy")[seed % 2]
    model = DecisionTreeClassifier(criterion=criterion, random_state=0, **settings)
    return model.fit(X, y * 4 - 3), X, y * 4 - 3


def as_plain(model, index=0):
    arrays = model.tree_
    node = {
        "samples": int(arrays.n_node_samples[index]),
        "impurity": float(arrays.impurity[index]),
        "label": int(model.classes_[arrays.value[index, 0].argmax()]),
    }
    if arrays.children_left[index] < 0:
        return node
    return node | {
        "feature": int(arrays.feature[index]),
        "threshold": float(arrays.threshold[index]),
        "left": as_plain(model, arrays.children_left[index]),
        "right": as_plain(model, arrays.children_right[index]),
    }
