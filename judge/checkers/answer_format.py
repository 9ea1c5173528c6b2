"""Find the slips in an answer's form, and mend them so that its values can be judged."""

import dataclasses
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from judge.checkers.compare import has_dtype, kind_of, shape_of, unboxed
from judge.language import Text
from judge.language.accents import without_accents
from judge.problem.model import Step
from judge.sandbox.run import Raised

_TYPES = {"integer": np.int64, "float": np.float64, "bool": np.bool_}


class Slip(NamedTuple):
    """Names a mistake that any problem can meet. Two of one `key` are the same mistake."""

    kind: str
    subject: str
    """The part of the submission that has it, such as a function's name."""
    name: Text

    @property
    def key(self) -> str:
        """Return what stands for this slip in mistakes.json."""
        return f"{self.kind} {self.subject}"

    @property
    def charge(self) -> str:
        """Return what it is charged as. A row of one item looks just like a column."""
        if self.kind == "nested":
            return self._replace(kind="column").key
        return self.key


def mended(step: Step, outcome: Any, subject: str) -> tuple[Any, list[Slip]]:
    """Return the outcome in the form that the step asks for, and the slips that this undid."""
    if isinstance(outcome, Raised):
        return _mended_message(step, outcome, subject)
    if step.has_expected and not step.dtype and _is_several_things(outcome, step.expected):
        return _mended_items(step, outcome, subject)
    return _mended_array(step, outcome, subject)


def _mended_message(step: Step, error: Raised, subject: str) -> tuple[Raised, list[Slip]]:
    """Mend the right exception if its message has the right letters and is written otherwise."""
    if step.raises not in error.types or not step.message or step.message == error.text:
        return error, []
    if _letters(step.message) != _letters(error.text):
        return error, []
    name = Text("an error message that differs in its punctuation, capitals or accents")
    return replace(error, text=step.message), [Slip("message", subject, name)]


def _mended_array(step: Step, outcome: Any, subject: str) -> tuple[Any, list[Slip]]:
    """Mend numbers that have the wrong dtype, or too many or too few dimensions of length 1."""
    got = wanted = shape_of(outcome)
    if step.has_expected and not step.any_shape:
        wanted = shape_of(step.expected)
    is_reshaped = got != wanted and _squeezed(got) == _squeezed(wanted)
    has_right_dtype = not step.dtype or has_dtype(outcome, step.dtype)
    if has_right_dtype and not is_reshaped:
        return outcome, []
    array = as_array(outcome)
    if array is None:
        return outcome, []
    slips = []
    if is_reshaped and as_array(step.expected) is not None:
        slips.append(_shape_slip(subject, got, wanted))
        array = array.reshape(wanted)
    if step.dtype:
        array, dtype_slips = _mended_dtype(outcome, array, step.dtype, subject)
        slips += dtype_slips
    if not slips:
        return outcome, []
    return unboxed(array), slips


def _mended_dtype(outcome: Any, array: Any, dtype: str, subject: str) -> tuple[Any, list[Slip]]:
    """Convert `array`, which holds the outcome's numbers, unless that would change one of them."""
    slips = []
    if isinstance(outcome, list | tuple):
        slips.append(list_slip(subject))
    # An array of objects has lost its own dtype in `array`.
    original = outcome if isinstance(outcome, np.ndarray) else array
    with np.errstate(all="ignore"):
        converted = array.astype(_TYPES[dtype])
    if not has_dtype(original, dtype) and np.array_equal(array, converted):
        slips.append(_dtype_slip(subject, original))
        array = converted
    return array, slips


def _is_several_things(outcome: Any, expected: Any) -> bool:
    """Return whether both are like `(centres, labels)`, whose items each have their own form."""
    if isinstance(outcome, dict) and isinstance(expected, dict):
        return outcome.keys() == expected.keys()
    is_sequence = isinstance(expected, list | tuple) or (
        isinstance(expected, np.ndarray) and expected.ndim > 0
    )
    return isinstance(outcome, tuple) and is_sequence and len(outcome) == len(expected) > 1


def _mended_items(step: Step, outcome: Any, subject: str) -> tuple[Any, list[Slip]]:
    """Mend each item of a tuple or a dict by itself."""
    keys = list(outcome) if isinstance(outcome, dict) else range(len(outcome))
    items: dict[Any, Any] = {}
    slips: dict[str, Slip] = {}
    for key in keys:
        part = dataclasses.replace(step, expected=step.expected[key])
        items[key], found = mended(part, outcome[key], subject)
        slips |= {slip.key: slip for slip in found}
    if not slips:
        return outcome, []
    if isinstance(outcome, dict):
        return items, list(slips.values())
    return tuple(items.values()), list(slips.values())


def as_array(value: Any) -> Any:
    """Return a number, or a regular nest of numbers, as an array. Anything else gives None."""
    value = unboxed(value)
    if kind_of(value) not in ("sequence", "number", "bool"):
        return None
    if isinstance(value, np.ndarray) and value.dtype.kind == "O":
        value = value.tolist()
    try:
        # Asked for as floats first, since one long text among numbers would make a huge array.
        np.asarray(value, float)
        array = np.asarray(value)
    except (ValueError, TypeError, OverflowError):
        return None
    if array.dtype.kind not in "biuf":
        return None
    return array


def _squeezed(shape: tuple[int, ...]) -> tuple[int, ...]:
    """Return the shape without its dimensions of length 1."""
    return tuple(size for size in shape if size != 1)


def _letters(text: str) -> str:
    bare = without_accents(text.casefold())
    return "".join(filter(str.isalnum, bare))


def _shape_slip(subject: str, got: tuple[int, ...], wanted: tuple[int, ...]) -> Slip:
    """Name the way in which two shapes differ in their dimensions of length 1."""
    if not wanted:
        name = Text("{subject} gives an array instead of a single number", subject=subject)
        return Slip("boxed", subject, name)
    if len(got) < len(wanted):
        name = Text("{subject} drops a dimension of length 1 from its answer", subject=subject)
        return Slip("flat", subject, name)
    if len(got) == len(wanted):
        return transposed(subject)
    if len(wanted) == 1 and got == (*wanted, 1):
        name = Text("{subject} gives a column instead of a flat array", subject=subject)
        return Slip("column", subject, name)
    name = Text("{subject} adds a dimension of length 1 to its answer", subject=subject)
    return Slip("nested", subject, name)


def list_slip(subject: str) -> Slip:
    """Return the slip of giving a list where the step asks for an array."""
    name = Text("{subject} gives a list instead of a numpy array", subject=subject)
    return Slip("list", subject, name)


def transposed(subject: str) -> Slip:
    """Return the slip of giving rows for columns."""
    name = Text("{subject} gives its answer transposed: rows for columns", subject=subject)
    return Slip("transposed", subject, name)


def _dtype_slip(subject: str, array: Any) -> Slip:
    if array.dtype.kind == "f":
        name = Text("{subject} gives floats where none are expected", subject=subject)
    else:
        name = Text("{subject} gives an array of the wrong dtype", subject=subject)
    return Slip(f"dtype-{array.dtype.kind}", subject, name)
