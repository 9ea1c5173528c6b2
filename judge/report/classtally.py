"""Gather a class's figures, one result at a time."""

import statistics
from array import array
from collections import Counter
from dataclasses import dataclass

from judge.grading.result import CaseResult, Result, Verdict
from judge.grading.show import escape_controls, one_line

FULL_MARKS = 10
"""The last band of scores. Each band before it spans a tenth of the points."""


@dataclass
class CaseTally:
    number: int
    group: str
    name: str
    hidden: bool
    hint: str = ""
    passed: int = 0
    failed: int = 0
    """A skipped case is neither passed nor failed."""


def band_of(result: Result) -> int | None:
    if result.score is None:
        return None
    if result.score >= result.max_score:
        return FULL_MARKS if result.max_score or result.verdict is Verdict.AC else 0
    return min(int(round(FULL_MARKS * result.score / result.max_score, 9)), FULL_MARKS - 1)


def has_case_results(result: Result) -> bool:
    """Return whether the result says anything about single cases.

    A syntax error does not, since it fails them all alike.
    """
    return result.score is not None and not result.message


def percent(part: int, whole: int) -> int:
    """Return a rounded percentage, which is 0 only for none and 100 only for all."""
    rounded = round(100 * part / whole)
    return min(max(rounded, 1), 99) if 0 < part < whole else rounded


class Tally:
    def __init__(self) -> None:
        self.verdicts = Counter[Verdict]()
        self.scores = array("d")
        self.bands = Counter[int | None]()
        self.mistakes = Counter[str]()
        self.cases: dict[tuple[int, str, str], CaseTally] = {}
        self.max_score = 0.0
        self.ran = 0

    def case(self, position: int, case: CaseResult) -> CaseTally:
        # Two cases may share a translated name.
        key = position, case.group, case.name
        if key not in self.cases:
            group, name = one_line(case.group_label), one_line(case.name)
            self.cases[key] = CaseTally(len(self.cases), group, name, case.hidden)
        return self.cases[key]

    def add(self, result: Result) -> None:
        self.verdicts[result.verdict] += 1
        self.bands[band_of(result)] += 1
        if result.score is not None:
            self.scores.append(result.score)
            self.max_score = result.max_score
        if not has_case_results(result):
            return
        self.ran += 1
        self.mistakes.update(map(one_line, result.mistakes))
        for position, case in enumerate(result.cases):
            tally = self.case(position, case)
            if case.verdict is Verdict.AC:
                tally.passed += 1
            elif case.verdict is not Verdict.SKIP:
                tally.failed += 1
                tally.hint = tally.hint or escape_controls(case.hint or "")

    @property
    def mean(self) -> float:
        return statistics.fmean(self.scores)

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    def groups(self) -> dict[str, list[CaseTally]]:
        groups: dict[str, list[CaseTally]] = {}
        for case in self.cases.values():
            groups.setdefault(case.group, []).append(case)
        return groups

    def most_failed(self) -> list[CaseTally]:
        """Return the failed cases, the most often failed first.

        Cases that share a hint teach one lesson, so the worst stands for them all.
        """
        lessons: dict[str | int, CaseTally] = {}
        for case in sorted(self.cases.values(), key=lambda case: -case.failed):
            if case.failed:
                lessons.setdefault(case.hint or case.number, case)
        return list(lessons.values())
