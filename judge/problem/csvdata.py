"""Reads a table of numbers, as a spreadsheet saves it, into an array."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from judge.problem.faults import DataFileError

NUMBER = re.compile(r"[-+]?(?:(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?|nan|inf|infinity)", re.I)
_INTEGER = re.compile(r"[-+]?\d{1,18}")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_DOTTED_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_GAP = re.compile(r"#[A-Z][A-Z/0_]*[!?]|#N/A|(?i:n/?a|null|none)|[-?]")
_ENDS_IN_NUMBER = re.compile(rf".*\s{NUMBER.pattern}")

_LINE = re.compile(r".*\n|.+")
_NOT_INTEGER = re.compile(r"[^-+;0-9]|[0-9]{19}")
_DIGITS_AND_COMMA = re.compile(r"[-+]?\d{1,18}(?:;\d+)?")

Row = tuple[int, list[str]]
Line = tuple[int, str]
"""A row's line number, and its cells with semicolons between them, which take far less memory."""


def read_csv(content: bytes) -> Any:
    """Return the numbers below any title and header. One column gives a 1-D array."""
    text = csv_text(content)
    separator = _separator(text)
    heading, rows = _split_heading(_rows(text, separator))
    lines, used = _joined(rows)
    if not heading:
        _refuse_numbered_header(lines)
    if separator == "," and _is_one_column_with_decimal_commas(heading, lines):
        lines, used, separator = [(at, cells.replace(";", ",")) for at, cells in lines], [0], ";"
    if heading:
        _refuse_doubtful_columns(heading[-1], lines, used)
    if len(used) == 1:
        _refuse_lost_values(text, heading, lines)
    array = _parsed(lines, used)
    refuse_doubtful_marks(lines, separator)
    return array.ravel() if len(used) == 1 else array


def csv_text(content: bytes) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise DataFileError('is not UTF-8. Save it as "CSV UTF-8".') from None


def csv_rows(text: str, separator: str, strict: bool = False) -> Iterator[Row]:
    # A `StringIO` would take four bytes for each character.
    lines = (found[0] for found in _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            yield reader.line_num, cells
    except csv.Error as error:
        message = f"is not a table ({error}). Check its quotes."
        raise DataFileError(message, reader.line_num) from None


def _separator(text: str) -> str:
    # csv.Sniffer prefers the comma, and so cuts "1,5;2,5" at its decimal marks. Among numbers, a
    # semicolon or a tab can only be the separator.
    last = next((line for line in reversed(text.splitlines()) if re.search(r"\d", line)), "")
    return next((mark for mark in ";\t|" if mark in last.strip(" ")), ",")


def _rows(text: str, separator: str) -> Iterator[Row]:
    for line, row in csv_rows(text.replace("−", "-"), separator):
        if any(cells := list(map(str.strip, row))) and not _is_comment(cells[0]):
            yield line, cells


def _joined(rows: Iterable[Row]) -> tuple[list[Line], list[int]]:
    """Return the rows as lines, and the columns in which any of them has something."""
    lines, used, full = [], set[int](), 0
    for line, cells in rows:
        lines.append((line, joined := ";".join(cells)))
        if joined.count(";") >= len(cells):
            raise _not_a_number(line, *next(x for x in enumerate(cells) if ";" in x[1]))
        if all(cells):
            full = max(full, len(cells))
        else:
            used.update(itertools.compress(itertools.count(), cells))
    return lines, sorted(used.union(range(full)))


def _parsed(lines: list[Line], used: list[int]) -> Any:
    is_whole = not any(_NOT_INTEGER.search(cells) for _, cells in lines)
    try:
        return np.loadtxt(
            (cells.replace(",", ".") for _, cells in lines),
            np.int64 if is_whole else np.float64,
            comments=None,
            delimiter=";",
            usecols=used,
            ndmin=2,
        )
    except ValueError:
        for line, joined in lines:
            cells = joined.split(";")
            for column, cell in enumerate(cells[i] if i < len(cells) else "" for i in used):
                if not (NUMBER.fullmatch(cell) and cell.isascii()):
                    raise _not_a_number(line, column, cell) from None
        raise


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
    return any(NUMBER.fullmatch(c) or re.match(r"\W*\d[\d\W]*\w?$", c) for c in cells)


def _split_heading(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    heading: list[Row] = []
    for row in rows:
        if _is_data(row[1]):
            return heading, itertools.chain([row], rows)
        heading = [*heading[-1:], row]
    raise DataFileError("holds no numbers that commas, semicolons or tabs separate.")


def _refuse_numbered_header(lines: list[Line]) -> None:
    line, cells = lines[0][0], lines[0][1].split(";")
    if len(cells) > 2 and cells == [str(i) for i in range(len(cells))]:
        rest = (cell for _, later in lines[1:] for cell in later.split(";"))
        if not all(map(_INTEGER.fullmatch, rest)):
            cure = "Give the columns names, remove the row, or write 0.0, 1.0, ... for data."
            raise DataFileError(f"0, 1, 2, ... may be a header or data. {cure}", line)


def _is_one_column_with_decimal_commas(heading: list[Row], lines: list[Line]) -> bool:
    """Return whether `1,5` is one number: a spreadsheet writes no semicolon in a single column."""
    if not all(_DIGITS_AND_COMMA.fullmatch(cells) for _, cells in lines):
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
        if ";" not in cells or re.search(r";0\d|^-0;", cells):
            cure = "Add a header row that names both columns, or write decimals with a point."
            raise DataFileError(f"{doubt}. {cure}", line)
    return False


def _refuse_doubtful_columns(header: Row, lines: list[Line], used: list[int]) -> None:
    line, names = header
    if len(list(filter(None, names))) > 1:
        for index, name in enumerate(names):
            if name and index not in used:
                message = f'the column "{name[:40]}" has no numbers. Fill it in or remove it.'
                raise DataFileError(message, line)
    if not names[0] and all(x.partition(";")[0] == str(i) for i, (_, x) in enumerate(lines)):
        cure = "Save with index=False, or give the column a name."
        raise DataFileError(f"the first column may be row numbers. {cure}", line)


def _refuse_lost_values(text: str, heading: list[Row], lines: list[Line]) -> None:
    """Refuse a single column whose gap or mistyped number would pass for a blank or a header."""
    if len(heading) > 1 and heading[-2][0] + 1 == heading[-1][0]:
        line, cells = heading[-1]
        if _ENDS_IN_NUMBER.fullmatch(cells[0]):
            cure = "Keep one header row, and plain numbers below it."
            raise DataFileError(f'"{cells[0][:40]}" may be a header or data. {cure}', line)
    first = heading[-1][0] if heading else 0
    above_last = text.split("\n")[first : lines[-1][0]] if '""' in text else []
    for line, content in enumerate(above_last, first + 1):
        if content == '""':
            raise DataFileError("a number is missing. Remove the row, or write nan.", line)


def refuse_doubtful_marks(lines: list[Line], separator: str) -> None:
    def cells_with(mark: str) -> Iterator[Line]:
        marked = ((line, cells) for line, cells in lines if mark in cells)
        return ((line, x) for line, cells in marked for x in cells.split(";") if mark in x)

    comma, dot = next(cells_with(","), None), next(cells_with("."), None)
    cure = "Save the numbers with one decimal mark and without grouped thousands."
    if comma and dot:
        raise DataFileError(f'"{comma[1]}" and "{dot[1]}" use different marks. {cure}', comma[0])
    # With semicolons the comma is the decimal mark; with anything else the point is.
    first, mark, grouped = (
        (dot, ".", _DOTTED_THOUSANDS) if separator == ";" else (comma, ",", _MAYBE_THOUSANDS)
    )
    if first and all(grouped.fullmatch(cell) for _, cell in cells_with(mark)):
        raise DataFileError(f'"{first[1]}" may be a fraction or thousands. {cure}', first[0])
