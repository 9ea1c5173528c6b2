"""Reads a CSV with a header row into a table, with pandas."""

import csv
import io
import itertools
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from judge.problem.csvdata import NUMBER, Row, csv_rows, csv_text, refuse_doubtful_marks
from judge.problem.faults import DataFileError, suggestion
from judge.tables import Table
from judge.tables.from_pandas import from_pandas

_SAMPLE = 50


def read_csv_table(content: bytes, index: tuple[str, ...]) -> Table:
    """Return the table below any title. The columns named in `index` label its rows."""
    try:
        pd = import_module("pandas")
    except ImportError:
        raise DataFileError('needs pandas. Install it with "pip install pandas".') from None
    text = csv_text(content)
    separator = max(";\t|,", key=lambda mark: _fit(text, mark))
    rows = _filled_rows(text, separator)
    header, rows = _split_header(rows)
    names = [name.strip() for name in header[1]]
    _check_names(header[0], names)
    if len(names) > 1:
        rows = (row for row in rows if any(row[1]))
    # The library gets even rows only, since it pads a short one and shifts a long one in silence.
    clean = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="")
    numbers: list[tuple[int, str]] = []
    writer, used = csv.writer(clean, delimiter=";"), [at for at, name in enumerate(names) if name]
    if not names[0] and (first := next(rows, None)):
        rows, used = itertools.chain([first], rows), [0] * bool(first[1][0]) + used
    writer.writerow(used)
    for line, cells in rows:
        if len(cells) != len(used) or len(names) != len(used):
            cells = _used_cells(line, cells, used)
        if separator != ",":
            numbers.append((line, ";".join(filter(NUMBER.fullmatch, cells))))
        writer.writerow(cells)
    refuse_doubtful_marks(numbers, separator)
    clean.seek(0)
    mark = "," if any("," in cells for _, cells in numbers) else "."
    frame = pd.read_csv(clean.buffer, sep=";", decimal=mark, low_memory=False)
    frame.columns = [names[at] for at in used]
    table: Table = from_pandas(_indexed(frame, index))
    return table


def _filled_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that hold something. A lone `""` is how a gap in one column is saved."""
    return (row for row in csv_rows(text, separator, True) if any(row[1]) or row[1] == [""])


def _fit(text: str, separator: str) -> int:
    """Count the first rows that the separator cuts into the same number of cells."""
    try:
        widths = [
            len(cells) for _, cells in itertools.islice(csv_rows(text, separator, True), _SAMPLE)
        ]
    except DataFileError:
        widths = []
    most = max(Counter(width for width in widths if width > 1).values(), default=0)
    return most if most > 1 or len(widths) == 1 else int(separator == ",")


def _split_header(rows: Iterator[Row]) -> tuple[Row, Iterator[Row]]:
    """Return the header and the rows below it. A title fills only the first cell of its row."""
    sample = list(itertools.islice(rows, _SAMPLE))
    if not sample:
        raise DataFileError("is empty. Write a header row, and the rows below it.")
    wide = (at for at, (_, cells) in enumerate(sample) if any(cells[1:]))
    at = next(wide, 0)
    return sample[at], itertools.chain(sample[at + 1 :], rows)


def _check_names(line: int, names: list[str]) -> None:
    if all(map(NUMBER.fullmatch, filter(None, names))) and (names[0] or not any(names)):
        cure = "Start with a row that names every column, and write decimals with a point."
        raise DataFileError(f"this row holds only numbers, so it may not be a header. {cure}", line)
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise DataFileError(f'two columns are named "{name[:40]}". Rename one.', line)


def _used_cells(line: int, cells: list[str], used: list[int]) -> list[str]:
    if len(cells) <= used[-1]:
        cure = "Give each row a cell for every column, and remove notes and totals."
        raise DataFileError(f"this row has {len(cells)} of {used[-1] + 1} cells. {cure}", line)
    kept = [cells[at] for at in used]
    if sum(map(bool, kept)) != sum(map(bool, cells)):
        cure = "Name every column, and put quotes around text that holds the separator."
        raise DataFileError(f"this row has a cell under no column's name. {cure}", line)
    return kept


def _indexed(frame: Any, index: tuple[str, ...]) -> Any:
    # `to_csv` writes an index that has no name under an empty header.
    if frame.columns[0] == "":
        labels = frame.pop("").rename(None)
        if labels.tolist() != list(range(len(frame))):
            frame.index = labels
    for name in index:
        if name not in frame.columns:
            cure = suggestion(name, frame.columns)
            raise DataFileError(f'has no column "{name}" for "index". {cure}')
    return frame.set_index(list(index)) if index else frame
