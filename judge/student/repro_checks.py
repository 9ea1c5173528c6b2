"""Write the lines with which a `--repro` script makes a step's ready check."""

import ast
import inspect
from collections.abc import Iterator

from judge.language import Text
from judge.problem import Step
from judge.sandbox.inside.differences import finite_differences
from judge.tables import holds_table

_HOLD_AGAINST = """\
def hold_against(got, expected):
    if isinstance(expected, (dict, list)):
        assert len(got) == len(expected)
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            hold_against(got[key], expected[key])
    else:
        assert np.shape(got) == np.shape(expected)
        np.testing.assert_allclose(got, expected, {0}, {0}, equal_nan=False)"""

_PAIR_UP = """\
def alike(a, b):
    if isinstance(b, dict):
        return isinstance(a, dict) and a.keys() == b.keys() and all(alike(a[k], b[k]) for k in b)
    if isinstance(b, (list, np.ndarray)):
        return hasattr(a, "__len__") and len(a) == len(b) and all(map(alike, a, b))
    if isinstance(a, (float, np.floating)) or isinstance(b, float):
        return np.allclose(a, b, {0}, {0}, equal_nan=True)
    return np.array_equal(a, b)
def pair_up(item, partners, tried):
    for at in sorted(range(len(expected)), key=partners.__contains__):
        if at not in tried and alike(item, expected[at]):
            tried.add(at)
            if at not in partners or pair_up(partners[at], partners, tried):
                partners[at] = item
                return True
    return False
partners = dict()
if hasattr(got, "columns"):
    is_named = any(isinstance(row, dict) for row in expected)
    got = got.to_dict("records") if is_named else got.to_numpy()
for item in got:
    assert pair_up(item, partners, set()), item"""


def gradient_lines(step: Step, lang: str) -> Iterator[str]:
    """Yield the lines that take the differences, run the step's last line and compare the two."""
    assert step.gradient
    of, by = step.gradient
    yield from ("from typing import Any, Callable", inspect.getsource(finite_differences))
    yield _HOLD_AGAINST.format(step.tolerance)
    # The case's names are local here, so `of` is handed the varied value as an argument.
    yield f"point = {{{by!r}: {by}}}"
    yield f"expected = finite_differences(lambda: (lambda {by}: ({of}))(**point), point, {by!r})"
    yield f"got = {ast.unparse(ast.parse(step.run))}"
    yield f"print({step.run!r}, '->', got)"
    yield f"print({Text('By finite differences:').say(lang)!r}, expected)"
    yield "hold_against(got, expected)"


def comparison_lines(step: Step, lang: str) -> Iterator[str]:
    """Yield the lines that hold `got` against `expected` as the step's `compare` does."""
    tolerance = step.tolerance
    yield f"print({Text('One right answer, of several:').say(lang)!r}, expected)"
    yield "assert len(got) == len(expected)"
    if holds_table(step.expected):
        return
    if step.compare == "clusters":
        yield "pairs = set(zip(np.asarray(got).tolist(), expected))"
        yield "assert len(pairs) == len(set(np.asarray(got).tolist())) == len(set(expected))"
    elif step.compare == "any_order":
        yield _PAIR_UP.format(tolerance)
    else:
        turn = ".T" if step.compare == "columns_up_to_sign" else ""
        yield "assert np.shape(got) == np.shape(expected)"
        yield f"for a, b in zip(*(np.atleast_2d(np.asarray(x){turn}) for x in (got, expected))):"
        yield f"    if not np.allclose(a, -b, {tolerance}, {tolerance}, equal_nan=True):"
        yield f"        np.testing.assert_allclose(a, b, {tolerance}, {tolerance})"
