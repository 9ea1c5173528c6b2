"""Make values and untrusted text short and safe enough to show."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from judge.grading.compare import unboxed

# Controls, line and direction overrides, lone surrogates, and what XML cannot hold.
_HARMFUL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape_controls(text: str) -> str:
    return _HARMFUL.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return escape_controls(text).replace("\n", "\\n").replace("\t", " ")


def show(value: Any, width: int = 100) -> str:
    """Return the plain value as Python would print it, cut to about `width` characters."""
    text = ""
    for piece in _pieces(value):
        if len(text) + len(piece) > width:
            size = f" (shape {value.shape})" if isinstance(value, np.ndarray) else ""
            return escape_controls(f"{text or piece[:width]}...{size}")
        text += piece
    return escape_controls(text)


def _pieces(value: Any) -> Iterator[str]:
    value = unboxed(value)
    if isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(value.items()):
            yield f"{', ' if index else ''}{show(key)}: "
            yield from _pieces(item)
        yield "}"
    elif isinstance(value, list | tuple | np.ndarray):
        yield "["
        for index, item in enumerate(value):
            yield ", " if index else ""
            yield from _pieces(item)
        yield "]"
    else:
        yield repr(value[:1000] if isinstance(value, str | bytes) else value)


def excerpt(prints: str, lines: int = 10, width: int = 200) -> str:
    """Return the first and last few lines of what was printed."""
    found = prints.replace("\r\n", "\n").rstrip().split("\n")
    if len(found) > lines:
        found = [*found[: lines // 2], "...", *found[-lines // 2 :]]
    return "\n".join(escape_controls(line[:width] + "..." * (len(line) > width)) for line in found)
