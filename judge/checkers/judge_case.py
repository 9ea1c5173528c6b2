"""Compare what a submission did in one case with what the case expects."""

import math
from dataclasses import replace
from typing import Any

from judge.checkers import messages
from judge.checkers.answer_format import mended
from judge.checkers.attempt import LOADING, StepFailure
from judge.checkers.compare import first_difference, has_dtype, has_opaque
from judge.checkers.compare_tables import in_form_of
from judge.checkers.own_checkers import Answer, CheckerFailed, Checkers
from judge.checkers.ready.any_order import TooManyAlike
from judge.checkers.ready.comparisons import mismatch
from judge.checkers.ready.gradient import wrong_gradient
from judge.checkers.ready.score import shortfall
from judge.checkers.run_failures import cut_short_failure, failure_from
from judge.checkers.script_output import wrong_output
from judge.checkers.show import show
from judge.checkers.step_values import subject_of
from judge.language import Text, joined
from judge.loading.program import OwnNames
from judge.problem.model import Absent, Case, Problem, Step
from judge.result.model import Verdict
from judge.sandbox.run import Raised, Run
from judge.sandbox.watch import Breach


def answer_at(case: Case, outcomes: tuple[Any, ...], index: int) -> Answer:
    earlier = zip(case.steps[: index + 1], outcomes, strict=False)
    return Answer(outcomes[index], {s.keep_as: value for s, value in earlier if s.keep_as})


def judge_case(
    problem: Problem, case: Case, run: Run, checkers: Checkers, own: OwnNames
) -> StepFailure | None:
    failure = _first_failure(problem, case, run, checkers)
    if problem.marks_as == "nbgrader" and run.errors and (not failure or failure.credit):
        index, written = run.errors
        return StepFailure(Verdict.WA, min(index, len(case.steps) - 1), messages.warned(written))
    if not (failure and failure.verdict is Verdict.WA and problem.slips_cost_once):
        return failure
    pairs = [
        mended(step, outcome, subject_of(case, index, own))
        for index, (step, outcome) in enumerate(zip(case.steps, run.outcomes, strict=False))
    ]
    if not (slips := frozenset(slip.charge for _, found in pairs for slip in found)):
        return failure
    in_form = replace(run, outcomes=tuple(outcome for outcome, _ in pairs))
    return _first_failure(problem, case, in_form, checkers) or failure._replace(slips=slips)


def passes_without_checker(case: Case, step: Step, outcome: Any) -> bool | None:
    """Return whether a step's outcome is right, or None where only a checker could tell."""
    if isinstance(outcome, Raised):
        return step.raises in outcome.types and step.message in (None, outcome.text)
    if step.raises:
        return False
    if step.check or step.compare:
        is_recorded = step.has_expected and not first_difference(outcome, step.expected, 0)
        return is_recorded or None
    return not _complaint(case, step, Answer(outcome, {}), None)


def _first_failure(
    problem: Problem, case: Case, run: Run, checkers: Checkers
) -> StepFailure | None:
    if run.fault is not None:
        return _judge_failed(LOADING, run.fault)
    reached = min(len(run.outcomes), len(case.steps) - 1) if run.loaded else LOADING
    if run.forbidden and run.forbidden[0] in case.forbid:
        name, frames = run.forbidden
        step_index = min(run.forbidden_at, len(case.steps) - 1)
        return StepFailure(Verdict.RV, step_index, messages.forbidden(name), frames)
    if run.breach:
        # After an unexpected exception the later steps mean nothing, however long they ran.
        for index, (step, outcome) in enumerate(zip(case.steps, run.outcomes, strict=False)):
            unexpected = isinstance(outcome, Raised) and not step.raises
            if unexpected and not run.finished and run.breach is not Breach.MEMORY:
                return failure_from(problem, index, outcome)
        return cut_short_failure(problem, reached, run)
    partly = None
    for index in range(min(len(case.steps), len(run.outcomes))):
        try:
            failure = _judge_step(problem, case, run, index, checkers)
        except (CheckerFailed, TooManyAlike) as error:
            return _judge_failed(index, str(error))
        if failure and not failure.credit:
            return failure
        # Of the steps that earn a part, the worst counts, provided that the others pass.
        if failure and (partly is None or failure.credit < partly.credit):
            partly = failure
    if not run.finished or len(run.outcomes) != len(case.steps):
        return cut_short_failure(problem, reached, run)
    return partly


def _judge_failed(step: int, cause: str) -> StepFailure:
    text = Text("could not be judged, through no fault of yours: {cause}", cause=cause)
    return StepFailure(Verdict.JE, step, text)


def _judge_step(
    problem: Problem, case: Case, run: Run, index: int, checkers: Checkers
) -> StepFailure | None:
    step, outcome = case.steps[index], run.outcomes[index]
    if isinstance(outcome, Raised):
        if passes_without_checker(case, step, outcome):
            return None
        if case.stdin is not None and (text := messages.script_ended(outcome)):
            return StepFailure(Verdict.RE, index, text, outcome.frames)
        if not step.raises or outcome.refused or outcome.out_of_memory:
            return failure_from(problem, index, outcome)
        text = messages.wrong_exception(step, outcome)
        return StepFailure(Verdict.WA, index, text, outcome.frames, outcome)
    if step.raises:
        return StepFailure(Verdict.WA, index, messages.wrong_exception(step, outcome))
    # The value of an imported test is pytest's report, which its checker puts into words.
    shows_value = problem.marks_as != "pytest"
    complaint = _complaint(case, step, answer_at(case, run.outcomes, index), checkers, shows_value)
    reason, credit = complaint if isinstance(complaint, tuple) else (complaint, 0.0)
    if not reason:
        return None
    if case.hidden:
        credit = in_steps(credit, case.credit_steps)
    return StepFailure(Verdict.WA, index, reason, credit=credit)


def in_steps(credit: float, steps: int) -> float:
    """Round credit down, since the differences between exact figures would spell out a secret."""
    # A third of three steps must be one step, however the float was rounded.
    earned = math.floor(credit * steps + 1e-9)
    return min(earned, steps - 1) / steps


def _complaint(
    case: Case, step: Step, answer: Answer, checkers: Checkers | None, shows_value: bool = True
) -> Text | tuple[Text, float] | None:
    """Return what is wrong with the answer, with the share of the points if it earns one."""
    value = answer.value
    # These two store no value, so they hold even while the reference's answers are gathered.
    if step.gradient:
        return wrong_gradient(step, value)
    if step.expected is Absent.UNFILLED and not step.score:
        return None
    if case.stdin is not None:
        return wrong_output(value, step.expected, step.tolerance)
    if step.dtype and not has_dtype(value, step.dtype):
        return messages.wrong_dtype(value, step.dtype)
    if step.score:
        return shortfall(step.score, value, case.secret)
    if step.compare:
        return mismatch(step, value, step.expected)
    if step.has_expected:
        difference = first_difference(value, step.expected, step.tolerance)
        if not (step.check and step.is_recorded):
            if difference:
                return messages.wrong_value(value, step.expected, difference)
        elif not difference:
            if not any(other.keep_as for other in case.steps):
                return None
        elif not step.any_shape and first_difference(value, step.expected, tolerance=None):
            return messages.wrong_form(value, step.expected)
    if not (step.check and checkers):
        return None
    if step.has_expected and not step.any_shape:
        answer = answer._replace(value=in_form_of(value, step.expected))
    if not step.any_shape and has_opaque(value):
        return Text("gave {got}, which is not a plain value", got=show(value, 80))
    if objection := checkers.objection(case, step, answer):
        text = Text("gave {got}. {objection}", got=show(value, 80), objection=objection.reason)
        return text if shows_value else joined([objection.reason]), objection.credit
    return None
