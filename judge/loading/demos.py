"""Tell a solution from the demo code around it, by the names that each statement mentions.

The rule may leave out too much. If it does, a case fails, and the file is then run whole.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Iterable

from judge.loading.names import FUNCTIONS, Names, names_in
from judge.loading.program import Kind, Need
from judge.loading.statement import Statement

_ASKING = {"input", "get_ipython", "getpass"}
_OUTSIDE = {"sys.stdin", "sys.argv", "os.system", "subprocess"}
_REACHING_ANY_NAME = {"globals", "locals", "vars", "exec", "setattr", "delattr"}
_PARSING = {"parse_args", "parse_known_args"}


def trials_in(statements: list[Statement], entries: list[str]) -> set[Statement]:
    """Return the trials: the statements that only try the solution out.

    A trial calls an entry, asks for input, loops over a constant's values or only prints.
    What uses a trial's result is a trial too.
    """
    trying = _with_users([*entries, *_ASKING], statements, lambda names: names.later_calls)
    read = {name for each in statements for name in each.names.later_reads}
    found, bound, made, constants = set(), set[str](), set[str](), set[str]()
    for each in statements:
        names, node = each.names, each.node
        made |= names.imports if names.modules & _OUTSIDE else set()
        is_sweep = isinstance(node, ast.For) and constants & names_in([node.target]).binds
        if each.kind is Kind.ACTION and (
            not trying.isdisjoint(names.calls)
            or any(f"{a}.{b}" in _OUTSIDE or b in _PARSING for a, b in names.attributes)
            or is_sweep
            or not made.isdisjoint([*names.reads, *names.changes])
            or (names.calls == {"print"} and not (names.binds or names.changes or names.stored))
        ):
            found.add(each)
            made |= names.binds - bound
        elif not names.modules & _OUTSIDE:
            bound |= names.binds
            made -= names.binds
            constants |= names.binds & read if isinstance(node, ast.Assign) else set()
    return found


def _with_users(
    names: Iterable[str], statements: list[Statement], used: Callable[[Names], Iterable[str]]
) -> set[str]:
    """Return the names, and those of the functions that use them, directly or through others."""
    users: dict[str, set[str]] = defaultdict(set)
    for each in statements:
        for name in used(each.names):
            users[name] |= each.names.defines
    found, waiting = set[str](), list(names)
    while waiting:
        found.add(name := waiting.pop())
        waiting += users.pop(name, ())
    return found


def _changers(statements: list[Statement], entries: list[str]) -> set[Statement]:
    """Return the calls that can reach an entry that is a variable, and so change it in place."""
    code = {name for each in statements for name in each.names.defines | each.names.imports}
    variables = {name for each in statements for name in each.names.binds} & {*entries} - code
    reaching = _with_users(variables, statements, lambda names: names.later_reads)
    return {
        each
        for each in statements
        if each.kind is Kind.ACTION and not each.is_guarded and each.names.calls & code
        if not reaching.isdisjoint(each.names.reads)
    }


def needed_by(
    entries: list[str],
    files: Iterable[list[Statement]],
    methods: set[str] | None = None,
    counts_calls: bool = True,
) -> set[Statement]:
    """Return the statements that give the entries, or a name that one of those mentions.

    Demo code counts only for a name that nothing else in its file gives. Where `methods` names
    all that can be called, what the others mention is not needed. With `counts_calls`, calling a
    value's method counts as making that value.
    """
    makers: dict[str, list[Statement]] = defaultdict(list)
    imported: set[str] = set()
    waiting: list[Statement] = []
    for statements in files:
        trials = trials_in(statements, entries)
        for name, found in _makers(statements, trials, entries, counts_calls).items():
            makers[name] += found
        waiting += _changers(statements, entries)
        for each in statements:
            imported |= each.names.imports
            # No name shows that a solution needs it.
            if each not in trials and ("sys", "setrecursionlimit") in each.names.attributes:
                waiting.append(each)
    waiting += (each for name in (*entries, "*") for each in makers.pop(name, ()))
    needed: set[Statement] = set()
    while waiting:
        if (each := waiting.pop()) not in needed:
            needed.add(each)
            names = each.names
            taken = [name for owner, name in names.attributes if owner in imported]
            taken += (module.rpartition(".")[2] for module in names.modules)
            for name in (*names.reads, *_later_reads(each, methods), *names.changes, *taken):
                waiting += makers.pop(name, ())
    return needed


def _later_reads(statement: Statement, methods: set[str] | None) -> Iterable[str]:
    """Return the globals that a statement's functions read, but for methods that nothing calls."""
    node = statement.node
    if methods is None or not isinstance(node, ast.ClassDef):
        return statement.names.later_reads
    live = [
        each
        for each in node.body
        if not isinstance(each, FUNCTIONS) or each.name in methods or each.name.startswith("__")
    ]
    return names_in(live).later_reads


def _makers(
    statements: list[Statement], trials: set[Statement], entries: list[str], counts_calls: bool
) -> dict[str, list[Statement]]:
    """Return for each name the statements that make its value, of the least demo-like kind."""
    found: dict[str, list[Statement]] = {}
    imported = {name for each in statements for name in each.names.imports}
    variables = set(entries).difference(imported, *(each.names.defines for each in statements))
    for rank in (0, 1, 2):
        settled = (found.keys() - variables) | (vars(builtins).keys() if rank else set())
        for each in statements:
            if rank != (2 if each in trials else each.is_guarded):
                continue
            names = each.names
            for name in names.binds - settled:
                is_draft_replaced = each.kind is Kind.DEFINITION and name not in names.reads
                found[name] = [] if is_draft_replaced else found.get(name, [])
                found[name].append(each)
            changes = names.changes if counts_calls else names.fills
            for name in changes - names.binds - settled - imported if rank < 2 else ():
                found.get(name, []).append(each)
    return found


def demos_in(files: list[list[Statement]], entries: list[str]) -> set[Statement]:
    """Return the trials and what stands under a main guard, unless the solution needs it."""
    found = {each for statements in files for each in trials_in(statements, entries)}
    found |= {each for statements in files for each in statements if each.is_guarded}
    return found and found - needed_by(entries, files)


def needs_of(
    files: list[list[Statement]],
    entries: list[str],
    demos: set[Statement],
    attributes: frozenset[str] | None,
) -> dict[Statement, Need]:
    """Return what each statement has to do with the solution. The steps name `attributes`."""
    statements = [each for found in files for each in found]
    needed = needed_by(entries, files)
    if not all(map(is_inert, needed)):
        # The cases must not pay for the demo's data because some method can draw it, or because
        # it comes from the solution's generator, as in `X = rng.normal(size=10**7)`.
        called = {name for each in needed for _, name in each.names.attributes}
        methods = None if attributes is None else called | attributes
        needed = needed_by(entries, files, methods, counts_calls=False)
    others = [each for each in statements if each not in needed and each not in demos]
    touching = _touching(others, needed)
    if touching:
        # These must find the names that they read themselves.
        names = {name for each in touching for name in each.names.reads}
        touching |= needed_by(sorted(names), files).intersection(others)
    needs = dict.fromkeys(statements, Need.NONE)
    needs |= dict.fromkeys(
        _touching([each for each in statements if each in demos], needed), Need.TOUCHES
    )
    needs |= dict.fromkeys(_free([each for each in others if each not in touching]), Need.FREE)
    return needs | dict.fromkeys(touching, Need.TOUCHES) | dict.fromkeys(needed, Need.MAKES)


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
    data = set(_REACHING_ANY_NAME)
    for each in needed:
        if each.kind is Kind.ACTION and not _is_constant(each.node):
            data |= each.names.binds - each.names.defines - each.names.imports
    # A function that can change the data is as good as the data.
    for each in statements:
        if not own.isdisjoint(each.names.later_binds):
            data |= each.names.defines
    data = _with_users(data, statements, lambda names: names.later_reads)

    found = set()
    for each in others:
        names = each.names
        # A name may be another file's: `from tools import TABLE`, or `tools.TABLE`.
        taken = {name for owner, name in names.attributes if owner in imported}
        taken.update(module.rpartition(".")[2] for module in names.modules)
        is_alias = isinstance(each.node, ast.Assign) and not (names.calls or names.changes)
        may_patch = is_alias or each.kind is Kind.DEFINITION
        if (
            not data.isdisjoint([*names.reads, *names.changes, *taken])
            or not own.isdisjoint(names.stored)
            or (may_patch and not code.isdisjoint(names.reads))
        ):
            found.add(each)
            if each.kind is not Kind.DEFINITION:
                data |= names.binds
    return found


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
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr):
        return False
    if node.value is None or isinstance(node.value, ast.Lambda):
        return True
    plain = (ast.Constant, ast.Tuple, ast.List, ast.Dict, ast.Set, ast.UnaryOp, ast.USub, ast.Load)
    return all(isinstance(each, plain) for each in ast.walk(node.value))


def strays_in(
    statements: list[Statement], needed: set[Statement], entries: list[str]
) -> dict[str, bool]:
    """Return the data that code apart from the solution uses, and whether a trial does."""
    trials = trials_in(statements, entries)
    actions = [each for each in statements if each.kind is Kind.ACTION]
    data = {name for each in actions for name in each.names.binds}
    data.difference_update(*(each.names.defines | each.names.imports for each in statements))
    tried = {name for each in trials for name in (*each.names.binds, *each.names.reads)}
    apart = (each for each in actions if each not in needed or isinstance(each.node, ast.Expr))
    used = tried.union(*(each.names.reads for each in apart))
    return {name: name in tried for name in data & used}
