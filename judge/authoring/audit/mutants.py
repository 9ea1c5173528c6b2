"""Make small faulty variants of a solution, each by a change to one line."""

import ast
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from judge.loading.cells import pieces_of
from judge.loading.prepare import statements_of
from judge.loading.program import Need, Source
from judge.loading.submission import SubmissionFiles
from judge.problem import Problem
from judge.running.parsing import request_for

_OPERATORS = {
    "<": ["<=", ">"],
    "<=": ["<", ">"],
    ">": [">=", "<"],
    ">=": [">", "<"],
    "==": ["!="],
    "!=": ["=="],
    "is": ["is not"],
    "is not": ["is"],
    "in": ["not in"],
    "not in": ["in"],
    "+": ["-"],
    "-": ["+"],
    "*": ["/", "+"],
    "/": ["*", "//"],
    "//": ["/"],
    "%": ["//"],
    "**": ["*"],
    "&": ["|"],
    "|": ["&"],
    "and": ["or"],
    "or": ["and"],
}
_PAIRS = "min max  argmin argmax  minimum maximum  any all  zeros ones  floor ceil  log log2"
_FUNCTIONS = {"mean": "sum", "sum": "mean", "var": "std", "std": "var"} | {
    one: other
    for pair in map(str.split, _PAIRS.split("  "))
    for one, other in (pair, reversed(pair))
}
_NOT_BEHAVIOUR = ("annotation", "returns", "decorator_list")

Position = tuple[int, int]
"""A line, and a column in bytes."""


class Mutant(NamedTuple):
    file: str
    cell: int | None
    line: int
    was: str
    now: str
    submission: SubmissionFiles


class _Edit(NamedTuple):
    start: Position
    end: Position
    text: str


def mutants_of(submission: SubmissionFiles, problem: Problem) -> list[Mutant]:
    """Return the variants of the statements that the entries need. The submission must load."""
    request = request_for(submission, problem)
    program, statements = statements_of(request)
    given = {piece.text for piece in pieces_of("starter.ipynb", request.starter)}
    found: dict[tuple[str, int, str], Mutant] = {}
    for outline, each in zip(program.statements, statements, strict=True):
        is_needed = (outline.need > Need.FREE and not outline.is_demo) or problem.has_scripts
        if request.tool and not problem.entries:
            # An imported notebook's solutions are the cells that students do not get.
            is_own = each.source.file not in request.given and each.source.text not in given
            is_needed = is_own and not outline.place
        if is_needed and _is_editable(each.source, submission):
            lines = each.source.text.encode().split(b"\n")
            for edit in sorted(_edits(each.node, lines)):
                mutant = _apply(edit, lines, each.source, submission)
                found.setdefault((each.source.label, mutant.line, mutant.now), mutant)
    return list(found.values())


def _is_editable(source: Source, submission: SubmissionFiles) -> bool:
    """Return whether the source is a whole submitted file, or a cell of a current notebook."""
    data = submission.files.get(source.file)
    return data is not None and (
        source.cell is None or (b'"cells"' in data and b'"worksheets"' not in data)
    )


def _apply(edit: _Edit, lines: list[bytes], source: Source, submission: SubmissionFiles) -> Mutant:
    (first, start), (last, end) = edit.start, edit.end
    line = lines[first - 1][:start] + edit.text.encode() + lines[last - 1][end:]
    changed = b"\n".join([*lines[: first - 1], line, *lines[last:]])
    # The text is now UTF-8, whatever its coding cookie says.
    changed = re.sub(rb"\A((?:.*\n)?[ \t]*#.*?)coding(?=[:=])", rb"\1", changed)
    was = " ".join(each.decode().strip() for each in lines[first - 1 : last])
    if source.cell is not None:
        notebook = json.loads(submission.files[source.file])
        notebook["cells"][source.cell - 1]["source"] = changed.decode()
        changed = json.dumps(notebook).encode()
    files = {**submission.files, source.file: changed}
    return Mutant(
        source.file,
        source.cell,
        first,
        was,
        line.decode().strip(),
        submission._replace(files=files),
    )


def _edits(node: ast.AST, lines: list[bytes]) -> Iterator[_Edit]:
    if isinstance(node, ast.JoinedStr | ast.Assert | ast.Raise | ast.Import | ast.ImportFrom):
        return
    if isinstance(node, ast.expr | ast.stmt):
        yield from _own_edits(node, lines)
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in _NOT_BEHAVIOUR:
                yield from _edits(child, lines)


def _own_edits(node: ast.expr | ast.stmt, lines: list[bytes]) -> Iterator[_Edit]:
    match node:
        case ast.Compare(left, _, comparators):
            yield from _operator_edits([left, *comparators], lines)
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            yield from _operator_edits([left, right], lines)
        case ast.BoolOp(op, values):
            yield from _operator_edits(values, lines)
            yield from (_replace_node(value, str(isinstance(op, ast.And))) for value in values)
        case ast.If(test) | ast.IfExp(test):
            yield _replace_node(test, "False")
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            yield from (
                _replace_node(test, "True") for loop in node.generators for test in loop.ifs
            )
        case ast.UnaryOp(op) if not isinstance(op, ast.UAdd):
            start = (node.lineno, node.col_offset)
            spaced = lines[node.lineno - 1].startswith(b"not ", node.col_offset)
            width = 3 + spaced if isinstance(op, ast.Not) else 1
            yield _Edit(start, (node.lineno, node.col_offset + width), "")
        case ast.Constant(bool(value)):
            yield _replace_node(node, str(not value))
        case ast.Constant(int(value)):
            yield from (
                _replace_node(node, str(other)) for other in (value + 1, value - 1) if other >= 0
            )
        case ast.Constant(float(value)):
            yield _replace_node(node, repr(value * 2 or 1.0))
        case ast.Call(ast.Name(name) | ast.Attribute(_, name) as function) if name in _FUNCTIONS:
            line, column = _end(function)
            yield _Edit((line, column - len(name)), (line, column), _FUNCTIONS[name])
        case ast.Call(ast.Name("abs") | ast.Attribute(_, "abs" | "sqrt") as function, [_]):
            yield _replace_node(function, "")
        case ast.Return(ast.Name("self") as value):
            yield _replace_node(value, "None")


def _end(node: ast.expr) -> Position:
    return node.end_lineno or 0, node.end_col_offset or 0


def _replace_node(node: ast.expr, text: str) -> _Edit:
    return _Edit((node.lineno, node.col_offset), _end(node), text)


def _operator_edits(operands: list[ast.expr], lines: list[bytes]) -> Iterator[_Edit]:
    """Yield changes to the operators. The tree has no place for one, so the text is searched."""
    for left, right in pairwise(operands):
        first, column = _end(left)
        for number in range(first, right.lineno + 1):
            start = column if number == first else 0
            end = right.col_offset if number == right.lineno else len(lines[number - 1])
            gap = re.compile(rb"[\s()\\]*([^\s()\\#]+(?: not| in)?)").match(
                lines[number - 1], start, end
            )
            if gap:
                operator = gap[1].decode()
                assigns = "=" * (operator not in _OPERATORS and operator.endswith("="))
                for other in _OPERATORS.get(operator.removesuffix(assigns), ()):
                    yield _Edit((number, gap.start(1)), (number, gap.end(1)), other + assigns)
                break
