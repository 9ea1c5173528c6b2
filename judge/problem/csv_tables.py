"""Read a CSV file with a header row into a table, with pandas."""

import csv
import io
import itertools
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from judge.problem.csv_arrays import Line, refuse_doubtful_marks
from judge.problem.faults import DataFileError, suggestion
from judge.tables import Table
from judge.tables.from_pandas import from_pandas
from judge.tables.numbers import NUMBER
from judge.tables.reader import SAMPLE_ROWS, Row, read_rows, separator_of_data


def read_csv_table(text: str, index: tuple[str, ...]) -> Table:
    """Return the table below any title. The columns named in `index` label its rows."""
    try:
        pd = import_module("pandas")
    except ImportError:
        raise DataFileError('needs pandas. Install it with "pip install pandas".') from None
    separator = separator_of_data(text, only_numbers=False)
    (header_line, header), rows = _split_header(_filled_rows(text, separator))
    names = [name.strip() for name in header]
    _check_names(header_line, names)
    if len(names) > 1:
        rows = (row for row in rows if any(row[1]))
    used = [at for at, name in enumerate(names) if name]
    # A first column with no name holds the rows' labels, unless it is only an empty margin.
    if not names[0] and (first := next(rows, None)):
        rows = itertools.chain([first], rows)
        if first[1][0]:
            used.insert(0, 0)

    clean, decimal_mark = _rewritten(rows, used, len(names), separator)
    frame = pd.read_csv(clean, sep=";", decimal=decimal_mark, low_memory=False)
    frame.columns = [names[at] for at in used]
    table: Table = from_pandas(_indexed(frame, index))
    return table


def _rewritten(
    rows: Iterator[Row], used: list[int], width: int, separator: str
) -> tuple[io.BytesIO, str]:
    """Return a file of the used columns, with semicolons between them, and its decimal mark.

    pandas gets even rows only, since it pads a short one and shifts a long one in silence.
    """
    clean = io.TextIOWrapper(io.BytesIO(), "utf-8", newline="")
    writer = csv.writer(clean, delimiter=";")
    writer.writerow(used)
    numbers: list[Line] = []
    for line, cells in rows:
        if len(cells) != len(used) or width != len(used):
            cells = _used_cells(line, cells, used)
        if separator != ",":
            numbers.append((line, ";".join(filter(NUMBER.fullmatch, cells))))
        writer.writerow(cells)
    refuse_doubtful_marks(numbers, separator)
    has_commas = any("," in cells for _, cells in numbers)
    clean.seek(0)
    return clean.detach(), "," if has_commas else "."


def _filled_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that hold something. A lone `""` is how a gap in one column is saved."""
    for line, cells in read_rows(text, separator, strict=True):
        if any(cells) or cells == [""]:
            yield line, cells


def _split_header(rows: Iterator[Row]) -> tuple[Row, Iterator[Row]]:
    """Return the header and the rows below it. A title fills only the first cell of its row."""
    sample = list(itertools.islice(rows, SAMPLE_ROWS))
    if not sample:
        raise DataFileError("is empty. Write a header row, and the rows below it.")
    wide = (at for at, (_, cells) in enumerate(sample) if any(cells[1:]))
    at = next(wide, 0)
    return sample[at], itertools.chain(sample[at + 1 :], rows)


def _check_names(line: int, names: list[str]) -> None:
    """Refuse a header that may be data, or that names two columns alike."""
    if all(map(NUMBER.fullmatch, filter(None, names))) and (names[0] or not any(names)):
        cure = "Start with a row that names every column, and write decimals with a point."
        raise DataFileError(f"this row holds only numbers, so it may not be a header. {cure}", line)
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            raise DataFileError(f'two columns are named "{name[:40]}". Rename one.', line)


def _used_cells(line: int, cells: list[str], used: list[int]) -> list[str]:
    """Return a row's cells in the used columns, and refuse it if that would lose any."""
    if len(cells) <= used[-1]:
        cure = "Give each row a cell for every column, and remove notes and totals."
        raise DataFileError(f"this row has {len(cells)} of {used[-1] + 1} cells. {cure}", line)
    kept = [cells[at] for at in used]
    if sum(map(bool, kept)) != sum(map(bool, cells)):
        cure = "Name every column, and put quotes around text that holds the separator."
        raise DataFileError(f"this row has a cell under no column's name. {cure}", line)
    return kept


def _indexed(frame: Any, index: tuple[str, ...]) -> Any:
    """Return the frame with its rows labelled by the columns in `index`."""
    # `to_csv` writes an index that has no name under an empty header.
    if frame.columns[0] == "":
        labels = frame.pop("").rename(None)
        if labels.tolist() != list(range(len(frame))):
            frame.index = labels
    for name in index:
        if name not in frame.columns:
            cure = suggestion(name, frame.columns)
            raise DataFileError(f'has no column "{name}" for "index". {cure}')
    if index:
        return frame.set_index(list(index))
    return frame
