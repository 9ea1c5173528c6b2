"""Show the names that pass between a notebook's statements through the shell, not by its code.

With them, a load of only what a solution needs finds those statements too.
"""

import ast
import re
from pathlib import PurePosixPath

from judge.loading.magics import options_of, words_of
from judge.loading.program import Kind
from judge.loading.statement import Statement

_HISTORY = re.compile(r"_{1,3}|_\d+|Out|_oh")


def bind_history(statements: list[Statement]) -> None:
    """Let each result of a cell bind those of `_`, `Out` and their like that later code reads."""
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
        if not each.is_result:
            continue
        for name, reader in last_readers.items():
            is_of_another_cell = name[1:].isdigit() and name != f"_{each.cell}"
            if index < reader and not is_of_another_cell:
                each.imply(ast.parse(f"{name} = ...").body[0])


def bind_printed_parts(captured: list[Statement], naming: Statement, output: str) -> None:
    """Let the statement that names a captured output need all those that may have printed it."""
    parts = {f"{output}_{index}": each for index, each in enumerate(captured)}
    for part, each in parts.items():
        each.imply(ast.parse(f"{part} = ...").body[0])
    naming.imply(ast.parse(f"[{', '.join(parts)}]").body[0])


def bind_scripts(statement: Statement) -> list[str]:
    """Let a statement with `%run` bind what an import would, and return the files that it runs."""
    scripts = []
    for node in ast.walk(statement.node):
        match node:
            case ast.Call(
                ast.Attribute(attr="run_line_magic"), [ast.Constant("run"), ast.Constant(str(line))]
            ):
                scripts += words_of(options_of("run", line)[1])[:1]
    for script in scripts:
        statement.imply(ast.ImportFrom(PurePosixPath(script).stem, [ast.alias("*")], 0))
    if scripts and isinstance(statement.node, ast.Expr):
        statement.kind = Kind.IMPORT
    return scripts
