"""Name a submission's mistake, when it fails the visible cases as a wrong sample does."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
import numpy as np

from judge.grading.case import LOADING, Attempt
from judge.grading.compare import has_dtype, leaves, shape_of
from judge.language import Wording
from judge.problem.model import Case, Problem
from judge.sandbox.run import Raised

Failures = dict[str, str]
"""For each failed case's key, how it failed: digests of the outline and the detail."""

_SHARED = 0.75
"""The share of a sample's failures that the submission must have too."""
_EXPLAINED = 0.7
"""The share of the submission's failures that the named mistakes must account for."""
_MOST_NAMED = 3

_keys: WeakKeyDictionary[Case, str] = WeakKeyDictionary()


class Mistake(msgspec.Struct, frozen=True):
    en: str
    vi: str
    fails: Failures


class Mistakes(msgspec.Struct, frozen=True):
    format: Literal[1] = 1
    mistakes: list[Mistake] = []


def stored_mistakes(problem: Problem) -> list[Mistake]:
    """Return the problem's known mistakes, or none if their file is missing or damaged.

    Such a file then costs a remark, and never a grade.
    """
    try:
        return msgspec.json.decode(problem.mistakes, type=Mistakes).mistakes
    except (ValueError, RecursionError, msgspec.DecodeError):
        return []


def case_key(case: Case) -> str:
    """Return a digest of the case's data and steps.

    It changes with what the case runs, so what was stored about an older case is not used.
    """
    if case not in _keys:
        data = [(name, shape_of(value), leaves(value, 200)) for name, value in case.data.items()]
        _keys[case] = _digest([data, [step.run for step in case.steps]])
    return _keys[case]


def failures_of(attempts: Mapping[Case, Attempt]) -> Failures:
    return {
        case_key(case): _failure_signature(case, attempt)
        for case, attempt in attempts.items()
        if attempt.failure and not case.hidden
    }


def likely_mistakes(
    known: list[Mistake], failures: Failures, cases: Iterable[Case]
) -> list[Wording]:
    # Where a checker allows several answers, two solutions with one mistake need not agree.
    loose = {
        case_key(case) for case in cases if any(s.check or s.compare or s.score for s in case.steps)
    }
    counted = (failures.keys() - loose) or set(failures)
    candidates = [each for mistake in known if (each := _candidate(mistake, failures, loose))]
    unexplained = set(counted)
    named: list[Wording | None] = []
    while candidates and len(named) < _MOST_NAMED:
        fits = [(len(each.alike & unexplained), each.closeness) for each in candidates]
        top = max(fits)
        if not top[0]:
            break
        best = [each for each, fit in zip(candidates, fits, strict=True) if fit == top]
        unexplained -= best[0].alike
        # Two mistakes that the cases cannot tell apart explain the failures, but neither is named.
        named.append(best[0].name if len({each.name.en for each in best}) == 1 else None)
    if len(unexplained) > (1 - _EXPLAINED) * len(counted):
        return []
    return list(dict.fromkeys(filter(None, named)))


class _Candidate(NamedTuple):
    name: Wording
    alike: set[str]
    closeness: tuple[float, int, int]


def _candidate(mistake: Mistake, failures: Failures, loose: set[str]) -> _Candidate | None:
    # A case that has since changed still counts here, or what is left would match too easily.
    own = (mistake.fails.keys() - loose) or set(mistake.fails)
    alike = _cases_failed_alike(mistake, failures)
    share = len(alike & own) / len(own) if own else 0
    if share < _SHARED:
        return None
    same = sum(failures[key] == mistake.fails[key] for key in alike)
    apart = len(mistake.fails.keys() ^ failures.keys())
    return _Candidate(Wording(mistake.en, mistake.vi), alike, (share, same, -apart))


def _cases_failed_alike(mistake: Mistake, failures: Failures) -> set[str]:
    return {
        key
        for key, signature in mistake.fails.items()
        if key in failures and failures[key].partition(":")[0] == signature.partition(":")[0]
    }


def _failure_signature(case: Case, attempt: Attempt) -> str:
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
            outline = [shape_of(outcome), [_rounded(x) for x in leaves(outcome, 5000)]]
    return f"{_digest([attempt.verdict.value, index, outline])}:{_digest(detail)[:4]}"


def _rounded(leaf: object) -> object:
    if isinstance(leaf, bool) or not isinstance(leaf, int | float):
        return leaf
    try:
        return f"{leaf + 0.0:.5g}"
    except OverflowError:
        return "huge"


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:8]
