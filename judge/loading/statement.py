"""Describe a top-level statement, and compile the code that runs it."""

import __future__

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass
from types import CodeType

from judge.language import Text
from judge.loading.names import DEFINITIONS, FUNCTIONS, IMPORTS, Names, names_in
from judge.loading.program import DEFAULT, Kind, Source

POSTPONED = __future__.annotations.compiler_flag
"""The flag under which annotations are not evaluated."""

_ASSIGNED = re.compile(r"^(\w+)[ \t]*=(?!=)", re.MULTILINE)
_DEFINED = re.compile(r"^[ \t]?(?:class|def)[ \t]+(\w+)", re.MULTILINE)


@dataclass(eq=False, slots=True)
class Statement:
    """Hold a top-level statement, from its `first` line to its `last`."""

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
    """The statements that `imply` has added. They give it names, and are never run."""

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
    if isinstance(node, DEFINITIONS):
        kind = Kind.DEFINITION
    elif isinstance(node, IMPORTS):
        kind = Kind.IMPORT
    else:
        kind = Kind.ACTION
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
    assigned_entries = set(_ASSIGNED.findall(text)).intersection(entries)
    names = Names(binds=defined | assigned_entries, defines=defined)
    return Statement(source, offset + 1, last, kind, names, ast.Pass(), error=error)


def lenient_code(statement: Statement) -> CodeType | None:
    """Compile a definition to survive a bad annotation or default, or return None with neither."""
    if statement.kind is not Kind.DEFINITION and not isinstance(statement.node, ast.AnnAssign):
        return None
    nodes = _with_inner_statements(statement.node)
    signatures = [node.args for node in nodes if isinstance(node, FUNCTIONS)]
    originals = [(each.defaults, each.kw_defaults) for each in signatures]
    is_different = any(map(_is_annotated, nodes))
    # The defaults are swapped in place and put back, which saves copying the whole definition.
    try:
        for signature in signatures:
            if _make_defaults_lenient(signature):
                is_different = True
        if not is_different:
            return None
        flags = POSTPONED | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        module = ast.Module([statement.node], [])
        code: CodeType = compile(module, statement.source.label, "exec", flags, True)
        return code
    except SyntaxError:
        return None  # An annotation may hold what only an evaluated one can, such as `:=`.
    finally:
        for signature, original in zip(signatures, originals, strict=True):
            signature.defaults, signature.kw_defaults = original


def _with_inner_statements(node: ast.stmt) -> list[ast.stmt]:
    """Return the statement, those of its body, those of their bodies, and so on."""
    nodes = [node]
    for each in nodes:
        nodes += getattr(each, "body", ())
    return nodes


def _is_annotated(node: ast.stmt) -> bool:
    if not isinstance(node, FUNCTIONS):
        return isinstance(node, ast.AnnAssign)
    parameters = [each for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)]
    return node.returns is not None or any(each.annotation for each in parameters)


def _make_defaults_lenient(signature: ast.arguments) -> bool:
    """Replace the defaults that could fail, and return whether there were any."""
    before = (signature.defaults, signature.kw_defaults)
    signature.defaults = [_lenient_default(each) for each in signature.defaults]
    # None stands for a keyword that has no default.
    signature.kw_defaults = [each and _lenient_default(each) for each in signature.kw_defaults]
    return (signature.defaults, signature.kw_defaults) != before


def _lenient_default(default: ast.expr) -> ast.expr:
    """Return a call that has the loader compute the default, if that mentions a name."""
    if not any(isinstance(each, ast.Name) for each in ast.walk(default)):
        return default
    try:
        text = ast.Constant(ast.unparse(default))
    except RecursionError:
        return default
    call = ast.Call(ast.Name(DEFAULT, ast.Load()), [text], [])
    return ast.fix_missing_locations(ast.copy_location(call, default))
