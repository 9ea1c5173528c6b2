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
    name: Text

    @property
    def key(self) -> str:
        return f"{self.kind} {self.subject}"

    @property
    def charge(self) -> str:
        """Return what it is charged as. A row of one item looks just like a column."""
        return self._replace(kind="column").key if self.kind == "nested" else self.key


def mended(step: Step, outcome: Any, subject: str) -> tuple[Any, list[Slip]]:
    """Return the outcome in the form that the step asks for, and the slips that this undid."""
    if isinstance(outcome, Raised):
        is_other = step.raises in outcome.types and step.message not in (None, outcome.text)
        if is_other and step.message and _letters(step.message) == _letters(outcome.text):
            name = Text("an error message that differs in its punctuation, capitals or accents")
            return replace(outcome, text=step.message), [Slip("message", subject, name)]
        return outcome, []
    if step.has_expected and not step.dtype and _is_several_things(outcome, step.expected):
        return _mended_items(step, outcome, subject)
    got = shape_of(outcome)
    wanted = shape_of(step.expected) if step.has_expected and not step.any_shape else got
    is_reshaped = got != wanted and _squeezed(got) == _squeezed(wanted)
    if not is_reshaped and (not step.dtype or has_dtype(outcome, step.dtype)):
        return outcome, []
    if (array := as_array(outcome)) is None:
        return outcome, []
    slips = []
    if is_reshaped and as_array(step.expected) is not None:
        slips.append(_shape_slip(subject, got, wanted))
        array = array.reshape(wanted)
    if step.dtype:
        if isinstance(outcome, list | tuple):
            slips.append(list_slip(subject))
        held = outcome if isinstance(outcome, np.ndarray) else array
        with np.errstate(all="ignore"):
            converted = array.astype(_TYPES[step.dtype])
        if not has_dtype(held, step.dtype) and np.array_equal(array, converted):
            slips.append(_dtype_slip(subject, held))
            array = converted
    return (unboxed(array), slips) if slips else (outcome, [])


def _is_several_things(outcome: Any, expected: Any) -> bool:
    """Return whether both are like `(centres, labels)`, whose items each have their own form."""
    if isinstance(outcome, dict) and isinstance(expected, dict):
        return outcome.keys() == expected.keys()
    is_sequence = isinstance(expected, list | tuple) or (
        isinstance(expected, np.ndarray) and expected.ndim > 0
    )
    return isinstance(outcome, tuple) and is_sequence and len(outcome) == len(expected) > 1


def _mended_items(step: Step, outcome: Any, subject: str) -> tuple[Any, list[Slip]]:
    keys = list(outcome) if isinstance(outcome, dict) else range(len(outcome))
    items: dict[Any, Any] = {}
    slips: dict[str, Slip] = {}
    for key in keys:
        part = dataclasses.replace(step, expected=step.expected[key])
        items[key], found = mended(part, outcome[key], subject)
        slips |= {slip.key: slip for slip in found}
    if not slips:
        return outcome, []
    return items if isinstance(outcome, dict) else tuple(items.values()), list(slips.values())


def as_array(value: Any) -> Any:
    """Return a number, or a regular nest of numbers, as an array. Anything else gives None."""
    value = unboxed(value)
    if kind_of(value) not in ("sequence", "number", "bool"):
        return None
    is_boxed = isinstance(value, np.ndarray) and value.dtype.kind == "O"
    items = value.tolist() if is_boxed else value
    try:
        # Asked for as floats first, since one long text among numbers would make a huge array.
        np.asarray(items, float)
        array = np.asarray(items)
    except (ValueError, TypeError, OverflowError):
        return None
    return array if array.dtype.kind in "biuf" else None


def _squeezed(shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(size for size in shape if size != 1)


def _letters(text: str) -> str:
    bare = without_accents(text.casefold())
    return "".join(filter(str.isalnum, bare))


def _shape_slip(subject: str, got: tuple[int, ...], wanted: tuple[int, ...]) -> Slip:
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
    name = Text("{subject} gives a list instead of a numpy array", subject=subject)
    return Slip("list", subject, name)


def transposed(subject: str) -> Slip:
    name = Text("{subject} gives its answer transposed: rows for columns", subject=subject)
    return Slip("transposed", subject, name)


def _dtype_slip(subject: str, array: Any) -> Slip:
    if array.dtype.kind == "f":
        name = Text("{subject} gives floats where none are expected", subject=subject)
    else:
        name = Text("{subject} gives an array of the wrong dtype", subject=subject)
    return Slip(f"dtype-{array.dtype.kind}", subject, name)
