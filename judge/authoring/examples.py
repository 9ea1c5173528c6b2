"""Give a bundle, which has no reference, the model answers that show an answer to be malformed."""

import contextlib
from dataclasses import replace

from judge.authoring.bench import bench_for, described, unjudged
from judge.errors import Rejected
from judge.problem import Case, Problem, Step
from judge.problem.writing import Arrays, NotPlain, as_recorded, expected_yaml


def with_examples(problem: Problem) -> Problem:
    """Each value that a checker sees, and that the cases do not hold, gets the reference's."""
    lacking = [case for case in problem.cases if any(_lacks(case, step) for step in case.steps)]
    if not lacking or not (problem.reference and problem.reference.exists()):
        return problem
    with bench_for(problem) as bench:
        tries = bench.each(lambda case: bench.attempt(bench.reference, unjudged(case)), lacking)
    filled = {}
    for case, attempt in zip(lacking, tries, strict=True):
        if attempt.failure:
            raise Rejected(
                f'{described(case, attempt)}\nMend this first: "judge verify" says more.'
            )
        steps = list(case.steps)
        for index, value in enumerate(map(as_recorded, attempt.run.outcomes)):
            with contextlib.suppress(NotPlain):
                if _lacks(case, steps[index]) and expected_yaml(value, Arrays("")):
                    steps[index] = replace(steps[index], example=value)
        filled[case] = replace(case, steps=tuple(steps))
    return replace(problem, cases=tuple(filled.get(case, case) for case in problem.cases))


def _lacks(case: Case, step: Step) -> bool:
    is_seen = step.check or (step.keep_as and any(other.check for other in case.steps))
    return bool(is_seen) and not step.has_expected
