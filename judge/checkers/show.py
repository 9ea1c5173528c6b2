"""Write a value as short text for a message."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from judge.checkers.compare import unboxed
from judge.language.safe_text import escape_controls
from judge.tables import Table


def show(value: Any, width: int = 100, *, sized: bool = True) -> str:
    """Return the plain value as Python would print it, cut to about `width` characters.

    An array or a table that is cut ends with its size, unless `sized` is false.
    """
    if isinstance(value, Table):
        return _table(value, width, sized)
    text = ""
    for piece in _pieces(value):
        if len(text) + len(piece) > width:
            text = f"{text or piece[:width]}..."
            if sized and isinstance(value, np.ndarray):
                text += f" {_size(value.shape)}"
            break
        text += piece
    return escape_controls(text)


def _size(shape: tuple[int, ...]) -> str:
    """Return the size without words, since one shown value serves every language."""
    if len(shape) == 1:
        return f"(n = {shape[0]})"
    return f"({' x '.join(map(str, shape))})"


def _table(table: Table, width: int, sized: bool) -> str:
    """Return as many of the first rows as fit, so that every column is seen if it can be."""
    for rows in range(min(table.rows, 12), -1, -1):
        text = "".join(itertools.islice(_table_pieces(table, rows), width))
        if len(text) <= width or rows <= 1:
            break
    is_too_wide = len(text) > width
    if is_too_wide:
        text = f"{text[:width]}..."
    if sized and (is_too_wide or rows < table.rows):
        text += f" {_size(table.shape)}"
    return escape_controls(text)


def _table_pieces(table: Table, rows: int) -> Iterator[str]:
    """Yield the text of a table's first rows, as a call that would make it."""

    def listed(items: Any) -> str:
        shown = [show(item, 40) for item in items]
        if rows < table.rows:
            shown.append("...")
        return f"[{', '.join(shown)}]"

    yield f"{table.kind}("
    if table.is_series:
        yield listed(table.columns[0].values[:rows])
    else:
        yield "{"
        separator = ""
        for column in table.columns:
            yield f"{separator}{show(column.name, 40)}: {listed(column.values[:rows])}"
            separator = ", "
        yield "}"
    if table.index:
        yield f", index={listed(map(table.label, range(rows)))})"
    else:
        yield ")"


def _pieces(value: Any) -> Iterator[str]:
    """Yield a value's text bit by bit, so that what is never shown is never written."""
    value = unboxed(value)
    if isinstance(value, Table):
        # Cells can hold tables, so showing them here could take exponential time.
        yield f"<{value.kind} {_size(value.shape)}>"
    elif isinstance(value, dict):
        yield "{"
        separator = ""
        for key, item in value.items():
            yield f"{separator}{show(key)}: "
            yield from _pieces(item)
            separator = ", "
        yield "}"
    elif isinstance(value, list | tuple | np.ndarray):
        yield "["
        for index, item in enumerate(value):
            if index:
                yield ", "
            yield from _pieces(item)
        yield "]"
    elif isinstance(value, str | bytes):
        yield repr(value[:1000])
    else:
        yield repr(value)
