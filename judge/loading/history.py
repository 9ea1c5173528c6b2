"""Show which statements give `_`, `Out` and their like, for a notebook that reads those."""

import ast
import re

from judge.loading.statement import Statement

_HISTORY = re.compile(r"_{1,3}|_\d+|Out|_oh")


def bind_history(statements: list[Statement]) -> None:
    """Let each result of a cell bind those names of the history that later code reads."""
    last_readers: dict[str, int] = {}
    for index, each in enumerate(statements):
        for name in filter(_HISTORY.fullmatch, each.names.reads.keys() - each.names.binds):
            last_readers[name] = max(index, last_readers.get(name, 0))
        for name in filter(_HISTORY.fullmatch, each.names.later_reads):
            last_readers[name] = len(statements)
    for index, each in enumerate(statements):
        # Once the notebook has set such a name itself, IPython leaves it alone.
        for name in each.names.binds & last_readers.keys():
            del last_readers[name]
        for name, reader in last_readers.items() if each.is_result else ():
            is_of_another_cell = name[1:].isdigit() and name != f"_{each.cell}"
            if index < reader and not is_of_another_cell:
                each.imply(ast.parse(f"{name} = ...").body[0])
