"""Rewrite a statement so that it tells the sandbox of each loop and each thing that it calls."""

import ast
import copy

from judge.loading.program import LOOP, USE
from judge.loading.statement import POSTPONED, Statement

PASS = "__pass__"
"""The hook for an argument of a call."""
CLASS = "__class_made__"
"""The hook for a class that the statement defines."""


def watch(statement: Statement) -> None:
    """Replace the statement's node and code. Each hook gives back the value that it gets."""
    if statement.code is not None:
        flags = (statement.code.co_flags & POSTPONED) | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        statement.node = _Watcher().visit(copy.deepcopy(statement.node))
        statement.compile(flags)


def _through(hook: str, value: ast.expr) -> ast.expr:
    """Return the expression `hook(value)`, at the value's place in the source."""
    name = ast.copy_location(ast.Name(hook, ast.Load()), value)
    return ast.copy_location(ast.Call(name, [value], []), value)


def _if_named(value: ast.expr) -> ast.expr:
    """Watch an argument that may be a function, as in `map(np.sort, rows)`."""
    if isinstance(value, ast.Name | ast.Attribute):
        return _through(PASS, value)
    return value


class _Watcher(ast.NodeTransformer):
    """Pass each loop, call, argument and class through its hook."""

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.For | ast.AsyncFor | ast.comprehension):
            node.iter = _through(LOOP, node.iter)
        elif isinstance(node, ast.While):
            node.test = _through(LOOP, node.test)
        elif isinstance(node, ast.Call):
            node.func = _through(USE, node.func)
            node.args = [_if_named(argument) for argument in node.args]
        elif isinstance(node, ast.keyword):
            node.value = _if_named(node.value)
        elif isinstance(node, ast.ClassDef):
            topmost = node.decorator_list[0] if node.decorator_list else node
            hook = ast.copy_location(ast.Name(CLASS, ast.Load()), topmost)
            node.decorator_list.insert(0, hook)
        return node
