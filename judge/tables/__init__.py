"""Holds DataFrames and Series as plain arrays, so that the judge needs no pandas for them."""

from judge.tables.model import Column, Table, as_column, holds_table, is_missing

__all__ = ["Column", "Table", "as_column", "holds_table", "is_missing"]
