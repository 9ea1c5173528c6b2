"""Turns a test's code into the steps of a case."""

import ast
from typing import NamedTuple

from judge.authoring.importing.assignment import Test
from judge.authoring.importing.code import nodes_of, statements
from judge.authoring.importing.comparisons import comparison_in, literal
from judge.authoring.importing.notebook import Cell
from judge.loading.names import names_in
from judge.problem import Absent, Step


class Scope(NamedTuple):
    imported: dict[str, str]
    """The dotted name that each imported name stands for."""
    shared: set[str]
    """The globals that the notebook's functions read."""


def steps_of(test: Test, scope: Scope, as_written: bool) -> tuple[Step, ...]:
    """Return the steps. With `as_written`, no assertion is replaced by `equals`."""
    body = [each for part in test.parts for each in statements(part)]
    if not test.is_doctest and _changes_the_notebook(body, scope):
        return (Step(f"run_in_notebook({_quoted(body)})", 0),)
    steps = [s for part in test.parts for s in _steps(part, test.is_doctest, scope, as_written)]
    return tuple(steps) or (Step("pass", 0),)


def _changes_the_notebook(body: list[ast.stmt], scope: Scope) -> bool:
    """Return whether the test would miss its aim in a case, which has a copy of the globals."""
    deletions = [node for node in nodes_of(body) if isinstance(node, ast.Delete)]
    deleted = {ast.unparse(target) for each in deletions for target in each.targets}
    rebound = names_in(body).binds - scope.imported.keys()
    return not scope.shared.isdisjoint(deleted | rebound)


def _steps(part: Cell, is_doctest: bool, scope: Scope, as_written: bool) -> list[Step]:
    body = [each for each in statements(part) if not _is_remark(each)]
    last = []
    if is_doctest and body and (part.printed or part.result):
        value = Absent.NO_VALUE if as_written or part.printed else literal(part.result)
        if value is Absent.NO_VALUE or not isinstance(body[-1], ast.Expr):
            shown = " ".join((part.printed + part.result).split())
            code, body = (body, []) if part.printed else (body[-1:], body[:-1])
            last = [Step(f"shown_by({_quoted(code)}, globals())", 0, shown)]
        else:
            last = [Step(ast.unparse(body.pop()), 0, value, tolerance=0.0)]
    elif is_doctest and body and isinstance(body[-1], ast.Expr):
        # A doctest with no output promises None, so one that was never run passes nobody.
        is_assertion = "assert" in ast.unparse(body[-1]).partition("(")[0]
        last = [] if is_assertion else [Step(ast.unparse(body.pop()), 0, None)]
    return [_step(each, scope, as_written) for each in body] + last


def _step(statement: ast.stmt, scope: Scope, as_written: bool) -> Step:
    if as_written or not (found := comparison_in(statement, scope.imported)):
        return Step(ast.unparse(statement), 0)
    match statement:
        case ast.Assert(msg=ast.Constant(str(message))) | ast.Expr(
            ast.Call(args=[_, _, ast.Constant(str(message))])
        ):
            remark = f"  # {' '.join(message.split())}"
        case _:
            remark = ""
    return Step(found.expression + remark, 0, found.expected, tolerance=found.tolerance)


def _is_remark(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _quoted(body: list[ast.stmt]) -> str:
    code = "\n".join(map(ast.unparse, body))
    is_plain = "\n" in code and "\\" not in code and '"""' not in code
    return f'"""\n{code}\n"""' if is_plain else repr(code)
