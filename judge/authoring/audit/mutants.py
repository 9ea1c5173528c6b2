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
_PAIRS = {
    "min": "max",
    "argmin": "argmax",
    "minimum": "maximum",
    "any": "all",
    "zeros": "ones",
    "floor": "ceil",
    "log": "log2",
    "mean": "sum",
    "var": "std",
}
_FUNCTIONS = _PAIRS | {second: first for first, second in _PAIRS.items()}
"""The function that takes the place of each, in both directions."""
_OPERATOR = re.compile(rb"[\s()\\]*([^\s()\\#]+(?: not| in)?)")
"""It finds the operator in the text between two operands."""
_NOT_BEHAVIOUR = ("annotation", "returns", "decorator_list")

Position = tuple[int, int]
"""A line, and a column in bytes."""


class Mutant(NamedTuple):
    """Hold a variant of the reference, with the line as it was and as it is now."""

    file: str
    cell: int | None
    line: int
    was: str
    now: str
    submission: SubmissionFiles


class _Edit(NamedTuple):
    """Hold the text that takes the place of the code between two positions."""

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
    """Return the variant that one edit of a source's lines gives."""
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
    """Yield the edits of a node and of all that is inside it."""
    if isinstance(node, ast.JoinedStr | ast.Assert | ast.Raise | ast.Import | ast.ImportFrom):
        return
    if isinstance(node, ast.expr | ast.stmt):
        yield from _logic_edits(node, lines)
        yield from _value_edits(node)
    for name, children in ast.iter_fields(node):
        if not isinstance(children, list):
            children = [children]
        for child in children:
            if isinstance(child, ast.AST) and name not in _NOT_BEHAVIOUR:
                yield from _edits(child, lines)


def _logic_edits(node: ast.expr | ast.stmt, lines: list[bytes]) -> Iterator[_Edit]:
    """Yield the edits that change a node's operator or drop its condition."""
    match node:
        case ast.Compare(left, _, comparators):
            yield from _operator_edits([left, *comparators], lines)
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            yield from _operator_edits([left, right], lines)
        case ast.BoolOp(op, values):
            yield from _operator_edits(values, lines)
            # An operand has no effect once it is True under `and`, or False under `or`.
            for value in values:
                yield _replace_node(value, str(isinstance(op, ast.And)))
        case ast.If(test) | ast.IfExp(test):
            yield _replace_node(test, "False")
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            for loop in node.generators:
                for test in loop.ifs:
                    yield _replace_node(test, "True")
        case ast.UnaryOp(ast.Not()) if lines[node.lineno - 1].startswith(b"not ", node.col_offset):
            yield _drop_start(node, len("not "))
        case ast.UnaryOp(ast.Not()):
            yield _drop_start(node, len("not"))
        case ast.UnaryOp(ast.USub() | ast.Invert()):
            yield _drop_start(node, 1)


def _value_edits(node: ast.expr | ast.stmt) -> Iterator[_Edit]:
    """Yield the edits that change a constant, a function or a `return self`."""
    match node:
        case ast.Constant(bool(value)):
            yield _replace_node(node, str(not value))
        case ast.Constant(int(value)):
            yield _replace_node(node, str(value + 1))
            if value > 0:
                yield _replace_node(node, str(value - 1))
        case ast.Constant(float(value)):
            yield _replace_node(node, repr(value * 2 or 1.0))
        case ast.Call(ast.Name(name) | ast.Attribute(_, name) as function) if name in _FUNCTIONS:
            line, column = _end(function)
            yield _Edit((line, column - len(name)), (line, column), _FUNCTIONS[name])
        case ast.Call(ast.Name("abs") | ast.Attribute(_, "abs" | "sqrt") as function, [_]):
            yield _replace_node(function, "")
        case ast.Return(ast.Name("self") as returned):
            yield _replace_node(returned, "None")


def _drop_start(node: ast.expr, width: int) -> _Edit:
    return _Edit((node.lineno, node.col_offset), (node.lineno, node.col_offset + width), "")


def _end(node: ast.expr) -> Position:
    return node.end_lineno or 0, node.end_col_offset or 0


def _replace_node(node: ast.expr, text: str) -> _Edit:
    return _Edit((node.lineno, node.col_offset), _end(node), text)


def _operator_edits(operands: list[ast.expr], lines: list[bytes]) -> Iterator[_Edit]:
    """Yield changes to the operators between these operands."""
    for left, right in pairwise(operands):
        found = _operator_between(left, right, lines)
        if found is None:
            continue
        operator, suffix = found.text, ""
        if operator not in _OPERATORS and operator.endswith("="):
            # `+=` changes as `+` does.
            operator, suffix = operator[:-1], "="
        for other in _OPERATORS.get(operator, ()):
            yield found._replace(text=other + suffix)


def _operator_between(left: ast.expr, right: ast.expr, lines: list[bytes]) -> _Edit | None:
    """Return an operator and its place. The tree has no place for one, so the text is searched."""
    first, start = _end(left)
    for number in range(first, right.lineno + 1):
        line = lines[number - 1]
        if number == right.lineno:
            line = line[: right.col_offset]
        if match := _OPERATOR.match(line, start):
            return _Edit((number, match.start(1)), (number, match.end(1)), match[1].decode())
        start = 0
    return None
