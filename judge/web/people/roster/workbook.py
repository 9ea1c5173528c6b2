"""Read the cells of an .xlsx file as text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from judge.language import Text
from judge.web.refusal import Refusal

MAX_UNPACKED_MB = 50
MAX_LINES = 100_000
"""How many rows all the sheets may have together, the empty ones included."""

_COLUMNS = 64
_DIGITS_THAT_EXCEL_KEEPS = 15

# openpyxl warns of each feature that it would drop on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """Return the rows of each sheet that is not hidden, under the sheet's name."""
    try:
        _refuse_if_huge(data)
        return dict(_sheets(data))
    except Refusal:
        raise
    except ImportError:
        text = Text('The website needs more. Install scratch-judge with its "server" extra.')
        raise Refusal(text) from None
    except Exception:
        # A damaged file fails anywhere in the zip and XML readers, with any kind of error.
        text = Text(
            'The file is not a workbook that can be opened. Save it as .xlsx or "CSV UTF-8".'
        )
        raise Refusal(text) from None


def _refuse_if_huge(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # `zipfile` gives no more of a part than the size that is stated here.
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB << 20:
            raise _too_large()


def _too_large() -> Refusal:
    text = Text(
        "The workbook unpacks to more than {size} MB, or has more than {rows} rows. Copy the list "
        "to a new one.",
        size=MAX_UNPACKED_MB,
        rows=MAX_LINES,
    )
    return Refusal(text)


def _sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets: list[Any] = book.worksheets
    lines = 0
    for sheet in sheets:
        if sheet.sheet_state != "visible":
            continue
        # Some programs state a sheet's size wrongly, and openpyxl would stop there.
        sheet.reset_dimensions()
        rows = []
        for row in sheet.iter_rows(max_col=_COLUMNS):
            lines += 1
            if lines > MAX_LINES:
                raise _too_large()
            rows.append([_text_of(cell) for cell in row])
        yield sheet.title, rows


def _text_of(cell: Any) -> str:
    """Return a cell as text. An error such as #N/A is empty."""
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if type(value) not in (int, float) or value != round(value):
        return str(value)
    if value >= 10**_DIGITS_THAT_EXCEL_KEEPS:
        return f"{value:.5E}"
    # The format 00000000 is how a sheet shows the leading zeros that a number cannot hold.
    zeros = re.match(r"0+(?=$|[;_])", cell.number_format or "")
    digits = str(round(value))
    if zeros:
        return digits.zfill(len(zeros[0]))
    return digits
