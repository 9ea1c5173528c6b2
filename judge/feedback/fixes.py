"""Say what a student has to fix, and choose the hints that fit their failures."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from judge.checkers.attempt import LOADING, Attempt, StepFailure
from judge.feedback.known_mistakes import Mistakes
from judge.loading.program import Program
from judge.problem.model import Case, Problem
from judge.result.model import LIMIT_VERDICTS, Verdict

if TYPE_CHECKING:
    from judge.feedback.causes import Cause


class Advice(NamedTuple):
    """Holds the things to fix, the most basic first, and the cases whose hints are shown."""

    causes: "list[Cause]"
    hinted: set[Case]


def advise(
    problem: Problem, known: Mistakes, attempts: Mapping[Case, Attempt], program: Program
) -> Advice:
    """Return what to fix, the most basic first. Hidden cases play no part."""
    visible = {case: attempt for case, attempt in attempts.items() if not case.hidden}
    failures = {case: attempt.failure for case, attempt in visible.items() if attempt.failure}
    if not failures:
        return Advice([], set())
    # This brings in most of `feedback/`, which a submission that passes has no use for.
    from judge.feedback.causes import CauseFinder

    causes = CauseFinder(problem, known, visible, program).causes()
    hinted = {case for case, failure in failures.items() if case.hint_for == failure.verdict}
    for cause in causes:
        for case in cause.hinted & cause.evidence:
            if hint_suits(problem, case, failures[case]):
                hinted.add(case)
    return Advice(causes, hinted)


def hint_suits(problem: Problem, case: Case, failure: StepFailure) -> bool:
    """Return whether the case's hint can be about a failure of this kind."""
    # A hint is about the case's rule, which says nothing of code that never got that far.
    if failure.step == LOADING or failure.verdict in (Verdict.JE, Verdict.RV, Verdict.OLE):
        return False
    if case.hint_for:
        return failure.verdict == case.hint_for
    if failure.verdict in LIMIT_VERDICTS:
        # Where the author has written a hint for this limit, the other hints are not about it.
        return all(other.hint_for != failure.verdict for other in problem.cases)
    return True
