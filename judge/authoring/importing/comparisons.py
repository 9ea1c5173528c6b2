"""Finds the assertions that `equals` can make in their place, outside the student's process."""

import ast
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from judge.authoring.importing.helpers import HELPERS
from judge.problem import Absent

_EXACT = {f"{HELPERS}.{name}" for name in ("assert_equal", "assert_equals", "eq_")}
_EXACT |= {"numpy.testing.assert_equal"}
_ASSERTED = {
    "numpy.allclose": {"rtol": 1e-5, "atol": 1e-8},
    "numpy.isclose": {"rtol": 1e-5, "atol": 1e-8},
    "numpy.array_equal": {},
    "math.isclose": {"rel_tol": 1e-9, "abs_tol": 0.0},
}
_CALLED = {
    "numpy.testing.assert_allclose": {"rtol": 1e-7, "atol": 0.0},
    "numpy.testing.assert_array_equal": {},
}
_MOST_SLACK = 2
"""One tolerance serves a whole array, and may be this many times what an item had."""


class Comparison(NamedTuple):
    expression: str
    expected: Any
    tolerance: float = 0.0


def comparison_in(statement: ast.stmt, imported: Mapping[str, str]) -> Comparison | None:
    match statement:
        case ast.Assert(ast.Compare(left, [ast.Eq()], [right])):
            return _exact(left, right)
        case ast.Assert(ast.Call() as call):
            return _close(call, _ASSERTED, imported)
        case ast.Expr(ast.Call(function, [left, right, *_]) as call):
            if _dotted(function, imported) in _EXACT:
                return _exact(left, right)
            return _close(call, _CALLED, imported)
    return None


def literal(source: ast.expr | str) -> Any:
    """Return the value that is written out, or `Absent.NO_VALUE` if `equals` cannot hold it."""
    try:
        value = ast.literal_eval(source)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return Absent.NO_VALUE
    return value if _is_plain(value) else Absent.NO_VALUE


def _is_plain(value: object) -> bool:
    if isinstance(value, dict):
        are_keys_plain = all(type(key) in (str, int) for key in value)
        return are_keys_plain and "table" not in value and all(map(_is_plain, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, int | float | str)


def _dotted(node: ast.expr, imported: Mapping[str, str]) -> str:
    first, dot, rest = ast.unparse(node).partition(".")
    return imported.get(first, "numpy" if first == "np" else "?") + dot + rest


def _exact(left: ast.expr, right: ast.expr) -> Comparison | None:
    for expression, other in ((left, right), (right, left)):
        if (value := literal(other)) is not Absent.NO_VALUE:
            return Comparison(ast.unparse(expression), value)
    return None


def _close(
    call: ast.Call, known: Mapping[str, Mapping[str, float]], imported: Mapping[str, str]
) -> Comparison | None:
    name = _dotted(call.func, imported)
    if name not in known or not 2 <= len(call.args) <= 2 + len(known[name]):
        return None
    got, wanted, *rest = call.args
    given = dict(zip(known[name], rest, strict=False))
    given |= {each.arg or "**": each.value for each in call.keywords}
    bounds = {**known[name], **{key: literal(node) for key, node in given.items()}}
    if bounds.keys() != known[name].keys() or {*map(type, bounds.values())} - {int, float}:
        return None
    match wanted:
        case ast.Call(function, [inner], []) if _dotted(function, imported) == "numpy.array":
            wanted = inner
    try:
        array = np.array(literal(wanted))
    except ValueError:
        return None
    if array.dtype.kind not in "if" or not array.size or not np.isfinite(array).all():
        return None
    # These functions take whatever numpy can turn into an array, such as a Series.
    expression = f"np.asarray({ast.unparse(got)})" if array.ndim else ast.unparse(got)
    if not bounds:
        return Comparison(expression, array.tolist())
    relative, absolute = bounds.values()
    size = np.abs(array)
    combine = np.maximum if name == "math.isclose" else np.add
    tolerances = combine(relative * size, absolute) / (1 + size)
    tolerance = float(tolerances.max())
    if not math.isfinite(tolerance) or not 0 <= tolerance <= _MOST_SLACK * tolerances.min():
        return None
    return Comparison(expression, array.astype(float).tolist(), float(f"{tolerance:.6g}"))
