"""Find where a DataFrame or a Series first differs from a table, a list or a dict."""

import contextlib
import datetime
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from judge.tables import Column, Table, as_column, is_missing
from judge.tables.from_pandas import time_text


class Part(Enum):
    """Names the part of a table that differs."""

    KIND = auto()
    MISSING_COLUMN = auto()
    COLUMN_IN_INDEX = auto()
    EXTRA_COLUMN = auto()
    COLUMN_ORDER = auto()
    SHAPE = auto()
    MISSING_ROW = auto()
    EXTRA_ROW = auto()
    ROW_ORDER = auto()
    LABEL = auto()
    TIMES = auto()
    CELL = auto()


class Mismatch(NamedTuple):
    part: Part
    got: Any = None
    expected: Any = None
    row: Any = None
    column: Any = None
    """The column's name, or None in a Series."""


class TableComparison:
    """Compares tables, and leaves their plain values to `differ`.

    `differ(got, expected, tolerance)` returns a difference with a `path`, or None.
    """

    def __init__(self, differ: Callable[..., Any], tolerance: float | None) -> None:
        self._differ, self._tolerance = differ, tolerance

    def mismatch(self, got: Any, expected: Any) -> Mismatch | None:
        if isinstance(expected, Table):
            if _is_flat(got) and expected.is_series and not expected.index:
                got = _as_series(got)
            if isinstance(got, Table) and got.kind == expected.kind:
                return self._with_table(got, expected)
        elif isinstance(expected, dict):
            return (self._by_label if got.is_series else self._by_column)(got, expected)
        elif isinstance(expected, list | tuple | np.ndarray):
            return self._by_position(got, expected)
        return Mismatch(Part.KIND)

    def _with_table(self, got: Table, expected: Table) -> Mismatch | None:
        if not got.is_series:
            if found := _other_columns(got, expected.names):
                return found
            if list(map(_key, got.names)) != list(map(_key, expected.names)):
                if self._tolerance is not None:
                    return Mismatch(Part.COLUMN_ORDER, got.names, expected.names)
                got, expected = map(_with_sorted_columns, (got, expected))
        if got.rows != expected.rows:
            return Mismatch(Part.SHAPE, got.shape, expected.shape)
        return self._labels(got, expected) or self._cells(got, expected.columns)

    def _labels(self, got: Table, expected: Table) -> Mismatch | None:
        if self._tolerance is None or not got.rows or _only_numbering_differs(got, expected):
            return None
        rows: list[int | None] = [0]
        if len(got.levels) == len(expected.levels):
            rows = list(map(self._first_row, got.levels, expected.levels))
        if (row := min((row for row in rows if row is not None), default=None)) is None:
            return None
        own, wanted = (Counter(_key(t.label(i)) for i in range(t.rows)) for t in (got, expected))
        part = Part.ROW_ORDER if own == wanted else Part.LABEL
        return Mismatch(part, got.label(row), expected.label(row), row)

    def _cells(self, got: Table, columns: tuple[Column, ...]) -> Mismatch | None:
        found = []
        for own, wanted in zip(got.columns, columns, strict=True):
            name = None if got.is_series else own.name
            if wanted.holds_times and own.dtype in ("str", "string") and got.rows:
                return Mismatch(Part.TIMES, column=name)
            if (row := self._first_row(own, wanted)) is not None:
                cells = own.values[row], wanted.values[row]
                found.append((row, Mismatch(Part.CELL, *cells, got.label(row), name)))
        return min(found, key=lambda pair: pair[0])[1] if found else None

    def _first_row(self, got: Column, expected: Column) -> int | None:
        own, wanted = got.values, expected.values
        if self._tolerance is None:
            # A checker may allow any order, so a gap can stand where the model has a value.
            filled = [next((x for x in each if not is_missing(x)), None) for each in (own, wanted)]
            is_known = all(each is not None for each in filled)
            return 0 if is_known and self._differ(*filled, None) else None
        if got.holds_times and not expected.holds_times:
            wanted = as_column([_as_time(item) for item in wanted.tolist()])
        difference = self._differ(own, wanted, self._tolerance)
        return difference.path[0] if difference else None

    def _by_position(self, got: Table, expected: Any) -> Mismatch | None:
        if got.rows != len(expected):
            return Mismatch(Part.SHAPE, got.shape, _shape(expected))
        if got.is_series:
            return self._cells(got, _as_series(expected).columns)
        if not got.rows:
            return None
        if all(isinstance(row, dict) and row.keys() == expected[0].keys() for row in expected):
            return self._by_column(got, {k: [row[k] for row in expected] for k in expected[0]})
        if not all(_is_sequence(row) and len(row) == len(got.columns) for row in expected):
            return Mismatch(Part.SHAPE, got.shape, _shape(expected))
        columns = expected.T if getattr(expected, "ndim", 1) == 2 else zip(*expected, strict=True)
        return self._cells(got, tuple(_as_series(column).columns[0] for column in columns))

    def _by_column(self, got: Table, expected: dict[Any, Any]) -> Mismatch | None:
        parts: dict[Any, list[Column]] = {}
        if got.columns and all(isinstance(name, tuple) and name[1:] for name in got.names):
            for column in got.columns:
                top, *rest = column.name
                inner = replace(column, name=tuple(rest) if rest[1:] else rest[0])
                parts.setdefault(_key(top), []).append(inner)
        tops = replace(got, columns=tuple(replace(c[0], name=top) for top, c in parts.items()))
        if found := _other_columns(tops if parts else got, list(expected)):
            return found
        columns = {_key(column.name): column for column in got.columns}
        for name, wanted in expected.items():
            if not parts:
                own = got.series(columns[_key(name)])
            elif [column.name for column in parts[_key(name)]] == [""]:
                own = got.series(parts[_key(name)][0])
            else:
                own = replace(got, columns=tuple(parts[_key(name)]))
            if found := self.mismatch(own, wanted):
                return found._replace(column=name if found.column is None else (name, found.column))
        return None

    def _by_label(self, got: Table, expected: dict[Any, Any]) -> Mismatch | None:
        wanted = dict(_flattened(expected, len(got.levels)))
        keys = {_key(label): label for label in wanted}
        is_time = len(got.index) == 1 and got.index[0].holds_times
        keys = {_as_time(key): label for key, label in keys.items()} if is_time else keys
        cells = []
        for row in range(got.rows):
            if (key := _key(got.label(row))) not in keys:
                return Mismatch(Part.EXTRA_ROW, row=got.label(row))
            cells.append(wanted[keys.pop(key)])
        for label in keys.values():
            return Mismatch(Part.MISSING_ROW, row=label)
        return self._cells(got, _as_series(cells).columns)


def in_form_of(value: Any, expected: Any) -> Any:
    """Return an answer that has the expected shape as a table only if a table is expected."""
    if isinstance(expected, Table):
        return _as_series(value) if expected.is_series and _is_flat(value) else value
    if not isinstance(value, Table) or not value.columns or not _is_sequence(expected):
        return value
    columns = [column.values for column in value.columns]
    return columns[0] if value.is_series else np.column_stack(columns)


def _other_columns(got: Table, names: list[Any]) -> Mismatch | None:
    own, wanted = Counter(map(_key, got.names)), Counter(map(_key, names))
    if missing := [name for name in names if own[_key(name)] < wanted[_key(name)]]:
        if any(level.name == missing[0] for level in got.index):
            return Mismatch(Part.COLUMN_IN_INDEX, column=missing[0])
        extra = [name for name in got.names if _key(name) not in wanted]
        return Mismatch(Part.MISSING_COLUMN, extra, missing)
    extra = [name for name in got.names if own[_key(name)] > wanted[_key(name)]]
    return Mismatch(Part.EXTRA_COLUMN, extra) if extra else None


def _only_numbering_differs(got: Table, expected: Table) -> bool:
    """Return whether `reset_index(drop=True)` could be all that parts the two indexes."""
    # The labels of a Series are often half of the answer, as after `value_counts`.
    if expected.index and (got.index or got.is_series):
        return False
    index = got.index or expected.index
    return len(index) < 2 and all(c.name is None and c.values.dtype.kind in "iu" for c in index)


def _with_sorted_columns(table: Table) -> Table:
    return replace(table, columns=tuple(sorted(table.columns, key=lambda c: repr(_key(c.name)))))


def _key(label: Any) -> Any:
    """Return a label as text, since the header of a CSV cannot tell 2020 from "2020"."""
    if isinstance(label, tuple):
        return tuple(map(_key, label))
    if is_missing(label):
        return "nan"
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


def _flattened(mapping: dict[Any, Any], levels: int) -> list[tuple[Any, Any]]:
    """Return the labels and values of dicts that are nested once for each level of an index."""
    if levels == 1 or not all(isinstance(inner, dict) for inner in mapping.values()):
        return list(mapping.items())
    return [
        ((top, *(rest if isinstance(rest, tuple) else [rest])), value)
        for top, inner in mapping.items()
        for rest, value in _flattened(inner, levels - 1)
    ]


def _as_time(item: Any) -> Any:
    with contextlib.suppress(TypeError, ValueError):
        return time_text(datetime.datetime.fromisoformat(item))
    return item


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _is_flat(value: Any) -> bool:
    return _is_sequence(value) and getattr(value, "ndim", 1) == 1


def _shape(value: Any) -> tuple[int, ...]:
    has_rows = len(value) and (_is_sequence(value[0]) or isinstance(value[0], dict))
    return (len(value), len(value[0])) if has_rows else (len(value),)


def _as_series(items: Any) -> Table:
    if isinstance(items, np.ndarray) and items.ndim == 1 and items.dtype.kind in "biuf":
        return Table("Series", len(items), (Column(None, items, items.dtype.name),))
    values = as_column(items.tolist() if isinstance(items, np.ndarray) else items)
    is_real = all(type(item) in (int, float) for item in values)
    return Table("Series", len(values), (Column(None, values, "float64" if is_real else "object"),))
