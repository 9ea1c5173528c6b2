"""Write a case as YAML that needs no data file, so that it can be pasted from a terminal."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from judge.language import Wording
from judge.problem import Case, Step
from judge.problem.arrays import as_recorded
from judge.problem.writing import Arrays, case_yaml, holds_array, reads_back


def inline_case_yaml(case: Case, name: str) -> str:
    """Return the case's YAML under this name, with every array written out."""
    # YAML has no way to say float32, an array of text or a list of arrays, so a step rebuilds it.
    rebuilt = [
        Step(f"{key} = {_rebuild_expression(key, value)}")
        for key, value in case.data.items()
        if not _is_written_out(value)
    ]
    steps = [replace(step, expected=as_recorded(step.expected, math.inf)) for step in case.steps]
    pasted = Case(
        name=Wording(name, name),
        group=case.group,
        steps=(*rebuilt, *steps),
        data={key: _written_out(value) for key, value in case.data.items()},
        secret={key: _written_out(value) for key, value in case.secret.items()},
    )
    return case_yaml(pasted, Arrays("data", most_inline=math.inf))


def _is_written_out(value: Any) -> bool:
    """Return whether plain YAML reads back as this very value."""
    if isinstance(value, dict):
        return all(map(_is_written_out, value.values()))
    if isinstance(value, np.ndarray):
        return reads_back(value)
    return not holds_array(value)


def _written_out(value: Any) -> Any:
    if _is_written_out(value):
        return value
    return as_recorded(value, math.inf)


def _rebuild_expression(source: str, value: Any) -> str:
    """Return an expression that rebuilds the value from its lists, which are named `source`."""
    if isinstance(value, np.ndarray):
        dtype = "str" if value.dtype.kind == "U" else value.dtype.name
        array = f"np.array({source}, dtype={dtype!r})"
        if not value.size:
            # An empty list does not tell the other lengths.
            return f"{array}.reshape({value.shape})"
        return array
    if not holds_array(value):
        return source
    parts = []
    if isinstance(value, dict):
        for key, item in value.items():
            rebuilt = _rebuild_expression(f"{source}[{key!r}]", item)
            parts.append(f"({key!r}, {rebuilt})")
        return f"dict([{', '.join(parts)}])"
    for index, item in enumerate(value):
        parts.append(_rebuild_expression(f"{source}[{index}]", item))
    return f"[{', '.join(parts)}]"
