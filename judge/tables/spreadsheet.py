"""Read and write small tables as a spreadsheet program saves and opens them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_NUMBER = re.compile(r"[0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+")
HEADER_WITHIN = 30


class Table(NamedTuple):
    rows: list[list[str]]
    """Every row, with those above the header."""
    header_at: int
    separator: str

    @property
    def titles(self) -> list[str]:
        return [normalize_cell(title) for title in self.rows[self.header_at]]

    def body(self) -> list[tuple[int, list[str]]]:
        """Return the rows below the header that hold something, each with its number on screen."""
        numbered = list(enumerate(self.rows, 1))[self.header_at + 1 :]
        return [(number, row) for number, row in numbered if any(map(str.strip, row))]


def normalize_cell(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def read_table(text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """Return the table under the first row whose normalised titles are a header, or None."""
    for separator in ",;\t|":
        lines = io.StringIO(text, newline="")
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        for at, row in enumerate(rows[:HEADER_WITHIN]):
            if is_header(list(map(normalize_cell, row))):
                return Table(rows, at, separator)
    return None


def number_in(cell: str) -> float | None:
    """Return the number of 0 or more in a cell, with a decimal point or comma, or else None."""
    cell = cell.strip()
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def csv_bytes(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    # Without the BOM, Excel garbles diacritics.
    return text.getvalue().encode("utf-8-sig")


def escape_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def escape_formulas(cells: Iterable[object]) -> list[object]:
    return [escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[1:]) else cell
