"""Get the reference's answers, and refuses those that are unfit to be stored."""

import functools
from collections.abc import Sequence
from typing import Any

from judge.authoring.workspace import Workspace, describe_failure, without_expectations
from judge.checkers.attempt import Attempt
from judge.checkers.ready.comparisons import mismatch
from judge.checkers.show import show
from judge.errors import Rejected
from judge.grading.evaluator import Evaluator
from judge.problem import Case, Step
from judge.problem.arrays import as_recorded
from judge.problem.faults import place
from judge.problem.ready_checks import unfit_for_compare
from judge.problem.writing import Arrays, NotPlain, expected_yaml
from judge.sandbox.run import Run
from judge.sandbox.sandbox import Sandbox

_OTHER_SEEDS = range(1, 9)


def stable_answers(workspace: Workspace, cases: list[Case]) -> dict[Case, tuple[Any, ...]]:
    """Return the reference's value for each step. Raise `Rejected` if one cannot be stored."""
    problem, blanks = workspace.problem, list(map(without_expectations, cases))
    attempts = workspace.attempts(workspace.reference, blanks)
    steady = [case for case in cases if any(s.is_recorded and not s.check for s in case.steps)]
    # Under `run: all`, each seed runs the whole notebook.
    seeds = _OTHER_SEEDS[: 2 if problem.runs_all else None]
    with Sandbox(problem.imports, hash_seed=1, files=problem.given) as reseeded:
        rerun = functools.partial(Evaluator(problem, reseeded).runs, workspace.reference, steady)
        reruns = dict(zip(steady, zip(*workspace.map(rerun, seeds), strict=True), strict=True))
    found = {
        case: _answers(case, attempts[blank], reruns.get(case, ()))
        for case, blank in zip(cases, blanks, strict=True)
        if blank in attempts
    }
    if refusals := [answers for answers in found.values() if isinstance(answers, str)]:
        raise Rejected("\n".join([*dict.fromkeys(refusals), "Nothing was written."]))
    return {case: values for case, values in found.items() if not isinstance(values, str)}


def is_current(step: Step, value: Any) -> bool:
    return step.has_expected and not mismatch(step, value, step.expected)


def _answers(case: Case, attempt: Attempt, reruns: Sequence[Run]) -> tuple[Any, ...] | str:
    """Return the reference's value for each step, or the reason why they cannot be recorded."""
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
        if message := unfit_for_compare(step.compare, value):
            return f"{place(case.file, step.line)}: {step.run} gave {show(value, 40)}. {message}"
    steady = [i for i, step in enumerate(case.steps) if step.is_recorded and not step.check]
    for again in (run.outcomes for run in reruns):
        for index in steady:
            step = case.steps[index]
            if index < len(again) and mismatch(step, again[index], values[index]):
                return (
                    f"{place(case.file, step.line)}: {step.run} changes with the random seed: "
                    f"{show(values[index], 40)}, then {show(again[index], 40)}. A correct solution "
                    'could give either, so add a "check" that accepts them all.'
                )
    return values
