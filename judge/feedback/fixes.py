"""Sort a submission's failures into the distinct things to fix, and choose the hints that fit."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from judge.checkers.answer_format import Slip
from judge.checkers.attempt import LOADING, Attempt, StepFailure
from judge.checkers.compare import leaves
from judge.checkers.step_values import subject_of
from judge.feedback.common_mistakes import slips_of
from judge.feedback.known_mistakes import Mistakes, Named, named_mistakes, step_key
from judge.feedback.signatures import case_key
from judge.feedback.step_faults import StepFault, faults_of
from judge.language import Text, Wording
from judge.loading.program import OwnNames, Program
from judge.problem.model import Case, Problem
from judge.result.model import Verdict

_LIMITS = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
_ABOUT_REFUSING = ("unchecked", "text", "exception", "message")
_SMALL = 60
"""The number of input values up to which a case is read at a glance."""


@dataclass
class Cause:
    name: Text | Wording | None
    cases: list[Case]
    """The failed cases that it explains. In an `Advice`, the one to show comes first."""
    evidence: set[Case]
    """Those among them whose reported failure is its doing."""
    hinted: set[Case]
    """Those whose hint is about it."""
    rank: int = 2
    """Lower is more basic: 0 stops most of the code from running, and 1 is a general slip."""


class Advice(NamedTuple):
    causes: list[Cause]
    hinted: set[Case]


def advise(
    problem: Problem, known: Mistakes, attempts: Mapping[Case, Attempt], program: Program
) -> Advice:
    """Return what to fix, the most basic first. Hidden cases play no part."""
    visible = {case: attempt for case, attempt in attempts.items() if not case.hidden}
    if not any(attempt.failure for attempt in visible.values()):
        return Advice([], set())
    return _Sorter(problem, known, visible, program).advice()


def hint_suits(problem: Problem, case: Case, failure: StepFailure) -> bool:
    """Return whether the case's hint can be about a failure of this kind."""
    # A hint is about the case's rule, which says nothing of code that never got that far.
    if failure.step == LOADING or failure.verdict in (Verdict.JE, Verdict.RV, Verdict.OLE):
        return False
    if case.hint_for:
        return failure.verdict == case.hint_for
    return failure.verdict not in _LIMITS or all(
        other.hint_for != failure.verdict for other in problem.cases
    )


class _Sorter:
    def __init__(
        self,
        problem: Problem,
        known: Mistakes,
        attempts: dict[Case, Attempt],
        program: Program,
    ) -> None:
        self._problem, self._known, self._attempts = problem, known, attempts
        self._faults = faults = faults_of(attempts, program)
        self._own_names = program.own_names
        self._failures = {case: each.failure for case, each in attempts.items() if each.failure}
        self._slips = slips_of(faults)
        self._visible = sum(not case.hidden for case in problem.cases)
        # The steps that nothing explains yet, and the slips in form likewise.
        self._open = {each for each in faults if each.failed}
        self._open_slips = {slip.key for each in faults for slip in each.slips}

    def advice(self) -> Advice:
        named = [(each, self._known_cause(each)) for each in self._named()]
        causes = [*(cause for _, cause in named if cause.cases), *self._slip_causes()]
        for each, cause in named:
            self._fold(each, cause)
        explained = {case for cause in causes for case in cause.cases}
        explained -= {each.case for each in self._open if self._is_reported(each)}
        causes += self._unnamed_causes([c for c in self._failures if c not in explained])
        order = {case: index for index, case in enumerate(self._attempts)}
        hinted = {
            case
            for cause in causes
            for case in cause.hinted & cause.evidence
            if hint_suits(self._problem, case, self._failures[case])
        }
        hinted |= {case for case, how in self._failures.items() if case.hint_for == how.verdict}
        for cause in causes:
            shown = min(cause.cases, key=lambda case: _preference(cause, case, order[case]))
            cause.cases.sort(key=lambda case: (case is not shown, order[case]))
        causes.sort(key=lambda cause: (cause.rank, order[cause.cases[0]]))
        return Advice(causes, hinted)

    def _named(self) -> list[Named]:
        # With some cases left out by the user, the rest would fit too many mistakes.
        is_cut_short = any(each.verdict is Verdict.TLE for each in self._failures.values())
        if len(self._attempts) < self._visible and not is_cut_short:
            return []
        return named_mistakes(self._known, self._attempts, self._faults)

    def _is_reported(self, fault: StepFault) -> bool:
        failure = self._failures.get(fault.case)
        return failure is not None and failure.step == fault.index

    def _is_widespread(self, count: int) -> bool:
        return count > max(2, self._visible / 3)

    def _known_cause(self, named: Named) -> Cause:
        found = []
        for each in self._faults:
            keys = {step_key(each), case_key(each.case)} if each.failed else set()
            keys |= {slip.key for slip in each.slips}
            if keys & named.shown_by or (each.slips and case_key(each.case) in named.shown_by):
                found.append(each)
                is_whole = case_key(each.case) in named.shown_by
                self._open -= {each} if is_whole or step_key(each) in named.shown_by else set()
                self._open_slips -= {s.key for s in each.slips if is_whole}
        self._open_slips -= named.shown_by
        cause = self._cause(named.name, found)
        # In format 1, a sample may fail a case in a way that leaves no fault.
        cause.cases += [
            c for c in self._failures if case_key(c) in named.shown_by and c not in cause.cases
        ]
        if not self._is_widespread(len({each.case for each in found})):
            cause.hinted = {case for case in cause.cases if self._is_about(case, named)}
        cause.rank = 1 if all(not each.failed for each in found) else 2
        return cause

    def _is_about(self, case: Case, named: Named) -> bool:
        """Return whether no known mistake that fails the case is much more particular to it."""
        sizes = (len(each.fails) for each in self._known.mistakes if case_key(case) in each.fails)
        return len(named.fails) <= 2 * min(sizes, default=0) + 1

    def _cause(self, name: Text | Wording, found: list[StepFault]) -> Cause:
        cases = [*dict.fromkeys(each.case for each in found if each.case in self._failures)]
        # A slip in form is what a step reports only if its values are right.
        is_form = not all(each.failed for each in found)
        evidence = {f.case for f in found if self._is_reported(f) and not (is_form and f.failed)}
        return Cause(name, cases, evidence, set())

    def _slip_causes(self) -> Iterator[Cause]:
        found: dict[str, tuple[Slip, list[StepFault]]] = {}
        for each in self._faults:
            slips = [slip for slip in each.slips if slip.key in self._open_slips]
            if each in self._open and each in self._slips:
                slips.append(self._slips[each])
                self._open.remove(each)
            for slip in slips:
                found.setdefault(slip.key, (slip, []))[1].append(each)
        for slip, steps in found.values():
            cause = self._cause(slip.name, steps)
            is_particular = self._passes_somewhere(steps[0].subject) and len(cause.cases) <= 2
            if slip.kind in _ABOUT_REFUSING or (is_particular and len(steps) <= 2):
                cause.hinted = set(cause.cases)
            cause.rank = 2 if slip.kind in _ABOUT_REFUSING else 1
            cause.rank = 0 if self._is_widespread(sum(s.failed for s in steps)) else cause.rank
            if cause.cases:
                yield cause

    def _passes_somewhere(self, subject: str) -> bool:
        return any(
            each.subject == subject and not each.slips and each.case not in self._failures
            for each in self._faults
        )

    def _fold(self, named: Named, cause: Cause) -> None:
        """Put under a mistake the cases that its sample fails too, though with another answer."""
        for each in [each for each in self._faults if each in self._open]:
            if case_key(each.case) in named.fails and not each.place:
                self._open.remove(each)
                cause.cases += [each.case] * (each.case not in cause.cases)

    def _unnamed_causes(self, cases: list[Case]) -> Iterator[Cause]:
        subjects = {case: _subject(case, self._failures[case], self._own_names) for case in cases}
        wrong = Counter(subjects[c] for c in cases if self._failures[c].verdict is Verdict.WA)
        alike: dict[Hashable, list[Case]] = {}
        for case in cases:
            failure, subject = self._failures[case], subjects[case]
            key: Hashable = failure.verdict
            if failure.error:
                key = failure.error.types[0], failure.frames[-1:] or failure.error.text
            elif failure.verdict is Verdict.WA:
                key = subject, None if self._is_widespread(wrong[subject]) else case.group
            elif failure.verdict not in _LIMITS:
                key = failure.verdict, str(failure.outcome)
            alike.setdefault(key, []).append(case)
        for same in alike.values():
            failure, is_widespread = self._failures[same[0]], self._is_widespread(len(same))
            is_general = is_widespread or (
                failure.verdict in _LIMITS and len(self._failures) == len(self._attempts)
            )
            is_basic = failure.step == LOADING or (is_widespread and failure.verdict != "WA")
            rank = -1 if failure.verdict is Verdict.JE else 0 if is_basic else 2
            yield Cause(None, same, set(same), set() if is_general else set(same), rank)


def _subject(case: Case, failure: StepFailure, own: OwnNames) -> str:
    return "" if failure.step == LOADING else subject_of(case, failure.step, own)


def _preference(cause: Cause, case: Case, position: int) -> tuple[bool, bool, bool, int, int]:
    """Return the key by which the smallest case that shows a cause comes first."""
    size = len(leaves(case.data, 10_000)) + sum(len(step.run) for step in case.steps) // 10
    return case not in cause.evidence, size > _SMALL, case not in cause.hinted, size, position
