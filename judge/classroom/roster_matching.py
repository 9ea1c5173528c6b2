"""Match each hand-in to the gradebook rows that get its grade. A doubtful match gets no row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from judge.classroom.download import Entry
from judge.classroom.gradebook import Gradebook
from judge.classroom.lms_filenames import Layout
from judge.classroom.sheet import Row, normalize_cell
from judge.language import Text
from judge.report.graded import Student

_GARBLED = re.compile("[?\x80-\xbf\u2500-\u25ff\ufffd]")


class Match(NamedTuple):
    entry: Entry
    rows: list[Row]
    is_team: bool = False
    doubt: Text | None = None

    def students(self) -> list[Student]:
        entry = self.entry
        team = entry.name if self.is_team else None
        if self.is_team and self.rows:
            return [Student(row.id, row.name, team, entry.late) for row in self.rows]
        # Canvas squeezes a name into one word, and a file's name is often only a number.
        name = self.rows[0].name if self.rows and entry.layout is not Layout.MOODLE else entry.name
        return [Student(entry.id, name, team, entry.late)]


def match(entries: list[Entry], book: Gradebook | None) -> list[Match]:
    if book is None:
        return [Match(entry, []) for entry in entries]
    matcher = _Matcher(book, entries)
    matches = [matcher.match(entry) for entry in entries]
    claims = Counter(row for each in matches for row in each.rows)
    contested = Text("another hand-in fits the same row, so neither grade was filled in")
    return [
        each._replace(rows=[], doubt=contested) if any(claims[r] > 1 for r in each.rows) else each
        for each in matches
    ]


class _Matcher:
    def __init__(self, book: Gradebook, entries: list[Entry]) -> None:
        self._by_id = _index(book, lambda row: [row.id])
        self._by_cell = _index(book, lambda row: map(normalize_cell, row.cells))
        self._by_team = _index(book, lambda row: map(_without_punctuation, row.teams))
        self._teams_in_ascii: dict[str, list[str]] = {}
        for team in self._by_team:
            self._teams_in_ascii.setdefault(_ascii_only(team), []).append(team)
        # Blind marking gives everyone the same name.
        names = [entry.name for entry in entries if entry.layout is Layout.MOODLE]
        self._is_blind = len(names) > 1 and len(set(names)) == 1

    def match(self, entry: Entry) -> Match:
        rows = self._by_id.get(entry.id, [])
        if entry.layout is Layout.MOODLE:
            return self._moodle(entry, rows)
        if entry.layout is Layout.PLAIN and not rows:
            # A file is often named by a student number or a login.
            rows = self._by_cell.get(normalize_cell(entry.id), [])
            return Match(entry, rows if len({row.id for row in rows}) == 1 else [])
        if entry.layout is Layout.CANVAS and rows and not _resembles(entry.name, rows[0].name):
            doubt = Text(
                "this looks like a team, but Canvas names one member. Only {name} got the grade",
                name=rows[0].name,
            )
            return Match(entry, rows, True, doubt)
        return Match(entry, rows)

    def _moodle(self, entry: Entry, rows: list[Row]) -> Match:
        if (
            rows
            and _without_punctuation(rows[0].name)
            and _without_punctuation(entry.name).endswith(_without_punctuation(rows[0].name))
        ):
            return Match(entry, rows)
        # A team's number is a group id, and may by chance be some other student's participant id.
        if team := self._by_team.get(_without_punctuation(entry.name)) or self._garbled_team(
            entry.name
        ):
            return Match(entry, team, True)
        if not entry.id.isdecimal():
            return Match(entry, [], True, Text("no row of the gradebook names this team"))
        if (
            rows
            and not self._is_blind
            and not any(_resembles(entry.name, text) for text in (rows[0].name, rows[0].cells[0]))
        ):
            doubt = Text(
                "in the gradebook this number is {name}, who got no grade from it. If it is a "
                "team, download the worksheet with its Group column",
                name=rows[0].name,
            )
            return Match(entry, [], True, doubt)
        return Match(entry, rows)

    def _garbled_team(self, name: str) -> list[Row] | None:
        alike = self._teams_in_ascii.get(_ascii_only(name), [])
        return self._by_team[alike[0]] if len(alike) == 1 and _GARBLED.search(name) else None


def _index(book: Gradebook, keys: Callable[[Row], Iterable[str]]) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    for row in book.rows:
        for key in filter(None, set(keys(row))):
            found.setdefault(key, []).append(row)
    return found


def _without_punctuation(name: str) -> str:
    """Return the name without spaces or punctuation but dots, since both platforms drop some."""
    return re.sub(r"[^\w.]|_", "", normalize_cell(name))


def _ascii_only(name: str) -> str:
    """Return the ASCII letters and digits, which survive a zip tool that garbles the rest."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFC", name).lower())


def _resembles(name: str, other: str) -> bool:
    """Return whether two names are alike, allowing for garbling, lost diacritics and word order."""

    def without_diacritics(text: str) -> str:
        return (
            unicodedata.normalize("NFD", text.lower().replace("đ", "d"))
            .encode("ascii", "ignore")
            .decode()
        )

    words, others = (
        set(re.findall("[a-z]{2,}", without_diacritics(text))) for text in (name, other)
    )
    ours, theirs = (
        {_ascii_only(text), _ascii_only(without_diacritics(text))}
        for text in (name, re.sub(r"\d+$", "", other))
    )
    if words & others or "" in theirs:
        return True
    return any(SequenceMatcher(None, a, b).ratio() >= 0.7 for a in ours for b in theirs)
