"""Find where a step takes a value from the submission, whatever it then does with that value."""

import ast
import functools
import threading
from collections.abc import Sequence

from judge.loading.program import OwnNames
from judge.problem.model import Case

# In Python 3.11, parsing can fail when two threads are in it.
_parsing = threading.Lock()


def parsed(code: str) -> ast.Module:
    with _parsing:
        return ast.parse(code)


def subject_of(case: Case, index: int, own: OwnNames) -> str:
    """Return the submission's function or attribute behind a step's value, or its last line."""
    codes = tuple(step.run for step in case.steps[: index + 1])
    if case.stdin is None and (name := _subject(codes, own)):
        return name
    return codes[-1].strip().rpartition("\n")[2][:60]


@functools.lru_cache(4096)
def _subject(codes: tuple[str, ...], own: OwnNames) -> str | None:
    *earlier, last = (statement for code in codes for statement in _statements(code))
    return _source_of(last, earlier, own)


@functools.lru_cache(4096)
def _statements(code: str) -> list[ast.stmt]:
    return parsed(code).body


def _source_of(statement: ast.stmt, earlier: Sequence[ast.stmt], own: OwnNames) -> str | None:
    nodes = _outermost_first(statement)
    if name := next(filter(None, (own_name(node, own) for node in nodes)), None):
        return name
    # An earlier step may have put the value in a variable.
    read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    for position in reversed(range(len(earlier))):
        before = earlier[position]
        if isinstance(before, ast.Assign):
            targets = (node for target in before.targets for node in ast.walk(target))
            is_source = any(isinstance(node, ast.Name) and node.id in read for node in targets)
            if is_source and (name := _source_of(before, earlier[:position], own)):
                return name
    return None


@functools.lru_cache(4096)
def _outermost_first(statement: ast.stmt) -> list[ast.AST]:
    """Return the calls, names and attributes that give values. A function's own name does not."""
    nodes = [n for n in ast.walk(statement) if isinstance(n, ast.Call | ast.Name | ast.Attribute)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return [node for node in nodes if node not in called]


def own_name(node: ast.AST, own: OwnNames) -> str | None:
    """Return the name of the submission's function, method or variable behind a node's value."""
    match node:
        case ast.Call(ast.Name(name)) | ast.Name(name, ast.Load()) if name in own.globals:
            return name
        case ast.Call(ast.Attribute(ast.Name("np"))) | ast.Attribute(ast.Name("np")):
            return None
        case ast.Call(ast.Attribute(attr=name)) if name in own.methods:
            return name
        case ast.Attribute(_, name, ast.Load()) if name in own.attributes or name in own.methods:
            return name
    return None


def is_direct(code: str, own: OwnNames) -> bool:
    """Return whether a step's value is just what the submission gave."""
    last = _statements(code)[-1]
    return isinstance(last, ast.Expr) and own_name(last.value, own) is not None
