"""Get the reference's answers, and refuse those that are unfit to be stored."""

import functools
from collections.abc import Sequence
from typing import Any

from judge.authoring.workspace import Workspace, describe_failure, without_expectations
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
_OTHER_SEEDS_OF_NOTEBOOK = range(1, 3)
"""Under `run: all` there are fewer, since each seed runs the whole notebook."""


def stable_answers(workspace: Workspace, cases: list[Case]) -> dict[Case, tuple[Any, ...]]:
    """Return the reference's value for each step. Raise `Rejected` if one cannot be stored."""
    blanks = list(map(without_expectations, cases))
    attempts = workspace.attempts(workspace.reference, blanks)
    steady = [case for case in cases if any(map(_must_be_steady, case.steps))]
    reruns = _runs_under_other_seeds(workspace, steady)
    answers, refusals = {}, []
    for case, blank in zip(cases, blanks, strict=True):
        if blank not in attempts:
            continue
        attempt = attempts[blank]
        if attempt.failure:
            refusals.append(describe_failure(case, attempt))
            continue
        values = tuple(map(as_recorded, attempt.run.outcomes))
        if refusal := _why_unfit(case, values) or _why_unsteady(case, values, reruns.get(case, ())):
            refusals.append(refusal)
        answers[case] = values
    if refusals:
        raise Rejected("\n".join([*dict.fromkeys(refusals), "Nothing was written."]))
    return answers


def is_current(step: Step, value: Any) -> bool:
    """Return whether the step already stores this value."""
    return step.has_expected and not mismatch(step, value, step.expected)


def _must_be_steady(step: Step) -> bool:
    """Return whether the step takes only its recorded value, so that no seed may change it."""
    return step.is_recorded and not step.check


def _runs_under_other_seeds(workspace: Workspace, cases: list[Case]) -> dict[Case, tuple[Run, ...]]:
    """Return the reference's runs of each case, under other random seeds and another hash seed."""
    problem = workspace.problem
    seeds = _OTHER_SEEDS_OF_NOTEBOOK if problem.runs_all else _OTHER_SEEDS
    with Sandbox(problem.imports, hash_seed=1, files=problem.given) as reseeded:
        rerun = functools.partial(Evaluator(problem, reseeded).runs, workspace.reference, cases)
        by_seed = workspace.map(rerun, seeds)
    by_case = zip(*by_seed, strict=True)
    return dict(zip(cases, by_case, strict=True))


def _why_unfit(case: Case, values: tuple[Any, ...]) -> str | None:
    """Return why one of the values cannot be written or compared, if one cannot."""
    for step, value in zip(case.steps, values, strict=True):
        try:
            if step.is_recorded:
                expected_yaml(value, Arrays(""))
        except NotPlain as kind:
            return (
                f"{place(case.file, step.line)}: {step.run} gave a {kind}, which is not a plain "
                "value. Record an expression that gives numbers, text, lists or dicts."
            )
        if message := unfit_for_compare(step.compare, value):
            return f"{place(case.file, step.line)}: {step.run} gave {show(value, 40)}. {message}"
    return None


def _why_unsteady(case: Case, values: tuple[Any, ...], reruns: Sequence[Run]) -> str | None:
    """Return how one of the values changes with the seed, if one does."""
    for run in reruns:
        # A run that ended early has fewer outcomes.
        for step, value, again in zip(case.steps, values, run.outcomes, strict=False):
            if _must_be_steady(step) and mismatch(step, again, value):
                return (
                    f"{place(case.file, step.line)}: {step.run} changes with the random seed: "
                    f"{show(value, 40)}, then {show(again, 40)}. A correct solution "
                    'could give either, so add a "check" that accepts them all.'
                )
    return None
