"""Values so large that going through them item by item would run into the suite's timeout."""

import numpy as np
import pytest

from judge.checkers.compare import first_difference, has_opaque, is_finite, leaves, size_as_lists
from judge.checkers.show import show
from judge.sandbox.wire import Opaque

HOLLOW = [np.empty((30_000_000, 0), kind) for kind in (bool, object, float)] * 100


def vast(item):
    """An array of 10**12 items that takes no memory."""
    return np.broadcast_to(item, (10**6, 10**6))


def boxed(value):
    box = np.empty((), object)
    box[()] = value
    return box


@pytest.mark.parametrize("item", [True, 7, 0.5, None, "a"])
def test_the_first_leaves_cost_nothing_for_the_rest(item):
    assert leaves({"a": [1], "b": (vast(item),)}, 3) == [1, item, item]


def test_leaves_come_in_the_order_of_the_rows():
    table = np.arange(200_000).reshape(2, -1).T
    assert leaves([table, {"k": boxed([np.float32(0.5)])}]) == [*table.ravel().tolist(), 0.5]


def test_empty_arrays_cost_nothing_for_their_rows():
    assert (leaves(HOLLOW), has_opaque(HOLLOW), is_finite(HOLLOW)) == ([], False, True)
    assert size_as_lists(HOLLOW) == 1 + 300 * 30_000_000
    assert first_difference(HOLLOW, HOLLOW[::-1], 0) is None


def test_an_object_is_found_beside_a_vast_array():
    assert has_opaque([vast(True), np.array([[1, Opaque("Node")]])])
    assert not has_opaque([vast(True), np.array([[1, None]])])


def test_bool_arrays_are_compared_as_wholes():
    right = np.zeros((4000, 4000), bool)
    wrong = right.copy()
    wrong[3999, 3998] = True
    found = first_difference([right] * 99 + [wrong], [right] * 100, 0)
    assert found[:3] == ((99, 3999, 3998), True, False)


@pytest.mark.parametrize(
    ("got", "expected", "path"),
    [
        (vast(True), vast(1), (0, 0)),
        (vast(1), [[1]], ()),
        (vast(True)[:1], [[True]], (0,)),
        ([[1]] * 10**6, vast(1), (0,)),
        ([1, True], np.array([1, 1]), (1,)),
        (np.array([1.0, 2.5]), [1, 2], (1,)),
        (dict.fromkeys(range(10**5), 0), {**dict.fromkeys(range(10**5), 0), 7: 1}, (7,)),
    ],
)
def test_the_first_difference_is_found_in_any_mix_of_forms(got, expected, path):
    assert first_difference(got, expected, 0).path == path


def test_a_vast_array_is_shown_by_its_start():
    assert show(vast(True), 12) == "[[True, True... (1000000 x 1000000)"


def test_an_array_of_no_dimensions_counts_as_what_it_holds_however_deep():
    value = boxed(boxed(np.array(3)))
    assert (first_difference(value, 3, 0), show(value), leaves(value)) == (None, "3", [3])


@pytest.mark.parametrize(
    "value", ["np.ones((4000, 4000), bool)", "[np.empty((30_000_000, 0), bool)] * 300"]
)
@pytest.mark.parametrize("keys", [["equals: [0]"], ["example: [0]", "check: c", "shape: any"]])
def test_a_huge_wrong_answer_is_a_wrong_answer(grade_step, monkeypatch, value, keys):
    converted = []
    monkeypatch.setattr(
        "judge.checkers.own_checkers.as_recorded", lambda x, **_: converted.append(1)
    )
    checkers = "def c(value, context): return [None][value[0]]"
    assert (grade_step(f"return {value}", *keys, checkers=checkers).verdict, converted) == (
        "WA",
        [],
    )


def test_a_large_answer_changes_form_where_the_problem_calls_for_its_size(grade_step, write):
    model = write("model.py", "def f(): return [0] * 100_000")
    options = {"checkers": "def c(value, context): value.sum()", "extra": f"reference: {model}"}
    assert grade_step("return [1] * 100_000", "check: c", **options).verdict == "AC"
