"""Find the grades that were given outside marks.csv since the last run."""

from collections.abc import Iterator
from typing import NamedTuple

from judge.classroom.edited_outputs import GradesRow
from judge.classroom.history import PastRow, PastStudent
from judge.classroom.output_names import GRADEBOOK, GRADES
from judge.lms.gradebook import is_same_grade
from judge.lms.sheet import Row
from judge.report.phrases import points
from judge.result.model import total
from judge.tables.numbers import read_points

_EXCELS_ROUNDING = 0.005


class Given(NamedTuple):
    """Holds a grade that the judge does not know as its own latest."""

    cell: str
    file: str
    row: Row | None
    """The gradebook's row. None for grades.csv, whose grades are in the problem's points."""
    is_sure: bool
    """Whether it is plainly a person's."""
    is_on_platform: bool = False

    def score(self, most: float) -> float | None:
        """Return it in the problem's points. A letter or extra credit is no share of those."""
        value = read_points(self.cell)
        if self.row is None or value is None:
            return value
        if value > float(self.row.maximum):
            return None
        return total([value / float(self.row.maximum) * most])


def typed_in_gradebook(row: Row, in_output: Row | None, past: PastRow) -> Iterator[Given]:
    """Yield the grade in gradebook.csv, if the last run did not leave it there."""
    if in_output is None or not in_output.grade:
        return
    known = past.cells
    if past.is_new:
        known = [row.grade, *(str(grade) for grade, _ in past.written)]
    if not any(is_same_grade(in_output.grade, cell) for cell in known):
        # An older grade of the judge's comes back when a sheet that was left open is saved.
        is_older = any(is_same_grade(in_output.grade, str(grade)) for grade, _ in past.written)
        yield Given(in_output.grade, GRADEBOOK, row, is_sure=not (past.is_new or is_older))


def typed_in_grades(row: GradesRow | None, past: PastStudent, most: float) -> Iterator[Given]:
    """Yield the score in grades.csv, if the last run did not leave it there."""
    if row is None or row.score is None:
        return
    known = [score for score in past.scores if score is not None]
    if past.given and not past.scores:
        known = [past.given[0]]
    if not any(is_near(row.score, score) for score in known):
        if row.score > most:
            raise row.wrong_cell("score", points(row.score))
        is_older = any(is_near(row.score, score) for score in past.older)
        yield Given(f"{row.score:g}", GRADES, None, is_sure=bool(past.scores) and not is_older)


def points_typed_in_grades(row: GradesRow | None, past: PastStudent) -> dict[str, float]:
    """Return the groups' points in grades.csv that the last run did not leave there."""
    if row is None:
        return {}
    typed = {}
    for group, value in row.points.items():
        known = [shown[group] for shown in past.group_scores if group in shown]
        if not any(is_near(value, each) for each in known):
            typed[group] = value
    return typed


def is_near(one: float, other: float) -> bool:
    """Return whether two numbers are the same but for a spreadsheet's rounding."""
    return abs(one - other) <= _EXCELS_ROUNDING
