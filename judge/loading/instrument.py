"""Rewrite a statement so that it tells the sandbox of each loop and each thing that it calls."""

import ast
import copy

from judge.loading.program import LOOP, USE
from judge.loading.statement import POSTPONED, Statement

PASS, CLASS = "__pass__", "__class_made__"
"""The hooks for an argument of a call, and for a class that the statement defines."""


def watch(statement: Statement) -> None:
    """Replace the statement's node and code. Each hook gives back the value that it gets."""
    if statement.code is not None:
        flags = statement.code.co_flags & POSTPONED | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        statement.node = _Watcher().visit(copy.deepcopy(statement.node))
        statement.compile(flags)


def _through(hook: str, value: ast.expr) -> ast.expr:
    name = ast.copy_location(ast.Name(hook, ast.Load()), value)
    return ast.copy_location(ast.Call(name, [value], []), value)


def _if_named(value: ast.expr) -> ast.expr:
    """Watch an argument that may be a function, as in `map(np.sort, rows)`."""
    return _through(PASS, value) if isinstance(value, ast.Name | ast.Attribute) else value


class _Watcher(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.For | ast.AsyncFor | ast.comprehension):
            node.iter = _through(LOOP, node.iter)
        elif isinstance(node, ast.While):
            node.test = _through(LOOP, node.test)
        elif isinstance(node, ast.Call):
            node.func, node.args = _through(USE, node.func), list(map(_if_named, node.args))
        elif isinstance(node, ast.keyword):
            node.value = _if_named(node.value)
        elif isinstance(node, ast.ClassDef):
            hook = ast.copy_location(ast.Name(CLASS, ast.Load()), (*node.decorator_list, node)[0])
            node.decorator_list.insert(0, hook)
        return node
