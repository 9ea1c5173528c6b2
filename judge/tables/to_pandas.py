"""Make the DataFrame or Series that a table stands for, as an object or as source code."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from judge.tables.model import Column, Table

Fields = tuple[Any, ...]


def fields_of(table: Table) -> Fields:
    """Return the arguments of `to_pandas`, which hold no class of the judge's."""
    columns = [vars(column) for column in table.columns]
    index = [vars(level) for level in table.index]
    return table.kind, table.rows, columns, index


def to_pandas(kind: str, rows: int, columns: list[Any], index: list[Any]) -> Any:
    """Return the object, or None for a table that no pandas here could have made."""
    try:
        pd = import_module("pandas")
        parts = [_series(pd, Column(**fields)) for fields in columns]
        if kind == "Series":
            made = parts[0]
        else:
            made = pd.DataFrame(dict(enumerate(parts)), index=pd.RangeIndex(rows))
            made.columns = pd.Index([fields["name"] for fields in columns])
        levels = [_series(pd, Column(**fields)) for fields in index]
        if len(levels) > 1:
            made.index = pd.MultiIndex.from_arrays(levels)
        elif levels:
            made.index = pd.Index(levels[0])
    except (ImportError, TypeError, ValueError, NotImplementedError):
        return None
    return made


def _dtype_name(column: Column) -> str | None:
    """Return the column's dtype, or None for text, which gets what this pandas gives text."""
    return None if column.dtype == "str" else column.dtype


def _series(pd: Any, column: Column) -> Any:
    """Return the column as a Series, of objects if its values do not fit its dtype."""
    try:
        dtype = _dtype_name(column)
        if dtype == "category":
            dtype = pd.CategoricalDtype(column.categories, column.ordered)
        return pd.Series(column.values, dtype=dtype, name=column.name, copy=True)
    except (TypeError, ValueError, LookupError, OverflowError):
        return pd.Series(column.values, dtype=object, name=column.name, copy=True)


def pandas_source(table: Table, literal: Callable[[Any], str]) -> str:
    """Return an expression that makes the object, and that needs no import before it."""

    def series(column: Column) -> str:
        dtype = repr(_dtype_name(column))
        if column.dtype == "category":
            dtype = f"pd.CategoricalDtype({literal(column.categories)}, {column.ordered})"
        return f"pd.Series({literal(column.values.tolist())}, dtype={dtype}, name={name(column)})"

    def name(column: Column) -> str:
        if isinstance(column.name, tuple):
            return f"tuple({literal(list(column.name))})"
        return literal(column.name)

    if table.is_series:
        made = series(table.columns[0])
    elif table.columns:
        names = ", ".join(map(name, table.columns))
        made = f"pd.concat([{', '.join(map(series, table.columns))}], axis=1)"
        made += f".set_axis(pd.Index([{names}]), axis=1)"
    else:
        made = f"pd.DataFrame(index=range({table.rows}))"
    levels = ", ".join(map(series, table.index))
    if len(table.index) > 1:
        made += f".set_axis(pd.MultiIndex.from_arrays([{levels}]))"
    elif table.index:
        made += f".set_axis({levels})"
    return f"(lambda pd: {made})(__import__('pandas'))"
