"""Find the file that holds an entry, and say what is wrong when none does or several do."""

import ast
import contextlib
import re
import unicodedata
from typing import cast

from judge.language import Text
from judge.loading.demos import needed_by
from judge.loading.names import FUNCTIONS
from judge.loading.program import Kind, Source, Unloadable
from judge.loading.project import Project
from judge.loading.statement import Statement

_DEFINED = re.compile(r"^[ \t]*(?:class|def)[ \t]+(\w+)")
_DOCSTRING = re.compile(
    r"""Expr\(value=Constant\(value=('([^'\\]|\\.)*'|"([^"\\]|\\.)*")\)\)(, )?"""
)


def candidates(project: Project, entry: str) -> list[str]:
    """Return the files that mention the entry or cannot be read, the likeliest first."""
    texts = {path: unicodedata.normalize("NFKC", project.text(path)) for path in project.files}
    found = [path for path, text in texts.items() if entry in text or not text]
    return sorted(found or texts, key=lambda path: (not path.endswith(".py"), len(path), path))


def choose(project: Project, entry: str, main: str | None = None) -> str:
    """Return the file to take the entry from. `main` is the file that the student named."""
    main = main if len(project.files) > 1 else next(iter(project.files))
    if main in project.files and not is_unreadable(project, main):  # noqa: SIM102
        if _binds(project, main, entry) or _binds(project, main, "*"):
            return main
    paths = candidates(project, entry)
    # A starter that was submitted untouched counts only if nothing else has the entry.
    own = [path for path in paths if path not in project.given]
    paths = own if any(_binds(project, path, entry) for path in own) else paths
    unread = [path for path in paths if is_unreadable(project, path)]
    written = [path for path in paths if path not in unread and definitions(project, path, entry)]
    finished = [path for path in written if not _is_starter(project, path, entry)]
    binding = [path for path in paths if path not in unread and _binds(project, path, entry)]
    if not written:
        finished = [path for path in binding if _assigns(project, path, entry)]
    if unread and not finished:
        likeliest = max(unread, key=lambda path: len(definitions(project, path, entry)))
        if definitions(project, likeliest, entry) or not binding or written:
            raise Unloadable(cast(Text, project.statements(likeliest)[0].error))
    # A file that has only some of several entries, such as a test's own `mean`, is no rival.
    most = max((_entries_in(project, path) for path in finished), default=None)
    finished = [path for path in finished if _entries_in(project, path) == most]
    if len(finished) > 1:
        # A file that only builds on another file's solution is not a second one.
        bases = {base for path in finished for base in _bases(project, path)}
        finished = [path for path in finished if path not in bases] or finished
        distinct = {_shape(project, path, entry): path for path in reversed(finished)}
        if len(distinct) > 1:
            raise Unloadable(
                Text(
                    'There are different solutions in {files}: each defines "{entry}". '
                    "Submit only the one that is to be graded.",
                    files=", ".join(sorted(distinct.values())[:5]),
                    entry=entry,
                )
            )
    # Of the files that only assign or import it, the one that the others build on made it.
    binding.sort(key=lambda path: not set(binding).isdisjoint(project.helpers(path)))
    return [*finished, *written, *binding, *paths][0]


def choose_script(project: Project, main: str | None) -> str:
    """Return the file to run as a script: the named one, main.py, or the one that none imports."""
    paths = [path for path in project.files if path not in project.given] or list(project.files)
    named = [path for path in project.files if path == main] or [
        path for path in paths if project.addresses[path][-1:] in (("main",), ("__main__",))
    ]
    imported = {other for path in paths for other in project.helpers(path)}
    found = named or [path for path in paths if path not in imported] or paths
    if len(found) > 1:
        raise Unloadable(
            Text(
                "Any of {files} could be the program to run. Name the right one main.py.",
                files=", ".join(found[:5]),
            )
        )
    if is_unreadable(project, found[0]):
        raise Unloadable(cast(Text, project.statements(found[0])[0].error))
    return found[0]


def outermost(project: Project, entry_locations: list[str], main: str | None) -> str | None:
    """Return the file to run from the top: the named one, or one that no other of these imports."""
    paths = [*entry_locations, *(path for path in project.files if not path.endswith(".py"))]
    paths = [
        path for path in paths if not set(entry_locations).isdisjoint(project.with_helpers([path]))
    ]
    imported = {other for path in paths for other in project.with_helpers([path])[1:]}
    found = [path for path in paths if path not in imported] or paths
    if main in project.files and not set(entry_locations).isdisjoint(project.with_helpers([main])):
        return main
    return max(found, key=entry_locations.count, default=None)


def importer_of(project: Project, home: str, entry: str) -> str | None:
    """Return the one file that imports the entry from its home, as a program's main file does."""
    found = [
        path
        for path in project.files
        if home in project.helpers(path)
        and (_binds(project, path, entry) or _binds(project, path, "*"))
        and not definitions(project, path, entry)
    ]
    outermost = [p for p in found if not any(p in project.helpers(other) for other in found)]
    return outermost[0] if len(outermost) == 1 else None


def is_unreadable(project: Project, path: str) -> bool:
    return any(each.kind is Kind.UNREADABLE for each in project.statements(path)[:1])


def definitions(project: Project, path: str, entry: str) -> list[Statement]:
    return [each for each in project.statements(path) if entry in each.names.defines]


def _binds(project: Project, path: str, name: str) -> bool:
    return any(name in each.names.binds for each in project.statements(path))


def _assigns(project: Project, path: str, name: str) -> bool:
    """Return whether the file makes the name's value itself, and imports no other submission's."""
    imported = {each for statement in project.statements(path) for each in statement.names.imports}
    has_source = any(_binds(project, other, name) for other in project.helpers(path))
    return name not in imported and not has_source


def _entries_in(project: Project, path: str) -> tuple[int, int]:
    """Return how many entries the file has written, and how many it has in any way."""
    bound = [entry for entry in project.entries if _binds(project, path, entry)]
    written = [
        e for e in bound if definitions(project, path, e) and not _is_starter(project, path, e)
    ]
    return len(written), len(bound)


def _bases(project: Project, path: str) -> list[str]:
    """Return the helpers that the file's solution uses."""
    needed = needed_by(project.entries, [project.statements(path)])
    words = {word for each in needed for name in each.names.modules for word in name.split(".")}
    return [other for other in project.helpers(path) if words & {*project.addresses[other][-1:]}]


def _is_starter(project: Project, path: str, entry: str) -> bool:
    """Return whether all of the entry's functions, its constructor aside, are still unwritten."""
    functions = [
        node
        for node in ast.walk(definitions(project, path, entry)[-1].node)
        if isinstance(node, FUNCTIONS) and node.name != "__init__"
    ]
    return bool(functions) and all(_is_filler(each) for f in functions for each in f.body)


def _is_filler(node: ast.AST) -> bool:
    if isinstance(node, ast.Return):
        return node.value is None or ast.unparse(node.value) in ("None", "...", "self")
    is_remark = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_remark or isinstance(node, ast.Pass | ast.Raise)


def _shape(project: Project, path: str, entry: str) -> frozenset[str]:
    """Return what two copies of a solution share, whatever their comments, layout and demos."""
    folder = path[: path.rfind("/") + 1]
    helpers = [other for other in _bases(project, path) if other.startswith(folder)]
    needed = needed_by([entry], map(project.statements, [path, *helpers]))
    own = {name for other in helpers for name in project.addresses[other]}
    return frozenset(
        _DOCSTRING.sub("", ast.dump(each.node))
        for each in needed
        if each.names.binds - {"*", "sys"} or each.names.changes - {"sys"}
        if each.kind is not Kind.IMPORT or own.isdisjoint(".".join(each.names.modules).split("."))
    )


def _closest(project: Project, entry: str) -> tuple[str, Source, int] | None:
    from difflib import get_close_matches

    places: dict[str, tuple[str, Source, int]] = {}
    for path in project.files:
        with contextlib.suppress(Unloadable):
            for piece in project.pieces(path):
                for number, line in enumerate(piece.text.split("\n"), piece.offset + 1):
                    found = _DEFINED.match(line)
                    if found and (found[1] == entry or found[1] not in project.entries):
                        places[found[1].lower()] = (found[1], piece.source, number)
    return next((places[close] for close in get_close_matches(entry.lower(), places, 1, 0.6)), None)


def why_missing(project: Project, entry: str) -> Text | None:
    """Return the likely reason, should the code turn out not to define the entry."""
    if not any(project.text(path).strip() for path in project.files):
        file = next(iter(project.files))
        return Text('"{file}" has no code in it. Save your work, and send it again.', file=file)
    if close := _closest(project, entry):
        name, source, line = close
        if name == entry:
            return Text(
                '"{entry}" ({place}) is inside something else. Move it to the top level, '
                "with no indentation.",
                entry=entry,
                place=source.place(line),
            )
        return Text(
            '"{entry}" is not defined, but there is "{name}" ({place}). Rename it to "{entry}".',
            entry=entry,
            name=name,
            place=source.place(line),
        )
    return None
