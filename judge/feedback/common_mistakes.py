"""Name the slips that any problem can meet, from the failed steps alone."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from judge.checkers.answer_format import Slip, as_array, transposed
from judge.checkers.compare import first_difference
from judge.feedback.judged_steps import JudgedStep
from judge.language import Text
from judge.problem.model import Step
from judge.sandbox.run import Raised

_CLOSE = 1e-6
# These three match what numpy and Python say of an array that has an unforeseen shape.
_TOO_FEW_DIMENSIONS = re.compile(
    r"array is (\d)-dimensional, but|out of bounds for array of dimension (\d)"
    r"|same number of dimensions.* has (1) dimension|(1)-dimensional array given"
)
_NO_SUCH_AXIS = re.compile(r"tuple index out of range|values to unpack")
_MISFIT = re.compile(r"not be broadcast|not aligned|mismatch in its core dimension")


def slips_of(steps: Sequence[JudgedStep]) -> dict[JudgedStep, Slip]:
    """Return the slip that explains each failed step, where one does."""
    found = {}
    for judged in steps:
        if judged.failed and (slip := _own_slip(judged)):
            found[judged] = slip
    _share_within_lines(steps, found)
    by_subject: dict[str, list[JudgedStep]] = {}
    for judged in steps:
        has_values = judged.step.has_expected and not isinstance(judged.outcome, Raised)
        if has_values and judged not in found:
            by_subject.setdefault(judged.subject, []).append(judged)
    for subject, its_steps in by_subject.items():
        if any(judged.failed for judged in its_steps):
            found |= _scaled(subject, its_steps)
    return found


def _share_within_lines(steps: Sequence[JudgedStep], found: dict[JudgedStep, Slip]) -> None:
    """Give all the steps that raise one exception at one line the commonest of their slips."""
    # One line that keeps raising has one cause, whatever each case calls its data.
    by_place: dict[object, list[JudgedStep]] = {}
    for judged in steps:
        if judged.place and not judged.step.raises:
            by_place.setdefault((judged.place, judged.outcome.types[0]), []).append(judged)
    for alike in by_place.values():
        keys = Counter(found[judged].key for judged in alike if judged in found)
        if keys:
            [(commonest, _)] = keys.most_common(1)
            slip = next(each for each in found.values() if each.key == commonest)
            found |= dict.fromkeys(alike, slip)


def _own_slip(judged: JudgedStep) -> Slip | None:
    """Return the slip that a failed step shows by itself, if it shows one."""
    step, outcome, subject = judged.step, judged.outcome, judged.subject
    if step.raises:
        return _refusal_slip(judged)
    if isinstance(outcome, Raised):
        return _crash_slip(judged, outcome)
    if outcome is None and judged.case.stdin is None:
        # Only a call can lack its return.
        if f"{subject}(" not in step.run:
            return None
        name = Text("{subject} gives None, as it does when its return is missing", subject=subject)
        return Slip("none", subject, name)
    if step.has_expected and _is_transposed(outcome, step):
        return transposed(subject)
    return None


def _is_transposed(outcome: Any, step: Step) -> bool:
    array = as_array(outcome)
    if array is None or array.ndim != 2:
        return False
    return not first_difference(array.T, step.expected, step.tolerance)


def _refusal_slip(judged: JudgedStep) -> Slip:
    """Return the slip of a step that did not raise the exception which it must."""
    subject, wanted = judged.subject, judged.step.raises
    if not judged.is_own_raise:
        name = Text("{subject} does not check for input that it must refuse", subject=subject)
        return Slip("unchecked", subject, name)
    if wanted in judged.outcome.types:
        name = Text("{subject} raises its error with another message", subject=subject)
        return Slip("text", subject, name)
    name = Text("{subject} raises another error than {wanted}", subject=subject, wanted=wanted)
    return Slip("exception", subject, name)


def _crash_slip(judged: JudgedStep, error: Raised) -> Slip | None:
    """Return the slip behind an exception that nobody asked for, if its text tells one."""
    if "'NoneType'" in error.text or "non-iterable NoneType" in error.text:
        # Inside the student's own code, a None can have come from anywhere.
        if judged.place:
            return None
        return Slip(
            "none", "", Text("a function gives None, as it does when its return is missing")
        )
    if _MISFIT.search(error.text):
        name = Text("arrays whose shapes do not fit together, as when an input is taken transposed")
        return Slip("misfit", "", name)
    return _misread_input(judged, error)


def _misread_input(judged: JudgedStep, error: Raised) -> Slip | None:
    """Return the slip of taking an input for an array with another number of dimensions."""
    line = judged.place.code if judged.place else ""
    data = judged.case.data
    dimensions = {name: data[name].ndim for name in data if isinstance(data[name], np.ndarray)}
    if said := _TOO_FEW_DIMENSIONS.search(error.text):
        count = int(next(filter(None, said.groups())))
        candidates = [name for name in dimensions if dimensions[name] == count]
        used = set(re.findall(r"\w+", line))
    elif _NO_SUCH_AXIS.search(error.text) and ".shape" in line:
        candidates = list(dimensions)
        used = set(re.findall(r"(\w+)\.shape", line))
    else:
        return None
    suspects = [name for name in candidates if name in used]
    if not suspects:
        # A student may name a parameter otherwise. An array of their own making is no input.
        if not used & judged.parameters:
            return None
        suspects = candidates
    if len(suspects) == 1 and dimensions[suspects[0]] == 1:
        name = Text("{input} has one dimension, but is used as if it had two", input=suspects[0])
        return Slip("input", suspects[0], name)
    return Slip("input", "", Text("an input is used as if it had another number of dimensions"))


def _scaled(subject: str, steps: Sequence[JudgedStep]) -> dict[JudgedStep, Slip]:
    """Return a flipped sign or a constant factor, if most of a function's answers show it."""
    telling = {}
    for judged in steps:
        expected = _telling(judged.step.expected)
        if expected is not None:
            telling[judged] = expected
    if not all(judged.failed for judged in telling):
        return {}
    factors = {}
    for judged, expected in telling.items():
        factor = _factor(judged, expected)
        if factor is not None:
            factors[judged] = factor
    if 2 * len(factors) <= len(telling):
        return {}
    name = _factor_name(subject, list(factors.values()), [telling[judged] for judged in factors])
    if name is None:
        return {}
    return dict.fromkeys(factors, Slip("factor", subject, name))


def _factor_name(subject: str, factors: list[float], expected: list[Any]) -> Text | None:
    """Name how answers are scaled, unless the expected numbers are too few to show that."""
    # One number is always some multiple of another, so it takes two sizes to show a factor.
    sizes = [np.unique(np.abs(array[array != 0])) for array in expected]
    first = factors[0]
    if not all(math.isclose(factor, first, rel_tol=1e-3) for factor in factors):
        if all(len(each) < 2 for each in sizes):
            return None
        return Text(
            "{subject} is off by a factor that depends on the input, as a sum for a mean is",
            subject=subject,
        )
    if math.isclose(first, -1, rel_tol=1e-3):
        return Text("{subject} gives the opposite sign", subject=subject)
    if len(np.unique(np.concatenate(sizes))) < 2:
        return None
    return Text(
        "{subject} is off by a constant factor: it gives {factor} times the answer",
        subject=subject,
        factor=f"{first:.4g}",
    )


def _telling(expected: Any) -> Any:
    """Return the expected numbers, unless no factor could change them."""
    array = as_array(expected)
    if array is None or array.dtype.kind == "b" or not np.isfinite(array).all():
        return None
    if np.abs(array).max(initial=0) <= _CLOSE:
        return None
    return array.astype(float)


def _factor(judged: JudgedStep, expected: Any) -> float | None:
    """Return the one number by which the step's answer is a multiple of the expected, or None."""
    got = as_array(judged.outcome)
    if got is None or got.shape != expected.shape:
        return None
    largest = np.abs(expected).argmax()
    with np.errstate(all="ignore"):
        factor = float(got.flat[largest] / expected.flat[largest])
        margin = max(judged.step.tolerance, _CLOSE)
        is_scaled = np.allclose(got / factor, expected, rtol=margin, atol=margin)
    # A factor next to 1 is a matter of precision.
    if is_scaled and abs(factor - 1) > 1e-3:
        return factor
    return None
