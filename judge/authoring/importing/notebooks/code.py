"""Read a cell's Python without running it."""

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
        if cell.kind == "code":
            with contextlib.suppress(Unfit):
                found += statements(cell)
    return found


def nodes_of(body: Iterable[ast.AST]) -> list[ast.AST]:
    return [node for each in body for node in ast.walk(each)]


def called_name(node: ast.AST) -> str:
    """Return the last word of the function that the node calls, or "" if it is no call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name
    return ""


def imported_modules(body: Iterable[ast.AST]) -> set[str]:
    """Return the top-level names of the modules that the code imports."""
    dotted = []
    for node in nodes_of(body):
        if isinstance(node, ast.Import):
            dotted += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            dotted.append(node.module)
    return {name.partition(".")[0] for name in dotted}
