"""Read tables from CSV, and hold DataFrames and Series as plain arrays that need no pandas."""

from judge.tables.model import Column, Table, as_column, holds_table, is_missing

__all__ = ["Column", "Table", "as_column", "holds_table", "is_missing"]
