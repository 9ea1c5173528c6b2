"""Convert a table to and from the lists and dicts in which the judge stores it."""

from typing import Any

import msgspec
import numpy as np

from judge.problem.faults import DataFileError
from judge.tables import Column, Table, as_column


class _Column(msgspec.Struct, forbid_unknown_fields=True):
    name: Any
    dtype: str
    values: list[Any]
    categories: list[Any] | None = None
    ordered: bool = False


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    kind: str
    rows: int
    columns: list[_Column]
    index: list[_Column] = []


def stored_form(table: Table) -> dict[str, Any]:
    """Return the table as lists and dicts."""
    form = {"kind": table.kind, "rows": table.rows, "columns": list(map(_stored, table.columns))}
    if table.index:
        form["index"] = list(map(_stored, table.index))
    return form


def table_from(form: Any) -> Table:
    """Return the table that `stored_form` gave this for, or raise `DataFileError`."""
    try:
        stored = msgspec.convert(form, _Table)
        columns = tuple(map(_column, stored.columns))
        index = tuple(map(_column, stored.index))
        return Table(stored.kind, stored.rows, columns, index)
    except (msgspec.ValidationError, TypeError, ValueError, OverflowError) as error:
        cure = 'Name a .csv file, or have "judge record" write it again.'
        raise DataFileError(f"is not a table as the judge stores one ({error}). {cure}") from None


def _stored(column: Column) -> dict[str, Any]:
    form = {"name": column.name, "dtype": column.dtype, "values": column.values.tolist()}
    if column.categories is None:
        return form
    return form | {"categories": column.categories, "ordered": column.ordered}


def _column(stored: _Column) -> Column:
    name = tuple(stored.name) if isinstance(stored.name, list) else stored.name
    values = as_column(stored.values)
    kinds = set(map(type, values))
    # pandas's Int64 and boolean allow gaps. With none, they fit numpy's int64 and bool.
    dtype = stored.dtype.lower().replace("boolean", "bool")
    for kind, prefixes in ((float, "float"), (int, ("int", "uint")), (bool, "bool")):
        if kinds <= {kind} and dtype.startswith(prefixes) and dtype in np.sctypeDict:
            values = values.astype(dtype)
    return Column(name, values, stored.dtype, stored.categories, stored.ordered)
