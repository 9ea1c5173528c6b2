"""Copy a submission's statements into a plain script, where that cannot load the file itself."""

import ast
import inspect
import itertools
import re
import textwrap
import warnings
from collections.abc import Collection

from judge.loading.prepare import statements_of
from judge.loading.program import Kind, Program
from judge.loading.statement import Statement
from judge.loading.submission import SubmissionFiles
from judge.problem import Problem
from judge.running.loads import Load
from judge.running.parsing import request_for

_HANDLER = "except Exception:\n    __import__('traceback').print_exc()"
_NEEDS_SHELL = re.compile(r"\bget_ipython\(\)|(?<![\w.])(?<!def )display\(|\b__IPYTHON__\b")


def notebook_lines(
    submission: SubmissionFiles,
    problem: Problem,
    load: Load,
    at_place: dict[str, list[str]],
    last: str,
) -> list[str]:
    """Return an imported notebook's cells up to the place `last`, with `at_place` between them."""
    warnings.simplefilter("ignore", SyntaxWarning)
    program, statements = statements_of(request_for(submission, problem))
    own = [
        number
        for number, each in enumerate(statements)
        if each.is_run and program.addresses[each.source.file] == program.top
    ]
    places = {program.statements[number].place: number for number in own}
    end = places.get(last, len(statements))
    lines: list[str] = []
    waiting = dict(at_place)
    for cell in _cells([number for number in own if number <= end], statements):
        lines.append("")
        if problem.before_each_cell:
            lines.append(problem.before_each_cell)
        lines += _cell_lines(cell, program, statements, load)
        for name, number in places.items():
            if name and number in cell:
                lines += waiting.pop(name, [])
    if last not in places:
        # The tests whose place the notebook does not show come after all its cells.
        for name, tests in waiting.items():
            lines += tests
            if name == last:
                break
    return lines


def _cells(numbers: list[int], statements: list[Statement]) -> list[list[int]]:
    """Group the statements' numbers by their cell. Outside any cell, each stands alone."""
    cells: list[list[int]] = []
    previous = 0
    for number in numbers:
        cell = statements[number].cell
        if not cell or cell != previous:
            cells.append([])
        cells[-1].append(number)
        previous = cell
    return cells


def _cell_lines(
    cell: list[int], program: Program, statements: list[Statement], load: Load
) -> list[str]:
    """Return a cell's code without the marks of places. As in Jupyter, an error ends only it."""
    code = copied_lines([statements[at] for at in cell if not program.statements[at].place])
    if code and not load.failures.keys().isdisjoint(cell):
        return [carrying_on(code)]
    return code


def carrying_on(lines: list[str]) -> str:
    """Return code that runs the lines, and shows an exception without stopping at it."""
    code = ast.unparse(ast.Try(ast.parse("\n".join(lines)).body or [ast.Pass()], [], [], []))
    return f"{code}\n{_HANDLER}"


def copied_lines(statements: list[Statement], failed: Collection[Statement] = ()) -> list[str]:
    """Return the statements' code. One that failed shows its traceback, and lets the rest run."""
    lines = []
    for _, cell in itertools.groupby(statements, lambda each: each.cell):
        is_captured = False
        for each in cell:
            code = _as_plain_python(each)
            is_captured = is_captured or "get_ipython().begin_capture(" in code
            if each in failed:
                code = f"try:\n{textwrap.indent(code, '    ')}\n{_HANDLER}"
            lines.append(code)
        if is_captured:
            lines.append("get_ipython().end_cell()")
    if any(map(_NEEDS_SHELL.search, lines)):
        return ["from judge.sandbox.inside.notebook.shell import Shell", "Shell(globals())", *lines]
    return lines


def _as_plain_python(statement: Statement) -> str:
    """Return a statement's code, with what only the judge's loader could run made plain."""
    code = ast.unparse(statement.node)
    if code == "from IPython import get_ipython":
        return "pass"
    if statement.kind is Kind.IMPORT and statement.implied:
        return ast.unparse(statement.implied[0])
    if statement.code and statement.code.co_flags & inspect.CO_COROUTINE:
        code = f"get_ipython().run_code({code!r})"
    if statement.is_result and statement.implied:
        return f"get_ipython().keep_result(({code}), {statement.cell})"
    return code
