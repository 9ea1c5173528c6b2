"""Lay out a course's marks as a table, and put one assignment's into a platform's own sheet."""

from collections import Counter
from typing import NamedTuple

from judge.classroom.gradebook import Gradebook, scaled_grade
from judge.classroom.lms_filenames import Layout
from judge.classroom.sheet import Row
from judge.grading.result import total
from judge.language import Text
from judge.spreadsheet import csv_bytes, escape_formulas, normalize_cell, number_in
from judge.web.models import Assignment, Course, Grade, Member
from judge.web.refusal import Refusal


class Cell(NamedTuple):
    score: float | None = None
    is_pending: bool = False
    override: float | None = None
    penalty: float = 0


class Line(NamedTuple):
    member: Member
    cells: list[Cell]

    @property
    def total(self) -> float:
        return total(cell.score or 0 for cell in self.cells)


class Filled(NamedTuple):
    content: bytes
    grades: int
    replaced: list[tuple[Row, str]]
    pending: list[Member]
    unmatched: list[Member]
    kept: list[Member]
    """Those whose row is excused or locked."""


def lines_of(members: list[Member], assignments: list[Assignment]) -> list[Line]:
    grades = Grade.objects.filter(assignment__in=assignments)
    grades = grades.filter(user__in=[member.user_id for member in members])
    rows = grades.values_list("user_id", "assignment_id", *Cell._fields)
    cells = {(user, assignment): Cell(*rest) for user, assignment, *rest in rows}
    return [
        Line(member, [cells.get((member.user_id, each.pk), Cell()) for each in assignments])
        for member in members
    ]


def gradebook_csv(course: Course) -> bytes:
    assignments = list(course.assignments.order_by("pk"))
    names = [each.name for each in assignments]
    rows: list[list[object]] = [
        ["username", "name", "student number", "email", *names, "total", "pending"]
    ]
    for line in lines_of(list(course.students()), assignments):
        member, pairs = line.member, zip(names, line.cells, strict=True)
        who = [member.user.username, member.user.name, member.student_number, member.email]
        pending = " ".join(name for name, cell in pairs if cell.is_pending)
        rows.append([*who, *(cell.score for cell in line.cells), line.total, pending])
    return csv_bytes(map(escape_formulas, rows))


def fill_sheet(assignment: Assignment, book: Gradebook) -> Filled:
    """Fill in each finished mark whose student is in exactly one row, and no one else is."""
    members = list(assignment.course.students())
    rows_of = _match(members, book)
    if not rows_of:
        raise Refusal(
            Text("No row of the sheet has a student's username, email or student number.")
        )
    grades = {grade.user_id: grade for grade in assignment.grades.exclude(score=None)}
    cells, comments, pending, unmatched, kept = {}, {}, [], [], []
    for member in members:
        if (grade := grades.get(member.user_id)) is None:
            continue
        if grade.is_pending:
            pending.append(member)
        elif member not in rows_of:
            unmatched.append(member)
        elif any(row.is_excused or row.is_locked for row in rows_of[member]):
            kept.append(member)
        else:
            for row in rows_of[member]:
                cells[row] = scaled_grade(row, grade.score or 0, assignment.version.max_score)
                comments[row] = grade.comment
    replaced = [
        (row, cell)
        for row, cell in cells.items()
        if row.grade not in ("", "-") and number_in(row.grade) != number_in(cell)
    ]
    return Filled(book.filled(cells, comments), len(cells), replaced, pending, unmatched, kept)


def _match(members: list[Member], book: Gradebook) -> dict[Member, list[Row]]:
    by_cell: dict[str, list[Row]] = {}
    for row in book.rows:
        cells = Counter(map(normalize_cell, row.cells))
        # A given name may by chance be another student's username, and Canvas's id their number.
        cells -= Counter(map(normalize_cell, row.name.split(", ")))
        cells -= Counter([row.id] if book.layout is Layout.CANVAS else [])
        for cell in {*cells, _id_with_name(row.id, row.name)} - {""}:
            by_cell.setdefault(cell, []).append(row)
    found = {}
    for member in members:
        keys = [member.user.username, member.email, member.student_number]
        keys.append(_id_with_name(member.student_number, member.user.name))
        rows = {row for key in keys for row in by_cell.get(normalize_cell(key), ())}
        if len({row.id for row in rows}) == 1:
            found[member] = sorted(rows)
    claims = Counter(rows[0].id for rows in found.values())
    return {member: rows for member, rows in found.items() if claims[rows[0].id] == 1}


def _id_with_name(number: str, name: str) -> str:
    """Return what finds a student whose roster had no number but the platform's own."""
    words = sorted(normalize_cell(name.replace(",", " ")).split())
    return " ".join([number, *words]) if number and words else ""
