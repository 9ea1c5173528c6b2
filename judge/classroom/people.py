"""List everyone who can get a grade, and find them by the id in a spreadsheet's cell."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from judge.language import Text, joined
from judge.language.safe_text import one_line
from judge.lms.filenames import Layout
from judge.lms.gradebook import Gradebook
from judge.lms.matching import Match
from judge.lms.sheet import Row
from judge.result.graded import Student
from judge.tables.spreadsheet import normalize_cell

_SPREADSHEET_NUMBER = re.compile(r"[0-9]{1,30}(?:[.,]0+)?|[0-9](?:[.,][0-9]+)?[eE]\+[0-9]{1,2}")


@dataclass(frozen=True, eq=False)
class Person:
    """Stands for one student who can get a grade, with their rows in the gradebook."""

    student: Student
    rows: Sequence[Row]
    match: int | None
    """The index of their submission's match. None if they are only in the gradebook."""
    team_id: str | None = None
    may_be_team: bool = False
    """Whether the id may be a Moodle team's, which can be some student's number too."""

    @property
    def label(self) -> Text:
        return name_and_id(self.student.name, self.student.id)

    def change(self, old: str, new: str) -> Text:
        """Return the line that tells of a change in this person's grade."""
        old = one_line(old[:40])
        return Text("{student}: from {old} to {new}", student=self.label, old=old, new=new)


def name_and_id(name: str, number: str) -> Text:
    """Return how messages name a student."""
    if name != number:
        name = f"{name} ({number})"
    return joined([one_line(name)])


def people_of(matches: Sequence[Match], book: Gradebook | None) -> list[Person]:
    """Return those who submitted, and then those who are only in the gradebook."""
    people = []
    for index, match in enumerate(matches):
        students = match.students()
        if match.is_team and len(students) == len(match.rows):
            pairs = zip(students, match.rows, strict=True)
            people += [Person(student, [row], index, match.entry.id) for student, row in pairs]
        else:
            may_be_team = book is None and match.entry.layout is Layout.MOODLE
            people += [Person(each, match.rows, index, None, may_be_team) for each in students]
    if book is None:
        return people
    matched = {row for match in matches for row in match.rows}
    absent = [row for row in book.rows if row not in matched]
    return people + [Person(Student(row.id, row.name), [row], None) for row in absent]


class Directory:
    """Finds whom a row of a spreadsheet means, also after Excel has taken its id for a number."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._by_id: dict[str, list[Person]] = {}
        self._by_name: dict[str, list[Person]] = {}
        self._by_number: dict[int, list[Person]] = {}
        self._teams: dict[tuple[str, str], list[Person]] = {}
        for person in people:
            student = person.student
            for key in {student.id, *(row.id for row in person.rows)}:
                self._by_id.setdefault(normalize_cell(key), []).append(person)
            self._by_name.setdefault(normalize_cell(student.name), []).append(person)
            if re.fullmatch("[0-9]{1,30}", student.id):
                self._by_number.setdefault(int(student.id), []).append(person)
            if person.team_id and student.team and person.team_id != student.id:
                team = person.team_id, _letters(student.team)
                self._teams.setdefault(team, []).append(person)

    def team(self, key: str, name: str) -> list[Person]:
        """Return the members, if the row is a team's from a run that had no gradebook."""
        return self._teams.get((key, _letters(name)), [])

    def candidates(self, key: str, name: str) -> list[Person]:
        """Return those whom the id can mean. The name only settles a doubt."""
        found = self._by_id.get(normalize_cell(key), [])
        named = self._by_name.get(normalize_cell(name), [])
        if not found and _SPREADSHEET_NUMBER.fullmatch(key):
            if "+" in key:
                # An id such as 2.02E+07 has lost its last digits, so it needs the name too.
                value = float(key.replace(",", "."))
                found = [person for person in named if _is_near(person.student.id, value)]
            else:
                found = self._by_number.get(int(re.split("[.,]", key)[0]), [])
        found = [person for person in found if not _is_another(person, name)]
        if len(found) > 1:
            found = [person for person in found if person.student.id == key] or found
        return [person for person in found if person in named] or found


def _is_another(person: Person, name: str) -> bool:
    """Return whether the row has the person's number by chance, and names someone else."""
    return person.may_be_team and _letters(name) not in ("", _letters(person.student.name))


def _is_near(key: str, value: float) -> bool:
    return key.isdecimal() and math.isclose(float(key), value, rel_tol=0.01)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", normalize_cell(name))
