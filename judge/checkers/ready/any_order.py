"""Pair the items of two lists one to one, each within a tolerance of its partner."""

from collections import defaultdict, deque
from collections.abc import Hashable
from typing import Any

import numpy as np

from judge.checkers.compare import unboxed
from judge.errors import UsageError
from judge.tables import Table
from judge.tables.rows import has_labels, records

MOST_WORK = 10**8
"""How many numbers the search for partners may compare."""
_LEAST_WORK = 2000
"""What one call of numpy costs, in numbers."""
_GAVE_UP = '"compare: any_order" found too many items alike to pair them. Lower "tolerance".'

Unpaired = tuple[int, int]
"""The indices of an item and of an expected item that are left over."""


class TooManyAlike(UsageError):
    """Signals that so many items are within the tolerance of others that the search gave up."""


def unpaired(got: Any, expected: Any, tolerance: float) -> Unpaired | None:
    """Return what is left over when two lists of one length are paired, or None if nothing is."""
    if not (_is_float_array(got) and _is_float_array(expected)):
        return _unpaired_items(got, expected, tolerance)
    if got.shape != expected.shape:
        return 0, 0
    rows = np.concatenate([got, expected], dtype=float).reshape(2 * len(got), -1)
    return _Search(tolerance).unpaired(rows, np.zeros(rows.shape, bool))


def _is_float_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "f" and value.size > 0


def _unpaired_items(got: Any, expected: Any, tolerance: float) -> Unpaired | None:
    """Pair items of any kind: group them by all but their numbers, and search each group."""
    count = len(got)
    numbers: list[list[float]] = [[] for _ in range(2 * count)]
    members_by_form = defaultdict(list)
    for index, item in enumerate([*got, *expected]):
        members_by_form[_form(item, numbers[index])].append(index)
    groups = np.empty(2 * count, int)
    for group, members in enumerate(members_by_form.values()):
        groups[members] = group
    if left := _surplus(groups):
        return left
    # One search serves all the groups, so that they share its limit of work.
    search = _Search(tolerance)
    for members in members_by_form.values():
        rows = np.array([numbers[index] for index in members], float)
        is_integer = np.array([_which_are_integers(numbers[index]) for index in members], bool)
        if rows.size and (left := search.unpaired(rows, is_integer)):
            # With no surplus, the second half of a group's members are the expected ones.
            return members[left[0]], members[len(members) // 2 + left[1]] - count
    return None


def _which_are_integers(numbers: list[float]) -> list[bool]:
    return [type(number) is int for number in numbers]


def _form(value: Any, numbers: list[float]) -> Hashable:
    """Return all of a value that must be equal exactly, and add the rest to `numbers`."""
    value = unboxed(value)
    if isinstance(value, Table):
        value = records(value, has_labels(value))
    if isinstance(value, dict):
        keys = sorted(value, key=repr)
        return "dict", *((repr(key), _form(value[key], numbers)) for key in keys)
    if isinstance(value, list | tuple | np.ndarray):
        return "list", *(_form(item, numbers) for item in value)
    # A larger integer would lose digits as a float, so it is compared by its text.
    if type(value) is float or (type(value) is int and abs(value) <= 2**53):
        numbers.append(value)
        return "number"
    return type(value).__name__, repr(value)


def _surplus(groups: Any) -> Unpaired | None:
    """Return an item from each half whose group has more members there than in the other half."""
    got, expected = np.split(groups, 2)
    excess = np.bincount(got, minlength=len(groups)) - np.bincount(expected, minlength=len(groups))
    if not excess.any():
        return None
    return int(np.argmax(excess[got] > 0)), int(np.argmax(excess[expected] < 0))


class _Search:
    """Pairs rows of numbers. The first half are the answer's, and the second half the expected."""

    def __init__(self, tolerance: float) -> None:
        self._tolerance = tolerance
        self._work_left = MOST_WORK

    def unpaired(self, rows: Any, is_integer: Any) -> Unpaired | None:
        """Return a row of each half that is left over, counted from the start of its half."""
        self._rows = rows
        self._is_integer = is_integer
        count = len(rows) // 2
        groups = self._neighbourhoods()
        if left := _surplus(groups):
            return left
        # Sorting pairs most rows. It is only a first guess, since rounding can change the order.
        order = np.lexsort([*rows.T[::-1], groups])
        got, expected = order[order < count], order[order >= count]
        is_paired = self._close(got, expected)
        sorted_groups = groups[got]
        for group in np.unique(sorted_groups[~is_paired]):
            part = slice(*np.searchsorted(sorted_groups, [group, group + 1]))
            if left := self._complete(got[part], expected[part], is_paired[part]):
                return left[0], left[1] - count
        return None

    def _neighbourhoods(self) -> Any:
        """Number the rows so that two which are within the tolerance have the same number."""
        order = np.argsort(self._rows, axis=0)
        ranked = np.take_along_axis(self._rows, order, axis=0)
        low, high = ranked[:-1], ranked[1:]
        tolerance = np.where(self._is_integer.all(axis=0), 0, self._tolerance)
        with np.errstate(all="ignore"):
            # Twice the tolerance leaves room for rounding. From 1 up, a gap proves nothing.
            reach = 2 * tolerance * (1 + np.maximum(np.abs(low), np.abs(high)))
            is_gap = (high - low > reach) & (tolerance < 1)
        is_gap |= np.isfinite(low) != np.isfinite(high)
        runs = np.zeros(ranked.shape, int)
        np.put_along_axis(runs, order[1:], np.cumsum(is_gap, axis=0), axis=0)
        return np.unique(runs, axis=0, return_inverse=True)[1].ravel()

    def _close(self, got: Any, expected: Any) -> Any:
        """Return which of the rows at these indices match. Two integers must be equal."""
        a, b = self._rows[got], self._rows[expected]
        with np.errstate(all="ignore"):
            is_near = (np.abs(a - b) <= self._tolerance * (1 + np.abs(b))) & np.isfinite(b)
        is_near &= ~(self._is_integer[got] & self._is_integer[expected])
        return (is_near | (a == b) | (np.isnan(a) & np.isnan(b))).all(axis=-1)

    def _complete(self, got: Any, expected: Any, is_paired: Any) -> Unpaired | None:
        """Give each row a partner by augmenting paths, starting from the pairs at equal indices."""
        # `owner` gives each expected row its row of the answer, `partner` the reverse; -1 is none.
        owner = np.where(is_paired, np.arange(len(got)), -1)
        partner = owner.copy()
        for start in np.flatnonzero(~is_paired):
            end, came_from = self._path_to_free_row(start, got, expected, owner)
            if end < 0:
                return int(got[start]), int(expected[np.argmin(owner)])
            # Each row on the path takes the next partner, and frees its own for the row before.
            while end >= 0:
                row = came_from[end]
                owner[end] = row
                partner[row], end = end, partner[row]
        return None

    def _path_to_free_row(self, start: Any, got: Any, expected: Any, owner: Any) -> tuple[Any, Any]:
        """Search breadth first for an expected row that has no owner.

        Return that row or -1, and for each expected row the row of the answer that led to it.
        """
        came_from = np.full(len(got), -1)
        waiting = deque([start])
        while waiting:
            self._work_left -= max(len(got) * self._rows.shape[1], _LEAST_WORK)
            if self._work_left < 0:
                raise TooManyAlike(_GAVE_UP)
            row = waiting.popleft()
            unseen = np.flatnonzero(came_from < 0)
            near = unseen[self._close(got[row], expected[unseen])]
            came_from[near] = row
            free = near[owner[near] < 0]
            if free.size:
                return free[0], came_from
            waiting.extend(owner[near])
        return -1, came_from
