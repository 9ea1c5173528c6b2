"""Cut the text of a CSV file into rows: a roster, a gradebook, marks or a problem's data.

`csv.Sniffer` is misled by the commas in names, dates and decimals. So the separator is the one
under which the caller knows the header, or for data, whose titles may be anything, the one that
gives the rows a shape.
"""

import csv
import functools
import importlib.util
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import NamedTuple

from judge.tables.spreadsheet import normalize_cell

SEPARATORS = ",;\t|"
HEADER_WITHIN = 30
"""How many rows from the top a header is looked for."""
SAMPLE_ROWS = 50
"""How many rows from the top show the shape of a table."""

_LONGEST_CELL = 2**31 - 1
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")

Row = tuple[int, list[str]]
"""The number of the line on which a row ends, and its cells."""


class BrokenQuotes(Exception):
    """Says at which line the quotes of a text stop making sense."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause)
        self.line = line


class Grid(NamedTuple):
    """Holds all the rows of a small file, with one of them taken as the header."""

    rows: list[list[str]]
    """Every row, with those above the header."""
    header_at: int
    separator: str
    open_quote: int | None = None
    """The number of a row whose stray quote has taken in the rows below it."""

    @property
    def header(self) -> list[str]:
        return self.rows[self.header_at]

    @property
    def titles(self) -> list[str]:
        """Return the header's cells, without case or needless spaces."""
        return [normalize_cell(title) for title in self.header]

    def body(self) -> list[tuple[int, list[str]]]:
        """Return the rows below the header that hold something, each with its number on screen."""
        numbered = list(enumerate(self.rows, 1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if any(map(str.strip, row))]


def read_rows(
    text: str, separator: str, *, strict: bool = False, keep_spaces: bool = False
) -> Iterator[Row]:
    """Yield the rows one at a time, or raise `BrokenQuotes`.

    Only under `strict` may a cell be of any length. Without it a quote that is never closed takes
    in the rest of the file, and the usual limit of `csv` is all that stops it.
    """
    parser: ModuleType = csv
    if strict:
        parser = _parser_for_long_cells()
    # A `StringIO` would take four bytes for each character.
    lines = (found[0] for found in _LINE.finditer(text))
    reader = parser.reader(
        lines, delimiter=separator, skipinitialspace=not keep_spaces, strict=strict
    )
    try:
        for cells in reader:
            yield reader.line_num, cells
    except parser.Error as error:
        raise BrokenQuotes(str(error), reader.line_num) from None


@functools.cache
def _parser_for_long_cells() -> ModuleType:
    """Return a second copy of the module that parses for `csv`, with no limit on a cell.

    The limit belongs to the module, so raising it in `csv` would raise it for the whole process.
    """
    spec = importlib.util.find_spec("_csv")
    assert spec and spec.loader
    parser = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(parser)
    parser.field_size_limit(_LONGEST_CELL)
    return parser


def possible_grids(
    text: str,
    separators: str = SEPARATORS,
    header_within: int = HEADER_WITHIN,
    *,
    exact: bool = False,
) -> Iterator[Grid]:
    """Yield the text under each separator and each header in turn, for the caller to know one.

    `exact` is for a file that a program wrote and will read again: its cells keep their spaces,
    and a stray quote is not forgiven.
    """
    for separator in separators:
        rows, open_quote = _all_rows(text, separator, exact)
        for header_at in range(min(header_within, len(rows))):
            yield Grid(rows, header_at, separator, open_quote)


def find_grid(text: str, is_header: Callable[[list[str]], bool]) -> Grid | None:
    """Return the text under the first row whose titles are a header, or None."""
    return next((grid for grid in possible_grids(text) if is_header(grid.titles)), None)


def _all_rows(text: str, separator: str, exact: bool) -> tuple[list[list[str]], int | None]:
    """Return the rows and `Grid.open_quote`. There are no rows if the quotes do not fit."""
    try:
        strictly = read_rows(text, separator, strict=True, keep_spaces=exact)
        return [cells for _, cells in strictly], None
    except BrokenQuotes:
        if exact:
            return [], None
    try:
        rows = list(read_rows(text, separator))
    except BrokenQuotes:
        return [], None
    return [cells for _, cells in rows], _open_quote(text, separator, rows)


def _open_quote(text: str, separator: str, rows: list[Row]) -> int | None:
    """Return the number of the first row that runs over several lines by a stray quote."""
    lines = _LINE.findall(text)
    start = 0
    for number, (end, _) in enumerate(rows, 1):
        own, start = lines[start:end], end
        # A stray quote is harmless while it stays on its own line.
        if not any(map(str.strip, own[1:])):
            continue
        try:
            list(read_rows("".join(own), separator, strict=True))
        except BrokenQuotes:
            return number
    return None


def separator_of_data(text: str, *, only_numbers: bool) -> str:
    """Return the separator of a table whose titles are not known."""
    # The comma comes last, or "1,5;2,5" would be cut at its decimal marks.
    others = SEPARATORS.replace(",", "")
    if not only_numbers:
        return max(others + ",", key=lambda separator: _even_rows(text, separator))
    # Among numbers, the other marks can be nothing but separators. A title may hold any of them.
    with_digits = (line for line in reversed(text.splitlines()) if re.search(r"\d", line))
    last_line = next(with_digits, "")
    return next((mark for mark in others if mark in last_line), ",")


def _even_rows(text: str, separator: str) -> int:
    """Count the first rows that the separator cuts into the same number of cells."""
    sample = itertools.islice(read_rows(text, separator, strict=True), SAMPLE_ROWS)
    try:
        widths = [len(cells) for _, cells in sample]
    except BrokenQuotes:
        widths = []
    even = max(Counter(width for width in widths if width > 1).values(), default=0)
    if even > 1 or len(widths) == 1:
        return even
    # One row among many shows nothing, and where nothing shows, the comma wins.
    return 1 if separator == "," else 0
