"""Tell a solution from the demo code around it, by the names that each statement mentions.

The rule may leave out too much. If it does, a case fails, and the file is then run whole.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Callable, Iterable

from judge.loading.names import FUNCTIONS, Names, names_in
from judge.loading.program import Kind
from judge.loading.statement import Statement

_ASKING = {"input", "get_ipython", "getpass"}
_OUTSIDE = {"sys.stdin", "sys.argv", "os.system", "subprocess"}
_PARSING = {"parse_args", "parse_known_args"}


def trials_in(statements: list[Statement], entries: list[str]) -> set[Statement]:
    """Return the trials: the statements that only try the solution out.

    A trial calls an entry, asks for input, loops over a constant's values or only prints.
    What uses a trial's result is a trial too.
    """
    trying = with_users([*entries, *_ASKING], statements, lambda names: names.later_calls)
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


def with_users(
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
