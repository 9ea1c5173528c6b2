"""Read a Moodle worksheet or a Canvas gradebook, and write it back with grades."""

import csv
import hashlib
import html
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import cached_property
from pathlib import Path

from judge.errors import UsageError
from judge.language import Text
from judge.lms.canvas_gradebook import read_canvas
from judge.lms.filenames import Layout
from judge.lms.moodle_worksheet import read_moodle
from judge.lms.sheet import Row, Sheet, Unusable
from judge.tables.numbers import read_points
from judge.tables.reader import SEPARATORS, possible_grids

MAX_MB = 64

_BOM = "\ufeff"
_SEPARATORS = SEPARATORS + ":"
_HEADER_WITHIN = 10
_FEWEST_TITLES = 3


@dataclass(frozen=True)
class Gradebook:
    """Holds a platform's gradebook: its students, and all that is needed to write it back."""

    layout: Layout
    rows: list[Row]
    grade_column: int
    comment_column: int | None
    returned_columns: list[int]
    table: list[list[str]]
    separator: str
    text: str
    titles: list[str]
    name: str
    """The file's name."""

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]

    @property
    def column(self) -> str | None:
        """Return the assignment's id or else its title, where the gradebook may hold several."""
        if self.layout is not Layout.CANVAS:
            return None
        title = self.titles[self.grade_column]
        if numbered := re.search(r"\(([0-9]+)\)\s*$", title):
            return numbered[1]
        return title

    @property
    def assignment(self) -> str:
        """Return what tells this gradebook from another's. Canvas's id outlasts a new title."""
        return f"{self.layout.value} {self.column or ''}"

    def filled(self, grades: Mapping[Row, str], comments: Mapping[Row, str]) -> bytes:
        """Return the gradebook with these grades, and these HTML comments if it takes any."""
        table = list(map(list, self.table))
        for row, grade in grades.items():
            table[row.line][self.grade_column] = grade
        if self.comment_column is not None:
            for row, comment in comments.items():
                table[row.line][self.comment_column] = comment
        if self.layout is Layout.CANVAS:
            table = [self._returned_cells(cells) for cells in table]
        return self._as_text(table).encode()

    def _returned_cells(self, cells: list[str]) -> list[str]:
        return [cells[column] for column in self.returned_columns if column < len(cells)]

    def _as_text(self, table: list[list[str]]) -> str:
        """Write the rows with the separator, line ending and BOM that the file came with."""
        first_line = self.text[: self.text.find("\n") + 1]
        ending = "\r\n" if first_line.endswith("\r\n") else "\n"
        text = io.StringIO()
        if self.text.startswith(_BOM):
            text.write(_BOM)
        for cells in table:
            # The writer quotes only the line breaks that are part of its line ending.
            line = io.StringIO()
            csv.writer(line, delimiter=self.separator).writerow(cells)
            text.write(line.getvalue().removesuffix("\r\n") + ending)
        return text.getvalue()


def scaled_grade(row: Row, score: float, most: float) -> str:
    """Return the score as a grade out of the row's maximum."""
    cent = Decimal("0.01")
    share = Decimal(str(score)) / Decimal(str(most or 1))
    grade = (share * row.maximum).quantize(cent, ROUND_HALF_UP)
    # Both platforms read a point in every language, and Moodle may cut 7,5 to 7.
    return str(min(grade, row.maximum.quantize(cent, ROUND_FLOOR)))


def is_same_grade(one: str, other: str) -> bool:
    """Return whether two cells hold one grade, as 7,5 and 7.50 do."""
    value = read_points(one)
    return one == other or (value is not None and value == read_points(other))


def as_html(comment: str) -> str:
    """Return the comment as Moodle's HTML, in which no tag and no spreadsheet's formula begins."""
    return re.sub(
        r"^[=+\-@＝＋－＠]|<(?=[\w/!?])|&(?=#?\w+;)", lambda found: f"&#{ord(found[0])};", comment
    )


def plain_comment(comment: str) -> str:
    """Return the words of an HTML comment, which stay the same when Moodle stores it."""
    return " ".join(html.unescape(re.sub(r"(?i)</?(?:p|br)\b[^<>]*>", " ", comment)).split())


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    """Read a gradebook's file. `column` chooses among Canvas's assignments."""
    try:
        with path.open("rb") as file:
            return gradebook_from(str(path), file.read((MAX_MB << 20) + 1), column)
    except OSError as error:
        text = Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
        raise UsageError(text) from None


def gradebook_from(name: str, content: bytes, column: str | None) -> Gradebook:
    """Read a gradebook from a file's content, or raise `UsageError` with the cause."""
    try:
        if len(content) > MAX_MB << 20:
            raise Unusable(Text("it is larger than {limit} MB.", limit=MAX_MB))
        return _parsed(name, content.decode(), column)
    except UnicodeDecodeError:
        text = Text('"{path}" is not UTF-8 text. Save it as "CSV UTF-8".', path=name)
    except Unusable as fault:
        text = Text('The gradebook "{path}" cannot be used: {cause}', path=name, cause=fault.text)
    raise UsageError(text)


def _parsed(name: str, text: str, column: str | None) -> Gradebook:
    grids = possible_grids(text.removeprefix(_BOM), _SEPARATORS, _HEADER_WITHIN, exact=True)
    for grid in grids:
        if len([title for title in grid.header if title]) < _FEWEST_TITLES:
            continue
        sheet = Sheet(grid)
        if found := read_canvas(sheet, column) or read_moodle(sheet):
            return Gradebook(*found, grid.rows, grid.separator, text, grid.header, name)
    raise Unusable(
        Text(
            "it is not a whole Moodle grading worksheet or Canvas gradebook with students in it. "
            'In Moodle, choose "Download grading worksheet" in the assignment; in Canvas, '
            '"Export" in Grades.'
        )
    )
