"""Line a submission's failures up with those of the known mistakes, and name the ones it has."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.checkers.attempt import Attempt
from judge.checkers.compare import leaves
from judge.feedback.diagnosis import Observation, diagnose
from judge.feedback.judged_steps import JudgedStep
from judge.feedback.known_mistakes import Mistake
from judge.feedback.signatures import (
    case_key,
    pattern_of,
    signature,
    slip_keys,
    slip_signature,
    step_key,
)
from judge.problem.model import Case
from judge.sandbox.run import Raised


class NamedMistake(NamedTuple):
    """Holds a known mistake that the submission has, and what shows it."""

    mistake: Mistake
    steps: list[JudgedStep]
    """The steps that fail just as the sample's do, or that have one of its slips in form."""
    explained_steps: set[JudgedStep]
    """Those among them whose values need no other cause."""
    explained_slips: set[str]
    """The keys of the slips in form that need no other cause."""
    cases: Sequence[Case] = ()
    """The failed cases that show it, even if none of their steps does."""


def named_mistakes(
    known: Sequence[Mistake], attempts: Mapping[Case, Attempt], steps: Sequence[JudgedStep]
) -> Iterator[NamedMistake]:
    """Yield the known mistakes that the visible cases' attempts show."""
    seen = {step_key(step): _observation(step) for step in steps}
    own_slips = slip_keys(steps)
    for mistake in known:
        for key in mistake.slips:
            seen[key] = Observation(slip_signature(key) if key in own_slips else None)
    patterns = [pattern_of(mistake) for mistake in known]
    for mistake, keys in likeliest(known, attempts, seen, patterns):
        explained = {step for step in steps if step.failed and step_key(step) in keys}
        shown_by = [step for step in steps if step in explained or slip_keys([step]) & keys]
        yield NamedMistake(mistake, shown_by, explained, own_slips & keys)


def likeliest(
    known: Sequence[Mistake],
    attempts: Mapping[Case, Attempt],
    seen: Mapping[str, Observation],
    patterns: Sequence[Mapping[str, str]],
) -> list[tuple[Mistake, set[str]]]:
    """Return the mistakes that best explain what was seen, each with the keys that fail alike."""
    case_keys = {case_key(case) for case in attempts}
    # A case that has since changed counts against a mistake, or the rest would match too easily.
    stale = [len(mistake.fails.keys() - case_keys) for mistake in known]
    names = [mistake.en for mistake in known]
    return [(known[index], keys) for index, keys in diagnose(seen, patterns, names, stale).items()]


def allows_several_answers(case: Case) -> bool:
    """Return whether two right solutions may give different values in the case."""
    return any(step.check or step.compare or step.score for step in case.steps)


def _observation(judged: JudgedStep) -> Observation:
    """Return what one step tells the diagnosis."""
    step = judged.step
    is_open = allows_several_answers(judged.case)
    if not judged.failed:
        return Observation(None, is_open, is_judged=bool(step.needs_value or step.raises))
    items = leaves(judged.outcome, 100)
    is_uniform = len(items) > 1 and all(item == items[0] for item in items)
    is_plain = step.raises or is_uniform or isinstance(judged.outcome, Raised | bool | None)
    return Observation(signature(judged), is_open, bool(is_plain))
