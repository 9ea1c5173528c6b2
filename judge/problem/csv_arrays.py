"""Read a CSV file of numbers into an array, and refuse one that could be read in two ways."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from judge.problem.faults import DataFileError
from judge.tables.numbers import NUMBER, read_number
from judge.tables.reader import Row, read_rows, separator_of_data

# What spreadsheets and people write for a missing value, such as #DIV/0! or n/a.
_GAP = re.compile(r"#[A-Z][A-Z/0_]*[!?]|#N/A|(?i:n/?a|null|none)|[-?]")
_MISTYPED_NUMBER = re.compile(r"\W*\d[\d\W]*\w?$")
_ENDS_IN_NUMBER = re.compile(rf".*\s{NUMBER.pattern}", re.VERBOSE)
# Up to 18 digits always fit in an int64.
_INTEGER = re.compile(r"[-+]?\d{1,18}")

# These two are matched against a whole `Line`.
_NOT_INTEGERS = re.compile(r"[^-+;0-9]|[0-9]{19}")
_ONE_OR_TWO_INTEGERS = re.compile(rf"{_INTEGER.pattern}(?:;\d+)?")

Line = tuple[int, str]
"""A row's line number, and its cells with semicolons between them, which take far less memory."""


def read_csv_array(text: str) -> Any:
    """Return the numbers below any title and header. One column gives a 1-D array."""
    separator = separator_of_data(text, only_numbers=True)
    heading, rows = _split_heading(_filled_rows(text, separator))
    lines, columns = _as_lines(rows)
    if not heading:
        _refuse_numbered_header(lines)
    if separator == "," and _is_one_column_with_decimal_commas(heading, lines):
        lines = [(line, cells.replace(";", ",")) for line, cells in lines]
        columns = [0]
        separator = ";"
    if heading:
        _refuse_doubtful_columns(heading[-1], lines, columns)
    if len(columns) == 1:
        _refuse_lost_values(text, heading, lines)
    array = _as_array(lines, columns)
    refuse_doubtful_marks(lines, separator)
    if len(columns) == 1:
        return array.ravel()
    return array


def _filled_rows(text: str, separator: str) -> Iterator[Row]:
    """Yield the rows that are neither blank nor a comment, with Unicode's minus made a hyphen."""
    for line, row in read_rows(text.replace("−", "-"), separator):
        cells = list(map(str.strip, row))
        if any(cells) and not _is_comment(cells[0]):
            yield line, cells


def _as_lines(rows: Iterable[Row]) -> tuple[list[Line], list[int]]:
    """Return the rows as lines, and the columns in which any of them has something."""
    lines = []
    columns: set[int] = set()
    widest_full_row = 0
    for line, cells in rows:
        joined = ";".join(cells)
        if joined.count(";") >= len(cells):
            column = next(at for at, cell in enumerate(cells) if ";" in cell)
            raise _not_a_number(line, column, cells[column])
        lines.append((line, joined))
        if all(cells):
            widest_full_row = max(widest_full_row, len(cells))
        else:
            columns.update(at for at, cell in enumerate(cells) if cell)
    return lines, sorted(columns.union(range(widest_full_row)))


def _as_array(lines: list[Line], columns: list[int]) -> Any:
    is_whole = not any(_NOT_INTEGERS.search(cells) for _, cells in lines)
    try:
        return np.loadtxt(
            (cells.replace(",", ".") for _, cells in lines),
            np.int64 if is_whole else np.float64,
            comments=None,
            delimiter=";",
            usecols=columns,
            ndmin=2,
        )
    except ValueError:
        # numpy's own message counts only the rows that it was given.
        _refuse_first_wrong_cell(lines, columns)
        raise


def _refuse_first_wrong_cell(lines: list[Line], columns: list[int]) -> None:
    for line, joined in lines:
        cells = dict(enumerate(joined.split(";")))
        for position, column in enumerate(columns):
            cell = cells.get(column, "")
            if not (NUMBER.fullmatch(cell) and cell.isascii()):
                raise _not_a_number(line, position, cell) from None


def _not_a_number(line: int, column: int, cell: str) -> DataFileError:
    found = f'"{cell[:40]}" is not a plain number' if cell else "a number is missing"
    cure = "Use no text, units, grouped thousands or totals, and write nan for a gap."
    return DataFileError(f"{found} in column {column + 1}. {cure}", line)


def _is_comment(cell: str) -> bool:
    return cell.startswith("#") and not _GAP.fullmatch(cell)


def _is_data(cells: list[str]) -> bool:
    """Return whether a cell starts like a number, so that a mistyped first row is not dropped."""
    if all(map(_GAP.fullmatch, filter(None, cells))):
        return True
    return any(NUMBER.fullmatch(cell) or _MISTYPED_NUMBER.match(cell) for cell in cells)


def _split_heading(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """Return the last two rows above the data, and the rows of the data."""
    heading: list[Row] = []
    for row in rows:
        if _is_data(row[1]):
            return heading, itertools.chain([row], rows)
        heading = [*heading[-1:], row]
    raise DataFileError("holds no numbers that commas, semicolons or tabs separate.")


def _refuse_numbered_header(lines: list[Line]) -> None:
    """Refuse a first row of 0, 1, 2, which pandas writes over columns that have no names."""
    line, joined = lines[0]
    cells = joined.split(";")
    if len(cells) > 2 and cells == [str(i) for i in range(len(cells))]:
        rest = (cell for _, later in lines[1:] for cell in later.split(";"))
        if not all(map(_INTEGER.fullmatch, rest)):
            cure = "Give the columns names, remove the row, or write 0.0, 1.0, ... for data."
            raise DataFileError(f"0, 1, 2, ... may be a header or data. {cure}", line)


def _is_one_column_with_decimal_commas(heading: list[Row], lines: list[Line]) -> bool:
    """Return whether `1,5` is one number: a spreadsheet writes no semicolon in a single column."""
    if not all(_ONE_OR_TWO_INTEGERS.fullmatch(cells) for _, cells in lines):
        return False
    pairs = sum(";" in cells for _, cells in lines)
    if not pairs or (heading and len(heading[-1][1]) > 1):
        return False
    if heading and pairs < len(lines):
        return True
    doubt = "the commas may be decimal marks or separators"
    if heading:
        raise DataFileError(
            f'{doubt}, since "{heading[-1][1][0][:40]}" may be a header or a title. '
            "Write decimals with a point, or add a header row that names both columns.",
            lines[0][0],
        )
    for line, cells in lines:
        # No one writes the two integers 1,05 or -0,5.
        if ";" not in cells or re.search(r";0\d|^-0;", cells):
            cure = "Add a header row that names both columns, or write decimals with a point."
            raise DataFileError(f"{doubt}. {cure}", line)
    return False


def _refuse_doubtful_columns(header: Row, lines: list[Line], columns: list[int]) -> None:
    """Refuse a named column with no numbers, and a nameless one that counts the rows."""
    line, names = header
    if len(list(filter(None, names))) > 1:
        for index, name in enumerate(names):
            if name and index not in columns:
                message = f'the column "{name[:40]}" has no numbers. Fill it in or remove it.'
                raise DataFileError(message, line)
    first_column = (cells.partition(";")[0] for _, cells in lines)
    if not names[0] and all(cell == str(row) for row, cell in enumerate(first_column)):
        cure = "Save with index=False, or give the column a name."
        raise DataFileError(f"the first column may be row numbers. {cure}", line)


def _refuse_lost_values(text: str, heading: list[Row], lines: list[Line]) -> None:
    """Refuse a single column whose gap or mistyped number would pass for a blank or a header."""
    if len(heading) > 1 and heading[-2][0] + 1 == heading[-1][0]:
        line, cells = heading[-1]
        if _ENDS_IN_NUMBER.fullmatch(cells[0]):
            cure = "Keep one header row, and plain numbers below it."
            raise DataFileError(f'"{cells[0][:40]}" may be a header or data. {cure}', line)
    # A gap in a single column is saved as a pair of quotes.
    if '""' not in text:
        return
    header_line = heading[-1][0] if heading else 0
    body = text.split("\n")[header_line : lines[-1][0]]
    for line, content in enumerate(body, header_line + 1):
        if content == '""':
            raise DataFileError("a number is missing. Remove the row, or write nan.", line)


def refuse_doubtful_marks(lines: list[Line], separator: str) -> None:
    """Refuse numbers in which a point or a comma may group thousands."""
    comma = next(_cells_with(",", lines), None)
    dot = next(_cells_with(".", lines), None)
    cure = "Save the numbers with one decimal mark and without grouped thousands."
    if comma and dot:
        raise DataFileError(f'"{comma[1]}" and "{dot[1]}" use different marks. {cure}', comma[0])
    # With semicolons the comma is the decimal mark; with anything else the point is.
    if separator == ";":
        other_mark, first = ".", dot
    else:
        other_mark, first = ",", comma
    numbers = (read_number(cell) for _, cell in _cells_with(other_mark, lines))
    if first and all(number and number.may_be_thousands for number in numbers):
        raise DataFileError(f'"{first[1]}" may be a fraction or thousands. {cure}', first[0])


def _cells_with(mark: str, lines: list[Line]) -> Iterator[tuple[int, str]]:
    """Yield each cell that holds the mark, after the number of its line."""
    for line, cells in lines:
        if mark in cells:
            yield from ((line, cell) for cell in cells.split(";") if mark in cell)
