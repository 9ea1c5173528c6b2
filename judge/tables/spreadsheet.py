"""Compare cells as a person would, and write them so that a spreadsheet opens them unharmed."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


def normalize_cell(text: str) -> str:
    """Return the cell without case or needless spaces, and in one Unicode form."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def csv_bytes(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    """Return the rows as the content of a CSV file."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without the BOM, Excel garbles diacritics.
    return text.getvalue().encode("utf-8-sig")


def escape_formula(cell: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would run as a formula."""
    if _FORMULA.match(cell):
        return f"'{cell}"
    return cell


def escape_formulas(cells: Iterable[object]) -> list[object]:
    """Escape each text of a row. Numbers stay numbers, also negative ones."""
    return [escape_formula(cell) if isinstance(cell, str) else cell for cell in cells]


def unescape_formula(cell: str) -> str:
    """Take off the apostrophe that `escape_formula` puts on."""
    if cell.startswith("'") and _FORMULA.match(cell[1:]):
        return cell[1:]
    return cell
