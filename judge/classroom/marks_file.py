"""Read the instructor's marks.csv, and add to it without changing what they typed."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from judge.classroom.people import Directory, Person, name_and_id
from judge.errors import UsageError
from judge.language import Text, joined
from judge.language.safe_text import escape_controls, one_line
from judge.report.phrases import points
from judge.result.marks import ByHand, ManualGroup
from judge.saving import save_all
from judge.tables.numbers import read_points
from judge.tables.reader import Grid, find_grid
from judge.tables.spreadsheet import (
    csv_bytes,
    escape_formula,
    normalize_cell,
    unescape_formula,
)

MARKS = "marks.csv"
CONFIRM = "confirm points"
MAX_MB = 64

_OWN_COLUMNS = ("id", "name", "override", "comment")
_FAULTS_SHOWN = 20
_ASKED = "?"
_YES = ("x", "y", "yes", "ok", "1", "true", "có", "co")


def read_people_table(path: Path) -> Grid | None:
    """Read a table that has an `id` column. Return None if the file is missing or empty."""
    try:
        if path.stat().st_size > MAX_MB << 20:
            raise UsageError(Text('"{path}" is larger than {limit} MB.', path=path, limit=MAX_MB))
        text = path.read_bytes().decode("utf-8-sig")
    except FileNotFoundError:
        return None
    except OSError as error:
        raise UsageError(
            Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
        ) from None
    except UnicodeDecodeError:
        raise UsageError(
            Text('"{path}" is not UTF-8 text. Save it as "CSV UTF-8".', path=path)
        ) from None
    table = find_grid(text, lambda titles: "id" in titles)
    if table is None and text.strip():
        raise UsageError(
            Text('"{path}" has no column titled "id". Put its first row back.', path=path)
        )
    return table


class MarksFile:
    """Holds marks.csv, with a row for everyone. Raises `UsageError` for a wrong cell."""

    def __init__(
        self,
        path: Path,
        people: Sequence[Person],
        manual: Sequence[ManualGroup],
        most: float,
        to_rescale: Collection[float | None],
    ) -> None:
        """`to_rescale` holds the overrides that may be above `most`: the caller mends them."""
        self._path, self._most, self._to_rescale = path, most, to_rescale
        self._groups = {_column_of(group): group for group in manual}
        wanted = ["id", "name", *self._groups, "override", "comment"]
        self._table = read_people_table(path) or Grid([[]], 0, ",")
        # These are there only once someone needs them.
        optional = [CONFIRM, *map(_comment_column_of, manual)]
        wanted += [title for title in optional if normalize_cell(title) in self._table.titles]
        self.confirmed: dict[Person, bool] = {}
        """True for whose points the instructor has just confirmed, False for who is still asked."""
        self._faults: list[Text] = []
        self._is_changed = False
        self._columns = self._add_columns(wanted)
        self._rows: dict[Person, list[str]] = {}
        self.by_hand: dict[Person, ByHand] = {}
        self.unused: list[Text] = []
        """The rows and columns that hold something and reach no grade."""
        self._read_rows(Directory(people))
        if self._faults:
            advice = Text("Nothing was written. Mend the file, and run the command again.")
            raise UsageError(joined([*self._faults[:_FAULTS_SHOWN], advice], "\n"))
        for person in people:
            if person not in self._rows:
                self._add_row(person)

    def of(self, person: Person) -> ByHand:
        return self.by_hand.get(person, ByHand())

    def fill_override(self, person: Person, override: float) -> None:
        self._fill(person, "override", override)
        self.by_hand[person] = self.of(person)._replace(override=override)

    def fill_points(self, person: Person, group: ManualGroup, value: float) -> None:
        self._fill(person, _column_of(group), value)
        given = {**self.of(person).points, group.name: value}
        self.by_hand[person] = self.of(person)._replace(points=given)

    def ask_to_confirm(self, people: Collection[Person]) -> None:
        """Put a question mark in these people's rows, and in no others."""
        if people:
            self._columns |= self._add_columns([CONFIRM])
        if CONFIRM not in self._columns:
            return
        for person, row in self._rows.items():
            cell = _ASKED if person in people else ""
            if row[self._columns[CONFIRM]] != cell:
                row[self._columns[CONFIRM]], self._is_changed = cell, True

    def save(self) -> None:
        if self._is_changed:
            save_all({self._path: csv_bytes(self._table.rows, self._table.separator)})

    def _fill(self, person: Person, title: str, value: float) -> None:
        cell = f"{value:.4f}".rstrip("0").rstrip(".")
        # Where Excel separates with semicolons, it reads only a comma as the decimal mark.
        if self._table.separator == ";":
            cell = cell.replace(".", ",")
        self._rows[person][self._columns[title]] = cell
        self._is_changed = True

    def _take_confirmation(self, number: int, row: list[str], people: list[Person]) -> None:
        """Note a confirmation and empty its cell, or it would hold for later submissions too."""
        if CONFIRM not in self._columns or not people:
            return
        cell = row[self._columns[CONFIRM]].strip()
        if normalize_cell(cell) in _YES:
            self.confirmed |= dict.fromkeys(people, True)
            row[self._columns[CONFIRM]], self._is_changed = "", True
        elif cell == _ASKED:
            for person in people:
                self.confirmed.setdefault(person, False)
        elif cell:
            cause = Text(
                '"{title}" is "{cell}". Write x, or nothing',
                title=CONFIRM,
                cell=one_line(cell[:40]),
            )
            self._refuse(number, cause)

    def _add_columns(self, wanted: list[str]) -> dict[str, int]:
        table, columns = self._table, {}
        header = table.rows[table.header_at]
        for number, row in table.body():
            if any(map(str.strip, row[len(header) :])):
                cause = Text("it has more cells than the header. Put quotes around a comment")
                self._refuse(number, cause)
        for title in wanted:
            count = table.titles.count(normalize_cell(title))
            if count > 1:
                cause = Text('two columns are titled "{title}". Keep one', title=title)
                self._refuse(table.header_at + 1, cause)
            elif not count:
                header.append(title)
                self._is_changed = True
            columns[title] = table.titles.index(normalize_cell(title))
        for _, row in table.body():
            row += [""] * (len(header) - len(row))
        return columns

    def _read_rows(self, directory: Directory) -> None:
        marked_in: dict[Person, int] = {}
        of_teams: dict[Person, ByHand] = {}
        for number, row in self._table.body():
            cells = {
                title: unescape_formula(row[at].strip()) for title, at in self._columns.items()
            }
            key, name, by_hand = cells["id"], cells["name"], self._by_hand(number, cells)
            is_blank = by_hand == ByHand()
            if team := directory.team(key, name):
                of_teams |= {} if is_blank else dict.fromkeys(team, by_hand)
                self._take_confirmation(number, row, team)
                continue
            found = directory.candidates(key, name)
            self._take_confirmation(number, row, found)
            if is_blank:
                for person in found:
                    self._rows.setdefault(person, row)
            elif not key:
                self._refuse(number, Text("it has marks but no id"))
            elif not found:
                self.unused.append(name_and_id(name or key, key))
            elif len({(each.student.id, each.student.name) for each in found}) > 1:
                self._refuse(number, Text('the id "{id}" fits several students', id=one_line(key)))
            elif self.by_hand.get(found[0], by_hand) != by_hand:
                cause = Text("row {row} marks the same student. Keep one", row=marked_in[found[0]])
                self._refuse(number, cause)
            else:
                for person in found:
                    self._rows[person], self.by_hand[person] = row, by_hand
                    marked_in[person] = number
        for person, team_has in of_teams.items():
            own = self.of(person)
            self.by_hand[person] = ByHand(
                {**team_has.points, **own.points},
                team_has.override if own.override is None else own.override,
                own.comment or team_has.comment,
                {**team_has.group_comments, **own.group_comments},
            )
        body, header = self._table.body(), self._table.rows[self._table.header_at]
        self.unused += [
            Text('the column "{title}"', title=one_line(title))
            for at, title in enumerate(header)
            if at not in self._columns.values() and any(row[at].strip() for _, row in body)
        ]

    def _by_hand(self, number: int, cells: Mapping[str, str]) -> ByHand:
        def points_in(title: str, most: float) -> float | None:
            value = read_points(cells[title])
            if title == "override" and value is not None and value in self._to_rescale:
                return value
            if cells[title] and (value is None or value > most):
                cause = Text(
                    '"{title}" is "{cell}". Write a number from 0 to {most}, or nothing',
                    title=title,
                    cell=one_line(cells[title][:40]),
                    most=points(most),
                )
                self._refuse(number, cause)
            return value

        given = {
            group.name: value
            for title, group in self._groups.items()
            if (value := points_in(title, group.max_score)) is not None
        }
        comments = {
            group.name: _as_text(cell)
            for group in self._groups.values()
            if (cell := cells.get(_comment_column_of(group)))
        }
        return ByHand(
            given, points_in("override", self._most), _as_text(cells["comment"]), comments
        )

    def _add_row(self, person: Person) -> None:
        row = [""] * len(self._table.rows[self._table.header_at])
        row[self._columns["id"]] = escape_formula(person.student.id)
        row[self._columns["name"]] = escape_formula(person.student.name)
        self._table.rows.append(row)
        self._rows[person], self._is_changed = row, True

    def _refuse(self, number: int, cause: Text) -> None:
        text = Text('"{path}", row {row}: {cause}.', path=self._path, row=number, cause=cause)
        self._faults.append(text)


def _column_of(group: ManualGroup) -> str:
    is_taken = normalize_cell(group.name) in _OWN_COLUMNS
    return f"{group.name} (points)" if is_taken else group.name


def _comment_column_of(group: ManualGroup) -> str:
    return f"{group.name} comment"


def _as_text(comment: str) -> str:
    return escape_controls(comment.replace("\r\n", "\n"))
