"""Read a Moodle worksheet or a Canvas gradebook, and write it back with grades."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from pathlib import Path

from judge.classroom.lms_filenames import Layout
from judge.classroom.sheet import Row, Sheet, Unusable, normalize_cell
from judge.errors import UsageError
from judge.language import Text

MAX_MB = 64

_BOM = "\ufeff"
_HEADER_WITHIN = 10


@dataclass(frozen=True)
class Gradebook:
    layout: Layout
    rows: list[Row]
    grade_column: int
    table: list[list[str]]
    separator: str
    text: str

    def filled(self, shares: Mapping[Row, Decimal]) -> bytes:
        """Return the gradebook with each share, from 0 to 1, scaled to its row's maximum."""
        table = list(map(list, self.table))
        for row, share in shares.items():
            cent = Decimal("0.01")
            grade = (share * row.maximum).quantize(cent, ROUND_HALF_UP)
            # Both platforms read a point in every language, and Moodle may cut 7,5 to 7.
            table[row.line][self.grade_column] = str(
                min(grade, row.maximum.quantize(cent, ROUND_FLOOR))
            )
        ending, out = (
            "\r\n" if "\r\n" in self.text[: self.text.find("\n") + 1] else "\n",
            io.StringIO(),
        )
        for cells in table:
            # The writer quotes only the line breaks that are part of its line ending.
            csv.writer(line := io.StringIO(), delimiter=self.separator).writerow(cells)
            out.write(line.getvalue().removesuffix("\r\n") + ending)
        return (_BOM * self.text.startswith(_BOM) + out.getvalue()).encode()


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    try:
        if path.stat().st_size > MAX_MB << 20:
            raise Unusable(Text("it is larger than {limit} MB.", limit=MAX_MB))
        return _parsed(path.read_bytes().decode(), column)
    except OSError as error:
        text = Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
    except UnicodeDecodeError:
        text = Text('"{path}" is not UTF-8 text. Save it as "CSV UTF-8".', path=path)
    except Unusable as fault:
        text = Text('The gradebook "{path}" cannot be used: {cause}', path=path, cause=fault.text)
    raise UsageError(text)


def _parsed(text: str, column: str | None) -> Gradebook:
    # Online text can make one cell very long.
    csv.field_size_limit(MAX_MB << 20)
    # csv.Sniffer is misled by the commas in names, dates and decimals, so each separator is tried.
    for separator in ",;\t|:":
        reader = csv.reader(
            io.StringIO(text.removeprefix(_BOM), newline=""), delimiter=separator, strict=True
        )
        try:
            table = list(reader)
        except csv.Error:
            continue
        for at, header in enumerate(table[:_HEADER_WITHIN]):
            sheet = Sheet(table, at, list(map(normalize_cell, header)))
            if len(list(filter(None, header))) >= 3 and (
                found := sheet.canvas(column) or sheet.moodle()
            ):
                return Gradebook(*found, table, separator, text)
    raise Unusable(
        Text(
            "it is not a whole Moodle grading worksheet or Canvas gradebook with students in it. "
            'In Moodle, choose "Download grading worksheet" in the assignment; in Canvas, '
            '"Export" in Grades.'
        )
    )
