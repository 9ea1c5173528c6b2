"""Writes values and cases as YAML that reads back as the same."""

import hashlib
import io
import json
import math
import re
from typing import Any

import numpy as np

from judge.language import Wording
from judge.problem.model import Absent, Case, Step
from judge.problem.stored_tables import stored_form
from judge.problem.values import is_table_form
from judge.tables import Table, holds_table

MOST_INLINE = 64
"""An array with more numbers goes to a data file."""

_ONE_KIND = ({int}, {float}, {int, float}, {bool}, {str})
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_PLAIN = re.compile(r"[^\W\d](?!.*(: | #))[^\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff]*(?<![\s:])")


class NotPlain(Exception):
    """A value is of a kind that YAML cannot hold."""


class Arrays:
    """Collects data files to write, named by content so that none replaces one in use."""

    def __init__(self, folder: str, most_inline: float = MOST_INLINE) -> None:
        self.folder, self.most_inline = folder, most_inline
        self.files: dict[str, bytes] = {}

    def store(self, array: Any) -> str:
        if array.dtype.kind == "O":
            raise NotPlain("mixed array")
        np.save(saved := io.BytesIO(), array)
        return f"{{file: {self._add(saved.getvalue(), 'npy')}}}"

    def store_table(self, table: Table) -> str:
        """Return the YAML of a table, which is written out if it is small."""
        form = stored_form(table)
        if (table.rows + 1) * (len(table.columns) + len(table.index)) <= self.most_inline:
            return f"{{table: {_literal(form)}}}"
        mixed = (column.values for column in table.columns if column.dtype == "object")
        # JSON would turn the keys of a dict into text.
        if any(isinstance(cell, dict) for values in mixed for cell in values):
            return f"{{table: {_literal(form)}}}"
        return f"{{table: {self._add(json.dumps(form, default=_listed).encode(), 'json')}}}"

    def _add(self, content: bytes, suffix: str) -> str:
        name = f"{self.folder}/{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        self.files[name] = content
        return name


def _listed(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        raise NotPlain(getattr(value, "kind", type(value).__name__))
    return value.tolist()


def as_array(value: Any) -> Any:
    """Return the array of exactly these items, or None if they are ragged or of mixed kinds."""
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value
    if not isinstance(value, list | tuple | np.ndarray):
        return None
    try:
        items = np.array(_as_lists(value), dtype=object)
        if (kinds := set(map(type, items.flat))) not in _ONE_KIND:
            return None
        array: Any = items.astype(float if float in kinds else kinds.pop())
    except (ValueError, OverflowError):
        return None
    return array if np.all((array.astype(object) == items) | (items != items)) else None


def as_recorded(value: Any, most_inline: float = MOST_INLINE) -> Any:
    """Return an answer as it reads back once stored: large tables as arrays, the rest as lists."""
    if (array := as_array(value)) is not None and array.size > most_inline:
        return array
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return value.tolist()
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if isinstance(value, list | tuple):
        return [as_recorded(item, most_inline) for item in value]
    if isinstance(value, dict):
        return {key: as_recorded(item, most_inline) for key, item in value.items()}
    return value


def expected_yaml(value: Any, arrays: Arrays) -> str:
    if isinstance(value, Table):
        return arrays.store_table(value)
    if isinstance(value, np.ndarray):
        return arrays.store(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(expected_yaml(item, arrays) for item in value)}]"
    if isinstance(value, dict):
        if _looks_special(value):
            return f"{{literal: {_literal(value)}}}"
        pairs = (f"{_key(key)}: {expected_yaml(item, arrays)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    return _scalar(value)


def reads_back(array: Any) -> bool:
    """Return whether the array, written out as a list in `data`, is read as the same array."""
    return bool(array.dtype in (np.int64, np.float64, np.bool_) and array.ndim and array.size)


def data_yaml(value: Any, arrays: Arrays) -> str:
    if isinstance(value, Table):
        return arrays.store_table(value)
    if isinstance(value, np.ndarray):
        is_inline = reads_back(value) and value.size <= arrays.most_inline
        return _literal(value) if is_inline else arrays.store(value)
    if isinstance(value, dict) and not _looks_special(value):
        pairs = (f"{_key(key)}: {data_yaml(item, arrays)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple) and (holds_array(value) or holds_table(value)):
        # Written out, arrays side by side would read back as one.
        items = (
            arrays.store(x) if isinstance(x, np.ndarray) else data_yaml(x, arrays) for x in value
        )
        return f"[{', '.join(items)}]"
    if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        return _literal(value)
    if isinstance(value, list | tuple | dict):
        return f"{{literal: {_literal(value)}}}"
    return _scalar(value)


def holds_array(value: Any) -> bool:
    if isinstance(value, list | tuple | dict):
        return any(map(holds_array, value.values() if isinstance(value, dict) else value))
    return isinstance(value, np.ndarray)


def case_yaml(case: Case, arrays: Arrays) -> str:
    lines = [f"- name: {wording_yaml(case.name)}"]
    if case.hint:
        lines.append(f"  hint: {wording_yaml(case.hint)}")
    if case.hint_for:
        lines.append(f"  hint_for: {case.hint_for}")
    if case.hint_covers:
        lines.append(f"  hint_covers: [{', '.join(map(_scalar, case.hint_covers))}]")
    if case.hidden:
        lines.append("  hidden: true")
    if case.weight != 1:
        lines.append(f"  weight: {_scalar(case.weight)}")
    if case.place is not None:
        lines.append(f"  place: {_scalar(case.place)}")
    if case.one_seed:
        lines.append("  one_seed: true")
    if case.credit_steps != Case.credit_steps:
        lines.append(f"  credit_steps: {case.credit_steps}")
    if case.stdin is not None:
        [step] = case.steps
        script = {"stdin": case.stdin, "stdout": step.expected, "tolerance": step.tolerance}
        return "\n".join([*lines, *(f"  {key}: {_scalar(x)}" for key, x in script.items())]) + "\n"
    for key, values in (("data", case.data), ("secret", case.secret)):
        lines += [f"  {key}:"] if values else []
        lines += [f"    {name}: {data_yaml(value, arrays)}" for name, value in values.items()]
    lines.append("  steps:")
    for step in case.steps:
        lines.append(f"    - run: {_text(step.run)}")
        lines += [f"      {key}: {text}".rstrip() for key, text in _step_keys(step, arrays).items()]
    return "\n".join(lines) + "\n"


def wording_yaml(wording: Wording) -> str:
    if wording.en == wording.vi:
        return _text(wording.en)
    return f"{{en: {_scalar(wording.en)}, vi: {_scalar(wording.vi)}}}"


def _step_keys(step: Step, arrays: Arrays) -> dict[str, str]:
    keys = {}
    if ready := step.gradient or step.score:
        fields = ", ".join(f"{name}: {_scalar(x)}" for name, x in ready._asdict().items())
        keys["gradient" if step.gradient else "score"] = f"{{{fields}}}"
    elif step.expected is not Absent.NO_VALUE:
        value = expected_yaml(step.expected, arrays) if step.has_expected else ""
        keys["recorded" if step.is_recorded else "equals"] = value
    if step.example is not Absent.NO_VALUE:
        keys["example"] = expected_yaml(step.example, arrays)
    if step.tolerance != Step.tolerance or step.gradient:
        keys["tolerance"] = _scalar(step.tolerance)
    words = {
        "compare": step.compare,
        "dtype": step.dtype,
        "raises": step.raises,
        "message": step.message,
        "check": step.check,
        "shape": "any" if step.any_shape else None,
        "as": step.keep_as,
    }
    return keys | {key: _text(word) for key, word in words.items() if word is not None}


def _looks_special(mapping: dict[Any, Any]) -> bool:
    return "file" in mapping or list(mapping) == ["literal"] or is_table_form(mapping)


def _as_lists(value: Any) -> Any:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    return [_as_lists(item) for item in value] if isinstance(value, list | tuple) else value


def _key(key: Any) -> str:
    if isinstance(key, tuple):
        raise NotPlain("dict with tuples for keys")
    return _scalar(key)


def _literal(value: Any) -> str:
    value = value.tolist() if isinstance(value, np.ndarray) else value
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    return _scalar(value)


def _text(text: str) -> str:
    """Write the value of a key that is always read as text, in quotes only if it needs them."""
    return text if _PLAIN.fullmatch(text) else _scalar(text)


def _scalar(value: Any) -> str:
    if isinstance(value, float):
        if not math.isfinite(value):
            return repr(float(value)).replace("inf", ".inf").replace("nan", ".nan")
        # Editors follow YAML 1.1, in which 1e-05 without a point is text.
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(float(value)))
    if value is None or isinstance(value, int | str):
        text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
        return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    raise NotPlain(getattr(value, "kind", type(value).__name__))
