"""Convert the objects of pandas to tables and plain values."""

import datetime
import sys
from typing import Any

import numpy as np

from judge.tables.model import Column, Table, as_column


def from_pandas(value: Any) -> Any:
    """Return what stands for an object of pandas, or any other value as it is."""
    # If pandas was never imported, no value can be one of its objects.
    pd: Any = sys.modules.get("pandas")
    if not hasattr(pd, "DataFrame"):
        return value
    if isinstance(value, pd.DataFrame):
        columns = tuple(_column(pd, name, column) for name, column in value.items())
        return Table("DataFrame", len(value), columns, _index(pd, value.index))
    if isinstance(value, pd.Series):
        column = _column(pd, value.name, value)
        return Table("Series", len(value), (column,), _index(pd, value.index))
    if isinstance(value, pd.Index | pd.api.extensions.ExtensionArray):
        if isinstance(value, pd.MultiIndex):
            value = value.to_flat_index()
        return _values(pd, pd.Series(value))
    return _cell(pd, value)


def time_text(moment: datetime.datetime) -> str:
    """Return the ISO text of a time, which for midnight in no zone is the date alone."""
    return datetime.datetime.isoformat(moment, " ").removesuffix(" 00:00:00")


def _index(pd: Any, index: Any) -> tuple[Column, ...]:
    """Return the levels of an index. The default one has none."""
    is_range = isinstance(index, pd.RangeIndex) and index.name is None
    if is_range and range(index.start, index.stop, index.step) == range(len(index)):
        return ()
    levels = (index.get_level_values(level) for level in range(index.nlevels))
    return tuple(_column(pd, level.name, pd.Series(level)) for level in levels)


def _column(pd: Any, name: Any, series: Any) -> Column:
    name = _label(pd, name)
    values = _values(pd, series)
    dtype = str(series.dtype)
    if dtype == "category":
        categories = _values(pd, pd.Series(series.cat.categories)).tolist()
        return Column(name, values, dtype, categories, bool(series.cat.ordered))
    if dtype == "object" and pd.api.types.infer_dtype(series) == "string":
        dtype = "str"
    return Column(name, values, dtype)


def _values(pd: Any, series: Any) -> Any:
    """Return a column as an array of numbers if it can be one, and else of plain objects."""
    if series.dtype.kind in "biuf" and (isinstance(series.dtype, np.dtype) or not series.hasnans):
        return np.asarray(series.to_numpy(getattr(series.dtype, "numpy_dtype", None)))
    # To `factorize`, True and 1 are one value, and a list is none.
    if series.dtype == object and pd.api.types.infer_dtype(series) != "string":
        return as_column([_cell(pd, item) for item in series.tolist()])
    codes, distinct = pd.factorize(series)
    if isinstance(distinct, pd.DatetimeIndex):
        items = list(map(time_text, distinct.to_pydatetime()))
    else:
        items = [_cell(pd, item) for item in distinct.tolist()]
    # A gap has the code -1.
    return as_column([*items, None])[codes]


def _label(pd: Any, name: Any) -> Any:
    """Return a column's name as None, a text, a number or a tuple of those."""
    if isinstance(name, tuple):
        return tuple(_label_part(pd, part) for part in name)
    return _label_part(pd, name)


def _label_part(pd: Any, part: Any) -> Any:
    part = _cell(pd, part)
    if part is None or isinstance(part, str | int | float):
        return part
    return str(part)


def _cell(pd: Any, value: Any) -> Any:
    """Return a cell as a plain value. A time or an interval becomes its text."""
    if type(value) in (str, int, float):
        return value
    if isinstance(value, np.datetime64):
        value = pd.Timestamp(value)
    elif isinstance(value, np.timedelta64):
        value = pd.Timedelta(value)
    if value is pd.NA or value is pd.NaT:
        return np.nan
    if isinstance(value, datetime.datetime):
        return time_text(value)
    if isinstance(value, datetime.timedelta):
        return str(pd.Timedelta(value))
    if isinstance(value, pd.Interval):
        # Bins from 0 to 10 and from 0.0 to 10.0 are the same bins.
        return str(value).replace(".0,", ",").replace(".0]", "]").replace(".0)", ")")
    dtypes = (np.dtype, pd.api.extensions.ExtensionDtype)
    if isinstance(value, (datetime.date, datetime.time, pd.Period, *dtypes)):
        return str(value)
    if isinstance(value, np.generic):
        return value.item()
    return value
