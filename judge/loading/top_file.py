"""Find and prepare the notebook to run, for an imported problem. That requires no entry."""

import re
from typing import NamedTuple

from judge.language import Text
from judge.loading.cells import is_named_as_notebook
from judge.loading.program import Request, Unloadable
from judge.loading.project import Project
from judge.loading.tool_rules import prepared

_STARTER = "starter.ipynb"
_RELEASED = re.compile(r"\s*(#|$|import otter\b|grader\b|\.\.\.\s*$)|.*\b(nose|notebook_checks)\b")
"""Matches the lines in which the tool's own release may differ from the judge's starter."""


class _Likeness(NamedTuple):
    """Rank a file as the one to run. An earlier field outweighs the later ones."""

    is_on_topic: bool
    has_work: bool
    is_notebook: bool
    is_main: bool


def prepare_top(project: Project, request: Request) -> tuple[str, list[Text]]:
    """Give the project its notebook as the tool would run it. Return its path, and the notes."""
    top = _choose(Project(request.files, [], request.given), request)
    pieces, notes = prepared(top, project.pieces(top), request)
    project.use_pieces(top, pieces)
    project.require_readable(top)
    return top, notes


def imported_by_tests(project: Project, request: Request) -> list[str]:
    """Return the files that a step of the problem may import."""
    return [path for path in project.addresses if project.module_name(path) in request.test_words]


def _choose(project: Project, request: Request) -> str:
    """Return the file that the student named, or else the one with their work on the starter."""
    if request.main in project.files:
        found = [request.main]
    else:
        found = _likeliest(project, Project({_STARTER: request.starter}, []))
    distinct = {tuple(_own_lines(project, path)): path for path in reversed(found)}
    if len(distinct) > 1:
        raise Unloadable(
            Text(
                "Any of {files} could be your work. Submit only the one that is to be graded.",
                files=", ".join(sorted(distinct.values())[:5]),
            )
        )
    return found[0]


def _likeliest(project: Project, starter: Project) -> list[str]:
    """Return the files that rank highest as the student's work on the starter."""
    paths = _runnable(project)
    given_lines = set(_own_lines(starter, _STARTER))
    wanted = _words(starter, _STARTER)
    shared = {path: len(wanted & _words(project, path)) for path in paths}
    ranks = {}
    for path in paths:
        # An unreadable file may well be the work, so it gets the benefit of the doubt.
        is_unreadable = project.is_unreadable(path)
        ranks[path] = _Likeness(
            # Another assignment's notebook, or a scratch one, has few of the starter's names.
            is_on_topic=is_unreadable or 2 * shared[path] > max(shared.values()),
            has_work=is_unreadable or not given_lines.issuperset(_own_lines(project, path)),
            is_notebook=is_named_as_notebook(path),
            is_main=project.module_name(path) == "main",
        )
    best = [path for path in paths if ranks[path] == max(ranks.values())]
    return [path for path in best if not project.is_unreadable(path)] or best


def _runnable(project: Project) -> list[str]:
    """Return the files that are neither the problem's modules nor imported, if there are any."""
    given_modules = {path for path in project.given if path.endswith(".py")}
    paths = sorted(project.files.keys() - given_modules)
    return project.not_imported(paths) or paths or list(project.files)


def _own_lines(project: Project, path: str) -> list[str]:
    """Return the file's lines, but for those that say nothing of the student's work."""
    return [line.rstrip() for line in project.text(path).split("\n") if not _RELEASED.match(line)]


def _words(project: Project, path: str) -> set[str]:
    """Return the names that a file sets or reads, apart from those of its imports."""
    found: set[str] = set()
    for each in project.statements(path):
        found |= (each.names.binds | each.names.reads.keys()) - each.names.imports
    return found
