"""Find the students and one assignment's column in Canvas's gradebook, in any language."""

import re

from judge.language import Text
from judge.lms.filenames import Layout
from judge.lms.sheet import Found, Sheet, Unusable, exported_number
from judge.tables.spreadsheet import normalize_cell

_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)", re.DOTALL)
_KEPT_GRADES = ("ex", "n/a")


def read_canvas(sheet: Sheet, wanted: str | None) -> Found | None:
    """Return what a gradebook says of the wanted assignment, or None if the sheet is not one."""
    numbered = [at for at, title in enumerate(sheet.titles) if _ASSIGNMENT.fullmatch(title)]
    id_column = sheet.titled(("id",))
    if not id_column and numbered:
        id_column = sheet.first_column + 1
    if not id_column:
        return None
    students = [line for line in sheet.body if sheet.cell(line, id_column).isdecimal()]
    if not students:
        return None
    maxima = _cells_of_maxima(sheet, id_column, students[0])
    if not maxima:
        if not numbered and sheet.titles[sheet.first_column] not in ("student", "lastname"):
            return None
        raise Unusable(
            Text('it has no "Points Possible" row to scale the grades to. Export it again.')
        )

    maxima_line, first_with_maximum = maxima[0]
    assignments = sorted({*numbered, *(column for _, column in maxima)})
    grade_column = _choose_assignment(sheet, assignments, wanted)
    maximum = sheet.maximum(maxima_line, grade_column)
    first_grade = min(grade_column, first_with_maximum, *numbered)
    rows = []
    for line in students:
        name_parts = [sheet.cell(line, column) for column in range(id_column)]
        name = ", ".join(filter(None, name_parts))
        row = sheet.student_row(line, sheet.cell(line, id_column), name, grade_column, [], maximum)
        is_excused = normalize_cell(row.grade) in _KEPT_GRADES
        rows.append(row._replace(cells=row.cells[:first_grade], is_excused=is_excused))

    # An import sets every column that it has: other assignments, and notes after the section.
    section = sheet.titled(("section",)) or first_grade
    identifying = range(min(section + 1, first_grade))
    return Found(Layout.CANVAS, rows, grade_column, None, [*identifying, grade_column])


def _cells_of_maxima(sheet: Sheet, id_column: int, first_student: int) -> list[tuple[int, int]]:
    """Return the line and the column of each number in the "Points Possible" row."""
    found = []
    for line in sheet.body:
        if sheet.cell(line, id_column):
            continue
        # Sorting the sheet moves that row among the students, where only its label tells it.
        label = normalize_cell(sheet.cell(line, sheet.first_column))
        if line > first_student and "points possible" not in label:
            continue
        for column in range(id_column + 1, len(sheet.titles)):
            if exported_number(sheet.cell(line, column)):
                found.append((line, column))
    return found


def _choose_assignment(sheet: Sheet, columns: list[int], wanted: str | None) -> int:
    """Return the one column that has the wanted title or id, or else that text in its title."""
    fitting = columns
    if wanted is not None:
        text = normalize_cell(wanted)
        fitting = [column for column in columns if text in _names_of(sheet.titles[column])]
        if not fitting:
            fitting = [column for column in columns if text in sheet.titles[column]]
    if len(fitting) != 1:
        titles = ", ".join(f'"{sheet.grid.header[column]}"' for column in fitting or columns)
        raise Unusable(Text("choose one assignment with --column: {titles}.", titles=titles))
    return fitting[0]


def _names_of(title: str) -> list[str]:
    """Return a title such as "knn (731)", and also its name and its id alone."""
    if found := _ASSIGNMENT.fullmatch(title):
        return [title, *found.groups()]
    return [title]
