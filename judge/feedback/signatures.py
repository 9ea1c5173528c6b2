"""Digest how each step failed, so that a submission can be compared with the wrong samples."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from judge.checkers.attempt import LOADING, Attempt
from judge.checkers.compare import has_dtype, leaves, shape_of
from judge.feedback.step_faults import StepFault
from judge.problem.model import Case
from judge.sandbox.run import Raised

_keys: WeakKeyDictionary[Case, str] = WeakKeyDictionary()


def case_key(case: Case) -> str:
    """Return a digest of the case's data and steps.

    It changes with what the case runs, so what was stored about an older case is not used.
    """
    if case not in _keys:
        data = [(name, shape_of(value), leaves(value, 200)) for name, value in case.data.items()]
        _keys[case] = _digest([data, [step.run for step in case.steps]])
    return _keys[case]


def signature(fault: StepFault) -> str:
    """Return "outline:detail". Solutions with one mistake share the first, and may the second."""
    outcome = fault.outcome
    if not isinstance(outcome, Raised):
        if fault.step.raises:
            kind = getattr(outcome, "kind", type(outcome).__name__)
            return "returned:" if kind == "str" or kind.endswith("Error") else "unchecked:"
        return f"{_digest(_values(outcome))}:"
    detail = _digest(re.sub(r"\d+", "", outcome.text))[:4]
    if fault.is_own_raise:
        return f"{_digest(outcome.types[0] == fault.step.raises)}:{detail}"
    if fault.step.raises:
        return f"unchecked:{detail}"
    return f"crash:{_digest(outcome.types[0])[:4]}"


def format_1_signatures(attempts: Mapping[Case, Attempt]) -> dict[Case, str]:
    """Return each failed case's signature as version 1 of mistakes.json holds it."""
    return {case: _format_1(case, each) for case, each in attempts.items() if each.failure}


def _format_1(case: Case, attempt: Attempt) -> str:
    assert attempt.failure
    index, outcomes = attempt.failure.step, attempt.run.outcomes
    outline: Any = None
    detail: Any = None
    if index != LOADING and index < len(outcomes):
        step, outcome = case.steps[index], outcomes[index]
        if isinstance(outcome, Raised):
            outline, detail = outcome.types[0], outcome.text
        elif step.raises:
            detail = getattr(outcome, "kind", type(outcome).__name__)
        elif step.dtype and not has_dtype(outcome, step.dtype):
            outline = (
                outcome.dtype.kind if isinstance(outcome, np.ndarray) else type(outcome).__name__
            )
        else:
            outline = _values(outcome)
    return f"{_digest([attempt.verdict.value, index, outline])}:{_digest(detail)[:4]}"


def _values(outcome: Any) -> list[Any]:
    return [shape_of(outcome), [_rounded(x) for x in leaves(outcome, 5000)]]


def _rounded(leaf: object) -> object:
    if isinstance(leaf, bool) or not isinstance(leaf, int | float):
        return leaf
    try:
        return f"{leaf + 0.0:.5g}"
    except OverflowError:
        return "huge"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]
