"""Define a table and its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

# A child names the dtype, and pandas would take some names as a library or a file to open.
_DTYPE = re.compile(
    r"(u?int|U?Int)(8|16|32|64)|[fF]loat(32|64)|float16|bool|boolean|str|string|object|category"
    r"|timedelta64\[[mun]?s\]|datetime64\[[mun]?s(, [A-Z][\w/+:-]{1,40})?\]"
)


@dataclass(frozen=True, eq=False)
class Column:
    """Holds one column, or one level of an index."""

    name: Any
    values: Any
    """A 1-D array of numbers, booleans or objects. A gap is NaN, and a date is its ISO text."""
    dtype: str = "object"
    """What pandas calls the column's type."""
    categories: list[Any] | None = None
    ordered: bool = False

    def __post_init__(self) -> None:
        parts = self.name if isinstance(self.name, tuple) else (self.name,)
        if not all(part is None or isinstance(part, str | int | float) for part in parts):
            raise ValueError("a name is not a label")
        if not isinstance(self.values, np.ndarray) or self.values.ndim != 1:
            raise ValueError("a column is not flat")
        if not _DTYPE.fullmatch(self.dtype):
            object.__setattr__(self, "dtype", "object")

    @property
    def holds_times(self) -> bool:
        return self.dtype.startswith(("datetime", "timedelta"))

    def take(self, rows: Any) -> "Column":
        return replace(self, values=self.values[rows])


@dataclass(frozen=True, eq=False)
class Table:
    """Stands for a DataFrame or a Series."""

    kind: str
    rows: int
    columns: tuple[Column, ...]
    index: tuple[Column, ...] = ()
    """The levels of the row labels. The default index, 0, 1, 2, ..., has none."""

    def __post_init__(self) -> None:
        if self.kind != "DataFrame" and (self.kind, len(self.columns)) != ("Series", 1):
            raise ValueError("it is neither a DataFrame nor a Series of one column")
        lengths = {len(column.values) for column in (*self.index, *self.columns)}
        if type(self.rows) is not int or self.rows < 0 or lengths - {self.rows}:
            raise ValueError('a column is not as long as "rows" says')

    @property
    def is_series(self) -> bool:
        return self.kind == "Series"

    @property
    def shape(self) -> tuple[int, ...]:
        if self.is_series:
            return (self.rows,)
        return (self.rows, len(self.columns))

    @property
    def names(self) -> list[Any]:
        return [column.name for column in self.columns]

    @property
    def levels(self) -> tuple[Column, ...]:
        """Return the levels of the index, with the default one written out."""
        return self.index or (Column(None, np.arange(self.rows), "int64"),)

    def label(self, row: int) -> Any:
        """Return a row's label, which is a tuple if the index has several levels."""
        parts = tuple(level.values.item(row) for level in self.index) or (row,)
        return parts if len(parts) > 1 else parts[0]

    def series(self, column: Column) -> "Table":
        """Return one column as a Series with this table's index."""
        return Table("Series", self.rows, (column,), self.index)

    def take(self, rows: Sequence[int]) -> "Table":
        """Return the table of these rows. A default index stays one."""
        at = np.asarray(rows, dtype=np.intp)
        columns = tuple(column.take(at) for column in self.columns)
        index = tuple(level.take(at) for level in self.index)
        return Table(self.kind, len(at), columns, index)


def as_column(items: Sequence[Any]) -> Any:
    """Return the items as a 1-D array of objects, with NaN for each gap."""
    return np.fromiter((np.nan if item is None else item for item in items), object, len(items))


def is_missing(value: Any) -> bool:
    """Return whether the value is None or NaN."""
    return value is None or (isinstance(value, float) and value != value)


def holds_table(value: Any) -> bool:
    """Return whether the value is a table, or has one at any depth."""
    if isinstance(value, dict):
        return any(map(holds_table, value.values()))
    if isinstance(value, list | tuple):
        return any(map(holds_table, value))
    return isinstance(value, Table)
