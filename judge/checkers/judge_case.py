"""Compare what a submission did in one case with what the case expects.

What only some problems need, such as tables and the ready checks, is imported where it is used,
so that a check of any other problem starts sooner.
"""

import math
from dataclasses import replace
from typing import Any

from judge.checkers import messages
from judge.checkers.attempt import LOADING, StepFailure
from judge.checkers.compare import first_difference, has_dtype, has_opaque
from judge.checkers.own_checkers import Answer, CheckerFailed, Checkers
from judge.checkers.run_failures import cut_short_failure, failure_from
from judge.checkers.show import show
from judge.language import Text, joined
from judge.loading.program import OwnNames
from judge.problem.model import Absent, Case, Problem, Step
from judge.result.model import Verdict
from judge.sandbox.run import Raised, Run
from judge.sandbox.watch import Breach
from judge.tables import Table

Complaint = tuple[Text, float]
"""What is wrong with an answer, and the share of the points that it earns all the same."""


def judge_case(
    problem: Problem, case: Case, run: Run, checkers: Checkers, own: OwnNames
) -> StepFailure | None:
    """Return how the run failed the case, or None if it passed."""
    failure = _first_failure(problem, case, run, checkers)
    # Under nbgrader's rules, a test cell that writes to standard error earns nothing.
    if problem.marks_as == "nbgrader" and run.errors and (not failure or failure.credit):
        index, written = run.errors
        return StepFailure(Verdict.WA, min(index, len(case.steps) - 1), messages.warned(written))
    if failure and failure.verdict is Verdict.WA and problem.slips_cost_once:
        in_form, slips = _without_slips(case, run, own)
        if slips:
            # The slips are all that is wrong only if the mended answers pass.
            return _first_failure(problem, case, in_form, checkers) or failure._replace(slips=slips)
    return failure


def answer_at(case: Case, outcomes: tuple[Any, ...], index: int) -> Answer:
    """Return a step's value, with the values that `as` has kept up to that step."""
    so_far = zip(case.steps[: index + 1], outcomes, strict=False)
    return Answer(outcomes[index], {step.keep_as: value for step, value in so_far if step.keep_as})


def passes_without_checker(case: Case, step: Step, outcome: Any) -> bool | None:
    """Return whether a step's outcome is right, or None where only a checker could tell."""
    if isinstance(outcome, Raised):
        return step.raises in outcome.types and step.message in (None, outcome.text)
    if step.raises:
        return False
    if step.check or step.compare:
        # The recorded answer is right, but so may others be.
        if step.has_expected and not first_difference(outcome, step.expected, 0):
            return True
        return None
    return _complaint(case, step, Answer(outcome, {}), None) is None


def in_steps(credit: float, steps: int) -> float:
    """Round credit down, since the differences between exact figures would spell out a secret."""
    # A third of three steps must be one step, however the float was rounded.
    earned = math.floor(credit * steps + 1e-9)
    return min(earned, steps - 1) / steps


def _without_slips(case: Case, run: Run, own: OwnNames) -> tuple[Run, frozenset[str]]:
    """Return the run with its slips in form mended, and what those are charged as."""
    from judge.checkers.answer_format import mended
    from judge.checkers.step_values import subject_of

    outcomes = []
    charges: set[str] = set()
    for index, (step, outcome) in enumerate(zip(case.steps, run.outcomes, strict=False)):
        in_form, slips = mended(step, outcome, subject_of(case, index, own))
        outcomes.append(in_form)
        charges.update(slip.charge for slip in slips)
    return replace(run, outcomes=tuple(outcomes)), frozenset(charges)


def _first_failure(
    problem: Problem, case: Case, run: Run, checkers: Checkers
) -> StepFailure | None:
    """Return the failure that decides the case, taking its answers just as they are."""
    if run.fault is not None:
        return _judge_failed(LOADING, run.fault)
    if run.forbidden and run.forbidden[0] in case.forbid:
        name, frames = run.forbidden
        index = min(run.forbidden_at, len(case.steps) - 1)
        return StepFailure(Verdict.RV, index, messages.forbidden(name), frames)
    if run.breach:
        return _failure_at_limit(problem, case, run)
    worst_partial = None
    for index in range(min(len(case.steps), len(run.outcomes))):
        try:
            failure = _judge_step(problem, case, run, index, checkers)
        except CheckerFailed as error:
            return _judge_failed(index, str(error))
        if failure is None:
            continue
        if not failure.credit:
            return failure
        # Of the steps that earn a part, the worst counts, provided that the others pass.
        if worst_partial is None or failure.credit < worst_partial.credit:
            worst_partial = failure
    if not run.finished or len(run.outcomes) != len(case.steps):
        return cut_short_failure(problem, _step_reached(case, run), run)
    return worst_partial


def _failure_at_limit(problem: Problem, case: Case, run: Run) -> StepFailure:
    """Return the failure of a run that broke a limit, which may be a crash that came before."""
    if not run.finished and run.breach is not Breach.MEMORY:
        # After an unexpected exception the later steps mean nothing, however long they ran.
        for index, (step, outcome) in enumerate(zip(case.steps, run.outcomes, strict=False)):
            if isinstance(outcome, Raised) and not step.raises:
                return failure_from(problem, index, outcome)
    return cut_short_failure(problem, _step_reached(case, run), run)


def _step_reached(case: Case, run: Run) -> int:
    """Return the index of the step at which the run stopped, or `LOADING`."""
    if not run.loaded:
        return LOADING
    return min(len(run.outcomes), len(case.steps) - 1)


def _judge_failed(step: int, cause: str) -> StepFailure:
    text = Text("could not be judged, through no fault of yours: {cause}", cause=cause)
    return StepFailure(Verdict.JE, step, text)


def _judge_step(
    problem: Problem, case: Case, run: Run, index: int, checkers: Checkers
) -> StepFailure | None:
    """Return how one step failed, or None if it passed."""
    step, outcome = case.steps[index], run.outcomes[index]
    if isinstance(outcome, Raised):
        return _judge_exception(problem, case, index, outcome)
    if step.raises:
        return StepFailure(Verdict.WA, index, messages.wrong_exception(step, outcome))
    # The value of an imported test is pytest's report, which its checker puts into words.
    shows_value = problem.marks_as != "pytest"
    complaint = _complaint(case, step, answer_at(case, run.outcomes, index), checkers, shows_value)
    if complaint is None:
        return None
    reason, credit = complaint
    if case.hidden:
        credit = in_steps(credit, case.credit_steps)
    return StepFailure(Verdict.WA, index, reason, credit=credit)


def _judge_exception(problem: Problem, case: Case, index: int, error: Raised) -> StepFailure | None:
    """Return the failure of a step that raised, or None if it was meant to raise just that."""
    step = case.steps[index]
    if passes_without_checker(case, step, error):
        return None
    if case.stdin is not None and (text := messages.script_ended(error)):
        return StepFailure(Verdict.RE, index, text, error.frames)
    if not step.raises or error.refused or error.out_of_memory:
        return failure_from(problem, index, error)
    text = messages.wrong_exception(step, error)
    return StepFailure(Verdict.WA, index, text, error.frames, error)


def _complaint(
    case: Case, step: Step, answer: Answer, checkers: Checkers | None, shows_value: bool = True
) -> Complaint | None:
    """Return what is wrong with the answer, by whichever check the step asks for."""
    value = answer.value
    # `gradient` and `score` store no value, so they hold even while the reference's are gathered.
    if step.gradient:
        from judge.checkers.ready.gradient import wrong_gradient

        return _without_credit(wrong_gradient(step, value))
    if step.expected is Absent.UNFILLED and not step.score:
        return None
    if case.stdin is not None:
        from judge.checkers.script_output import wrong_output

        return _without_credit(wrong_output(value, step.expected, step.tolerance))
    if step.dtype and not has_dtype(value, step.dtype):
        return _without_credit(messages.wrong_dtype(value, step.dtype))
    if step.score:
        from judge.checkers.ready.score import shortfall

        return shortfall(step.score, value, case.secret)
    if step.compare:
        return _without_credit(_fails_compare(step, value))
    return _by_value_and_checker(case, step, answer, checkers, shows_value)


def _without_credit(reason: Text | None) -> Complaint | None:
    if reason is None:
        return None
    return reason, 0.0


def _fails_compare(step: Step, value: Any) -> Text | None:
    """Return how the value fails the step's `compare`. A search that gives up is no verdict."""
    from judge.checkers.ready.any_order import TooManyAlike
    from judge.checkers.ready.comparisons import mismatch

    try:
        return mismatch(step, value, step.expected)
    except TooManyAlike as error:
        raise CheckerFailed(str(error), "fault") from None


def _by_value_and_checker(
    case: Case, step: Step, answer: Answer, checkers: Checkers | None, shows_value: bool
) -> Complaint | None:
    """Hold the answer against the step's expected value, and then ask the step's checker."""
    value = answer.value
    if step.has_expected:
        difference = first_difference(value, step.expected, step.tolerance)
        is_one_of_many = step.check and step.is_recorded
        if not is_one_of_many:
            if difference:
                return _without_credit(messages.wrong_value(value, step.expected, difference))
        elif not difference:
            # The recorded answer needs no checker, unless that may look at kept values too.
            if not any(other.keep_as for other in case.steps):
                return None
        elif not step.any_shape and first_difference(value, step.expected, tolerance=None):
            return _without_credit(messages.wrong_form(value, step.expected))
    if step.check and checkers:
        return _by_checker(case, step, answer, checkers, shows_value)
    return None


def _by_checker(
    case: Case, step: Step, answer: Answer, checkers: Checkers, shows_value: bool
) -> Complaint | None:
    """Return the objection of the problem's own checker, in a sentence about the step."""
    value = answer.value
    if not step.any_shape:
        if has_opaque(value):
            text = Text("gave {got}, which is not a plain value", got=show(value, 80))
            return _without_credit(text)
        if step.has_expected and (isinstance(value, Table) or isinstance(step.expected, Table)):
            from judge.checkers.compare_tables import in_form_of

            answer = answer._replace(value=in_form_of(value, step.expected))
    objection = checkers.objection(case, step, answer)
    if objection is None:
        return None
    if not shows_value:
        return joined([objection.reason]), objection.credit
    text = Text("gave {got}. {objection}", got=show(value, 80), objection=objection.reason)
    return text, objection.credit
