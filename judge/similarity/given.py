"""Collect what a problem gives to every student, which is no sign of copying."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.loading.file_kinds import module_stem
from judge.loading.program import Source
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem import Problem
from judge.similarity.evidence import remarks_in, words_in
from judge.similarity.fingerprint import Asked, live_terms, shapes_of
from judge.similarity.model import REFERENCE, REFERENCE_NAME
from judge.similarity.normal_forms import Place, Term
from judge.similarity.reading import code_of
from judge.similarity.text_shapes import placed_runs
from judge.similarity.work import Work


class Given(NamedTuple):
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
        return {
            (at, number)
            for at, source in enumerate(sources if self.lines else ())
            for number, line in enumerate(_bare_lines(source), 1)
            if line in self.lines
        }


def asked_by(problem: Problem) -> Asked:
    steps = " ".join(step.code for case in problem.cases for step in case.steps)
    entries = () if problem.has_scripts else problem.entries
    return Asked(frozenset(entries), frozenset(re.findall(r"\w+", steps)))


def given_by(problem: Problem) -> Given:
    kits = [*problem.starters.values(), problem.given or {}]
    if problem.helpers:
        kits.append({problem.helpers.file.name: problem.helpers.source})
    if (starter := problem.folder / "starter.py").is_file():
        kits.append({starter.name: starter.read_bytes()})
    statements = [x.read_text("utf-8", "replace") for x in problem.folder.glob("statement.*.md")]
    for text in statements:
        blocks = re.findall(r"(?ms)^```(?:python|py)?\n(.*?)^```", text)
        kits += [{"statement.py": block.encode()} for block in blocks]

    shapes, phrases = set[int](), {word for text in statements for word in re.findall(r"\w+", text)}
    lines, runs = set[str](), set[int]()
    for kit in kits:
        code = {name: data for name, data in kit.items() if module_stem(name) is not None}
        sources = code_of(SubmissionFiles("", code))[0]
        shapes |= shapes_of(live_terms(sources, Asked()))
        phrases |= words_in(sources) | remarks_in(sources)
        lines.update(*map(_bare_lines, sources))
        runs.update(run for run, _ in placed_runs(sources, Asked()))
    return Given(frozenset(shapes), frozenset(phrases), frozenset(lines), frozenset(runs))


def _bare_lines(source: Source) -> list[str]:
    return ["".join(line.partition("#")[0].split()) for line in source.text.split("\n")]


def reference_of(problem: Problem) -> list[Work]:
    """Return the reference as a source, unless this is a students' bundle, which has none."""
    if not (problem.reference and problem.reference.exists()):
        return []
    return [Work(REFERENCE, str(REFERENCE_NAME), read_submission(problem.reference))]
