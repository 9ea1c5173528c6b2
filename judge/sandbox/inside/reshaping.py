"""Undo a known slip in form where a step takes a value from the submission."""

from types import FunctionType, MethodType
from typing import Any

import numpy as np

STEP_NAME = "__in_form__"
"""What the steps know `in_form` as."""
ANY_DTYPE = "any"


def in_form(
    value: Any, dimensions: int, dropped: tuple[int, ...], added: tuple[int, ...], dtype: str | None
) -> Any:
    """Return the value without the slip, or as it is if it does not have that slip.

    A value of so many `dimensions` loses the axes of length 1 in `dropped`, and gains `added`.
    With a `dtype` it becomes an array of that, if no number changes. A function is cured in what
    it returns, and several things in one each by itself.
    """
    cure = dimensions, dropped, added, dtype
    if isinstance(value, FunctionType | MethodType):
        return lambda *arguments, **options: in_form(value(*arguments, **options), *cure)
    if type(value) is dict:
        return {key: in_form(item, *cure) for key, item in value.items()}
    if type(value) is tuple and any(isinstance(item, np.ndarray | list) for item in value):
        return tuple(in_form(item, *cure) for item in value)
    if not isinstance(value, np.ndarray | np.generic | list | tuple | int | float):
        return value
    return _numbers_in_form(value, *cure)


def _numbers_in_form(
    value: Any, dimensions: int, dropped: tuple[int, ...], added: tuple[int, ...], dtype: str | None
) -> Any:
    try:
        array = np.asarray(value)
        if array.dtype.kind not in "biuf":
            return value
        if array.ndim == dimensions and all(array.shape[axis] == 1 for axis in dropped):
            array = np.expand_dims(array.squeeze(dropped), added)
    except ValueError:
        return value
    # Indexing with () gives the number in an array of no dimensions, and any other as it is.
    if dtype == ANY_DTYPE:
        return array[()]
    if dtype:
        with np.errstate(all="ignore"):
            converted = array.astype(dtype)
        if np.array_equal(array, converted):
            array = converted
    elif isinstance(value, list | tuple):
        return array.tolist()
    return array[()]
