"""Match each submission to the gradebook rows that get its grade. A doubtful match gets no row."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from judge.language import Text
from judge.lms import names
from judge.lms.download import Entry
from judge.lms.filenames import Layout
from judge.lms.gradebook import Gradebook
from judge.lms.moodle_status import Status
from judge.lms.sheet import Row
from judge.result.graded import Student
from judge.tables.spreadsheet import normalize_cell

_Item = TypeVar("_Item")


class Match(NamedTuple):
    """Holds a submission, and the gradebook's rows that get its grade."""

    entry: Entry
    rows: list[Row]
    is_team: bool = False
    doubt: Text | None = None
    team: str = ""
    """The team's name in the gradebook, if it is there."""

    @property
    def name(self) -> str:
        """Return whose submission it is, in the gradebook's spelling wherever a row matched."""
        if self.rows and not self.is_team:
            return self.rows[0].name or self.entry.name
        return self.team or self.entry.name

    def students(self) -> list[Student]:
        """Return each member of a team whose rows are known, or else the one owner."""
        if self.is_team and self.rows:
            return [self._student(row.id, row.name, row.status) for row in self.rows]
        status = self.rows[0].status if self.rows else Status()
        return [self._student(self.entry.id, self.name, status)]

    def _student(self, number: str, name: str, status: Status) -> Student:
        team = self.name if self.is_team else None
        late = self.entry.late or status.late
        return Student(number, name, team, late, status.draft, status.words)


class _Team(NamedTuple):
    name: str
    rows: list[Row]


def match(entries: list[Entry], book: Gradebook | None) -> list[Match]:
    """Return a match for each entry, in order. No row gets the grades of two."""
    if book is None:
        return [Match(entry, []) for entry in entries]
    matcher = _Matcher(book, entries)
    matches = [matcher.match(entry) for entry in entries]
    claims = Counter(row for each in matches for row in each.rows)
    contested = Text("another submission fits the same row, so neither grade was filled in")
    for at, each in enumerate(matches):
        if any(claims[row] > 1 for row in each.rows):
            matches[at] = Match(each.entry, [], each.is_team, contested)
    return matches


class _Matcher:
    """Finds an entry's rows by its number, or by its team's name."""

    def __init__(self, book: Gradebook, entries: list[Entry]) -> None:
        self._by_id = _index(book.rows, lambda row: [row.id])
        self._by_cell = _index(book.rows, lambda row: [row.id, *map(normalize_cell, row.cells)])
        members = _index(book.rows, lambda row: map(_team_name, row.teams))
        teams = [_Team(*each) for each in members.items()]
        self._by_spelling = _index(teams, lambda team: [names.moodle_team_spelling(team.name)])
        self._by_bare_spelling = _index(teams, lambda team: [names.moodle_spelling(team.name)])
        self._by_outline = _index(
            teams, lambda team: names.outlines(names.moodle_team_spelling(team.name))
        )
        moodle = [entry for entry in entries if entry.layout is Layout.MOODLE]
        named_teams = [entry for entry in moodle if self._teams_called(entry.name)]
        # Blind marking gives everyone the same name.
        self._is_blind = len(moodle) > 1 and len({entry.name for entry in moodle}) == 1
        # A team's number is a group id, and may by chance be some student's participant id. A
        # download has only one kind of number, so its names together tell which.
        numbered = [entry for entry in moodle if entry.id in self._by_id]
        people = [entry for entry in numbered if self._is_own(entry, self._by_id[entry.id][0])]
        self._is_by_person = len(people) > len(named_teams) and 2 * len(people) >= len(numbered)

    def match(self, entry: Entry) -> Match:
        if entry.layout is Layout.PLAIN:
            # A file is often named by a student number or a login.
            rows = self._by_cell.get(normalize_cell(entry.id), [])
            if len({row.id for row in rows}) != 1:
                return Match(entry, [])
            return Match(entry, rows)
        rows = self._by_id.get(entry.id, [])
        if entry.layout is Layout.MOODLE:
            return self._moodle(entry, rows)
        return self._canvas(entry, rows)

    def _canvas(self, entry: Entry, rows: list[Row]) -> Match:
        if rows and entry.is_ambiguous and entry.name != names.canvas_spelling(rows[0].name):
            doubt = Text(
                "either of two numbers in the file's name may be the student's id, so {name} got "
                "no grade from it",
                name=rows[0].name,
            )
            return Match(entry, [], is_team=False, doubt=doubt)
        if rows and not names.resembles(entry.name, rows[0].name):
            doubt = Text(
                "this looks like a team, but Canvas names one member. Only {name} got the grade",
                name=rows[0].name,
            )
            return Match(entry, rows, is_team=True, doubt=doubt)
        return Match(entry, rows)

    def _moodle(self, entry: Entry, rows: list[Row]) -> Match:
        if rows and self._is_by_person:
            if self._is_own(entry, rows[0]) or names.resembles(entry.name, rows[0].name):
                return Match(entry, rows)
        elif teams := self._teams_called(entry.name):
            return self._team(entry, teams)
        if not entry.id.isdecimal():
            return Match(
                entry, [], is_team=True, doubt=Text("no row of the gradebook names this team")
            )
        if rows and entry.name != names.moodle_spelling(rows[0].name):
            doubt = Text(
                "in the gradebook this number is {name}, who got no grade from it. If it is a "
                "team, download the worksheet with its Group column",
                name=rows[0].name,
            )
            return Match(entry, [], is_team=True, doubt=doubt)
        return Match(entry, rows)

    def _team(self, entry: Entry, teams: list[_Team]) -> Match:
        if len(teams) == 1:
            return Match(entry, teams[0].rows, is_team=True, team=teams[0].name)
        doubt = Text(
            "this name fits each of the teams {teams}, so none got the grade. Rename one in "
            "Moodle, and download the submissions and the worksheet again",
            teams=", ".join(f'"{team.name}"' for team in teams),
        )
        return Match(entry, [], is_team=True, doubt=doubt)

    def _teams_called(self, name: str) -> list[_Team]:
        """Return the teams whose name Moodle, and then a zip tool, may have spelt this way."""
        name = name.strip()
        exact = self._by_spelling.get(name) or self._by_bare_spelling.get(name, [])
        if exact or not names.is_garbled(name):
            return exact
        return self._by_outline.get(names.outline(name), [])

    def _is_own(self, entry: Entry, row: Row) -> bool:
        """Return whether the entry is named after the row's student."""
        # Under blind marking a submission bears only the word that stands before the row's number.
        words = [cell.strip().removesuffix(row.id) for cell in row.cells[:1]]
        return (
            self._is_blind
            or not row.name
            or any(names.is_same_person(entry.name, name) for name in (row.name, *words))
        )


def _team_name(cell: str) -> str:
    return unicodedata.normalize("NFC", cell).strip()


def _index(
    items: Iterable[_Item], keys: Callable[[_Item], Iterable[str]]
) -> dict[str, list[_Item]]:
    """Return the items under each of their keys that is not empty."""
    found: dict[str, list[_Item]] = {}
    for item in items:
        for key in filter(None, dict.fromkeys(keys(item))):
            found.setdefault(key, []).append(item)
    return found
