"""Hold what Moodle's worksheet and Canvas's gradebook have in common: rows and maxima."""

import unicodedata
from decimal import Decimal
from typing import NamedTuple

from judge.language import Text
from judge.lms.filenames import Layout
from judge.lms.moodle_status import Status
from judge.tables.numbers import MOST_DIGITS_OF_POINTS, Number, read_number
from judge.tables.reader import Grid


class Row(NamedTuple):
    """Holds what a gradebook says of one student."""

    line: int
    """Its index in the table."""
    id: str
    name: str
    cells: tuple[str, ...]
    """All that stands before the grade."""
    teams: tuple[str, ...]
    """The cells that may name the student's team."""
    maximum: Decimal
    grade: str
    """The grade's cell without the spaces around it. It is empty where there is no grade."""
    is_excused: bool = False
    is_locked: bool = False
    """Whether Moodle says that the grade cannot be changed, and so would skip it on upload."""
    status: Status = Status()
    comment: str = ""
    """Moodle's feedback comment, as HTML."""


class Found(NamedTuple):
    """Holds what a platform's table says, and where."""

    layout: Layout
    rows: list[Row]
    grade_column: int
    comment_column: int | None
    returned_columns: list[int]
    """Those that go back to the platform."""


class Unusable(Exception):
    """Says why a platform's gradebook cannot take grades."""

    def __init__(self, text: Text) -> None:
        self.text = text


def exported_number(cell: str) -> Number | None:
    """Return the number in a cell, if it is written as a platform exports a grade."""
    number = read_number(cell)
    if number is None or not number.is_digits_only or not number.whole:
        return None
    if number.mark and not number.fraction:
        return None
    if len(number.whole) > MOST_DIGITS_OF_POINTS and not number.is_grouped:
        return None
    return number


class Sheet:
    """Looks up the cells of a grid. A line is the index of a row in it."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.titles = grid.titles
        self.body = [number - 1 for number, _ in grid.body()]
        """The lines below the header that hold something."""
        self.first_column = next((at for at, title in enumerate(self.titles) if title), 0)

    def cell(self, line: int, column: int) -> str:
        """Return a cell without the spaces around it. One beyond the row's end is empty."""
        return "".join(self.grid.rows[line][column : column + 1]).strip()

    def titled(self, titles: tuple[str, ...]) -> int | None:
        """Return the first column that has one of these titles, or None."""
        return next((at for at, title in enumerate(self.titles) if title in titles), None)

    def maximum(self, line: int, column: int) -> Decimal:
        """Return the maximum grade in a cell, or raise `Unusable`."""
        cell = self.cell(line, column)
        number = exported_number(cell)
        # Exports have two decimals, so three may be grouped thousands.
        if number and not number.may_be_thousands and number.value > 0:
            return number.value
        raise Unusable(
            Text(
                'row {row} has "{cell}" as the maximum. Write a number above 0, such as 10.00.',
                row=line + 1,
                cell=cell[:40],
            )
        )

    def student_row(
        self,
        line: int,
        student_id: str,
        name: str,
        grade_column: int,
        team_columns: list[int],
        maximum: Decimal,
    ) -> Row:
        """Return a student's row, and make its line in the grid as long as the header."""
        cells = self.grid.rows[line]
        if any(cells[len(self.titles) :]):
            raise Unusable(Text("row {row} has more cells than the header.", row=line + 1))
        # A spreadsheet may drop a row's empty last cells, and Moodle wants them all.
        cells += [""] * (len(self.titles) - len(cells))
        grade = self.cell(line, grade_column)
        return Row(
            line=line,
            id=student_id,
            name=unicodedata.normalize("NFC", name),
            cells=tuple(cells[:grade_column]),
            teams=tuple(cells[column] for column in team_columns),
            maximum=maximum,
            grade="" if grade == "-" else grade,
        )
