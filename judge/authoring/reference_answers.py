"""Gets the reference's answers, and refuses those that are unfit to be stored."""

import functools
from typing import Any

from judge.authoring.workspace import Workspace, describe_failure, without_expectations
from judge.errors import Rejected
from judge.grading.compare import first_difference
from judge.grading.evaluator import Evaluator
from judge.grading.show import show
from judge.problem import Case, Step
from judge.problem.faults import place
from judge.problem.writing import Arrays, NotPlain, as_recorded, expected_yaml
from judge.sandbox.sandbox import Sandbox

_OTHER_SEEDS = range(1, 9)


def stable_answers(workspace: Workspace, cases: list[Case]) -> dict[Case, tuple[Any, ...]]:
    """Return the reference's value for each step. Raise `Rejected` if one cannot be stored."""
    with Sandbox(workspace.problem.imports, hash_seed=1) as reseeded:
        ask = functools.partial(_answers, workspace, Evaluator(workspace.problem, reseeded))
        found = dict(zip(cases, workspace.map(ask, cases), strict=True))
    if refusals := [answers for answers in found.values() if isinstance(answers, str)]:
        raise Rejected("\n".join([*dict.fromkeys(refusals), "Nothing was written."]))
    return {case: values for case, values in found.items() if not isinstance(values, str)}


def is_current(step: Step, value: Any) -> bool:
    return step.has_expected and not first_difference(value, step.expected, step.tolerance)


def _answers(workspace: Workspace, reseeded: Evaluator, case: Case) -> tuple[Any, ...] | str:
    """Return the reference's value for each step, or the reason why they cannot be recorded."""
    attempt = workspace.attempt(workspace.reference, without_expectations(case))
    if attempt.failure:
        return describe_failure(case, attempt)
    values = tuple(map(as_recorded, attempt.run.outcomes))
    for step, value in zip(case.steps, values, strict=True):
        try:
            expected_yaml(value if step.is_recorded else None, Arrays(""))
        except NotPlain as kind:
            return (
                f"{place(case.file, step.line)}: {step.run} gave a {kind}, which is not a plain "
                "value. Record an expression that gives numbers, text, lists or dicts."
            )
    steady = [i for i, step in enumerate(case.steps) if step.is_recorded and not step.check]
    for seed in _OTHER_SEEDS if steady else ():
        again = reseeded.run(workspace.reference, case, seed).outcomes
        for index in steady:
            step = case.steps[index]
            if index < len(again) and first_difference(again[index], values[index], step.tolerance):
                return (
                    f"{place(case.file, step.line)}: {step.run} changes with the random seed: "
                    f"{show(values[index], 40)}, then {show(again[index], 40)}. A correct solution "
                    'could give either, so add a "check" that accepts them all.'
                )
    return values
