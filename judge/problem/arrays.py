"""Convert an answer between nested lists and an array, without changing any of its items."""

from typing import Any

import numpy as np

MOST_INLINE = 64
"""An array with more numbers goes to a data file."""

_ONE_KIND = ({int}, {float}, {int, float}, {bool}, {str})


def as_array(value: Any) -> Any:
    """Return the array of exactly these items, or None if they are ragged or of mixed kinds."""
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value
    if not isinstance(value, list | tuple | np.ndarray):
        return None
    try:
        items = np.array(_as_lists(value), dtype=object)
        kinds = set(map(type, items.flat))
        if kinds not in _ONE_KIND:
            return None
        array: Any = items.astype(float if float in kinds else kinds.pop())
    except (ValueError, OverflowError):
        return None
    # A large integer among floats loses digits. NaN is the one item that differs from itself.
    if np.all((array.astype(object) == items) | (items != items)):
        return array
    return None


def as_recorded(value: Any, most_inline: float = MOST_INLINE) -> Any:
    """Return an answer as it reads back once stored: large tables as arrays, the rest as lists."""
    array = as_array(value)
    if array is not None and array.size > most_inline:
        return array
    if isinstance(value, np.ndarray):
        if value.dtype.kind in "biuf":
            return value.tolist()
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [as_recorded(item, most_inline) for item in value]
    if isinstance(value, dict):
        return {key: as_recorded(item, most_inline) for key, item in value.items()}
    return value


def _as_lists(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_as_lists(item) for item in value]
    return value
