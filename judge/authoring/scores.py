"""Works out what a sample scores, and holds it to the range that it declares."""

from collections.abc import Iterator, Mapping

from judge.authoring.samples import Sample
from judge.checkers.attempt import Attempt
from judge.problem import Case, Problem
from judge.problem.faults import place
from judge.report.phrases import points
from judge.result.model import total
from judge.running.credit import unmet_requirements


def score_of(problem: Problem, attempts: Mapping[Case, Attempt]) -> float:
    """Return the score that `judge check` gives. A case with no attempt earns nothing."""
    passed = {case: case in attempts and not attempts[case].failure for case in problem.cases}
    unmet = unmet_requirements(problem, passed)
    return total(
        case.points * attempt.credit
        for case, attempt in attempts.items()
        if case.group not in unmet
    )


def is_in_range(sample: Sample, score: float) -> bool:
    if sample.points is None:
        return True
    # An author copies a score such as 33.33 from the table, which rounds it.
    least, most = sample.points
    return any(least <= each <= most for each in (score, round(score, 2)))


def range_faults(sample: Sample, score: float) -> Iterator[str]:
    if not is_in_range(sample, score):
        yield (
            f"{place(sample.path)}: should score {sample.points}, but scores {points(score)}. "
            'Change the cases\' points or weights, or its "points".'
        )
