"""Hold a value against the expected one in the way that its step's `compare` names."""

from typing import Any

import numpy as np

from judge.checkers import messages
from judge.checkers.compare import first_difference, kind_of, shape_of, size_as_lists, unboxed
from judge.checkers.ready.any_order import unpaired
from judge.checkers.show import show
from judge.language import Text, joined
from judge.problem.arrays import as_array
from judge.problem.model import Step
from judge.problem.ready_checks import unfit_for_compare
from judge.tables import Table
from judge.tables.rows import has_labels, plain_rows, records


def mismatch(step: Step, got: Any, expected: Any) -> Text | None:
    """Return how the value differs from the expected one, or None if the step accepts it."""
    difference = first_difference(got, expected, step.tolerance)
    if not difference:
        return None
    if not step.compare or unfit_for_compare(step.compare, expected):
        return messages.wrong_value(got, expected, difference)
    # An answer that is far too large cannot be right, and would be slow to search.
    if size_as_lists(got) > 4 * (size_as_lists(expected) + shape_of(expected)[0]) + 1000:
        return messages.wrong_value(got, expected, difference)
    got = unboxed(got)
    if step.compare == "any_order":
        return _other_items(*_as_items(got, expected), step.tolerance)
    got, expected = plain_rows(got), plain_rows(expected)
    if step.compare == "clusters":
        return _other_clusters(got, expected)
    return _other_vectors(got, expected, step.tolerance, step.compare == "rows_up_to_sign")


def _as_items(got: Any, expected: Any) -> tuple[Any, Any]:
    """Return both values with a table as its rows, in the form that the expected one has."""
    with_labels = isinstance(expected, Table) and has_labels(expected)
    if isinstance(expected, Table):
        expected = records(expected, with_labels)
    if isinstance(got, Table):
        if with_labels or any(isinstance(row, dict) for row in expected):
            got = records(got, with_labels)
        else:
            got = plain_rows(got)
    return got, expected


def _other_items(got: Any, expected: Any, tolerance: float) -> Text | None:
    """Return how two lists differ in more than their order, or None."""
    shown = {"got": show(got, 80), "expected": show(expected, 80)}
    text = Text("gave {got}, expected {expected} in any order", **shown)
    if kind_of(got) != "sequence":
        return text
    if len(got) != len(expected):
        detail = Text("Its length is {got} instead of {count}", got=len(got), count=len(expected))
    elif left := unpaired(got, expected, tolerance):
        extra, missing = show(got[left[0]], 60), show(expected[left[1]], 60)
        detail = Text(
            "One {extra} is extra, and one {missing} is missing", extra=extra, missing=missing
        )
    else:
        return None
    return joined([text, detail], ". ")


def _other_clusters(got: Any, expected: Any) -> Text | None:
    """Return how two lists of labels differ in more than the labels' names, or None."""
    is_right_length = kind_of(got) == "sequence" and len(got) == len(expected)
    if not is_right_length or not all(_is_label(unboxed(label)) for label in got):
        return Text(
            "gave {got}, expected a flat list of {count} labels",
            got=show(got, 80),
            count=len(expected),
        )
    detail = _first_misplaced([unboxed(label) for label in got], expected)
    if detail is None:
        return None
    shown = {"got": show(got, 80), "expected": show(expected, 80)}
    text = Text("gave {got}, expected the clusters of {expected} by any labels", **shown)
    return joined([text, detail], ". ")


def _is_label(value: Any) -> bool:
    # NaN is no label, since it does not equal itself.
    return isinstance(value, int | float | str) and value == value


def _first_misplaced(labels: list[Any], expected: Any) -> Text | None:
    """Name the first two items that are wrongly together or wrongly apart, if any are."""
    # Two labellings make the same clusters if each item's cluster starts at the same item in both.
    starts: dict[Any, int] = {}
    expected_starts: dict[Any, int] = {}
    for index, (label, expected_label) in enumerate(zip(labels, expected, strict=True)):
        start = starts.setdefault(label, index)
        expected_start = expected_starts.setdefault(expected_label, index)
        if start < expected_start:
            return Text("Items {a} and {b} belong in different clusters", a=start, b=index)
        if start > expected_start:
            return Text("Items {a} and {b} belong in the same cluster", a=expected_start, b=index)
    return None


def _other_vectors(got: Any, expected: Any, tolerance: float, by_rows: bool) -> Text | None:
    """Return how two vectors, or matrices of vectors, differ in more than sign, or None."""
    if len(expected) and not first_difference(got, expected, tolerance=None):
        expected = _with_nearest_signs(np.array(got, float), as_array(expected), tolerance, by_rows)
    difference = first_difference(got, expected, tolerance)
    if not difference:
        return None
    if np.ndim(expected) == 1:
        freedom = Text("The whole vector may have the opposite sign")
    elif by_rows:
        freedom = Text("Any row may have the opposite sign")
    else:
        freedom = Text("Any column may have the opposite sign")
    return joined([messages.wrong_value(got, expected, difference), freedom], ". ")


def _with_nearest_signs(got: Any, expected: Any, tolerance: float, by_rows: bool) -> Any:
    """Return the expected vectors, each with the sign that fits, or else with the nearer one."""
    axis = -1 if by_rows else 0
    if expected.dtype.kind == "u":
        # An unsigned number wraps around when it is negated.
        expected = expected.astype(int)

    def distance(vectors: Any) -> Any:
        gaps = np.abs(got - vectors) / (1 + np.abs(vectors))
        gaps[(got == vectors) | (np.isnan(got) & np.isnan(vectors))] = 0
        gaps[np.isnan(gaps)] = np.inf
        # Two integers must be equal, so even a gap within the tolerance counts for something.
        return np.where(gaps <= tolerance, gaps * 1e-30, gaps).sum(axis, keepdims=True)

    with np.errstate(all="ignore"):
        # Unlike `-expected`, `0 - expected` puts no -0.0 into the message.
        return np.where(distance(-expected) < distance(expected), 0 - expected, expected)
