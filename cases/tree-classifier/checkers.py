"""Accepts the answers of any one tree that the statement allows.

Each checker needs X, y and the four settings in the case's data. All but `valid_size` need Q.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from valid_midpoint_trees import Objection, ValidTrees, answers_objection, size_objection


def valid_labels(value: Any, context: Any) -> Objection:
    def label(y: NDArray[Any]) -> int:
        labels, counts = np.unique(y, return_counts=True)
        return int(labels[counts.argmax()])

    return answers_objection(ValidTrees(context.data, costs), value, label)


def valid_probabilities(value: Any, context: Any) -> Objection:
    labels = np.unique(context.data["y"])
    return answers_objection(
        ValidTrees(context.data, costs),
        value,
        lambda y: (y[:, np.newaxis] == labels).mean(0).tolist(),
    )


def valid_size(value: Any, context: Any) -> Objection:
    """Judges a depth and a number of leaves together."""
    return size_objection(ValidTrees(context.data, costs), value)


def costs(sides: NDArray[np.bool_], y: NDArray[Any], criterion: str) -> Any:
    """Return rows times impurity, for the rows that each row of `sides` marks."""
    counts = sides @ (y[:, np.newaxis] == np.unique(y)).astype(float)
    shares = counts / counts.sum(axis=1, keepdims=True)
    if criterion == "gini":
        return (counts * (1 - shares)).sum(axis=1)
    return -(counts * np.log2(np.where(counts > 0, shares, 1))).sum(axis=1)
