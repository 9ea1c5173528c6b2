"""Make a case smaller while it keeps showing the same fault."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import numpy as np

from judge.authoring.generated_cases import with_values
from judge.problem import Case
from judge.tables import Table

MOST_TRIES = 400


def shrink_case(case: Case, still_shows: Callable[[Case], Case | None], rounding: bool) -> Case:
    """Return a smaller case with the same fault.

    `still_shows` returns a candidate with its answers, or None if the fault is gone.
    """
    tries = iter(range(MOST_TRIES))

    def attempt(changes: dict[str, Any]) -> bool:
        nonlocal case
        smaller = still_shows(with_values(case, changes)) if next(tries, None) is not None else None
        case = smaller or case
        return smaller is not None

    def arrays() -> dict[str, Any]:
        values = case.data | case.secret
        return {name: value for name, value in values.items() if _lengths(value)}

    for _ in range(2):
        for axes in _linked_axes(arrays()):
            lengths = {_lengths(arrays()[name])[axis] for name, axis in axes}
            length = lengths.pop() if len(lengths) == 1 else 1
            chunk = length // 2
            while chunk:
                start = 0
                while start < length and length > chunk:
                    gone = range(start, min(start + chunk, length))
                    if attempt({n: _cut(arrays()[n], gone, axis) for n, axis in axes}):
                        length -= len(gone)
                    else:
                        start += chunk
                chunk //= 2
    for name, value in arrays().items() if rounding else ():
        if isinstance(value, np.ndarray) and value.dtype.kind == "f":
            any(attempt({name: value.round(digits) + 0.0}) for digits in range(4))
    return case


def _lengths(value: Any) -> tuple[int, ...]:
    if isinstance(value, np.ndarray):
        return tuple(value.shape[:2])
    if isinstance(value, Table):
        return (value.rows,)
    return (len(value),) if isinstance(value, list) else ()


def _cut(value: Any, gone: range, axis: int) -> Any:
    if isinstance(value, list):
        return value[: gone.start] + value[gone.stop :]
    if isinstance(value, Table):
        return value.take([row for row in range(value.rows) if row not in gone])
    return np.delete(value, gone, axis)


def _linked_axes(arrays: dict[str, Any]) -> Iterator[tuple[tuple[str, int], ...]]:
    """Yield the axes to cut together. Those of one length, such as X's and y's rows, go first."""
    shapes = {name: _lengths(value) for name, value in arrays.items()}
    for axis in (0, 1):
        lengths: dict[int, list[tuple[str, int]]] = {}
        for name, shape in shapes.items():
            if len(shape) > axis:
                lengths.setdefault(shape[axis], []).append((name, axis))
        for length, linked in lengths.items():
            # A vector of weights goes with the columns of X.
            vectors = [(name, 0) for name, shape in shapes.items() if axis and shape == (length,)]
            if vectors:
                yield (*linked, *vectors)
            yield tuple(linked)
            # A solution may never notice that y is longer than X, so two are never parted.
            if len(linked) == 3 and axis == 0:
                yield from combinations(linked, 2)
