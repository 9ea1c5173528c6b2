"""Disguise a solution as a copier would, with edits that nearly always keep its behaviour."""

import ast
import json
import random
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

Form = Callable[[ast.AST, random.Random], ast.AST | list[ast.stmt] | None]
"""Returns another way to write a node, or None if it knows none."""

_WORDS = ["tmp", "val", "cur", "kq", "nut", "data", "res", "item", "gia_tri", "acc", "buf", "dem"]
_LIBRARY_NAMES = {*dir(list), *dir(dict), *dir(set), "size", "shape", "sum", "mean", "min", "max"}


class Kit(NamedTuple):
    """Holds one copier's habits."""

    forms: Sequence[Form]
    dead_statements: Sequence[str]
    dead_definitions: Sequence[str]
    cells: Sequence[str]
    """What else is in the notebook."""


def disguised(source: str, how: Collection[str], kit: Kit, keep: Collection[str], seed: int) -> str:
    """Return the source under the disguises named in `how`. The names in `keep` are the task's."""
    tree, rng = ast.parse(source), random.Random(seed)
    for form in kit.forms if "rewritten" in how else ():
        tree = ast.parse(ast.unparse(ast.fix_missing_locations(_Rewriter(form, rng).visit(tree))))
    if "dead code" in how:
        _add_dead_code(tree, kit, rng)
    if "reordered" in how:
        _reorder(tree, rng)
    if "renamed" in how:
        _rename(tree, keep, rng)
    return ast.unparse(ast.fix_missing_locations(tree)) + "\n"


def in_notebook(source: str, kit: Kit) -> str:
    code = [kit.cells[0], *map(ast.unparse, ast.parse(source).body), *kit.cells[1:]]
    cells = [{"cell_type": "code", "metadata": {}, "outputs": [], "source": x} for x in code]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def filled(template: str, **parts: ast.AST | Sequence[ast.stmt] | str) -> list[ast.stmt]:
    """Return the template's statements. A list of statements fills an indented block."""

    def text(part: ast.AST | Sequence[ast.stmt] | str) -> str:
        if isinstance(part, ast.expr):
            return f"({ast.unparse(part)})"
        if isinstance(part, ast.AST | str):
            return part if isinstance(part, str) else ast.unparse(part)
        return "\n".join(map(ast.unparse, part)).replace("\n", "\n    ") or "pass"

    return ast.parse(template.format(**{k: text(v) for k, v in parts.items()})).body


def fresh_name(rng: random.Random) -> str:
    return f"{rng.choice(_WORDS)}_{rng.randrange(10**6)}"


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


class _Rewriter(ast.NodeTransformer):
    def __init__(self, form: Form, rng: random.Random) -> None:
        self._form, self._rng = form, rng

    def visit(self, node: ast.AST) -> Any:
        node = self.generic_visit(node)
        return (self._rng.random() < 0.8 and self._form(node, self._rng)) or node


def _blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    kinds = (ast.FunctionDef, ast.For, ast.While, ast.If)
    for function in [x for x in ast.walk(tree) if isinstance(x, ast.FunctionDef)]:
        yield from [x.body for x in ast.walk(function) if isinstance(x, kinds)]


def _add_dead_code(tree: ast.Module, kit: Kit, rng: random.Random) -> None:
    for block in list(_blocks(tree)):
        for at in reversed(range(len(block))):
            if rng.random() < 0.3 and not isinstance(block[at], ast.Nonlocal | ast.Global):
                block[at:at] = filled(rng.choice(kit.dead_statements), x=fresh_name(rng))
    for body in [tree.body, *(x.body for x in tree.body if isinstance(x, ast.ClassDef))]:
        for template in rng.sample(kit.dead_definitions, 2):
            body += filled(template, x=fresh_name(rng))


def _reorder(tree: ast.Module, rng: random.Random) -> None:
    for body in [tree.body, *(x.body for x in tree.body if isinstance(x, ast.ClassDef))]:
        places = [at for at, node in enumerate(body) if isinstance(node, ast.FunctionDef)]
        for at, node in zip(
            places, rng.sample([body[x] for x in places], len(places)), strict=True
        ):
            body[at] = node
    for block in _blocks(tree):
        for at in range(len(block) - 1):
            if _independent(block[at], block[at + 1]) and rng.random() < 0.8:
                block[at : at + 2] = block[at + 1], block[at]


def _independent(one: ast.stmt, other: ast.stmt) -> bool:
    if not (isinstance(one, ast.Assign) and isinstance(other, ast.Assign)):
        return False
    texts = ast.unparse(one), ast.unparse(other)
    stored = [
        {
            ast.unparse(x.value if isinstance(x, ast.Subscript) else x)
            for x in ast.walk(each)
            if isinstance(getattr(x, "ctx", None), ast.Store) and not isinstance(x, ast.Tuple)
        }
        for each in (one, other)
    ]
    read = [{ast.unparse(x) for x in ast.walk(each)} for each in (one, other)]
    changes = any(re.search(r"\.pop|self\.\w+\(|rng|random", text) for text in texts)
    return not (changes or stored[0] & read[1] or stored[1] & read[0])


def _rename(tree: ast.Module, keep: Collection[str], rng: random.Random) -> None:
    nodes = list(ast.walk(tree))
    own = {x.name for x in nodes if isinstance(x, ast.FunctionDef | ast.ClassDef)}
    stored = [x for x in nodes if isinstance(getattr(x, "ctx", None), ast.Store)]
    members = own | {x.attr for x in stored if isinstance(x, ast.Attribute)}
    variables = {x.id for x in stored if isinstance(x, ast.Name)}
    variables |= {x.arg for x in nodes if isinstance(x, ast.arg)}
    # A name that is also a keyword, a library's attribute or a text cannot be changed safely.
    fixed = {*keep, "self", *_LIBRARY_NAMES, *(x.arg for x in nodes if isinstance(x, ast.keyword))}
    fixed |= {x.attr for x in nodes if isinstance(x, ast.Attribute)} - members
    fixed |= {x.value for x in nodes if isinstance(x, ast.Constant) and isinstance(x.value, str)}
    new = {x: fresh_name(rng) for x in sorted((members | variables) - fixed) if x[:2] != "__"}
    for node in nodes:
        if isinstance(node, ast.Nonlocal | ast.Global):
            node.names = [new.get(name, name) for name in node.names]
        for field in ("id", "arg", "attr", "name") if not isinstance(node, ast.alias) else ():
            if (name := getattr(node, field, None)) in new:
                setattr(node, field, new[name])
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Module) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.Pass()]
