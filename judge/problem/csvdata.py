"""Reads a table of numbers, as a spreadsheet saves it, into an array."""

import csv
import io
import re
from typing import Any

import numpy as np

from judge.problem.faults import DataFileError

_NUMBER = re.compile(r"[-+]?(?:(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?|nan|inf|infinity)", re.I)
_INTEGER = re.compile(r"[-+]?\d{1,18}")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_DOTTED_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_GAP = re.compile(r"#[A-Z][A-Z/0_]*[!?]|#N/A|(?i:n/?a|null|none)|[-?]")
_ENDS_IN_NUMBER = re.compile(rf".*\s{_NUMBER.pattern}")

Row = tuple[int, list[str]]


def read_csv(content: bytes) -> Any:
    """Return the numbers below any title and header. One column gives a 1-D array."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise DataFileError('is not UTF-8. Save it as "CSV UTF-8".') from None
    separator = _separator(text)
    heading, rows = _split_heading(_rows(text, separator))
    if separator == "," and _is_one_column_with_decimal_commas(heading, rows):
        rows = [(line, [",".join(filter(None, cells))]) for line, cells in rows]
        separator = ";"
    if heading:
        _refuse_doubtful_columns(heading[-1], rows)
    rows = _without_empty_columns(rows)
    if len(rows[0][1]) == 1:
        _refuse_lost_values(text, heading, rows)
    for line, cells in rows:
        for column, cell in enumerate(cells, 1):
            if not _NUMBER.fullmatch(cell):
                found = f'"{cell[:40]}" is not a plain number' if cell else "a number is missing"
                cure = "Use no text, units, grouped thousands or totals, and write nan for a gap."
                raise DataFileError(f"{found} in column {column}. {cure}", line)
    _refuse_doubtful_marks(rows, separator)
    flat = [cell.replace(",", ".") for _, cells in rows for cell in cells]
    if all(map(_INTEGER.fullmatch, flat)):
        array: Any = np.array(list(map(int, flat)), dtype=np.int64)
    else:
        array = np.array(list(map(float, flat)), dtype=np.float64)
    return array if len(flat) == len(rows) else array.reshape(len(rows), -1)


def _separator(text: str) -> str:
    # csv.Sniffer prefers the comma, and so cuts "1,5;2,5" at its decimal marks. Among numbers, a
    # semicolon or a tab can only be the separator.
    last = next((line for line in reversed(text.splitlines()) if re.search(r"\d", line)), "")
    return next((mark for mark in ";\t|" if mark in last.strip(" ")), ",")


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [c.strip().replace("−", "-") for c in row]) for row in reader]
    except csv.Error as error:
        raise DataFileError(f"is not a table ({error}).", reader.line_num) from None
    return [(line, cells) for line, cells in rows if any(cells) and not _is_comment(cells[0])]


def _is_comment(cell: str) -> bool:
    return cell.startswith("#") and not _GAP.fullmatch(cell)


def _is_data(cells: list[str]) -> bool:
    """Return whether a cell starts like a number, so that a mistyped first row is not dropped."""
    if all(map(_GAP.fullmatch, filter(None, cells))):
        return True
    return any(_NUMBER.fullmatch(c) or re.match(r"\W*\d[\d\W]*\w?$", c) for c in cells)


def _split_heading(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    for index, (line, cells) in enumerate(rows):
        if not _is_data(cells):
            continue
        if index == 0 and len(cells) > 2 and cells == [str(i) for i in range(len(cells))]:
            rest = (cell for _, later in rows[1:] for cell in later)
            if not all(map(_INTEGER.fullmatch, rest)):
                cure = "Give the columns names, remove the row, or write 0.0, 1.0, ... for data."
                raise DataFileError(f"0, 1, 2, ... may be a header or data. {cure}", line)
        return rows[:index], rows[index:]
    raise DataFileError("holds no numbers that commas, semicolons or tabs separate.")


def _is_one_column_with_decimal_commas(heading: list[Row], rows: list[Row]) -> bool:
    """Return whether `1,5` is one number: a spreadsheet writes no semicolon in a single column."""
    whole = all(
        len(cells) <= 2 and _INTEGER.fullmatch(cells[0]) and all(map(str.isdigit, cells[1:]))
        for _, cells in rows
    )
    if not whole or all(len(cells) == 1 for _, cells in rows):
        return False
    if heading:
        return len(heading[-1][1]) == 1
    for line, cells in rows:
        if len(cells) == 1 or re.match(r"0\d", cells[1]) or cells[0] == "-0":
            cure = "Add a header row, which tells how many columns there are."
            raise DataFileError(f"the commas may be decimal marks or separators. {cure}", line)
    return False


def _refuse_doubtful_columns(header: Row, rows: list[Row]) -> None:
    line, names = header
    used = {i for _, cells in rows for i, cell in enumerate(cells) if cell}
    if len(list(filter(None, names))) > 1:
        for index, name in enumerate(names):
            if name and index not in used:
                message = f'the column "{name[:40]}" has no numbers. Fill it in or remove it.'
                raise DataFileError(message, line)
    if not names[0] and all(cells[0] == str(i) for i, (_, cells) in enumerate(rows)):
        cure = "Save with index=False, or give the column a name."
        raise DataFileError(f"the first column may be row numbers. {cure}", line)


def _refuse_lost_values(text: str, heading: list[Row], rows: list[Row]) -> None:
    """Refuse a single column whose gap or mistyped number would pass for a blank or a header."""
    if len(heading) > 1 and heading[-2][0] + 1 == heading[-1][0]:
        line, cells = heading[-1]
        if _ENDS_IN_NUMBER.fullmatch(cells[0]):
            cure = "Keep one header row, and plain numbers below it."
            raise DataFileError(f'"{cells[0][:40]}" may be a header or data. {cure}', line)
    first = heading[-1][0] if heading else 0
    for line, content in enumerate(text.split("\n")[first : rows[-1][0]], first + 1):
        if content == '""':
            raise DataFileError("a number is missing. Remove the row, or write nan.", line)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = sorted({i for _, cells in rows for i, cell in enumerate(cells) if cell})
    return [(line, [cells[i] if i < len(cells) else "" for i in used]) for line, cells in rows]


def _refuse_doubtful_marks(rows: list[Row], separator: str) -> None:
    commas = [(line, cell) for line, cells in rows for cell in cells if "," in cell]
    dots = [(line, cell) for line, cells in rows for cell in cells if "." in cell]
    cure = "Save the numbers with one decimal mark and without grouped thousands."
    if commas and dots:
        (line, comma), (_, dot) = commas[0], dots[0]
        raise DataFileError(f'"{comma}" and "{dot}" use different marks. {cure}', line)
    # With semicolons the comma is the decimal mark; with anything else the point is.
    marked, grouped = (dots, _DOTTED_THOUSANDS) if separator == ";" else (commas, _MAYBE_THOUSANDS)
    if marked and all(grouped.fullmatch(cell) for _, cell in marked):
        line, cell = marked[0]
        raise DataFileError(f'"{cell}" may be a fraction or thousands. {cure}', line)
