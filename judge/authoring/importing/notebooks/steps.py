"""Turn a test's code into the steps of a case, which run it as it was written."""

import ast
import re
from itertools import takewhile

from judge.authoring.importing.notebooks.assignment import Style, Test
from judge.authoring.importing.notebooks.code import called_name, statements
from judge.problem import Step

CHECKER = "last_value"

_LONGEST_CODE = 4000
"""Longer code goes into the case's data, since a step's length is limited."""


def steps_of(test: Test, data: dict[str, object]) -> list[Step]:
    """Return the steps, and add to `data` the code that is too long to stand in one."""
    body = statements(test.cell)
    if not body:
        return [Step("pass")]
    if test.style is Style.FUNCTION:
        return [Step(f"otter_function({_quoted(body[:1], data)})")]
    if test.style is Style.DOCTEST:
        return [_doctest_step(_quoted(body, data), test.cell.shown)]
    if not may_give_points(test):
        return _cell_steps(body, data) or [Step("pass")]
    last = Step(f"nbgrader_points({_quoted(body[-1:], data)})", check=CHECKER)
    return [*_cell_steps(body[:-1], data), last]


def _cell_steps(body: list[ast.stmt], data: dict[str, object]) -> list[Step]:
    """Return a step for each statement of an nbgrader cell."""
    steps = []
    for statement in body:
        if _is_text(statement):
            continue
        code = ast.unparse(statement)
        if len(code) > _LONGEST_CODE or any(map(_needs_helper, ast.walk(statement))):
            code = f"nbgrader_test({_quoted([statement], data)})"
        steps.append(Step(code))
    return steps


def may_give_points(test: Test) -> bool:
    """Return whether an nbgrader cell could show a number, which would then be its mark."""
    body = statements(test.cell)
    if test.style is not Style.CELL or not test.points or not body:
        return False
    if not isinstance(body[-1], ast.Expr) or _is_text(body[-1]):
        return False
    # In a notebook, a semicolon at the end hides the value.
    if re.search(r";\s*(#[^\n'\"]*\s*)*\Z", re.sub(r"(?m)^\s*#.*", "", test.cell.text)):
        return False
    name = called_name(body[-1].value)
    return name != "print" and not name.startswith("assert")


def _needs_helper(node: ast.AST) -> bool:
    """Return whether the node compares values, or awaits, which a plain step cannot do."""
    if isinstance(node, ast.Expr):
        name = called_name(node.value)
        return "equal" in name.lower() or name == "eq_"
    return isinstance(node, ast.Assert | ast.Await | ast.AsyncFor | ast.AsyncWith)


def _is_text(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(str())):
            return True
    return False


def _doctest_step(code: str, shown: str) -> Step:
    """Return a step that expects what a doctest expects: the saved output, up to a blank line."""
    expected = "\n".join(takewhile(str.strip, shown.expandtabs().split("\n")))
    if expected in ("0", "1"):
        return Step(f"otter_doctest({code}, true_is_1=True)", expected=expected)
    return Step(f"otter_doctest({code})", expected=expected)


def _quoted(body: list[ast.stmt], data: dict[str, object]) -> str:
    """Return an expression whose value is the code of these statements."""
    code = "\n".join(map(ast.unparse, body))
    if len(repr(code)) > _LONGEST_CODE:
        name = f"long_test_code_{len(data) + 1}"
        data[name] = code
        return name
    if "\n" in code and "\\" not in code and '"""' not in code:
        return f'"""\n{code}\n"""'
    return repr(code)
