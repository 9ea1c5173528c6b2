"""Name mistakes by a mistakes.json of format 1, which is still read but never written.

That format has one signature for each failed case, where format 2 has one for each failed step.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from judge.checkers.attempt import LOADING, Attempt
from judge.checkers.compare import has_dtype
from judge.feedback.diagnosis import Observation
from judge.feedback.judged_steps import JudgedStep
from judge.feedback.known_mistakes import Mistake
from judge.feedback.named_mistakes import NamedMistake, allows_several_answers, likeliest
from judge.feedback.signatures import case_key, digest, rounded_values, slip_keys
from judge.problem.model import Case, Step
from judge.sandbox.run import Raised


def named_mistakes(
    known: Sequence[Mistake], attempts: Mapping[Case, Attempt], steps: Sequence[JudgedStep]
) -> Iterator[NamedMistake]:
    """Yield the known mistakes that the attempts show. Each explains all of a case or none."""
    seen = {}
    for case, attempt in attempts.items():
        seen[case_key(case)] = Observation(_signature(case, attempt), allows_several_answers(case))
    patterns = [mistake.fails for mistake in known]
    failed = [case for case, attempt in attempts.items() if attempt.failure]
    faulty = [step for step in steps if step.failed or step.slips]
    for mistake, keys in likeliest(known, attempts, seen, patterns):
        shown_by = [step for step in faulty if case_key(step.case) in keys]
        cases = [case for case in failed if case_key(case) in keys]
        yield NamedMistake(mistake, shown_by, set(shown_by), slip_keys(shown_by), cases)


def _signature(case: Case, attempt: Attempt) -> str | None:
    """Return "outline:detail" for the step that failed the case, or None if the case passed."""
    if attempt.failure is None:
        return None
    index, outcomes = attempt.failure.step, attempt.run.outcomes
    outline = detail = None
    if index != LOADING and index < len(outcomes):
        outline, detail = _outline_and_detail(case.steps[index], outcomes[index])
    return f"{digest([attempt.verdict.value, index, outline])}:{digest(detail)[:4]}"


def _outline_and_detail(step: Step, outcome: Any) -> tuple[Any, str | None]:
    if isinstance(outcome, Raised):
        return outcome.types[0], outcome.text
    if step.raises:
        return None, getattr(outcome, "kind", type(outcome).__name__)
    if step.dtype and not has_dtype(outcome, step.dtype):
        if isinstance(outcome, np.ndarray):
            return outcome.dtype.kind, None
        return type(outcome).__name__, None
    return rounded_values(outcome), None
