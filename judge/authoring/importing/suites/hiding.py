"""Take the hidden tests out of a suite's files, with whatever only they use."""

import ast
import copy
from collections.abc import Iterator, Mapping

from judge.authoring.importing.suites.code import (
    DEFINITIONS,
    name_of_import,
    names_bound_by,
    tree_of,
    words_in,
)
from judge.authoring.importing.suites.survey import Test

# pytest and unittest use these by their names, so no mention shows that they are needed.
_FOUND_BY_NAME = ("test", "setup", "teardown", "pytest", "__")

_Import = ast.Import | ast.ImportFrom
_Edits = dict[ast.stmt, str]
"""What takes the place of each statement: one line, or nothing."""


def without_tests(
    sources: Mapping[str, bytes], hidden: list[Test], visible: list[Test]
) -> dict[str, bytes]:
    """Return the Python files without the hidden tests. Every other line keeps its number."""
    to_remove = {(test.file, test.definition) for test in hidden}
    to_remove -= {(test.file, test.definition) for test in visible}
    test_files = {test.collected_from for test in (*hidden, *visible)}
    stripped = dict(sources)
    # These are the names that removed code has used. Each goes once nothing else mentions it.
    freed = _classes_of(hidden)
    while True:
        before = dict(stripped)
        used = _classes_of(visible).union(*(words_in(tree_of(code)) for code in before.values()))
        for name, source in before.items():
            tree = tree_of(source)
            edits = {
                node: ""
                for path, node in _statements(tree.body, ())
                if (name, path) in to_remove or _is_needless(node, freed - used)
            }
            # Any other module may import a name only to pass it on.
            if name in test_files:
                edits |= _shorter_imports(tree, freed)
            freed.update(*map(words_in, edits))
            stripped[name] = _edited(source, edits)
        if stripped == before:
            return stripped


def _classes_of(tests: list[Test]) -> set[str]:
    """Return the names of the classes that hold these tests, or inherit them."""
    names = {name for test in tests for name in test.definition[:-1]}
    return names.union(*(test.key[0].split("::")[1:-1] for test in tests))


def _statements(
    body: list[ast.stmt], owners: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], ast.stmt]]:
    """Yield the statements of a file and of its classes, with the full name of each definition."""
    for node in body:
        path: tuple[str, ...] = ()
        if isinstance(node, DEFINITIONS):
            path = (*owners, node.name)
        yield path, node
        if isinstance(node, ast.ClassDef):
            yield from _statements(node.body, path)


def _is_needless(node: ast.stmt, unused: set[str]) -> bool:
    """Return whether a definition or an assignment gives nothing but unused names."""
    names = names_bound_by(node)
    if isinstance(node, _Import) or not names or not names <= unused:
        return False
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        is_automatic = any("autouse" in ast.unparse(each) for each in node.decorator_list)
        return not is_automatic and not node.name.lower().startswith(_FOUND_BY_NAME)
    return True


def _shorter_imports(tree: ast.Module, freed: set[str]) -> _Edits:
    """Return the file's imports without the names that only removed code used."""
    others = [node for node in tree.body if not isinstance(node, _Import)]
    unused = freed.difference(*map(words_in, others))
    edits: _Edits = {}
    for node in tree.body:
        if isinstance(node, _Import) and names_bound_by(node) & unused:
            shorter = copy.copy(node)
            shorter.names = [alias for alias in node.names if name_of_import(alias) not in unused]
            edits[node] = ""
            if shorter.names:
                edits[node] = ast.unparse(shorter)
    return edits


def _edited(source: bytes, edits: _Edits) -> bytes:
    """Return the source with the edits made, and without the comments around those statements."""
    lines = source.split(b"\n")
    for node in edits:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])]) - 1
        end = node.end_lineno or node.lineno
        while first and lines[first - 1].lstrip()[:1] in (b"#", b""):
            first -= 1
        while end < len(lines) and _is_deeper_comment(lines[end], node.col_offset):
            end += 1
        lines[first:end] = [b""] * (end - first)
    for node, line in edits.items():
        lines[node.lineno - 1] = line.encode()
    for _, node in _statements(tree_of(source).body, ()):
        is_kept = bool(lines[node.lineno - 1])
        if isinstance(node, ast.ClassDef) and is_kept and edits.keys() >= set(node.body):
            # A class that has lost all its statements still needs one.
            lines[node.body[0].lineno - 1] = b" " * node.body[0].col_offset + b"pass"
    return b"\n".join(lines)


def _is_deeper_comment(line: bytes, depth: int) -> bool:
    """Return whether a line is blank, or a comment that is indented further than `depth`."""
    code = line.lstrip()
    return not code or (code.startswith(b"#") and len(line) - len(code) > depth)
