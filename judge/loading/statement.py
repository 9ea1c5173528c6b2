"""Describe a top-level statement, and compile the code that runs it."""

import __future__

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass
from types import CodeType

from judge.language import Text
from judge.loading.names import DEFINITIONS, IMPORTS, Names, names_in
from judge.loading.program import DEFAULT, Kind, Source

POSTPONED = __future__.annotations.compiler_flag
"""The flag under which annotations are not evaluated."""

_ASSIGNED = re.compile(r"^(\w+)[ \t]*=(?!=)", re.MULTILINE)
_DEFINED = re.compile(r"^[ \t]?(?:class|def)[ \t]+(\w+)", re.MULTILINE)


@dataclass(eq=False, slots=True)
class Statement:
    source: Source
    first: int
    last: int
    kind: Kind
    names: Names
    node: ast.stmt
    code: CodeType | None = None
    is_guarded: bool = False
    """Whether it stands under `if __name__ == "__main__"`, or in a cell that keeps no names."""
    is_run: bool = True
    """Whether running its file as a script runs it."""
    error: Text | None = None
    cell: int = 0
    """Its cell's count when the notebook is run from the top, or 0 if it is in no known cell."""
    breaks_cell: bool = False
    """Whether IPython would run nothing of its cell, because of `error`."""
    is_result: bool = False
    """Whether it is the expression that ends its cell. Its code then gives the value."""
    implied: tuple[ast.stmt, ...] = ()

    @property
    def is_imported(self) -> bool:
        """Return whether a plain import of the statement's file runs it."""
        return not self.is_guarded and self.kind is not Kind.SPARE

    def imply(self, node: ast.stmt) -> None:
        """Give it the names of a further statement, whose work the shell does as it runs."""
        for each in ast.walk(node):
            ast.copy_location(each, self.node)
        self.implied += (node,)
        self.names = names_in([self.node, *self.implied])

    def compile(self, flags: int) -> None:
        label = self.source.label
        if self.is_result and isinstance(self.node, ast.Expr):
            self.code = compile(ast.Expression(self.node.value), label, "eval", flags, True)
        else:
            self.code = compile(ast.Module([self.node], []), label, "exec", flags, True)


def statement_of(source: Source, node: ast.stmt, flags: int, is_result: bool = False) -> Statement:
    """Compile a parsed statement, and return it with the names that it mentions.

    Raise `SyntaxError` for what only the compiler finds, such as a stray `return`.
    """
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    kind = Kind.IMPORT if isinstance(node, IMPORTS) else Kind.ACTION
    kind = Kind.DEFINITION if isinstance(node, DEFINITIONS) else kind
    last = node.end_lineno or first
    statement = Statement(source, first, last, kind, names_in([node]), node, is_result=is_result)
    statement.compile(flags)
    return statement


def broken_statement(
    source: Source, text: str, offset: int, kind: Kind, error: Text, entries: Collection[str]
) -> Statement:
    """Return what stands in the place of text that is not Python."""
    defined = set(_DEFINED.findall(text))
    last = offset + text.rstrip().count("\n") + 1
    names = Names(binds=defined | set(_ASSIGNED.findall(text)) & set(entries), defines=defined)
    return Statement(source, offset + 1, last, kind, names, ast.Pass(), error=error)


def lenient_code(statement: Statement) -> CodeType | None:
    """Compile a definition to survive a bad annotation or default, or return None with neither."""
    changed = False

    def lenient_default(default: ast.expr) -> ast.expr:
        nonlocal changed
        if not any(isinstance(each, ast.Name) for each in ast.walk(default)):
            return default
        try:
            changed, text = True, ast.Constant(ast.unparse(default))
        except RecursionError:
            return default
        call = ast.Call(ast.Name(DEFAULT, ast.Load()), [text], [])
        return ast.fix_missing_locations(ast.copy_location(call, default))

    is_eligible = statement.kind is Kind.DEFINITION or isinstance(statement.node, ast.AnnAssign)
    waiting: list[ast.stmt] = [statement.node] * is_eligible
    originals = []
    while waiting:
        node = waiting.pop()
        changed |= isinstance(node, ast.AnnAssign) or bool(getattr(node, "returns", None))
        waiting += getattr(node, "body", ())
        if arguments := getattr(node, "args", None):
            changed |= any(getattr(a, "annotation", None) for a in ast.iter_child_nodes(arguments))
            originals.append((arguments, arguments.defaults, arguments.kw_defaults))
            arguments.defaults = [lenient_default(each) for each in arguments.defaults]
            arguments.kw_defaults = [
                each and lenient_default(each) for each in arguments.kw_defaults
            ]
    module, flags = ast.Module([statement.node], []), POSTPONED | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    try:
        return compile(module, statement.source.label, "exec", flags, True) if changed else None
    except SyntaxError:
        return None  # An annotation may hold what only an evaluated one can, such as `:=`.
    finally:
        for arguments, *defaults in originals:
            arguments.defaults, arguments.kw_defaults = defaults
