"""Read a suite's Python files without running them."""

import ast
import functools
import posixpath
import re
import warnings
from collections.abc import Iterator
from importlib.util import decode_source

DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef

_ENCODING_LINE = re.compile(r"\A((?:.*\n)?[ \t\f]*#.*?)coding[:=][ \t]*[-\w.]+")
_DOTTED = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*")


def as_utf8(content: bytes) -> bytes:
    """Return Python source as UTF-8 with plain line ends, whatever encoding it declares."""
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError):
        # Python cannot read it either, and will say why.
        return content
    return _ENCODING_LINE.sub(r"\1coding: utf-8", text).encode()


@functools.lru_cache(maxsize=1024)
def tree_of(content: bytes) -> ast.Module:
    """Return a file's tree. It is empty if the file is not Python, which pytest will report."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(content)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def as_imported(content: bytes) -> ast.Module:
    """Return a file's tree without what stands under its main guard."""
    return ast.Module([node for node in tree_of(content).body if not is_main_guard(node)], [])


def is_main_guard(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"


def texts_in(tree: ast.AST) -> Iterator[str]:
    """Yield every string constant of the code."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def imports_in(tree: ast.AST, file: str) -> Iterator[str]:
    """Yield each dotted name that may be an imported module. A relative one starts at the root."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = _imported_from(node, file)
            if module:
                yield module
            yield from (f"{module}.{alias.name}".lstrip(".") for alias in node.names)
        elif isinstance(node, ast.Call) and node.args and _is_importing(node.func):
            yield from filter(_DOTTED.fullmatch, texts_in(node.args[0]))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "pytest_plugins":
            yield from texts_in(node.value)


def _imported_from(node: ast.ImportFrom, file: str) -> str:
    """Return the full name of the module in a `from ... import` of this file."""
    parts = []
    if node.level:
        folders = posixpath.dirname(file).split("/")
        parts = folders[: len(folders) - node.level + 1]
    return ".".join(filter(None, [*parts, node.module]))


def _is_importing(function: ast.expr) -> bool:
    return last_name(function) in ("import_module", "__import__", "importorskip")


def last_name(node: ast.expr) -> str:
    """Return `c` for `c`, `a.b.c` and `a.b.c(d)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return getattr(node, "attr", getattr(node, "id", ""))


def words_in(tree: ast.AST) -> set[str]:
    """Return every name by which this code could refer to something, even in a text."""
    words = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
            words.add(node.id)
        elif isinstance(node, ast.Attribute):
            words.add(node.attr)
        elif isinstance(node, ast.arg):
            words.add(node.arg)
        elif isinstance(node, ast.ImportFrom):
            words.update(alias.name for alias in node.names)
    for text in filter(_DOTTED.fullmatch, texts_in(tree)):
        words.update(text.split("."))
    return words


def names_bound_by(node: ast.stmt) -> set[str]:
    """Return the names that a definition, an import or a plain assignment gives a value."""
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.Import | ast.ImportFrom):
        return set(map(name_of_import, node.names))
    if isinstance(node, ast.Assign):
        return set[str]().union(*map(assigned_in, node.targets))
    if isinstance(node, ast.AnnAssign):
        return assigned_in(node.target)
    return set()


def name_of_import(alias: ast.alias) -> str:
    """Return the name that an import binds: `a` for `a.b`, and `c` for `a.b as c`."""
    return alias.asname or alias.name.partition(".")[0]


def assigned_in(tree: ast.AST) -> set[str]:
    """Return the variables that this code assigns to."""
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
