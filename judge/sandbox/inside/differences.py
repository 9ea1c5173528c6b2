"""Estimate a gradient by finite differences. `--repro` copies `finite_differences` alone."""

from collections.abc import Callable
from typing import Any

import numpy as np

STEP_NAME = "__finite_differences__"
"""What the steps know `differences_in_step` as."""


def differences_in_step(loss: Callable[[], Any], by: str) -> Any:
    """Return the differences of a step's lambda by one of the names that the step sees."""
    return finite_differences(loss, loss.__globals__, by)


def finite_differences(loss: Callable[[], Any], names: dict[str, Any], by: str) -> Any:
    """Return the central differences of `loss()` by each number in `names[by]`."""
    # Dropout and the like must draw the same numbers each time.
    chance = np.random.get_state()

    def height() -> float:
        np.random.set_state(chance)
        value = loss()
        try:
            return float(value.item() if hasattr(value, "item") else value)
        except (TypeError, ValueError, RuntimeError):
            return float("nan")

    def slopes(holder: Any, key: Any) -> Any:
        point = holder[key]
        try:
            if isinstance(point, dict):
                return {name: slopes(point, name) for name in list(point)}
            if isinstance(point, list | tuple):
                items = holder[key] = point if isinstance(point, list) else list(point)
                return [slopes(items, index) for index in range(len(items))]
            # A float64 array is varied in place, so that an object which holds it sees the change.
            array = np.require(point, float, "W")
            found = np.empty(array.shape)
            for index in np.ndindex(array.shape):
                x, heights = float(array[index]), []
                step = 1e-6 * max(1.0, abs(x))
                try:
                    for moved in (x + step, x - step):
                        array[index] = moved
                        holder[key] = array if array.ndim else float(array)
                        heights.append(height())
                finally:
                    array[index] = x
                found[index] = (heights[0] - heights[1]) / (2 * step)
            return found if found.ndim else float(found)
        finally:
            holder[key] = point

    if by not in names:
        raise NameError(f"name {by!r} is not defined")
    gradient = slopes(names, by)
    # A forward pass may keep what its backward pass needs, so the last one is at the point itself.
    height()
    np.random.set_state(chance)
    return gradient
