"""Work out what a sample or a starter scores, and hold a sample to the range that it declares."""

from collections.abc import Iterator, Mapping

from judge.authoring.samples import Sample
from judge.checkers.attempt import Attempt
from judge.problem import Case, Problem
from judge.problem.faults import place
from judge.report.phrases import points
from judge.result.model import total
from judge.running.credit import unmet_requirements


def points_by_case(problem: Problem, attempts: Mapping[Case, Attempt]) -> dict[Case, float]:
    """Return what each case earns in `judge check`. A case with no attempt earns nothing."""
    unmet = unmet_requirements(problem, {case: _passed(case, attempts) for case in problem.cases})
    earned = dict.fromkeys(problem.cases, 0.0)
    for case, attempt in attempts.items():
        if case.group not in unmet:
            earned[case] = case.points * attempt.credit
    return earned


def score_of(problem: Problem, attempts: Mapping[Case, Attempt]) -> float:
    """Return the score that `judge check` gives."""
    return total(points_by_case(problem, attempts).values())


def earns_full_marks(problem: Problem, attempts: Mapping[Case, Attempt]) -> bool:
    """Return whether every case that counts is passed. In a problem with no points, all count."""
    # A case that is worth nothing cannot cost a mark, unless a group requires its own.
    required = {name for group in problem.rules.values() for name in group.requires}
    counting = [case for case in problem.cases if case.points or case.group in required]
    return all(_passed(case, attempts) for case in counting or problem.cases)


def _passed(case: Case, attempts: Mapping[Case, Attempt]) -> bool:
    return case in attempts and not attempts[case].failure


def is_in_range(sample: Sample, score: float) -> bool:
    """Return whether the score is one that the sample declares, if it declares any."""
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
