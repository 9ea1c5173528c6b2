"""Find the students and the grade's column in a table, whatever its language."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from judge.language import Text
from judge.lms.filenames import Layout
from judge.lms.moodle_status import Status, read_status
from judge.tables.spreadsheet import normalize_cell

_PARTICIPANT = re.compile(r"[^\d,;\t|]+?(\d+)")
_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)", re.DOTALL)
_NUMBER = re.compile(r"\d{1,9}(?:[.,]\d+)?|\d{1,3}(?:[., \xa0\u202f]\d{3})+[.,]\d\d")
_KEPT_GRADES = ("ex", "n/a")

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


class Row(NamedTuple):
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
    def __init__(self, text: Text) -> None:
        self.text = text


class Sheet:
    """Holds a table, with one of its rows taken as the header."""

    def __init__(self, table: list[list[str]], at: int, header: list[str]) -> None:
        self.table, self.titles, self.header = table, table[at], header
        self.body = [
            index for index in range(at + 1, len(table)) if any(map(str.strip, table[index]))
        ]
        self.first = next((i for i, title in enumerate(header) if title), 0)

    def cell(self, index: int, column: int) -> str:
        return "".join(self.table[index][column : column + 1]).strip()

    def titled(self, titles: tuple[str, ...]) -> int | None:
        return next((i for i, title in enumerate(self.header) if title in titles), None)

    def moodle(self) -> Found | None:
        key = self.titled(_IDENTIFIER) or self.first
        ids = {
            i: found[1] for i in self.body if (found := _PARTICIPANT.fullmatch(self.cell(i, key)))
        }
        if not self.body or self.body[0] not in ids or _PARTICIPANT.fullmatch(self.header[key]):
            return None
        top = self.titled(_MAXIMUM) or self._constant_column(list(ids), key)
        if self.titled(_MAXIMUM) is None and self.titled(_SCALE) is not None:
            raise Unusable(
                Text("the assignment is graded on a scale. Give it a maximum in points.")
            )
        if top is None:
            return None
        grade, name, group = (
            self.titled(_GRADE) or top - 1,
            self.titled(_FULL_NAME),
            self.titled(_GROUP),
        )
        status, changeable = self.titled(_STATUS), self.titled(_CHANGEABLE) or top + 1
        if name is None:
            # Blind marking removes the names, and a status or a group then takes their place.
            names = [self.cell(i, key + 1) for i in ids]
            name = (
                key + 1
                if key + 1 not in (grade, group, status) and 2 * len(set(names)) > len(names)
                else key
            )
        unknown = [c for c in range(key + 1, grade) if c not in (name, status)]
        others = unknown if group is None else [group]
        comment = self.titled(_COMMENTS)
        rows = [
            self._row(i, number, self.cell(i, name), grade, others, self._maximum(i, top))._replace(
                is_locked=normalize_cell(self.cell(i, changeable)) in _NO,
                status=read_status(self.cell(i, status) if status else ""),
                comment=self.cell(i, comment) if comment else "",
            )
            for i, number in ids.items()
        ]
        return Found(Layout.MOODLE, rows, grade, comment, list(range(len(self.header))))

    def _constant_column(self, rows: list[int], key: int) -> int | None:
        """Return the column of the maximum grade, or None.

        It is the last number that all rows share and that has only grades before it.
        """
        for column in range(len(self.header) - 1, key + 1, -1):
            values, before = ({self.cell(i, c) for i in rows} for c in (column, column - 1))
            if len(values) == 1 and all(map(_NUMBER.fullmatch, values | (before - {"", "-"}))):
                return column
        return None

    def canvas(self, wanted: str | None) -> Found | None:
        numbered = [c for c, title in enumerate(self.header) if _ASSIGNMENT.fullmatch(title)]
        key = self.titled(("id",)) or (self.first + 1 if numbered else None)
        students = [i for i in self.body if key and self.cell(i, key).isdecimal()]
        if not key or not students:
            return None
        maxima = [
            (index, column)
            for index in self.body
            if not self.cell(index, key)
            and (
                index < students[0]
                or "points possible" in normalize_cell(self.cell(index, self.first))
            )
            for column in range(key + 1, len(self.header))
            if _NUMBER.fullmatch(self.cell(index, column))
        ]
        if not numbered and not maxima and self.header[self.first] not in ("student", "lastname"):
            return None
        if not maxima:
            raise Unusable(
                Text('it has no "Points Possible" row to scale the grades to. Export it again.')
            )
        grade = self._assignment(sorted({*numbered, *(column for _, column in maxima)}), wanted)
        maximum = self._maximum(maxima[0][0], grade)
        first_grade = min(grade, *numbered, maxima[0][1])
        rows = []
        for i in students:
            name = ", ".join(filter(None, (self.cell(i, column) for column in range(key))))
            row = self._row(i, self.cell(i, key), name, grade, [], maximum)
            excused = normalize_cell(row.grade) in _KEPT_GRADES
            rows.append(row._replace(cells=row.cells[:first_grade], is_excused=excused))
        # An import sets every column that it has: other assignments, and notes after the section.
        section = self.titled(("section",)) or first_grade
        identifying = range(min(section + 1, first_grade))
        return Found(Layout.CANVAS, rows, grade, None, [*identifying, grade])

    def _assignment(self, columns: list[int], wanted: str | None) -> int:
        if wanted is not None:
            text = normalize_cell(wanted)
            exact = [
                column
                for column in columns
                if text == self.header[column]
                or (
                    (found := _ASSIGNMENT.fullmatch(self.header[column])) and text in found.groups()
                )
            ]
            fitting = exact or [column for column in columns if text in self.header[column]]
        else:
            fitting = columns
        if len(fitting) != 1:
            titles = ", ".join(f'"{self.titles[column]}"' for column in fitting or columns)
            raise Unusable(Text("choose one assignment with --column: {titles}.", titles=titles))
        return fitting[0]

    def _maximum(self, index: int, column: int) -> Decimal:
        cell = self.cell(index, column)
        # Exports have two decimals, so three may be grouped thousands.
        if _NUMBER.fullmatch(cell) and not re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
            *whole, fraction = re.split(r"\D", cell)
            if maximum := Decimal(f"{''.join(whole)}.{fraction}" if whole else fraction):
                return maximum
        raise Unusable(
            Text(
                'row {row} has "{cell}" as the maximum. Write a number above 0, such as 10.00.',
                row=index + 1,
                cell=cell[:40],
            )
        )

    def _row(
        self, index: int, key: str, name: str, grade: int, teams: list[int], top: Decimal
    ) -> Row:
        cells = self.table[index]
        if any(cells[len(self.header) :]):
            raise Unusable(Text("row {row} has more cells than the header.", row=index + 1))
        # A spreadsheet may drop a row's empty last cells, and Moodle wants them all.
        cells += [""] * (len(self.header) - len(cells))
        name = unicodedata.normalize("NFC", name)
        before, team_cells = tuple(cells[:grade]), tuple(cells[c] for c in teams)
        given = self.cell(index, grade)
        return Row(index, key, name, before, team_cells, top, "" if given == "-" else given)
