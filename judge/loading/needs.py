"""Decide what each statement has to do with the solution, and so which load runs it."""

import ast

from judge.loading.demos import needed_by, with_users
from judge.loading.names import FUNCTIONS
from judge.loading.program import Kind, Need
from judge.loading.statement import Statement

_REACHING_ANY_NAME = {"globals", "locals", "vars", "exec", "setattr", "delattr"}


def needs_of(
    files: list[list[Statement]],
    entries: list[str],
    demos: set[Statement],
    attributes: frozenset[str] | None,
) -> dict[Statement, Need]:
    """Return what each statement has to do with the solution. The steps name `attributes`."""
    statements = [each for found in files for each in found]
    needed = _making_the_solution(files, entries, attributes)
    others = [each for each in statements if each not in needed and each not in demos]
    touching = _touching(others, needed)
    if touching:
        # These must find the names that they read themselves.
        names = {name for each in touching for name in each.names.reads}
        touching |= needed_by(sorted(names), files).intersection(others)
    touching_demos = _touching([each for each in statements if each in demos], needed)
    free = _free([each for each in others if each not in touching])

    needs = dict.fromkeys(statements, Need.NONE)
    needs |= dict.fromkeys(free, Need.FREE)
    needs |= dict.fromkeys(touching | touching_demos, Need.TOUCHES)
    needs |= dict.fromkeys(needed, Need.MAKES)
    return needs


def _making_the_solution(
    files: list[list[Statement]], entries: list[str], attributes: frozenset[str] | None
) -> set[Statement]:
    """Return the statements that the entries need, judged more narrowly if some are costly."""
    needed = needed_by(entries, files)
    if all(map(is_inert, needed)):
        return needed
    # The cases must not pay for the demo's data because some method can draw it, or because
    # it comes from the solution's generator, as in `X = rng.normal(size=10**7)`.
    methods = None
    if attributes is not None:
        methods = {name for each in needed for _, name in each.names.attributes} | attributes
    return needed_by(entries, files, methods, counts_calls=False)


def _free(others: list[Statement]) -> list[Statement]:
    """Return the inert statements that mean the same without the costly ones."""
    costly = {each for each in others if not is_inert(each)}
    missing = {name for each in costly for name in each.names.binds}
    changed = missing.union(*(each.names.changes for each in costly))
    found = []
    for each in others:
        # `TABLE = {}` without the loop that fills it would pass for the finished table.
        is_half_made = each.kind is Kind.ACTION and not changed.isdisjoint(each.names.binds)
        if each in costly or is_half_made or not missing.isdisjoint(each.names.reads):
            missing |= each.names.binds
        else:
            found.append(each)
    return found


def _touching(others: list[Statement], needed: set[Statement]) -> set[Statement]:
    """Return those of the other statements that could change the solution's data or its code."""
    statements = [*needed, *others]
    imported = {name for each in statements for name in each.names.imports}
    own = {name for each in needed for name in each.names.binds - each.names.imports}
    code = {name for each in needed for name in each.names.defines}
    data = _ways_to_the_data(statements, needed, own)
    found = set()
    for each in others:
        names = each.names
        if (
            not data.isdisjoint([*names.reads, *names.changes, *names.taken_from_modules(imported)])
            or not own.isdisjoint(names.stored)
            or _may_patch(each, code)
        ):
            found.add(each)
            if each.kind is not Kind.DEFINITION:
                data |= names.binds
    return found


def _ways_to_the_data(
    statements: list[Statement], needed: set[Statement], own: set[str]
) -> set[str]:
    """Return the names through which the solution's data can be changed. It binds `own`."""
    data = set(_REACHING_ANY_NAME)
    for each in needed:
        if each.kind is Kind.ACTION and not _is_constant(each.node):
            data |= each.names.binds - each.names.defines - each.names.imports
    # A function that can change the data is as good as the data.
    for each in statements:
        if not own.isdisjoint(each.names.later_binds):
            data |= each.names.defines
    return with_users(data, statements, lambda names: names.later_reads)


def _may_patch(statement: Statement, code: set[str]) -> bool:
    """Return whether an alias or a definition takes hold of one of these functions or classes."""
    names = statement.names
    is_alias = isinstance(statement.node, ast.Assign) and not (names.calls or names.changes)
    return (is_alias or statement.kind is Kind.DEFINITION) and not code.isdisjoint(names.reads)


def _is_constant(node: ast.stmt) -> bool:
    """Return whether the statement assigns a value that nothing can change in place."""
    if not isinstance(node, ast.Assign | ast.AnnAssign) or node.value is None:
        return False
    plain = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.unaryop, ast.operator, ast.Load)
    return all(isinstance(each, plain) for each in ast.walk(node.value))


def is_inert(statement: Statement) -> bool:
    """Return whether the statement only defines, imports or writes a value out."""
    node, names = statement.node, statement.names
    if statement.kind is Kind.ACTION:
        return _is_written_out(node) and not names.changes
    if statement.kind is not Kind.DEFINITION:
        return True
    if names.calls or names.changes:
        return False
    return isinstance(node, FUNCTIONS) or all(
        isinstance(each, (*FUNCTIONS, ast.Pass)) or _is_written_out(each)
        for each in getattr(node, "body", ())
    )


def _is_written_out(node: ast.stmt) -> bool:
    """Return whether the statement's value is a literal or a lambda, with nothing to compute."""
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr):
        return False
    if node.value is None or isinstance(node.value, ast.Lambda):
        return True
    plain = (ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Set, ast.UnaryOp, ast.USub, ast.Load)
    return all(isinstance(each, plain) for each in ast.walk(node.value))
