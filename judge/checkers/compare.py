"""Find whether a value equals the expected one, and if not, where they first differ."""

import itertools
import math
import operator
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from judge.checkers.compare_tables import Mismatch, TableComparison
from judge.sandbox.wire import Opaque
from judge.tables import Table

DTYPE_KINDS = {"integer": "iu", "float": "f", "bool": "b"}

_SCALAR_KINDS = {int: "number", float: "number", bool: "bool", str: "str", type(None): "NoneType"}
_BLOCK = 2**16
"""Arrays are gone through this many items at a time, so that no step copies a large one."""


class Difference(NamedTuple):
    path: tuple[Any, ...]
    """The indices and keys that lead to the difference."""
    got: Any
    expected: Any
    mismatch: Mismatch | None = None
    """Where the two differ, if either is a table."""


def first_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    """Return where the two values first differ, or None if they are equal.

    With no tolerance, only kinds and shapes are compared.
    """
    got, expected = unboxed(got), unboxed(expected)
    here = Difference((), got, expected)
    if isinstance(got, Table) or isinstance(expected, Table):
        mismatch = TableComparison(first_difference, tolerance).mismatch(got, expected)
        return here._replace(mismatch=mismatch) if mismatch else None
    if kind_of(got) != kind_of(expected):
        return here
    if isinstance(expected, dict):
        if got.keys() != expected.keys():
            return here
        return _item_difference(((k, (got[k], item)) for k, item in expected.items()), tolerance)
    if kind_of(expected) != "sequence":
        return None if tolerance is None or _close(got, expected, tolerance) else here
    if _compare_as_arrays(got, expected):
        return _array_difference(got, expected, tolerance)
    if len(got) != len(expected):
        return here
    if all(isinstance(array, np.ndarray) and not array.size for array in (got, expected)):
        # The rows of an empty array are all alike, however many it has.
        got, expected = got[:1], expected[:1]
    return _item_difference(enumerate(zip(_rows(got), _rows(expected), strict=True)), tolerance)


def kind_of(value: Any) -> str:
    if isinstance(value, list | tuple | np.ndarray):
        return "sequence"
    if isinstance(value, Table):
        return value.kind
    return "number" if type(value) in (int, float) else type(value).__name__


def shape_of(value: Any) -> tuple[int, ...]:
    """Return the value's shape, judging a nested list by its first items."""
    if isinstance(value, np.ndarray | Table):
        return tuple(value.shape)
    if isinstance(value, list | tuple):
        return (len(value), *(shape_of(value[0]) if value else ()))
    return ()


def has_dtype(value: Any, dtype: str) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in DTYPE_KINDS[dtype]


def leaves(value: Any, most: int | None = None) -> list[Any]:
    """Return the innermost items in order, at no cost for those after the first `most`."""
    innermost = (part for part in _parts(value) if _contents(part) is None)
    items = (_flat(part) if isinstance(part, np.ndarray) else (part,) for part in innermost)
    return list(itertools.islice(itertools.chain.from_iterable(items), most))


def has_opaque(value: Any) -> bool:
    """Return whether some part of the value is not a plain value."""
    return any(isinstance(part, Opaque) for part in _parts(value))


def is_finite(value: Any) -> bool:
    """Return whether the value holds no NaN and no infinity."""
    return all(
        math.isfinite(part) if isinstance(part, float) else np.isfinite(part).all()
        for part in _parts(value)
        if isinstance(part, float) or has_dtype(part, "float")
    )


def size_as_lists(value: Any) -> int:
    """Count the lists and items that the value would have if its arrays were lists."""
    return sum(
        sum(itertools.accumulate(part.shape, operator.mul)) if isinstance(part, np.ndarray) else 1
        for part in _parts(value)
    )


def unboxed(value: Any) -> Any:
    """Return the Python value that a numpy scalar or an array of no dimensions holds."""
    while isinstance(value, np.ndarray) and value.ndim == 0 and value.dtype.kind == "O":
        value = value.item()
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        return float(value) if value.dtype.kind == "f" else value.item()
    return value


def _parts(value: Any) -> Iterator[Any]:
    """Yield the value and all that is nested in it, but not the items of a plain array."""
    waiting = [iter([value])]
    while waiting:
        for part in waiting[-1]:
            if type(part) in _SCALAR_KINDS:
                yield part
                continue
            yield (part := unboxed(part))
            if (inner := _contents(part)) is not None:
                waiting.append(iter(inner))
                break
        else:
            waiting.pop()


def _contents(value: Any) -> Iterable[Any] | None:
    if isinstance(value, np.ndarray):
        return None if _is_plain_array(value) else value.flat
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, Table):
        labels = [] if value.is_series else value.names
        return [*labels, *(column.values for column in (*value.columns, *value.index))]
    return value if isinstance(value, list | tuple) else None


def _is_plain_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "biuf"


def _flat(array: Any) -> Iterator[Any]:
    blocks = (array.flat[at : at + _BLOCK].tolist() for at in range(0, array.size, _BLOCK))
    return itertools.chain.from_iterable(blocks)


def _rows(sequence: Any) -> Any:
    return _flat(sequence) if _is_plain_array(sequence) and sequence.ndim == 1 else sequence


def _compare_as_arrays(got: Any, expected: Any) -> bool:
    """Return whether numpy can compare the two. To numpy, but not here, True equals 1."""
    if not (_is_plain_array(got) and _is_plain_array(expected)):
        return False
    kinds = {got.dtype.kind, expected.dtype.kind}
    return "b" not in kinds or (kinds == {"b"} and got.shape == expected.shape)


def _item_difference(
    pairs: Iterable[tuple[Any, tuple[Any, Any]]], tolerance: float | None
) -> Difference | None:
    for key, (got, expected) in pairs:
        kind = _SCALAR_KINDS.get(type(got))
        is_alike = kind and kind == _SCALAR_KINDS.get(type(expected))
        if is_alike and (tolerance is None or _close(got, expected, tolerance)):
            continue
        if inner := first_difference(got, expected, tolerance):
            return inner._replace(path=(key, *inner.path))
    return None


def _close(got: Any, expected: Any, tolerance: float) -> bool:
    if got == expected:
        return True
    if not isinstance(got, float) and not isinstance(expected, float):
        return False
    if got != got or expected != expected:
        return bool(got != got and expected != expected)
    try:
        return math.isfinite(expected) and abs(got - expected) <= tolerance * (1 + abs(expected))
    except OverflowError:
        return False


def _array_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    if got.shape != expected.shape:
        return Difference((), got, expected)
    if tolerance is None:
        return None
    flat_got, flat_expected = got.ravel(), expected.ravel()
    for at in range(0, got.size, _BLOCK):
        same = _close_items(flat_got[at : at + _BLOCK], flat_expected[at : at + _BLOCK], tolerance)
        if not same.all():
            path = tuple(map(int, np.unravel_index(at + np.argmin(same), got.shape)))
            return Difference(path, unboxed(got[path]), unboxed(expected[path]))
    return None


def _close_items(got: Any, expected: Any, tolerance: float) -> Any:
    same = got == expected
    if "f" in (got.dtype.kind, expected.dtype.kind):
        with np.errstate(all="ignore"):
            a, b = got.astype(float), expected.astype(float)
            near = np.abs(a - b) <= tolerance * (1 + np.abs(b))
            same |= (near & np.isfinite(b)) | (np.isnan(a) & np.isnan(b))
    return same
