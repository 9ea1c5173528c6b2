"""Judge every step of a case by its values alone, so that one fault does not hide the next."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from judge.checkers.answer_format import Slip, mended
from judge.checkers.attempt import LOADING, Attempt
from judge.checkers.compare import shape_of
from judge.checkers.judge_case import passes_without_checker
from judge.checkers.step_values import subject_of
from judge.loading.program import OwnNames, Program
from judge.problem.model import Case, Step
from judge.result.model import Place, Verdict
from judge.running.places import places_of
from judge.sandbox.run import Raised


@dataclass(frozen=True, eq=False)
class StepFault:
    """Holds what one step did."""

    case: Case
    index: int
    subject: str
    """The part of the submission that its value comes from."""
    outcome: Any
    """Its value with any slip in form mended, or what it raised."""
    failed: bool
    slips: list[Slip] = field(default_factory=list)
    """The slips in form, which do not count in `failed`."""
    place: Place | None = None
    """The student's line that raised."""
    parameters: frozenset[str] = frozenset()
    """The names in the head of the function which holds that line."""

    @property
    def step(self) -> Step:
        return self.case.steps[self.index]

    @property
    def is_own_raise(self) -> bool:
        """Return whether the student's code raised on purpose."""
        return bool(self.place and re.search(r"\b(raise|assert)\b", self.place.code))


def faults_of(attempts: Mapping[Case, Attempt], program: Program) -> list[StepFault]:
    """Return a fault for each step of a visible case that says something about the code."""
    visible = (pair for pair in attempts.items() if not pair[0].hidden)
    found = (each for pair in visible for each in _of_case(*pair, program.own_names))
    faults = [_placed(each, program) for each in found]
    # Slips that are charged as one go by one name: that of the largest answer, which shows most.
    with_slips = sorted((each for each in faults if each.slips), key=_size)
    clearest = {slip.charge: slip for each in with_slips for slip in each.slips}
    for each in with_slips:
        each.slips[:] = [clearest[slip.charge] for slip in each.slips]
    return faults


def _size(fault: StepFault) -> int:
    return math.prod(shape_of(fault.outcome))


def _of_case(case: Case, attempt: Attempt, own: OwnNames) -> Iterator[StepFault]:
    failure = attempt.failure
    if failure and (failure.step == LOADING or failure.verdict in (Verdict.JE, Verdict.RV)):
        return
    first = failure.step if failure and not failure.slips else len(case.steps)
    for index, (step, outcome) in enumerate(zip(case.steps, attempt.run.outcomes, strict=False)):
        subject = subject_of(case, index, own)
        outcome, slips = mended(step, outcome, subject)
        if index < first or (index == first and not slips):
            passed: bool | None = index < first
        else:
            passed = passes_without_checker(case, step, outcome)
        if passed is not None or slips:
            yield StepFault(case, index, subject, outcome, passed is False, slips)
        # After an unexpected exception the later steps mean nothing.
        if isinstance(outcome, Raised) and not step.raises:
            return


def _placed(fault: StepFault, program: Program) -> StepFault:
    error = fault.outcome
    if not (fault.failed and isinstance(error, Raised)):
        return fault
    if not (places := places_of(error.frames, program)):
        return fault
    place = places[-1]
    head = re.compile(rf"\bdef {re.escape(place.function)}\(([^)]{{0,500}})")
    texts = (s.text for s in program.sources if (s.file, s.cell) == (place.file, place.cell))
    names = re.findall(r"\w+", " ".join(each for text in texts for each in head.findall(text)))
    return replace(fault, place=place, parameters=frozenset(names) - {"self", "np"})
