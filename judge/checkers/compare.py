"""Find whether a value equals the expected one, and if not, where they first differ."""

import itertools
import math
import operator
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from judge.sandbox.wire import Opaque
from judge.tables import Table

if TYPE_CHECKING:
    from judge.checkers.compare_tables import Mismatch

DTYPE_KINDS = {"integer": "iu", "float": "f", "bool": "b"}
"""The kinds of numpy's dtypes that each value of a step's `dtype` accepts."""

_SCALAR_KINDS = {int: "number", float: "number", bool: "bool", str: "str", type(None): "NoneType"}
_BLOCK = 2**16
"""Arrays are gone through this many items at a time, so that no step copies a large one."""


class Difference(NamedTuple):
    """Holds the first parts of two values that differ, and where they are."""

    path: tuple[Any, ...]
    """The indices and keys that lead to the difference."""
    got: Any
    expected: Any
    mismatch: "Mismatch | None" = None
    """Where the two differ, if either is a table."""


def first_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    """Return where the two values first differ, or None if they are equal.

    With no tolerance, only kinds and shapes are compared.
    """
    got, expected = unboxed(got), unboxed(expected)
    if isinstance(got, Table) or isinstance(expected, Table):
        return _table_difference(got, expected, tolerance)
    kind = kind_of(expected)
    if kind_of(got) != kind:
        return Difference((), got, expected)
    if isinstance(expected, dict):
        return _dict_difference(got, expected, tolerance)
    if kind == "sequence":
        return _sequence_difference(got, expected, tolerance)
    if tolerance is None or _close(got, expected, tolerance):
        return None
    return Difference((), got, expected)


def _table_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    # Most problems have no tables, and start sooner without this module.
    from judge.checkers.compare_tables import TableComparison

    mismatch = TableComparison(first_difference, tolerance).mismatch(got, expected)
    if mismatch is None:
        return None
    return Difference((), got, expected, mismatch)


def _dict_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    if got.keys() != expected.keys():
        return Difference((), got, expected)
    pairs = ((key, (got[key], item)) for key, item in expected.items())
    return _item_difference(pairs, tolerance)


def _sequence_difference(got: Any, expected: Any, tolerance: float | None) -> Difference | None:
    if _compare_as_arrays(got, expected):
        return _array_difference(got, expected, tolerance)
    if len(got) != len(expected):
        return Difference((), got, expected)
    if all(isinstance(array, np.ndarray) and not array.size for array in (got, expected)):
        # The rows of an empty array are all alike, however many it has.
        got, expected = got[:1], expected[:1]
    return _item_difference(enumerate(zip(_rows(got), _rows(expected), strict=True)), tolerance)


def kind_of(value: Any) -> str:
    """Return what two values must share to be equal. Lists, tuples and arrays are one kind."""
    if isinstance(value, list | tuple | np.ndarray):
        return "sequence"
    if isinstance(value, Table):
        return value.kind
    if type(value) in (int, float):
        return "number"
    return type(value).__name__


def shape_of(value: Any) -> tuple[int, ...]:
    """Return the value's shape, judging a nested list by its first items."""
    if isinstance(value, np.ndarray | Table):
        return tuple(value.shape)
    if isinstance(value, list | tuple):
        if not value:
            return (0,)
        return (len(value), *shape_of(value[0]))
    return ()


def has_dtype(value: Any, dtype: str) -> bool:
    """Return whether the value is an array of the kind that a step's `dtype` names."""
    return isinstance(value, np.ndarray) and value.dtype.kind in DTYPE_KINDS[dtype]


def leaves(value: Any, most: int | None = None) -> list[Any]:
    """Return the innermost items in order, at no cost for those after the first `most`."""
    return list(itertools.islice(_leaves(value), most))


def _leaves(value: Any) -> Iterator[Any]:
    for part in _parts(value):
        if _is_plain_array(part):
            yield from _flat(part)
        elif _contents(part) is None:
            yield part


def has_opaque(value: Any) -> bool:
    """Return whether some part of the value is not a plain value."""
    return any(isinstance(part, Opaque) for part in _parts(value))


def is_finite(value: Any) -> bool:
    """Return whether the value holds no NaN and no infinity."""
    for part in _parts(value):
        if isinstance(part, float) and not math.isfinite(part):
            return False
        if has_dtype(part, "float") and not np.isfinite(part).all():
            return False
    return True


def size_as_lists(value: Any) -> int:
    """Count the lists and items that the value would have if its arrays were lists."""
    size = 0
    for part in _parts(value):
        if isinstance(part, np.ndarray):
            # A shape of (2, 3) gives 2 rows and 2 * 3 items.
            size += sum(itertools.accumulate(part.shape, operator.mul))
        else:
            size += 1
    return size


def unboxed(value: Any) -> Any:
    """Return the Python value that a numpy scalar or an array of no dimensions holds."""
    while isinstance(value, np.ndarray) and value.ndim == 0 and value.dtype.kind == "O":
        value = value.item()
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        # The `item` of a long double is a long double again.
        if value.dtype.kind == "f":
            return float(value)
        return value.item()
    return value


def _parts(value: Any) -> Iterator[Any]:
    """Yield the value and all that is nested in it, but not the items of a plain array."""
    # A stack takes the place of recursion, which deep nesting would exhaust.
    waiting = [iter([value])]
    while waiting:
        for part in waiting[-1]:
            if type(part) in _SCALAR_KINDS:
                yield part
                continue
            part = unboxed(part)
            yield part
            inner = _contents(part)
            if inner is not None:
                waiting.append(iter(inner))
                break
        else:
            waiting.pop()


def _contents(value: Any) -> Iterable[Any] | None:
    """Return what is directly inside the value, or None for a scalar or a plain array."""
    if isinstance(value, np.ndarray) and not _is_plain_array(value):
        return value.flat
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, Table):
        labels = [] if value.is_series else value.names
        return [*labels, *(column.values for column in (*value.columns, *value.index))]
    if isinstance(value, list | tuple):
        return value
    return None


def _is_plain_array(value: Any) -> bool:
    """Return whether the value is an array of numbers or bools."""
    return isinstance(value, np.ndarray) and value.dtype.kind in "biuf"


def _flat(array: Any) -> Iterator[Any]:
    """Return a plain array's items as Python values, converted a block at a time."""
    blocks = (array.flat[at : at + _BLOCK].tolist() for at in range(0, array.size, _BLOCK))
    return itertools.chain.from_iterable(blocks)


def _rows(sequence: Any) -> Any:
    """Return a sequence's items, as Python values if it is a flat array of numbers."""
    if _is_plain_array(sequence) and sequence.ndim == 1:
        return _flat(sequence)
    return sequence


def _compare_as_arrays(got: Any, expected: Any) -> bool:
    """Return whether numpy can compare the two. To numpy, but not here, True equals 1."""
    if not (_is_plain_array(got) and _is_plain_array(expected)):
        return False
    kinds = {got.dtype.kind, expected.dtype.kind}
    return "b" not in kinds or (kinds == {"b"} and got.shape == expected.shape)


def _item_difference(
    pairs: Iterable[tuple[Any, tuple[Any, Any]]], tolerance: float | None
) -> Difference | None:
    """Return the first difference in pairs of items, each given with its key or index."""
    for key, (got, expected) in pairs:
        # Most items are plain and equal, and this spares each of them the full comparison.
        kind = _SCALAR_KINDS.get(type(got))
        is_alike = kind and kind == _SCALAR_KINDS.get(type(expected))
        if is_alike and (tolerance is None or _close(got, expected, tolerance)):
            continue
        if inner := first_difference(got, expected, tolerance):
            return inner._replace(path=(key, *inner.path))
    return None


def _close(got: Any, expected: Any, tolerance: float) -> bool:
    """Return whether two scalars are equal. The tolerance applies only if one is a float."""
    if got == expected:
        return True
    if not isinstance(got, float) and not isinstance(expected, float):
        return False
    # Only NaN differs from itself, and here it equals another NaN.
    if got != got or expected != expected:
        return bool(got != got and expected != expected)
    try:
        return math.isfinite(expected) and abs(got - expected) <= tolerance * (1 + abs(expected))
    except OverflowError:
        # An integer may be too large to be a float.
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
    """Return what `_close` would for each pair of items in two flat arrays."""
    same = got == expected
    if "f" in (got.dtype.kind, expected.dtype.kind):
        with np.errstate(all="ignore"):
            a, b = got.astype(float), expected.astype(float)
            near = np.abs(a - b) <= tolerance * (1 + np.abs(b))
            same |= (near & np.isfinite(b)) | (np.isnan(a) & np.isnan(b))
    return same
