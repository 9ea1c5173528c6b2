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
    """Holds where and how a table first differs from what is expected."""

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
        self._differ = differ
        self._tolerance = tolerance

    def mismatch(self, got: Any, expected: Any) -> Mismatch | None:
        """Return the first difference between two values, of which at least one is a table."""
        if isinstance(expected, Table):
            if _is_flat(got) and expected.is_series and not expected.index:
                got = _as_series(got)
            if isinstance(got, Table) and got.kind == expected.kind:
                return self._with_table(got, expected)
        elif isinstance(expected, dict):
            if got.is_series:
                return self._by_label(got, expected)
            return self._by_column(got, expected)
        elif isinstance(expected, list | tuple | np.ndarray):
            return self._by_position(got, expected)
        return Mismatch(Part.KIND)

    def _with_table(self, got: Table, expected: Table) -> Mismatch | None:
        """Compare two tables of one kind: their columns, then their labels, then their cells."""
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
        """Return the first row whose label differs, unless the labels only number the rows."""
        if self._tolerance is None or not got.rows or _only_numbering_differs(got, expected):
            return None
        row = 0
        if len(got.levels) == len(expected.levels):
            first_rows = map(self._first_row, got.levels, expected.levels)
            differing = [each for each in first_rows if each is not None]
            if not differing:
                return None
            row = min(differing)
        if _label_counts(got) == _label_counts(expected):
            return Mismatch(Part.ROW_ORDER, got.label(row), expected.label(row), row)
        return Mismatch(Part.LABEL, got.label(row), expected.label(row), row)

    def _cells(self, got: Table, columns: tuple[Column, ...]) -> Mismatch | None:
        """Return the topmost cell that differs from these columns, which are taken in order."""
        by_row: dict[int, Mismatch] = {}
        for own, wanted in zip(got.columns, columns, strict=True):
            name = None if got.is_series else own.name
            if wanted.holds_times and own.dtype in ("str", "string") and got.rows:
                return Mismatch(Part.TIMES, column=name)
            row = self._first_row(own, wanted)
            if row is not None and row not in by_row:
                cells = own.values[row], wanted.values[row]
                by_row[row] = Mismatch(Part.CELL, *cells, got.label(row), name)
        if not by_row:
            return None
        return by_row[min(by_row)]

    def _first_row(self, got: Column, expected: Column) -> int | None:
        """Return the first row in which two columns differ, or None."""
        own, wanted = got.values, expected.values
        if self._tolerance is None:
            # A checker may allow any order, so a gap can stand where the model has a value.
            own, wanted = _first_filled(own), _first_filled(wanted)
            if own is not None and wanted is not None and self._differ(own, wanted, None):
                return 0
            return None
        if got.holds_times and not expected.holds_times:
            wanted = as_column([_as_time(item) for item in wanted.tolist()])
        difference = self._differ(own, wanted, self._tolerance)
        if difference is None:
            return None
        return int(difference.path[0])

    def _by_position(self, got: Table, expected: Any) -> Mismatch | None:
        """Compare a table with a list of values, of rows or of records, whatever its labels."""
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
        if getattr(expected, "ndim", 1) == 2:
            columns = expected.T
        else:
            columns = zip(*expected, strict=True)
        return self._cells(got, tuple(_as_series(column).columns[0] for column in columns))

    def _by_column(self, got: Table, expected: dict[Any, Any]) -> Mismatch | None:
        """Compare a DataFrame with a dict of columns, nested if its names have several levels."""
        nested = _columns_by_top_name(got)
        top_level = got
        if nested:
            tops = tuple(replace(inner[0], name=top) for top, inner in nested.items())
            top_level = replace(got, columns=tops)
        if found := _other_columns(top_level, list(expected)):
            return found
        columns = {_key(column.name): column for column in got.columns}
        for name, wanted in expected.items():
            if nested:
                own = _part_of(got, nested[_key(name)])
            else:
                own = got.series(columns[_key(name)])
            if found := self.mismatch(own, wanted):
                if found.column is None:
                    return found._replace(column=name)
                return found._replace(column=(name, found.column))
        return None

    def _by_label(self, got: Table, expected: dict[Any, Any]) -> Mismatch | None:
        """Compare a Series with a dict from labels to values, whatever the order of its rows."""
        wanted = dict(_flattened(expected, len(got.levels)))
        unseen = {_key(label): label for label in wanted}
        if len(got.index) == 1 and got.index[0].holds_times:
            unseen = {_as_time(key): label for key, label in unseen.items()}
        cells = []
        for row in range(got.rows):
            key = _key(got.label(row))
            if key not in unseen:
                return Mismatch(Part.EXTRA_ROW, row=got.label(row))
            cells.append(wanted[unseen.pop(key)])
        if unseen:
            return Mismatch(Part.MISSING_ROW, row=next(iter(unseen.values())))
        return self._cells(got, _as_series(cells).columns)


def in_form_of(value: Any, expected: Any) -> Any:
    """Return an answer that has the expected shape as a table only if a table is expected."""
    if isinstance(expected, Table):
        if expected.is_series and _is_flat(value):
            return _as_series(value)
        return value
    if not isinstance(value, Table) or not value.columns or not _is_sequence(expected):
        return value
    if value.is_series:
        return value.columns[0].values
    return np.column_stack([column.values for column in value.columns])


def _columns_by_top_name(table: Table) -> dict[Any, list[Column]]:
    """Group the columns by the first level of their names, or return {} if they have only one."""
    groups: dict[Any, list[Column]] = {}
    if not all(isinstance(name, tuple) and len(name) > 1 for name in table.names):
        return groups
    for column in table.columns:
        top, rest = column.name[0], column.name[1:]
        if len(rest) == 1:
            rest = rest[0]
        groups.setdefault(_key(top), []).append(replace(column, name=rest))
    return groups


def _part_of(table: Table, columns: list[Column]) -> Table:
    """Return the table with only the columns that stand under one top name."""
    # Among names of two levels, pandas fills out a plain name with "".
    if [column.name for column in columns] == [""]:
        return table.series(columns[0])
    return replace(table, columns=tuple(columns))


def _label_counts(table: Table) -> Counter[Any]:
    return Counter(_key(table.label(row)) for row in range(table.rows))


def _first_filled(values: Any) -> Any:
    """Return the first value that is not missing, or None."""
    return next((value for value in values if not is_missing(value)), None)


def _other_columns(got: Table, names: list[Any]) -> Mismatch | None:
    """Return the columns that the table lacks or has in excess, whatever their order."""
    own, wanted = Counter(map(_key, got.names)), Counter(map(_key, names))
    if missing := [name for name in names if own[_key(name)] < wanted[_key(name)]]:
        if any(level.name == missing[0] for level in got.index):
            return Mismatch(Part.COLUMN_IN_INDEX, column=missing[0])
        extra = [name for name in got.names if _key(name) not in wanted]
        return Mismatch(Part.MISSING_COLUMN, extra, missing)
    if extra := [name for name in got.names if own[_key(name)] > wanted[_key(name)]]:
        return Mismatch(Part.EXTRA_COLUMN, extra)
    return None


def _only_numbering_differs(got: Table, expected: Table) -> bool:
    """Return whether `reset_index(drop=True)` could be all that parts the two indexes."""
    # The labels of a Series are often half of the answer, as after `value_counts`.
    if expected.index and (got.index or got.is_series):
        return False
    index = got.index or expected.index
    if len(index) > 1:
        return False
    return all(level.name is None and level.values.dtype.kind in "iu" for level in index)


def _with_sorted_columns(table: Table) -> Table:
    columns = sorted(table.columns, key=lambda column: repr(_key(column.name)))
    return replace(table, columns=tuple(columns))


def _key(label: Any) -> Any:
    """Return a label as text, since the header of a CSV cannot tell 2020 from "2020"."""
    if isinstance(label, tuple):
        return tuple(map(_key, label))
    if is_missing(label):
        return "nan"
    if isinstance(label, float) and label.is_integer():
        return str(int(label))
    return str(label)


def _flattened(mapping: dict[Any, Any], levels: int) -> list[tuple[Any, Any]]:
    """Return the labels and values of dicts that are nested once for each level of an index."""
    if levels == 1 or not all(isinstance(inner, dict) for inner in mapping.values()):
        return list(mapping.items())
    items = []
    for top, inner in mapping.items():
        for rest, value in _flattened(inner, levels - 1):
            if isinstance(rest, tuple):
                items.append(((top, *rest), value))
            else:
                items.append(((top, rest), value))
    return items


def _as_time(item: Any) -> Any:
    """Return an ISO date or time as a table's column holds it, and anything else as it is."""
    with contextlib.suppress(TypeError, ValueError):
        return time_text(datetime.datetime.fromisoformat(item))
    return item


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _is_flat(value: Any) -> bool:
    return _is_sequence(value) and getattr(value, "ndim", 1) == 1


def _shape(value: Any) -> tuple[int, ...]:
    """Return the shape that a list of values, rows or records would have as a table."""
    if len(value) and (_is_sequence(value[0]) or isinstance(value[0], dict)):
        return len(value), len(value[0])
    return (len(value),)


def _as_series(items: Any) -> Table:
    """Return a flat sequence as a Series with no labels of its own."""
    if isinstance(items, np.ndarray):
        if items.ndim == 1 and items.dtype.kind in "biuf":
            return Table("Series", len(items), (Column(None, items, items.dtype.name),))
        items = items.tolist()
    values = as_column(items)
    is_real = all(type(item) in (int, float) for item in values)
    dtype = "float64" if is_real else "object"
    return Table("Series", len(values), (Column(None, values, dtype),))
