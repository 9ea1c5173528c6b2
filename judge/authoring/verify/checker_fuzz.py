"""Try a problem's checkers on the reference's answers, and on junk."""

from collections import Counter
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
_FILLINGS = (float("nan"), float("inf"), -1, 10**18, 0.5, 0, 1)


def checker_faults(
    workspace: Workspace, attempts: Mapping[Case, Attempt], notes: list[str]
) -> Iterator[str]:
    """Yield a message for each checker that rejects the reference or crashes on junk."""
    tried = Counter[str]()
    for case, attempt in attempts.items():
        for index, step in enumerate(case.steps):
            if not step.check or attempt.failure:
                continue
            at = place(case.file, step.line)
            answer = answer_at(case, attempt.run.outcomes, index)
            try:
                # Grading would pass a value that matches `recorded` without asking.
                if objection := workspace.evaluator.checkers.ask(case, step, answer):
                    reason = objection.reason.say("en")
                    yield f'{at}: the checker "{step.check}" rejects the reference: {reason}'
                    continue
            except CheckerFailed as failure:
                yield f"{at}: on the reference's answer, {failure}"
                continue
            tried[step.check] += 1
            if tried[step.check] > _STEPS_PER_CHECKER:
                continue
            if fault := _junk_fault(workspace, case, step, answer, notes):
                # One crash is enough to tell of each checker.
                tried[step.check] = _STEPS_PER_CHECKER
                yield f"{at}: {fault}"


def _junk_fault(
    workspace: Workspace, case: Case, step: Step, answer: Answer, notes: list[str]
) -> str | None:
    """Return how the checker crashes on junk, if it does. Note the nonsense that it accepts."""
    for source, value, junk in _junk_answers(case, step, answer):
        try:
            objection = workspace.evaluator.checkers.ask(case, step, junk)
        except CheckerFailed as failure:
            what, cure = show(value, 40), "Make it return why not."
            if source is not step:
                what += f' for "{source.keep_as}"'
            elif not step.has_expected:
                cure += ' An empty "recorded:" keeps other shapes from it.'
            return f"on the junk answer {what}, {failure}. {cure}"
        if source is step and not objection and (value is None or "nan" in show(value)):
            at = place(case.file, step.line)
            notes.append(f'{at}: the checker "{step.check}" accepts {show(value, 40)}.')
    return None


def _junk_answers(case: Case, step: Step, answer: Answer) -> Iterator[tuple[Step, Any, Answer]]:
    """Yield a step, junk in place of its value, and the answer that the checker then gets.

    The step is the checker's own, or an earlier one with `as`.
    """
    for value in _junk_values(step, answer.value):
        kept = dict(answer.kept)
        if step.keep_as:
            kept[step.keep_as] = value
        yield step, value, Answer(value, kept)
    for source in case.steps:
        if source is not step and source.keep_as and source.keep_as in answer.kept:
            for value in _junk_values(source, answer.kept[source.keep_as]):
                yield source, value, Answer(answer.value, {**answer.kept, source.keep_as: value})


def _junk_values(step: Step, usual: Any) -> Iterator[Any]:
    """Yield wrong values of a step that would get as far as a checker."""
    refilled = [_filled(usual, filling) for filling in _FILLINGS]
    for value in (*_OTHER_KINDS, *_wrong_shapes(usual), *refilled):
        if _reaches_checker(step, value) and first_difference(value, usual, 0):
            yield value


def _wrong_shapes(value: Any) -> list[Any]:
    if isinstance(value, np.ndarray) and value.ndim:
        return [value[:-1], value[..., np.newaxis]]
    if isinstance(value, list | tuple):
        return [value[:-1], [value]]
    return []


def _reaches_checker(step: Step, value: Any) -> bool:
    """Return whether the value gets past the judge's own look at its type and shape."""
    if step.dtype and not has_dtype(value, step.dtype):
        return False
    if not step.has_expected or (step.is_recorded and step.any_shape):
        return True
    if step.is_recorded:
        # With no tolerance, only the shapes are compared.
        return not first_difference(value, step.expected, None)
    return not first_difference(value, step.expected, step.tolerance)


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
    if type(value) in (int, float):
        return filling
    return value
