"""Try a problem's checkers on the reference's answers, and on junk."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from judge.authoring.workspace import Workspace
from judge.checkers.attempt import Attempt
from judge.checkers.compare import first_difference, has_dtype
from judge.checkers.judge_case import answer_at
from judge.checkers.own_checkers import Answer, CheckerFailed
from judge.checkers.show import show
from judge.problem import Case, Step
from judge.problem.faults import place

_STEPS_PER_CHECKER = 3
_OTHER_KINDS: tuple[Any, ...] = (
    None,
    "text",
    0,
    True,
    [],
    [[]],
    [None],
    ["text"],
    [[1], [1, 2]],
    {},
)
_GUARD = ' An empty "recorded:" keeps other shapes from it.'
_FILLINGS = (float("nan"), float("inf"), -1, 10**18, 0.5, 0, 1)


def checker_faults(
    workspace: Workspace, attempts: Mapping[Case, Attempt], notes: list[str]
) -> Iterator[str]:
    """Yield a message for each checker that rejects the reference or crashes on junk."""
    tried: dict[str, int] = {}
    for case, attempt in attempts.items():
        for index, step in enumerate(case.steps):
            if not step.check or attempt.failure:
                continue
            at, answer = place(case.file, step.line), answer_at(case, attempt.run.outcomes, index)
            try:
                # Grading would pass a value that matches `recorded` without asking.
                if objection := workspace.evaluator.checkers.ask(case, step, answer):
                    reason = objection.reason.say("en")
                    yield f'{at}: the checker "{step.check}" rejects the reference: {reason}'
                    continue
            except CheckerFailed as failure:
                yield f"{at}: on the reference's answer, {failure}"
                continue
            tried[step.check] = tried.get(step.check, 0) + 1
            if tried[step.check] <= _STEPS_PER_CHECKER and (
                fault := _junk_fault(workspace, case, step, answer, notes)
            ):
                tried[step.check] = _STEPS_PER_CHECKER
                yield f"{at}: {fault}"


def _junk_fault(
    workspace: Workspace, case: Case, step: Step, answer: Answer, notes: list[str]
) -> str | None:
    for source, junk in _junk_answers(case, step, answer):
        value = junk.value if source is step else junk.kept[str(source.keep_as)]
        try:
            objection = workspace.evaluator.checkers.ask(case, step, junk)
        except CheckerFailed as failure:
            if source is not step:
                what, guard = f'{show(value, 40)} for "{source.keep_as}"', ""
            else:
                what, guard = show(value, 40), _GUARD * (not step.has_expected)
            return f"on the junk answer {what}, {failure}. Make it return why not.{guard}"
        if source is step and not objection and (value is None or "nan" in show(value)):
            at = place(case.file, step.line)
            notes.append(f'{at}: the checker "{step.check}" accepts {show(value, 40)}.')
    return None


def _junk_answers(case: Case, step: Step, answer: Answer) -> Iterator[tuple[Step, Answer]]:
    """Yield answers with junk from one step: the checker's own, or an earlier one with `as`."""
    keepers = [s for s in case.steps if s is not step and s.keep_as in answer.kept]
    for source in (step, *keepers):
        usual = answer.value if source is step else answer.kept[str(source.keep_as)]
        for value in (
            *_OTHER_KINDS,
            *_wrong_shapes(usual),
            *(_filled(usual, x) for x in _FILLINGS),
        ):
            if _reaches_checker(source, value) and first_difference(value, usual, 0):
                kept = {**answer.kept, source.keep_as: value} if source.keep_as else answer.kept
                yield source, Answer(value if source is step else answer.value, kept)


def _wrong_shapes(value: Any) -> list[Any]:
    if isinstance(value, np.ndarray) and value.ndim:
        return [value[:-1], value[..., np.newaxis]]
    return [value[:-1], [value]] if isinstance(value, list | tuple) else []


def _reaches_checker(step: Step, value: Any) -> bool:
    if step.dtype and not has_dtype(value, step.dtype):
        return False
    if not step.has_expected or (step.is_recorded and step.any_shape):
        return True
    return not first_difference(value, step.expected, None if step.is_recorded else step.tolerance)


def _filled(value: Any, filling: float) -> Any:
    """Return a value of the same shape, with every number and text replaced."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "iuf":
        return np.full(value.shape, filling)
    if isinstance(value, dict):
        return {key: _filled(item, filling) for key, item in value.items()}
    if isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim):
        return [_filled(item, filling) for item in value]
    if isinstance(value, str):
        return "junk"
    return filling if type(value) in (int, float) else value
