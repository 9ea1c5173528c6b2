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
            size = f" {_size(value.shape)}" if sized and isinstance(value, np.ndarray) else ""
            return escape_controls(f"{text or piece[:width]}...{size}")
        text += piece
    return escape_controls(text)


def _size(shape: tuple[int, ...]) -> str:
    """Return the size without words, since one shown value serves every language."""
    if len(shape) < 2:
        return f"(n = {shape[0]})" if shape else "()"
    return f"({' x '.join(map(str, shape))})"


def _table(table: Table, width: int, sized: bool) -> str:
    """Return as many of the first rows as fit, so that every column is seen if it can be."""
    for rows in range(min(table.rows, 12), -1, -1):
        text = "".join(itertools.islice(_table_pieces(table, rows), width))
        if len(text) <= width or rows <= 1:
            break
    size = f" {_size(table.shape)}" if sized and (rows < table.rows or len(text) > width) else ""
    return escape_controls(text[:width] + "..." * (len(text) > width) + size)


def _table_pieces(table: Table, rows: int) -> Iterator[str]:
    def listed(items: Any) -> str:
        return f"[{', '.join([*(show(x, 40) for x in items), *['...'] * (rows < table.rows)])}]"

    yield f"{table.kind}("
    if table.is_series:
        yield listed(table.columns[0].values[:rows])
    else:
        yield "{"
        for at, column in enumerate(table.columns):
            yield f"{', ' if at else ''}{show(column.name, 40)}: {listed(column.values[:rows])}"
        yield "}"
    yield f", index={listed(map(table.label, range(rows)))})" if table.index else ")"


def _pieces(value: Any) -> Iterator[str]:
    value = unboxed(value)
    if isinstance(value, Table):
        # Cells can hold tables, so showing them here could take exponential time.
        yield f"<{value.kind} {_size(value.shape)}>"
    elif isinstance(value, dict):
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
