"""Collect what a problem gives to every student, which is no sign of copying."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.loading.file_kinds import module_stem
from judge.loading.program import Source
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem import Problem
from judge.similarity.evidence import remarks_in, words_in
from judge.similarity.fingerprint import Asked, live_terms, shapes_of
from judge.similarity.model import REFERENCE, REFERENCE_NAME
from judge.similarity.normal_forms import Place, Term
from judge.similarity.source_code import code_of
from judge.similarity.text_shapes import placed_runs
from judge.similarity.work import Work


class Given(NamedTuple):
    """Hold what every student was given, in each of the forms in which code is compared."""

    shapes: frozenset[int] = frozenset()
    phrases: frozenset[str] = frozenset()
    """Its names, comments and texts."""
    lines: frozenset[str] = frozenset()
    runs: frozenset[int] = frozenset()

    def shapes_in(self, sources: Sequence[Source], terms: Iterable[Term]) -> set[int]:
        """Return the shapes on a submission's given lines, which its blanks hid in the starter."""
        places = self._places_in(sources)
        return shapes_of(term for term in terms if term.place in places)

    def own_runs(self, sources: Sequence[Source], asked: Asked) -> list[tuple[int, Place]]:
        """Return the runs of tokens in a submission's answer that its author wrote."""
        places = self._places_in(sources)
        runs = placed_runs(sources, asked)
        return [(run, at) for run, at in runs if run not in self.runs and at not in places]

    def _places_in(self, sources: Sequence[Source]) -> set[Place]:
        """Return the places of the submission's lines that were given."""
        if not self.lines:
            return set()
        return {
            (at, number)
            for at, source in enumerate(sources)
            for number, line in enumerate(_bare_lines(source), 1)
            if line in self.lines
        }


def asked_by(problem: Problem) -> Asked:
    """Return what the problem's cases use. Where they run a script, all of the code counts."""
    steps = " ".join(step.code for case in problem.cases for step in case.steps)
    methods = frozenset(re.findall(r"\w+", steps))
    if problem.has_scripts:
        return Asked(methods=methods)
    return Asked(frozenset(problem.entries), methods)


def given_by(problem: Problem) -> Given:
    """Return what is in the problem's starters, files, helpers and statements."""
    statement_files = problem.folder.glob("statement.*.md")
    statements = [file.read_text("utf-8", "replace") for file in statement_files]
    phrases = {word for text in statements for word in re.findall(r"\w+", text)}
    shapes: set[int] = set()
    lines: set[str] = set()
    runs: set[int] = set()
    for files in _given_files(problem, statements):
        code = {name: data for name, data in files.items() if module_stem(name) is not None}
        sources, _ = code_of(SubmissionFiles("", code))
        shapes |= shapes_of(live_terms(sources, Asked()))
        phrases |= words_in(sources) | remarks_in(sources)
        lines.update(*map(_bare_lines, sources))
        runs.update(run for run, _ in placed_runs(sources, Asked()))
    return Given(frozenset(shapes), frozenset(phrases), frozenset(lines), frozenset(runs))


def _given_files(problem: Problem, statements: list[str]) -> Iterator[Mapping[str, bytes]]:
    """Yield each set of files that belong together. A statement's block of code is one."""
    yield from problem.starters.values()
    yield problem.given or {}
    if problem.helpers:
        yield {problem.helpers.file.name: problem.helpers.source}
    starter = problem.folder / "starter.py"
    if starter.is_file():
        yield {starter.name: starter.read_bytes()}
    for text in statements:
        for block in re.findall(r"(?ms)^```(?:python|py)?\n(.*?)^```", text):
            yield {"statement.py": block.encode()}


def _bare_lines(source: Source) -> list[str]:
    """Return the lines without their comments and spaces."""
    return ["".join(line.partition("#")[0].split()) for line in source.text.split("\n")]


def reference_of(problem: Problem) -> list[Work]:
    """Return the reference as a source, unless this is a students' bundle, which has none."""
    if not (problem.reference and problem.reference.exists()):
        return []
    return [Work(REFERENCE, str(REFERENCE_NAME), read_submission(problem.reference))]
