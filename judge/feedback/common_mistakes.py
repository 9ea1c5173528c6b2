"""Name the slips that any problem can meet, from the failed steps alone."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from judge.checkers.answer_format import Slip, as_array, transposed
from judge.checkers.compare import first_difference
from judge.feedback.step_faults import StepFault
from judge.language import Text
from judge.sandbox.run import Raised

_CLOSE = 1e-6
_TOO_FEW_DIMENSIONS = re.compile(
    r"array is (\d)-dimensional, but|out of bounds for array of dimension (\d)"
    r"|same number of dimensions.* has (1) dimension|(1)-dimensional array given"
)
_NO_SUCH_AXIS = re.compile(r"tuple index out of range|values to unpack")
_MISFIT = re.compile(r"not be broadcast|not aligned|mismatch in its core dimension")


def slips_of(faults: Sequence[StepFault]) -> dict[StepFault, Slip]:
    """Return the slip that explains each failed step, where one does."""
    found = {each: slip for each in faults if each.failed and (slip := _own_slip(each))}
    by_place: dict[object, list[StepFault]] = {}
    for each in faults:
        if each.place and not each.step.raises:
            by_place.setdefault((each.place, each.outcome.types[0]), []).append(each)
    # One line that keeps raising has one cause, whatever each case calls its data.
    for steps in by_place.values():
        keys = Counter(found[each].key for each in steps if each in found)
        for key, _ in keys.most_common(1):
            found |= dict.fromkeys(steps, next(s for s in found.values() if s.key == key))
    by_subject: dict[str, list[StepFault]] = {}
    for each in faults:
        if each not in found and each.step.has_expected and not isinstance(each.outcome, Raised):
            by_subject.setdefault(each.subject, []).append(each)
    for subject, steps in by_subject.items():
        found |= _scaled(subject, steps) if any(each.failed for each in steps) else {}
    return found


def _own_slip(fault: StepFault) -> Slip | None:
    step, outcome, subject = fault.step, fault.outcome, fault.subject
    if step.raises:
        return _unrefused(fault)
    if isinstance(outcome, Raised):
        if "'NoneType'" in outcome.text or "non-iterable NoneType" in outcome.text:
            name = Text("a function gives None, as it does when its return is missing")
            return None if fault.place else Slip("none", "", name)
        return _misread_input(fault, outcome)
    if outcome is None and fault.case.stdin is None:
        name = Text("{subject} gives None, as it does when its return is missing", subject=subject)
        return Slip("none", subject, name) if f"{subject}(" in step.run else None
    array = as_array(outcome) if step.has_expected else None
    if array is None or array.ndim != 2:
        return None
    return None if first_difference(array.T, step.expected, step.tolerance) else transposed(subject)


def _unrefused(fault: StepFault) -> Slip:
    subject, wanted, outcome = fault.subject, fault.step.raises, fault.outcome
    if not fault.is_own_raise:
        name = Text("{subject} does not check for input that it must refuse", subject=subject)
        return Slip("unchecked", subject, name)
    if wanted in outcome.types:
        name = Text("{subject} raises its error with another message", subject=subject)
        return Slip("text", subject, name)
    name = Text("{subject} raises another error than {wanted}", subject=subject, wanted=wanted)
    return Slip("exception", subject, name)


def _misread_input(fault: StepFault, error: Raised) -> Slip | None:
    """Return the slip behind numpy's complaint about a shape, if the error is one."""
    line = fault.place.code if fault.place else ""
    if _MISFIT.search(error.text):
        name = Text("arrays whose shapes do not fit together, as when an input is taken transposed")
        return Slip("misfit", "", name)
    arrays = {n: x.ndim for n, x in fault.case.data.items() if isinstance(x, np.ndarray)}
    if said := _TOO_FEW_DIMENSIONS.search(error.text):
        count = int(next(filter(None, said.groups())))
        arrays = {name: ndim for name, ndim in arrays.items() if ndim == count}
        used = set(re.findall(r"\w+", line))
    elif _NO_SUCH_AXIS.search(error.text) and ".shape" in line:
        used = set(re.findall(r"(\w+)\.shape", line))
    else:
        return None
    # A student may name a parameter otherwise. An array of their own making is no input.
    is_input = used & fault.parameters
    suspects = [name for name in arrays if name in used] or list(arrays if is_input else ())
    if len(suspects) == 1 and arrays[suspects[0]] == 1:
        name = Text("{input} has one dimension, but is used as if it had two", input=suspects[0])
        return Slip("input", suspects[0], name)
    name = Text("an input is used as if it had another number of dimensions")
    return Slip("input", "", name) if suspects or is_input else None


def _scaled(subject: str, steps: Sequence[StepFault]) -> dict[StepFault, Slip]:
    """Return a flipped sign or a constant factor, if most of a function's answers show it."""
    telling = {each: x for each in steps if (x := _telling(each.step.expected)) is not None}
    factors = {each: k for each in telling if (k := _factor(each, telling[each])) is not None}
    if any(not each.failed for each in telling) or 2 * len(factors) <= len(telling):
        return {}
    first = next(iter(factors.values()))
    sizes = [np.unique(np.abs(telling[each][telling[each] != 0])) for each in factors]
    if not all(math.isclose(factor, first, rel_tol=1e-3) for factor in factors.values()):
        # One number is always some multiple of another.
        is_shown = any(len(each) > 1 for each in sizes)
        name = Text(
            "{subject} is off by a factor that depends on the input, as a sum for a mean is",
            subject=subject,
        )
    elif math.isclose(first, -1, rel_tol=1e-3):
        is_shown, name = True, Text("{subject} gives the opposite sign", subject=subject)
    else:
        is_shown = len(np.unique(np.concatenate(sizes))) > 1
        name = Text(
            "{subject} is off by a constant factor: it gives {factor} times the answer",
            subject=subject,
            factor=f"{first:.4g}",
        )
    return dict.fromkeys(factors, Slip("factor", subject, name)) if is_shown else {}


def _telling(expected: Any) -> Any:
    """Return the expected numbers, unless no factor could change them."""
    array = as_array(expected)
    if array is None or array.dtype.kind == "b" or not np.isfinite(array).all():
        return None
    return array.astype(float) if np.abs(array).max(initial=0) > _CLOSE else None


def _factor(fault: StepFault, expected: Any) -> float | None:
    got = as_array(fault.outcome)
    if got is None or got.shape != expected.shape:
        return None
    largest = np.abs(expected).argmax()
    with np.errstate(all="ignore"):
        factor = float(got.flat[largest] / expected.flat[largest])
        margin = max(fault.step.tolerance, _CLOSE)
        is_scaled = np.allclose(got / factor, expected, rtol=margin, atol=margin)
    # A factor next to 1 is a matter of precision.
    return factor if is_scaled and abs(factor - 1) > 1e-3 else None
