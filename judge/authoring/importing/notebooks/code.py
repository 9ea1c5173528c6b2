"""Reads a cell's Python without running it."""

import ast
import contextlib
import warnings
from collections.abc import Iterable

from judge.authoring.importing.notebooks.notebook import Cell, Unfit
from judge.loading.magics import without_magics


def statements(cell: Cell) -> list[ast.stmt]:
    """Return a cell's statements, with its magics set aside, or raise `Unfit`."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                body = ast.parse(cell.text).body
            except SyntaxError:
                body = ast.parse(without_magics(cell.text)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "too complex")
        raise cell.fault(f"it is not Python ({cause}). Correct it.") from None
    return [each for each in body if not isinstance(each, ast.Pass)]


def readable_statements(cells: Iterable[Cell]) -> list[ast.stmt]:
    """Return the statements of those code cells that are Python."""
    found = []
    for cell in cells:
        with contextlib.suppress(Unfit):
            found += statements(cell) if cell.kind == "code" else []
    return found


def nodes_of(body: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for each in body for node in ast.walk(each)]


def called_name(node: ast.AST) -> str:
    """Return the last word of the function that the node calls, or "" if it is no call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def imported_names(body: Iterable[ast.AST]) -> list[tuple[str, str]]:
    """Return each name that an import binds, with the dotted name that it stands for."""
    found = []
    for node in nodes_of(body):
        if isinstance(node, ast.Import):
            for each in node.names:
                top = each.name.partition(".")[0]
                found.append((each.asname, each.name) if each.asname else (top, top))
        elif isinstance(node, ast.ImportFrom) and not node.level:
            found += [(x.asname or x.name, f"{node.module}.{x.name}") for x in node.names]
    return found
