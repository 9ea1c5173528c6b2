"""Turn a table into plain rows, for the checks that work on lists."""

from typing import Any

from judge.tables.model import Table


def plain_rows(value: Any) -> Any:
    """Return a table's cells as a list of rows, flat for a Series, and any other value as it is."""
    if not isinstance(value, Table):
        return value
    columns = [column.values.tolist() for column in value.columns]
    if value.is_series:
        return columns[0]
    return [list(row) for row in zip(*columns, strict=True)]


def flat_rows(value: Any) -> Any:
    """Return `plain_rows`, but flat for a DataFrame of one column too."""
    if isinstance(value, Table) and len(value.columns) == 1:
        value = value.series(value.columns[0])
    return plain_rows(value)


def has_labels(table: Table) -> bool:
    """Return whether the index says more than where each row once stood."""
    return any(
        level.name is not None or level.values.dtype.kind not in "iu" for level in table.index
    )


def records(table: Table, with_labels: bool) -> list[Any]:
    """Return each row as a dict, or a Series' as its value, and after its label if asked."""
    rows: list[Any] = plain_rows(table)
    if not table.is_series:
        rows = [dict(zip(map(str, table.names), row, strict=True)) for row in rows]
    if with_labels:
        return [[table.label(at), row] for at, row in enumerate(rows)]
    return rows
