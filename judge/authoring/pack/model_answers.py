"""Give a bundle, which has no reference, the model answers that show an answer to be malformed."""

import contextlib
from dataclasses import replace

from judge.authoring.workspace import describe_failure, without_expectations, workspace_for
from judge.errors import Rejected
from judge.problem import Case, Problem, Step
from judge.problem.writing import Arrays, NotPlain, as_recorded, expected_yaml


def with_examples(problem: Problem) -> Problem:
    """Add the reference's answer to each step that a checker sees and that stores no value."""
    lacking = [
        case
        for case in problem.cases
        if any(_lacks_model_answer(case, step) for step in case.steps)
    ]
    if not lacking or not (problem.reference and problem.reference.exists()):
        return problem
    with workspace_for(problem) as workspace:
        tries = workspace.map(
            lambda case: workspace.attempt(workspace.reference, without_expectations(case)), lacking
        )
    filled = {}
    for case, attempt in zip(lacking, tries, strict=True):
        if attempt.failure:
            raise Rejected(
                f'{describe_failure(case, attempt)}\nMend this first: "judge verify" says more.'
            )
        steps = list(case.steps)
        for index, value in enumerate(map(as_recorded, attempt.run.outcomes)):
            with contextlib.suppress(NotPlain):
                if _lacks_model_answer(case, steps[index]) and expected_yaml(value, Arrays("")):
                    steps[index] = replace(steps[index], example=value)
        filled[case] = replace(case, steps=tuple(steps))
    return replace(problem, cases=tuple(filled.get(case, case) for case in problem.cases))


def _lacks_model_answer(case: Case, step: Step) -> bool:
    is_seen = step.check or (step.keep_as and any(other.check for other in case.steps))
    return bool(is_seen) and not step.has_expected
