"""Find the names that a suite takes from the solution."""

import ast
from collections.abc import Iterable, Iterator

from judge.authoring.importing.suites.code import (
    DEFINITIONS,
    assigned_in,
    is_main_guard,
    names_bound_by,
    texts_in,
)


def top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yield what `import` runs at the top level, also under an `if` or a `try`."""
    for node in body:
        if isinstance(node, ast.If | ast.Try | ast.With):
            if not is_main_guard(node):
                yield from top_level(node.body)
        else:
            yield node


def entries_of(reference: ast.Module, module: str, suite: Iterable[ast.Module]) -> list[str]:
    """Return the reference's functions, classes and variables that the suite uses, in order."""
    names, definitions = [], []
    for node in top_level(reference.body):
        if isinstance(node, DEFINITIONS):
            definitions.append(node.name)
        if not isinstance(node, ast.Import | ast.ImportFrom):
            names += sorted(names_bound_by(node))
    wanted = _wanted_by(suite, module, names)
    used = [name for name in names if name in wanted and not name.startswith("__")]
    return list(dict.fromkeys(used or definitions or names))


def _wanted_by(suite: Iterable[ast.Module], module: str, names: list[str]) -> set[str]:
    """Return what the suite takes from the module or, where that is unclear, all that it may."""
    certain, possible = set[str](), set[str]()
    is_passed_around = False
    for tree in suite:
        certain |= _taken_from(module, tree)
        possible |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        possible.update(texts_in(tree))
        if _passes_around(module, tree):
            is_passed_around = True
    if is_passed_around or certain.isdisjoint(names):
        return certain | possible
    return certain


def _aliases(module: str, tree: ast.Module) -> set[str]:
    """Return the names that stand for the module itself."""
    found = set()
    for node in ast.walk(tree):
        is_from_inside = isinstance(node, ast.ImportFrom) and _is_module(node.module, module)
        if isinstance(node, ast.Import | ast.ImportFrom) and not is_from_inside:
            for alias in node.names:
                if _is_module(alias.name, module):
                    found.add(alias.asname or module)
    return found


def _is_module(dotted: str | None, module: str) -> bool:
    return (dotted or "").rpartition(".")[2] == module


def _taken_from(module: str, tree: ast.Module) -> set[str]:
    """Return the names that one file of the suite plainly takes from the module."""
    aliases = _aliases(module, tree)
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and _is_module(node.module, module):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and _name_of(node.value) in aliases:
            found.add(node.attr)
    if "*" in found:
        found |= _unassigned_names(tree)
    # `mock.patch` names its target in a text.
    for text in texts_in(tree):
        parts = text.split(".")
        if module in parts[:-1]:
            found.add(parts[parts.index(module) + 1])
    return found


def _unassigned_names(tree: ast.Module) -> set[str]:
    """Return the names that are neither variables nor parameters, so may come from `import *`."""
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    parameters = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return names - assigned_in(tree) - parameters


def _name_of(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute):
        return node.attr
    if isinstance(node, ast.Name):
        return node.id
    return None


def _passes_around(module: str, tree: ast.Module) -> bool:
    """Return whether the module is used as a value, so that any attribute may be one of its own."""
    aliases = _aliases(module, tree)
    owners = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in owners)
    is_named_in_text = any(_is_module(text, module) for text in texts_in(tree))
    return is_named_in_text or any(node.id in aliases for node in names)
