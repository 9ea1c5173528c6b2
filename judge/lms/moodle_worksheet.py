"""Find the students and the grade's column in Moodle's grading worksheet, in any language."""

import re

from judge.language import Text
from judge.lms.filenames import Layout
from judge.lms.moodle_status import read_status
from judge.lms.sheet import Found, Sheet, Unusable, exported_number
from judge.tables.spreadsheet import normalize_cell

_PARTICIPANT = re.compile(r"[^\d,;\t|]+?(\d+)")

# Moodle's headers come in any language, and even in a mix. These only settle a doubt.
_IDENTIFIER = ("identifier", "mã định danh")
_GRADE = ("grade", "điểm")
_MAXIMUM = ("maximum grade", "điểm tối đa")
_SCALE = ("scale", "thang", "thang điểm", "thang đo")
_FULL_NAME = ("full name", "họ và tên", "họ tên", "tên đầy đủ")
_GROUP = ("group", "groups", "nhóm", "groupe", "gruppe", "grupo", "gruppo")
_STATUS = (
    "status",
    "trạng thái",
    "tình trạng",
    "statut",
    "estado",
    "stato",
    "статус",
    "ステータス",
    "状态",
    "狀態",
)
_COMMENTS = ("feedback comments", "nhận xét phản hồi", "bình luận phản hồi", "lời bình phản hồi")
_CHANGEABLE = ("grade can be changed", "điểm có thể sửa")
_NO = ("no", "không", "non", "nein", "nee", "não", "нет", "否")


def read_moodle(sheet: Sheet) -> Found | None:
    """Return what a worksheet says, or None if the sheet is not one."""
    id_column = sheet.titled(_IDENTIFIER) or sheet.first_column
    ids = _participants(sheet, id_column)
    if not ids:
        return None
    maximum_column = _maximum_column(sheet, list(ids), id_column)
    if maximum_column is None:
        return None

    # Where a title is in an unknown language, its column is found beside the maximum.
    grade_column = sheet.titled(_GRADE) or maximum_column - 1
    changeable_column = sheet.titled(_CHANGEABLE) or maximum_column + 1
    name_column = _name_column(sheet, list(ids), id_column, grade_column)
    team_columns = _team_columns(sheet, id_column, name_column, grade_column)
    status_column = sheet.titled(_STATUS)
    comment_column = sheet.titled(_COMMENTS)

    rows = []
    for line, participant in ids.items():
        maximum = sheet.maximum(line, maximum_column)
        name = sheet.cell(line, name_column)
        row = sheet.student_row(line, participant, name, grade_column, team_columns, maximum)
        if normalize_cell(sheet.cell(line, changeable_column)) in _NO:
            row = row._replace(is_locked=True)
        if status_column:
            row = row._replace(status=read_status(sheet.cell(line, status_column)))
        if comment_column:
            row = row._replace(comment=sheet.cell(line, comment_column))
        rows.append(row)
    all_columns = list(range(len(sheet.titles)))
    return Found(Layout.MOODLE, rows, grade_column, comment_column, all_columns)


def _participants(sheet: Sheet, id_column: int) -> dict[int, str]:
    """Return each line's participant number, or nothing unless they start right below a title."""
    ids = {}
    for line in sheet.body:
        if found := _PARTICIPANT.fullmatch(sheet.cell(line, id_column)):
            ids[line] = found[1]
    if not ids or sheet.body[0] not in ids or _PARTICIPANT.fullmatch(sheet.titles[id_column]):
        return {}
    return ids


def _maximum_column(sheet: Sheet, lines: list[int], id_column: int) -> int | None:
    """Return the column of the maximum grade, or None.

    Without a known title, it is the last number that all rows share and that follows the grades.
    """
    titled = sheet.titled(_MAXIMUM)
    if titled:
        return titled
    if titled is None and sheet.titled(_SCALE) is not None:
        raise Unusable(Text("the assignment is graded on a scale. Give it a maximum in points."))
    for column in range(len(sheet.titles) - 1, id_column + 1, -1):
        maxima = {sheet.cell(line, column) for line in lines}
        grades = {sheet.cell(line, column - 1) for line in lines} - {"", "-"}
        if len(maxima) == 1 and all(map(exported_number, maxima | grades)):
            return column
    return None


def _name_column(sheet: Sheet, lines: list[int], id_column: int, grade_column: int) -> int:
    """Return the column of the names, or that of the ids if there is none."""
    titled = sheet.titled(_FULL_NAME)
    if titled is not None:
        return titled
    # Blind marking removes the names, and a status or a group then takes their place.
    column = id_column + 1
    if column in (grade_column, sheet.titled(_GROUP), sheet.titled(_STATUS)):
        return id_column
    different = {sheet.cell(line, column) for line in lines}
    return column if 2 * len(different) > len(lines) else id_column


def _team_columns(sheet: Sheet, id_column: int, name_column: int, grade_column: int) -> list[int]:
    """Return the column of the groups, or without a known title, all that could be it."""
    titled = sheet.titled(_GROUP)
    if titled is not None:
        return [titled]
    known = (name_column, sheet.titled(_STATUS))
    return [column for column in range(id_column + 1, grade_column) if column not in known]
