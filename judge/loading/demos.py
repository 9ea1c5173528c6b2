"""Tell a solution from the demo code around it, by the names that each statement mentions.

The rule may leave out too much. If it does, a case fails, and the file is then run whole.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import IntEnum

from judge.loading.names import FUNCTIONS, Names, names_in
from judge.loading.program import Kind
from judge.loading.statement import Statement

# Code that uses one of these waits for a user, or talks to the world outside the program.
_ASKING_FUNCTIONS = {"input", "get_ipython", "getpass"}
_OUTSIDE = {"sys.stdin", "sys.argv", "os.system", "subprocess"}
_ARGUMENT_PARSERS = {"parse_args", "parse_known_args"}


class _Role(IntEnum):
    """Rank a statement by how much it looks like demo code."""

    PLAIN = 0
    GUARDED = 1
    TRIAL = 2


def trials_in(statements: list[Statement], entries: list[str]) -> set[Statement]:
    """Return the trials: the statements that only try the solution out.

    A trial calls an entry, asks for input, loops over a constant's values or only prints.
    What uses a trial's result is a trial too.
    """
    trying = with_users([*entries, *_ASKING_FUNCTIONS], statements, lambda names: names.later_calls)
    read_by_functions = {name for each in statements for name in each.names.later_reads}
    trials = set()
    bound_outside_trials: set[str] = set()
    trial_results: set[str] = set()
    constants: set[str] = set()
    for statement in statements:
        names = statement.names
        imports_outside = not names.modules.isdisjoint(_OUTSIDE)
        if imports_outside:
            trial_results |= names.imports
        if statement.kind is Kind.ACTION and (
            not trying.isdisjoint(names.calls)
            or _reaches_outside(names)
            or _loops_over(statement.node, constants)
            or not trial_results.isdisjoint([*names.reads, *names.changes])
            or _only_prints(names)
        ):
            trials.add(statement)
            trial_results |= names.binds - bound_outside_trials
        elif not imports_outside:
            bound_outside_trials |= names.binds
            trial_results -= names.binds
            if isinstance(statement.node, ast.Assign):
                constants |= names.binds & read_by_functions
    return trials


def _reaches_outside(names: Names) -> bool:
    return any(
        f"{owner}.{attribute}" in _OUTSIDE or attribute in _ARGUMENT_PARSERS
        for owner, attribute in names.attributes
    )


def _loops_over(node: ast.stmt, constants: set[str]) -> bool:
    """Return whether the statement is a loop whose variable is one of the constants."""
    return isinstance(node, ast.For) and not constants.isdisjoint(names_in([node.target]).binds)


def _only_prints(names: Names) -> bool:
    return names.calls == {"print"} and not (names.binds or names.changes or names.stored)


def with_users(
    names: Iterable[str], statements: list[Statement], used: Callable[[Names], Iterable[str]]
) -> set[str]:
    """Return the names, and those of the functions that use them, directly or through others."""
    users: dict[str, set[str]] = defaultdict(set)
    for each in statements:
        for name in used(each.names):
            users[name] |= each.names.defines
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        found.add(name)
        waiting += users.pop(name, ())
    return found


def _changers(statements: list[Statement], entries: list[str]) -> set[Statement]:
    """Return the calls that can reach an entry that is a variable, and so change it in place."""
    code = {name for each in statements for name in each.names.defines | each.names.imports}
    bound = {name for each in statements for name in each.names.binds}
    variables = bound.intersection(entries) - code
    reaching = with_users(variables, statements, lambda names: names.later_reads)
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
    # `from module import *` may give any name.
    for name in (*entries, "*"):
        waiting += makers.pop(name, ())
    needed: set[Statement] = set()
    while waiting:
        statement = waiting.pop()
        if statement in needed:
            continue
        needed.add(statement)
        names = statement.names
        taken = names.taken_from_modules(imported)
        for name in (*names.reads, *_later_reads(statement, methods), *names.changes, *taken):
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
    by_role: dict[_Role, list[Statement]] = {role: [] for role in _Role}
    for statement in statements:
        by_role[_role_of(statement, trials)].append(statement)
    for role, peers in by_role.items():
        settled = found.keys() - variables
        if role is not _Role.PLAIN:
            # A demo's `sum = 0` is not the `sum` that the solution calls.
            settled.update(vars(builtins))
        for statement in peers:
            names = statement.names
            for name in names.binds - settled:
                if statement.kind is Kind.DEFINITION and name not in names.reads:
                    # It replaces the earlier drafts.
                    found[name] = []
                found.setdefault(name, []).append(statement)
            if role is _Role.TRIAL:
                continue
            changes = names.changes if counts_calls else names.fills
            for name in changes - names.binds - settled - imported:
                if name in found:
                    found[name].append(statement)
    return found


def _role_of(statement: Statement, trials: set[Statement]) -> _Role:
    if statement in trials:
        return _Role.TRIAL
    if statement.is_guarded:
        return _Role.GUARDED
    return _Role.PLAIN


def demos_in(files: list[list[Statement]], entries: list[str]) -> set[Statement]:
    """Return the trials and what stands under a main guard, unless the solution needs it."""
    found = {each for statements in files for each in trials_in(statements, entries)}
    found |= {each for statements in files for each in statements if each.is_guarded}
    if not found:
        return found
    return found - needed_by(entries, files)


def demo_globals_in(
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
