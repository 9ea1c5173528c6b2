"""Give a bundle, which has no reference, what the judge would otherwise ask the reference."""

import contextlib
from dataclasses import replace

from judge.authoring.workspace import describe_failure, without_expectations, workspace_for
from judge.checkers.attempt import Attempt
from judge.errors import JudgeError, Rejected
from judge.problem import Case, Problem, Step
from judge.problem.arrays import as_recorded
from judge.problem.writing import Arrays, NotPlain, expected_yaml
from judge.running.other_seeds import lacks_seedless_answers


def with_examples(problem: Problem) -> Problem:
    """Add the reference's answer to each step that a checker sees and that stores no value."""
    lacking = [
        case
        for case in problem.cases
        if any(_lacks_model_answer(case, step) for step in case.steps)
    ]
    if not lacking or not _has_reference(problem):
        return problem
    with workspace_for(problem) as workspace:
        attempts = workspace.map(
            lambda case: workspace.attempt(workspace.reference, without_expectations(case)), lacking
        )
    filled = dict(zip(lacking, map(_with_examples_from, lacking, attempts), strict=True))
    return replace(problem, cases=tuple(filled.get(case, case) for case in problem.cases))


def _with_examples_from(case: Case, attempt: Attempt) -> Case:
    if attempt.failure:
        raise Rejected(
            f'{describe_failure(case, attempt)}\nMend this first: "judge verify" says more.'
        )
    steps = list(case.steps)
    for index, value in enumerate(map(as_recorded, attempt.run.outcomes)):
        # A value that cannot be written gives no example.
        with contextlib.suppress(NotPlain):
            if _lacks_model_answer(case, steps[index]) and expected_yaml(value, Arrays("")):
                steps[index] = replace(steps[index], example=value)
    return replace(case, steps=tuple(steps))


def _has_reference(problem: Problem) -> bool:
    return problem.reference is not None and problem.reference.exists()


def with_seeds_marked(problem: Problem) -> Problem:
    """Return the problem in format 3, which says of each case whether it rests on the seed."""
    # Format 1 differs in more than its keys, so it cannot be written as format 3.
    if problem.format == 1 or problem.marks_as:
        return problem
    if not _has_reference(problem):
        return problem
    try:
        with workspace_for(problem) as workspace:
            resting = workspace.evaluator.failing_other_seeds(workspace.reference, problem.cases)
    except (JudgeError, Rejected):
        # A problem can be packed where its reference does not run. Then no case that may rest on
        # the seed is tried under another.
        resting = set(filter(lacks_seedless_answers, problem.cases))
    marked = {case: replace(case, one_seed=True) for case in resting}
    cases = tuple(marked.get(case, case) for case in problem.cases)
    return replace(problem, cases=cases, format=max(problem.format, 3))


def _lacks_model_answer(case: Case, step: Step) -> bool:
    is_seen = step.check or (step.keep_as and any(other.check for other in case.steps))
    return bool(is_seen) and not step.has_expected
