"""Write a starter from the reference: the heads and docstrings of what the tests use, no more."""

import ast
import builtins
import copy

from judge.authoring.importing.suites.code import (
    DEFINITIONS,
    last_name,
    name_of_import,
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
    imports = [node for node in statements if isinstance(node, ast.Import | ast.ImportFrom)]
    known = set(dir(builtins)).union(*map(names_bound_by, imports))
    stubs = _stubs(statements, entries, known, words)
    needed = {"np", "numpy", "annotations"}.union(*map(words_in, stubs))
    head = [_unparsed(_docstring(reference)), _import_lines(imports, needed)]
    paragraphs = ["\n\n".join(filter(None, head)), *(_unparsed([stub]) for stub in stubs)]
    return "\n\n\n".join(filter(None, paragraphs)) + "\n"


def _stubs(
    statements: list[ast.stmt], entries: list[str], known: set[str], words: set[str]
) -> list[ast.stmt]:
    """Return stubs of the entries and their bases. `known` has the names that they may use."""
    definitions = {node.name: node for node in statements if isinstance(node, DEFINITIONS)}
    wanted = set(entries)
    # A base stands above its subclass, so going upwards finds the bases of bases too.
    for definition in reversed(definitions.values()):
        if isinstance(definition, ast.ClassDef) and definition.name in wanted:
            for base in definition.bases:
                wanted |= words_in(base) & definitions.keys()
    stubs: dict[str, ast.stmt] = {}
    for node in statements:
        for name in sorted(names_bound_by(node) & wanted):
            if name in definitions:
                stubs[name] = _stub(definitions[name], known, words)
                known = known | {name}
            else:
                stubs[name] = ast.parse(f"{name} = None").body[0]
    return list(stubs.values())


def _unparsed(body: list[ast.stmt]) -> str:
    return ast.unparse(ast.fix_missing_locations(ast.Module(body, [])))


def _import_lines(imports: list[ast.Import | ast.ImportFrom], needed: set[str]) -> str:
    """Return the code of the imports, with only the needed names."""
    lines = []
    for node in imports:
        shorter = copy.copy(node)
        shorter.names = [alias for alias in node.names if name_of_import(alias) in needed]
        if shorter.names:
            lines.append(ast.unparse(shorter))
    return "\n".join(dict.fromkeys(lines))


def _docstring(node: ast.Module | ast.ClassDef | _Function) -> list[ast.stmt]:
    if ast.get_docstring(node):
        return node.body[:1]
    return []


def _stub(node: ast.ClassDef | _Function, known: set[str], words: set[str]) -> ast.stmt:
    """Return a copy of a definition with nothing but its interface and its docstring."""
    node = copy.deepcopy(node)
    node.decorator_list = [
        decorator
        for decorator in node.decorator_list
        if last_name(decorator) in _INTERFACE_DECORATORS
    ]
    if isinstance(node, ast.ClassDef):
        _empty_class(node, known, words)
    else:
        _empty_function(node, known)
    return node


def _empty_class(node: ast.ClassDef, known: set[str], words: set[str]) -> None:
    node.bases = [base for base in node.bases if _can_stand(base, known)]
    node.keywords = []
    members = filter(None, [_member(each, known, words) for each in node.body])
    node.body = [*_docstring(node), *members] or [ast.Pass()]


def _empty_function(node: _Function, known: set[str]) -> None:
    arguments = node.args
    for argument in ast.walk(arguments):
        if isinstance(argument, ast.arg) and not _can_stand(argument.annotation, known):
            argument.annotation = None
    if not _can_stand(node.returns, known):
        node.returns = None
    arguments.defaults = [_default(each, known) for each in arguments.defaults]
    for index, default in enumerate(arguments.kw_defaults):
        if default:
            arguments.kw_defaults[index] = _default(default, known)
    node.body = [*_docstring(node), *ast.parse("raise NotImplementedError").body]


def _member(node: ast.stmt, known: set[str], words: set[str]) -> ast.stmt | None:
    """Return what the starter keeps of one statement of a class, if anything."""
    if isinstance(node, DEFINITIONS) and (node.name in words or node.name.startswith("__")):
        return _stub(node, known, words)
    if isinstance(node, ast.AnnAssign) and _can_stand(node.annotation, known):
        # A dataclass's fields are its constructor's parameters.
        if node.value:
            node.value = ast.Constant(None)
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
    """Return a parameter's default, or `None` in place of one that may be a part of the answer."""
    is_code = any(isinstance(each, ast.Lambda | ast.Call) for each in ast.walk(node))
    if is_code or not _can_stand(node, known):
        return ast.Constant(None)
    return node
