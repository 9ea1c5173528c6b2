"""Hold a problem's known mistakes, and line a submission's failures up with theirs."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import msgspec

from judge.checkers.attempt import Attempt
from judge.checkers.compare import leaves
from judge.feedback.diagnosis import Observation, diagnose
from judge.feedback.signatures import case_key, format_1_signatures, signature
from judge.feedback.step_faults import StepFault
from judge.language import Wording
from judge.problem.model import Case, Problem
from judge.sandbox.run import Raised


class Mistake(msgspec.Struct, frozen=True, omit_defaults=True):
    en: str
    vi: str
    fails: dict[str, str]
    """By each failed case's key, "index=signature" for its failed steps, with spaces between.

    In format 1 it is one signature for the whole case.
    """
    slips: list[str] = []
    """The keys of its slips in form."""


class Mistakes(msgspec.Struct, frozen=True):
    format: Literal[1, 2] = 1
    mistakes: list[Mistake] = []


class Named(NamedTuple):
    """Holds a mistake that the submission has."""

    name: Wording
    shown_by: set[str]
    """The steps and slips in which the submission fails just as the sample does."""
    fails: set[str]
    """The keys of the cases that the sample fails."""


def stored_mistakes(problem: Problem) -> list[Mistake]:
    return stored_file(problem).mistakes


def stored_file(problem: Problem) -> Mistakes:
    """Return the problem's known mistakes, or none if their file is missing or damaged.

    Such a file then costs a remark, and never a grade.
    """
    try:
        return msgspec.json.decode(problem.mistakes, type=Mistakes)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return Mistakes()


def step_key(fault: StepFault) -> str:
    return f"{case_key(fault.case)}.{fault.index}"


def mistake_of(
    name: Wording, attempts: Mapping[Case, Attempt], faults: Sequence[StepFault]
) -> Mistake | None:
    """Return what is stored about a wrong sample, or None if it fails no visible case."""
    steps: dict[str, list[str]] = {
        case_key(case): [] for case, each in attempts.items() if each.failure and not case.hidden
    }
    for each in faults:
        if each.failed:
            steps.setdefault(case_key(each.case), []).append(f"{each.index}={signature(each)}")
    fails = {key: " ".join(dict.fromkeys(parts)) for key, parts in steps.items()}
    slips = sorted({slip.key for each in faults for slip in each.slips})
    return Mistake(*name, fails, slips) if fails else None


def named_mistakes(
    known: Mistakes, attempts: Mapping[Case, Attempt], faults: Sequence[StepFault]
) -> list[Named]:
    """Return the known mistakes that the visible cases' attempts show."""
    keys = {case_key(case) for case in attempts}
    if known.format == 1:
        failed = format_1_signatures(attempts)
        seen = {case_key(c): Observation(failed.get(c), _is_open(c)) for c in attempts}
        patterns = [each.fails for each in known.mistakes]
    else:
        seen = {step_key(each): _observed(each) for each in faults}
        slips = {slip.key for each in faults for slip in each.slips}
        for key in {key for each in known.mistakes for key in each.slips}:
            seen[key] = Observation(f"{key}:" if key in slips else None)
        patterns = [_pattern(each) for each in known.mistakes]
    # A case that has since changed counts against a mistake, or the rest would match too easily.
    stale = [len(each.fails.keys() - keys) for each in known.mistakes]
    names = [each.en for each in known.mistakes]
    named = []
    for index, shown_by in diagnose(seen, patterns, names, stale).items():
        mistake = known.mistakes[index]
        named.append(Named(Wording(mistake.en, mistake.vi), shown_by, set(mistake.fails)))
    return named


def _observed(fault: StepFault) -> Observation:
    step, is_open = fault.step, _is_open(fault.case)
    if not fault.failed:
        return Observation(None, is_open, is_judged=bool(step.needs_value or step.raises))
    items = leaves(fault.outcome, 100)
    is_uniform = len(items) > 1 and all(item == items[0] for item in items)
    is_plain = step.raises or is_uniform or isinstance(fault.outcome, Raised | bool | None)
    return Observation(signature(fault), is_open, bool(is_plain))


def _pattern(mistake: Mistake) -> dict[str, str]:
    steps = (
        (key, part.partition("=")) for key, text in mistake.fails.items() for part in text.split()
    )
    pattern = {f"{key}.{index}": failure for key, (index, _, failure) in steps}
    return pattern | {key: f"{key}:" for key in mistake.slips}


def _is_open(case: Case) -> bool:
    """Return whether the case allows several answers."""
    return any(step.check or step.compare or step.score for step in case.steps)
