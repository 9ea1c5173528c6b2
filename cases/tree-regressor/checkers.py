"""Accepts the answers of any one tree that the statement allows.

Each checker needs X, y and the four settings in the case's data. `valid_predictions` needs Q too.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from valid_midpoint_trees import Objection, ValidTrees, answers_objection, size_objection


def valid_predictions(value: Any, context: Any) -> Objection:
    is_squared = context.data["criterion"] == "squared_error"
    return answers_objection(
        ValidTrees(context.data, costs),
        value,
        lambda y: float(y.mean() if is_squared else np.median(y)),
    )


def valid_size(value: Any, context: Any) -> Objection:
    """Judges a depth and a number of leaves together."""
    return size_objection(ValidTrees(context.data, costs), value)


def costs(sides: NDArray[np.bool_], y: NDArray[Any], criterion: str) -> Any:
    """Return rows times impurity, for the rows that each row of `sides` marks."""
    sizes = sides.sum(axis=1, keepdims=True)
    if criterion == "squared_error":
        means = (sides * y).sum(axis=1, keepdims=True) / sizes
        return (sides * (y - means) ** 2).sum(axis=1)
    # Either of the middle two is as far from the rest, in total, as the median is.
    middles = np.take_along_axis(np.sort(np.where(sides, y, np.inf)), sizes // 2, axis=1)
    return (sides * np.abs(y - middles)).sum(axis=1)
