"""Writes a starter from the reference: the heads and docstrings of what the tests use, no more."""

import ast
import builtins
import copy

from judge.authoring.importing.suites.code import (
    DEFINITIONS,
    last_name,
    names_bound_by,
    words_in,
)
from judge.authoring.importing.suites.entries import top_level

_Function = ast.FunctionDef | ast.AsyncFunctionDef

# Any other decorator, such as a cache, is a part of the answer.
_INTERFACE_DECORATORS = {"property", "setter", "staticmethod", "classmethod", "dataclass"}


def starter_of(reference: ast.Module, entries: list[str], words: set[str]) -> str:
    """Return the starter. `words` are those of the suite, by which a method is known to be used."""
    statements = list(top_level(reference.body))
    imports = [x for x in statements if isinstance(x, ast.Import | ast.ImportFrom)]
    definitions = {node.name: node for node in statements if isinstance(node, DEFINITIONS)}
    wanted = set(entries)
    for node in reversed(definitions.values()):
        if isinstance(node, ast.ClassDef) and node.name in wanted:
            wanted.update(*(words_in(base) & definitions.keys() for base in node.bases))
    known = set(dir(builtins)).union(*map(names_bound_by, imports))
    stubs: dict[str, ast.stmt] = {}
    for name in (name for node in statements for name in sorted(names_bound_by(node) & wanted)):
        if name in definitions:
            stubs[name] = _stub(definitions[name], known, words)
            known.add(name)
        else:
            stubs[name] = ast.parse(f"{name} = None").body[0]
    needed = {"np", "numpy", "annotations"}.union(*map(words_in, stubs.values()))
    head = [ast.unparse(x) for node in imports if (x := _only(node, needed))]
    paragraphs = [_unparsed(_docstring(reference)), "\n".join(dict.fromkeys(head))]
    paragraphs = ["\n\n".join(filter(None, paragraphs)), *(_unparsed([x]) for x in stubs.values())]
    return "\n\n\n".join(filter(None, paragraphs)) + "\n"


def _unparsed(body: list[ast.stmt]) -> str:
    return ast.unparse(ast.fix_missing_locations(ast.Module(body, [])))


def _only(node: ast.Import | ast.ImportFrom, needed: set[str]) -> ast.stmt | None:
    node = copy.copy(node)
    node.names = [x for x in node.names if (x.asname or x.name.partition(".")[0]) in needed]
    return node if node.names else None


def _docstring(node: ast.Module | ast.ClassDef | _Function) -> list[ast.stmt]:
    return node.body[:1] if ast.get_docstring(node) else []


def _stub(node: ast.ClassDef | _Function, known: set[str], words: set[str]) -> ast.stmt:
    node = copy.deepcopy(node)
    node.decorator_list = [x for x in node.decorator_list if last_name(x) in _INTERFACE_DECORATORS]
    if isinstance(node, ast.ClassDef):
        node.bases = [base for base in node.bases if _can_stand(base, known)]
        node.keywords = []
        members = [member for each in node.body if (member := _member(each, known, words))]
        node.body = [*_docstring(node), *members] or [ast.Pass()]
        return node
    arguments = node.args
    for argument in (each for each in ast.walk(arguments) if isinstance(each, ast.arg)):
        if not _can_stand(argument.annotation, known):
            argument.annotation = None
    if not _can_stand(node.returns, known):
        node.returns = None
    arguments.defaults = [_default(each, known) for each in arguments.defaults]
    arguments.kw_defaults = [each and _default(each, known) for each in arguments.kw_defaults]
    node.body = [*_docstring(node), *ast.parse("raise NotImplementedError").body]
    return node


def _member(node: ast.stmt, known: set[str], words: set[str]) -> ast.stmt | None:
    if isinstance(node, DEFINITIONS) and (node.name in words or node.name.startswith("__")):
        return _stub(node, known, words)
    if isinstance(node, ast.AnnAssign) and _can_stand(node.annotation, known):
        # A dataclass's fields are its constructor's parameters.
        node.value = node.value and ast.Constant(None)
        return node
    if isinstance(node, ast.Assign) and (names := sorted(names_bound_by(node) & words)):
        return ast.parse(f"{' = '.join(names)} = None").body[0]
    return None


def _can_stand(node: ast.expr | None, known: set[str]) -> bool:
    """Return whether the starter has every name that an expression needs."""
    if node is None:
        return True
    return all(each.id in known for each in ast.walk(node) if isinstance(each, ast.Name))


def _default(node: ast.expr, known: set[str]) -> ast.expr:
    is_code = any(isinstance(each, ast.Lambda | ast.Call) for each in ast.walk(node))
    return node if _can_stand(node, known) and not is_code else ast.Constant(None)
