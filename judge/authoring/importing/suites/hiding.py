"""Takes the hidden tests out of a suite's files, with whatever only they use."""

import ast
from collections.abc import Iterator, Mapping

from judge.authoring.importing.suites.code import DEFINITIONS, names_bound_by, tree_of, words_in
from judge.authoring.importing.suites.survey import Test

# pytest and unittest use these by their names, so no mention shows that they are needed.
_FOUND_BY_NAME = ("test", "setup", "teardown", "pytest", "__", "*")


def without_tests(
    sources: Mapping[str, bytes], hidden: list[Test], visible: list[Test]
) -> dict[str, bytes]:
    """Return the Python files without the hidden tests. Every other line keeps its number."""
    kept = {(test.file, test.definition) for test in visible}
    doomed = {(test.file, test.definition) for test in hidden} - kept
    stripped, freed = dict(sources), set[str]()
    while True:
        removed = False
        used = set[str]().union(*(words_in(tree_of(source)) for source in stripped.values()))
        for name, source in stripped.items():
            nodes = [
                node
                for path, node in _statements(tree_of(source).body, ())
                if (name, path) in doomed or _is_needless(node, freed - used)
            ]
            if nodes:
                freed.update(*map(words_in, nodes))
                stripped[name], removed = _blanked(source, nodes), True
        if not removed:
            return stripped


def _statements(
    body: list[ast.stmt], owners: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], ast.stmt]]:
    """Yield the statements of a file and of its classes, with the full name of each definition."""
    for node in body:
        path = (*owners, node.name) if isinstance(node, DEFINITIONS) else ()
        yield path, node
        if isinstance(node, ast.ClassDef):
            yield from _statements(node.body, path)


def _is_needless(node: ast.stmt, unused: set[str]) -> bool:
    """Return whether a statement only gives names that nothing but removed code has used."""
    names = names_bound_by(node)
    if not names or not names <= unused:
        return False
    if isinstance(node, ast.ClassDef):
        return not any(
            path and _is_found_by_name(path[-1]) for path, _ in _statements(node.body, ())
        )
    if isinstance(node, DEFINITIONS):
        is_automatic = any("autouse" in ast.unparse(each) for each in node.decorator_list)
        return not is_automatic and not _is_found_by_name(node.name)
    return True


def _is_found_by_name(name: str) -> bool:
    return name.lower().startswith(_FOUND_BY_NAME) and name != "__init__"


def _blanked(source: bytes, nodes: list[ast.stmt]) -> bytes:
    """Return the source with empty lines in place of the statements and of the comments around."""
    lines = source.split(b"\n")
    for node in nodes:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])]) - 1
        end = node.end_lineno or node.lineno
        indent = lines[first][: len(lines[first]) - len(lines[first].lstrip())]
        while first and lines[first - 1].lstrip()[:1] in (b"#", b""):
            first -= 1
        while end < len(lines) and _is_deeper_comment(lines[end], len(indent)):
            end += 1
        lines[first:end] = [b""] * (end - first)
    for _, node in _statements(tree_of(source).body, ()):
        is_kept = node not in nodes
        if is_kept and isinstance(node, ast.ClassDef) and set(nodes).issuperset(node.body):
            lines[node.body[0].lineno - 1] = b" " * node.body[0].col_offset + b"pass"
    return b"\n".join(lines)


def _is_deeper_comment(line: bytes, depth: int) -> bool:
    code = line.lstrip()
    return not code or (code.startswith(b"#") and len(line) - len(code) > depth)
