"""Make a case smaller while it keeps showing the same fault."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import numpy as np

from judge.authoring.generated_cases import with_values
from judge.problem import Case
from judge.tables import Table

MOST_TRIES = 400

_Axes = tuple[tuple[str, int], ...]
"""The axes that are cut together, each as the name of a value and a number."""


def shrink_case(case: Case, still_shows: Callable[[Case], Case | None], rounding: bool) -> Case:
    """Return a smaller case with the same fault.

    `still_shows` returns a candidate with its answers, or None if the fault is gone.
    """
    shrinker = _Shrinker(case, still_shows)
    # Cutting one axis may let another be cut further.
    for _ in range(2):
        for axes in _linked_axes(shrinker.arrays()):
            shrinker.cut(axes)
    if rounding:
        shrinker.round_numbers()
    return shrinker.case


class _Shrinker:
    """Hold the smallest case so far, and keep each change after which the fault still shows."""

    def __init__(self, case: Case, still_shows: Callable[[Case], Case | None]) -> None:
        self.case = case
        self._still_shows = still_shows
        self._tries_left = MOST_TRIES

    def arrays(self) -> dict[str, Any]:
        """Return the case's values that can be cut."""
        values = self.case.data | self.case.secret
        return {name: value for name, value in values.items() if _lengths(value)}

    def cut(self, axes: _Axes) -> None:
        """Try to leave out each half of these axes, then each quarter, and so on."""
        lengths = {_lengths(self.arrays()[name])[axis] for name, axis in axes}
        if len(lengths) > 1:
            # An earlier cut has made them differ.
            return
        [length] = lengths
        chunk = length // 2
        while chunk:
            start = 0
            while start < length and length > chunk:
                gone = range(start, min(start + chunk, length))
                arrays = self.arrays()
                if self._try({name: _cut(arrays[name], gone, axis) for name, axis in axes}):
                    length -= len(gone)
                else:
                    start += chunk
            chunk //= 2

    def round_numbers(self) -> None:
        """Round each array of floats to the fewest digits that keep the fault."""
        for name, value in self.arrays().items():
            if isinstance(value, np.ndarray) and value.dtype.kind == "f":
                for digits in range(4):
                    # Adding 0.0 turns -0.0 into 0.0.
                    if self._try({name: value.round(digits) + 0.0}):
                        break

    def _try(self, changes: dict[str, Any]) -> bool:
        """Keep the changes if the fault still shows with them, and return whether it does."""
        if not self._tries_left:
            return False
        self._tries_left -= 1
        smaller = self._still_shows(with_values(self.case, changes))
        if smaller is None:
            return False
        self.case = smaller
        return True


def _lengths(value: Any) -> tuple[int, ...]:
    """Return the numbers of a value's rows and columns, as far as those can be cut."""
    if isinstance(value, np.ndarray):
        return tuple(value.shape[:2])
    if isinstance(value, Table):
        return (value.rows,)
    if isinstance(value, list):
        return (len(value),)
    return ()


def _cut(value: Any, gone: range, axis: int) -> Any:
    if isinstance(value, list):
        return value[: gone.start] + value[gone.stop :]
    if isinstance(value, Table):
        return value.take([row for row in range(value.rows) if row not in gone])
    return np.delete(value, gone, axis)


def _linked_axes(arrays: dict[str, Any]) -> Iterator[_Axes]:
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
