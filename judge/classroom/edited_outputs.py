"""Read the last run's grades.csv and gradebook.csv, in which a person may have typed."""

from collections.abc import Sequence
from pathlib import Path

from judge.classroom.marks_file import read_people_table
from judge.classroom.output_names import GRADEBOOK, GRADES
from judge.classroom.people import Directory, Person
from judge.errors import UsageError
from judge.language import Text
from judge.language.safe_text import one_line
from judge.lms.gradebook import Gradebook, read_gradebook
from judge.lms.sheet import Row
from judge.result.graded import Student
from judge.result.marks import ManualGroup
from judge.tables.numbers import read_points
from judge.tables.spreadsheet import normalize_cell, unescape_formula


class GradesRow:
    """Holds the numbers in one row of grades.csv. Raises `UsageError` for anything else."""

    def __init__(
        self, path: Path, number: int, cells: list[tuple[str, str]], manual: Sequence[ManualGroup]
    ) -> None:
        self._path, self._number = path, number
        # A group may be called "score" or "note" too. The groups stand between the other columns.
        own = dict(reversed(cells))
        key, name = (unescape_formula(own.get(title, "")) for title in ("id", "name"))
        self.student = Student(key, name)
        self.score = self._number_in("score", own.get("score", ""))
        titles = [title for title, _ in cells]
        first_group = titles.index("max_score") + 1 if "max_score" in titles else 0
        of_groups = dict(reversed(cells[first_group:]))
        self.points: dict[str, float] = {}
        for group in manual:
            cell = of_groups.get(normalize_cell(group.name), "")
            if (points := self._number_in(group.name, cell)) is not None:
                self.points[group.name] = points

    def wrong_cell(self, title: str, cell: str) -> UsageError:
        """Return the error to raise for one of this row's cells."""
        text = Text(
            '"{path}", row {row}: "{title}" is "{cell}". Write its points, or nothing.',
            path=self._path,
            row=self._number,
            title=one_line(title),
            cell=one_line(cell[:40]),
        )
        return UsageError(text)

    def _number_in(self, title: str, cell: str) -> float | None:
        value = read_points(cell)
        if cell and value is None:
            raise self.wrong_cell(title, cell)
        return value


def read_grades(
    out: Path, people: Sequence[Person], manual: Sequence[ManualGroup]
) -> tuple[dict[Person, GradesRow], list[GradesRow]]:
    """Return the rows of these people, and the rows of those who are no longer among them."""
    table = read_people_table(out / GRADES)
    if table is None:
        return {}, []
    directory = Directory(people)
    titles = table.titles
    rows: dict[Person, GradesRow] = {}
    of_others = []
    for number, cells in table.body():
        titled = list(zip(titles, map(str.strip, cells), strict=False))
        row = GradesRow(out / GRADES, number, titled, manual)
        found = directory.candidates(row.student.id, row.student.name)
        if team := directory.team(row.student.id, row.student.name):
            rows |= dict.fromkeys(team, row)
        elif len(found) == 1:
            rows[found[0]] = row
        else:
            of_others.append(row)
    return rows, of_others


def read_filled_gradebook(out: Path, book: Gradebook | None) -> dict[str, Row]:
    """Return the rows of gradebook.csv by their ids. A run with no gradebook leaves it alone."""
    if book is None or not (out / GRADEBOOK).exists():
        return {}
    return {row.id: row for row in read_gradebook(out / GRADEBOOK, book.column).rows}
