"""Run failed cases again, with a slip in form undone where their steps take the value.

A column for a flat array also spoils `f(x).shape` and `np.mean(f(x) == y)`, where no reshaping of
the step's own value can mend it.
"""

import ast
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from judge.checkers.answer_format import list_slip, mended
from judge.checkers.attempt import LOADING, Attempt, StepFailure
from judge.checkers.compare import shape_of
from judge.checkers.step_values import is_direct, own_name, parsed, subject_of
from judge.loading.program import OwnNames
from judge.problem.model import Case, Step
from judge.result.model import Verdict
from judge.running.schedule import in_running_order
from judge.sandbox.inside.reshaping import ANY_DTYPE, STEP_NAME
from judge.sandbox.run import Raised


class Cure(NamedTuple):
    """Says how to reshape one function's values so that a slip in their form is undone."""

    charges: frozenset[str]
    """What the slips that it undoes are charged as."""
    arguments: tuple[object, ...]
    """Those of `in_form`, after the value."""


def without_slips(
    attempts: Mapping[Case, Attempt], own: OwnNames, judge: Callable[[Case, Case], Attempt]
) -> dict[Case, Attempt]:
    """Return new attempts for the failures that a slip caused inside a step.

    `judge` runs the second case that it is given, and judges that run as the first.
    """
    # Nothing of a hidden case may reach the process of a visible one.
    visible = {case: attempt for case, attempt in attempts.items() if not case.hidden}
    for_visible = _cures_for(visible, own)
    for_hidden = _cures_for(attempts, own)
    found = {}
    for case in in_running_order(list(attempts)):
        run, failure = attempts[case]
        cures = for_hidden if case.hidden else for_visible
        if failure is None or not _may_be_cured(failure, cures):
            continue
        cured = _cured_case(case, cures, own)
        if cured is None:
            continue
        rewritten, slips = cured
        again = judge(case, rewritten)
        if again.failure and not again.failure.slips:
            # Something else is wrong as well, but the slip must not cost partial credit too.
            if again.credit > failure.credit:
                found[case] = again
            continue
        if again.failure:
            slips |= again.failure.slips
        if not (failure.slips and failure.slips <= slips):
            found[case] = Attempt(run, failure._replace(slips=slips, is_downstream=True))
    return found


def _may_be_cured(failure: StepFailure, cures: Mapping[str, Cure]) -> bool:
    if not cures or failure.step == LOADING or failure.verdict not in (Verdict.WA, Verdict.RE):
        return False
    # A failure that is already put down to just these slips needs no second run.
    return all(failure.slips != cure.charges for cure in cures.values())


def _cures_for(attempts: Mapping[Case, Attempt], own: OwnNames) -> dict[str, Cure]:
    """Return how to undo the slips that the failed cases show, for each part of the submission."""
    found: list[tuple[tuple[bool, int, int], str, Cure]] = []
    for case, (run, failure) in attempts.items():
        if failure is None or case.stdin is not None:
            continue
        for index, (step, outcome) in enumerate(zip(case.steps, run.outcomes, strict=False)):
            subject = subject_of(case, index, own)
            if _needed_an_array(outcome):
                cure = Cure(frozenset([list_slip(subject).charge]), (-1, (), (), ANY_DTYPE))
                found.append(((False, 0, 0), subject, cure))
            right, slips = mended(step, outcome, subject)
            if not slips or isinstance(outcome, Raised):
                continue
            outcome, right = _slipped_part(outcome, right)
            cure = Cure(frozenset(slip.charge for slip in slips), _reshaping(step, outcome, right))
            # The largest answer shows best which lengths of 1 are no accident.
            clearness = (is_direct(step.run, own), len(slips), math.prod(shape_of(outcome)))
            found.append((clearness, subject, cure))
    # Of a subject's cures, the last and clearest stays.
    found.sort(key=lambda each: each[0])
    return {subject: cure for _, subject, cure in found}


def _reshaping(step: Step, outcome: Any, right: Any) -> tuple[object, ...]:
    """Return the arguments of `in_form` that give the outcome the right form."""
    got, wanted = shape_of(outcome), shape_of(right)
    dtype = None
    if step.dtype and hasattr(right, "dtype"):
        dtype = right.dtype.name
    if got == wanted:
        return len(got), (), (), dtype
    return len(got), _axes_of_one(got), _axes_of_one(wanted), dtype


def _needed_an_array(outcome: Any) -> bool:
    """Return whether the step itself failed on a list, for want of what an array has."""
    if not isinstance(outcome, Raised) or outcome.frames or not outcome.missing:
        return False
    return outcome.text.startswith("'list' object") and hasattr(np.ndarray, outcome.missing[1:])


def _slipped_part(outcome: Any, right: Any) -> tuple[Any, Any]:
    """Return the first item that mending has changed, if the answer is several things in one."""
    if isinstance(right, dict):
        outcome, right = [outcome[key] for key in right], tuple(right.values())
    if not isinstance(right, tuple):
        return outcome, right
    pairs = zip(outcome, right, strict=True)
    return _slipped_part(*next(pair for pair in pairs if pair[0] is not pair[1]))


def _axes_of_one(shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(axis for axis, length in enumerate(shape) if length == 1)


def _cured_case(
    case: Case, cures: Mapping[str, Cure], own: OwnNames
) -> tuple[Case, frozenset[str]] | None:
    """Return the case with the slips undone, and their charges. None if it meets none of them."""
    if case.stdin is not None:
        return None
    curing = _Curing(cures, own)
    steps = []
    for step in case.steps:
        parts = tuple(ast.unparse(curing.visit(parsed(part))) for part in step.parts)
        steps.append(replace(step, split=parts))
    if not curing.charges:
        return None
    return replace(case, steps=tuple(steps)), frozenset(curing.charges)


class _Curing(ast.NodeTransformer):
    """Wraps each value that a step takes from the submission in a call of `in_form`."""

    def __init__(self, cures: Mapping[str, Cure], own: OwnNames) -> None:
        self._cures = cures
        self._own = own
        self._called: set[ast.AST] = set()
        self.charges: set[str] = set()

    def generic_visit(self, node: ast.AST) -> ast.AST:
        cure = self._cures.get(own_name(node, self._own) or "")
        # In `f(x)` the call is the value to wrap, and not the name `f`.
        if isinstance(node, ast.Call):
            self._called.add(node.func)
        super().generic_visit(node)
        if cure is None or node in self._called or not isinstance(node, ast.expr):
            return node
        self.charges |= cure.charges
        arguments = [ast.Constant(each) for each in cure.arguments]  # type: ignore[arg-type]
        return ast.Call(ast.Name(STEP_NAME, ast.Load()), [node, *arguments], [])
