"""Settle each student's mark, keeping the grades that a person changed and noting what moves."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from judge.classroom.gradebook import Gradebook, read_gradebook, scaled_grade
from judge.classroom.history import Past, PastRow, read_history
from judge.classroom.marks_file import MARKS, MarksFile, read_people_table
from judge.classroom.people import Directory, Person
from judge.classroom.sheet import Row
from judge.errors import UsageError
from judge.grading.marks import ManualGroup, Mark, mark_of
from judge.grading.result import total
from judge.grading.show import one_line
from judge.language import Text, joined
from judge.report.phrases import points
from judge.spreadsheet import number_in, unescape_formula

GRADES, GRADEBOOK = "grades.csv", "gradebook.csv"

_ENOUGH_TO_TELL_ROUNDING = 5


class LastWord:
    """Reads all that a person may have edited. Raises `UsageError` if any of it is wrong."""

    def __init__(
        self,
        out: Path,
        people: Sequence[Person],
        book: Gradebook | None,
        manual: Sequence[ManualGroup],
        judged_points: float,
    ) -> None:
        self._out, self._people, self._manual, self._judged = out, people, manual, judged_points
        self._most = total([judged_points, *(group.max_score for group in manual)])
        self.file = MarksFile(out / MARKS, people, manual, self._most)
        self._history = history = read_history(out)
        self._scores_shown = _scores_in(out / GRADES, people) if history.students else {}
        self._has_history = bool(book and history.assignment == book.assignment)
        self._cells_shown = self._read_output(book) if book else {}
        self._decimals = _decimals_in(book) if book else 2
        if book and not self._has_history:
            history.assignment, history.rows = book.assignment, {}
        self.marks: dict[Person, Mark] = {}
        self.cells: dict[Row, str] = {}
        """The grades to put in the gradebook."""
        self.kept, self.replaced, self.changed = (list[Text]() for _ in range(3))

    def decide(self, scores: Mapping[Person, float | None], keep_grades: bool) -> None:
        """Work out the marks from the judge's scores, and store them before any output changes."""
        for person in self._people:
            past = self._history.students.setdefault(person.student.id, Past())
            self._take_edited_score(person, past)
            rows = [row for row in person.rows if not row.is_excused]
            typed = {row: self._typed_grade(person, row, keep_grades) for row in rows}
            for row, cell in typed.items():
                self._take_typed_grade(person, past, row, cell)
            by_hand = self.file.of(person)
            score = scores.get(person, 0.0 if by_hand.points else None)
            mark = self.marks[person] = mark_of(score, self._judged, self._manual, by_hand)
            if past.scores and past.scores[0] not in (None, mark.score) and mark.score is not None:
                self.changed.append(_from_to(person, past.scores[0], mark.score))
            past.scores.append(mark.score)
            for row in rows:
                self._fill(person, row, mark, typed[row])
        self.file.save()
        self._history.save(self._out)

    def finish(self) -> None:
        self._history.settle()
        self._history.save(self._out)

    def _read_output(self, book: Gradebook) -> dict[str, str]:
        path = self._out / GRADEBOOK
        if path.exists() and self._has_history:
            return {row.id: row.grade for row in read_gradebook(path, book.column).rows}
        if not self._history.assignment:
            with suppress(UsageError):
                return {row.id: row.grade for row in read_gradebook(path, book.column).rows}
        return {}

    def _take_edited_score(self, person: Person, past: Past) -> None:
        cell = self._scores_shown.get(person, "")
        known = [score for score in past.scores if score is not None]
        value = number_in(cell)
        if not (cell and past.scores) or (
            value is not None and any(abs(value - score) <= 0.005 for score in known)
        ):
            return
        if value is None or value > self._most or not self._override(person, past, value):
            self.replaced.append(joined([person.label, f"{_shown(cell)} ({GRADES})"], ": "))

    def _typed_grade(self, person: Person, row: Row, keep_grades: bool) -> str:
        """Return the row's grade if a person gave it and it is to be kept, or else nothing."""
        past = self._history.rows.setdefault(row.id, PastRow())
        in_output = self._cells_shown.get(row.id, "")
        if self._has_history and past.cells and not _is_among(in_output, ["", "-", *past.cells]):
            return in_output
        if _is_among(row.grade, ["", "-"]) or self._was_written(row, past) or person.match is None:
            return ""
        is_news = self._has_history and not _is_among(row.grade, past.replaced)
        return row.grade if is_news or keep_grades else ""

    def _was_written(self, row: Row, past: PastRow) -> bool:
        """Return whether the grade is the judge's own, as a platform rounds or rescales it."""
        if (value := number_in(row.grade)) is None:
            return False
        slack = 0.5 * 10**-self._decimals + 1e-9
        return any(
            abs(value - grade * scale) <= slack
            for grade, maximum in past.written
            for scale in (1, float(row.maximum) / maximum)
        )

    def _take_typed_grade(self, person: Person, past: Past, row: Row, cell: str) -> None:
        value = number_in(cell)
        if cell and (value is None or value > float(row.maximum)):
            # A letter or extra credit is no share of the problem's points, so it stays as typed.
            if self.file.of(person).override is None:
                self.cells[row] = cell
                self.kept.append(joined([person.label, _shown(cell)], ": "))
        elif value is not None:
            share = value / float(row.maximum)
            if self._override(person, past, total([share * self._most])):
                self._history.rows[row.id].written.append((value, float(row.maximum)))

    def _override(self, person: Person, past: Past, score: float) -> bool:
        """Fill in the override, unless the instructor's own edit stands in that cell."""
        if self.file.of(person).override not in (None, past.filled):
            return False
        self.file.fill_override(person, score)
        past.filled = score
        self.kept.append(joined([person.label, f"{points(score)} / {points(self._most)}"], ": "))
        return True

    def _fill(self, person: Person, row: Row, mark: Mark, typed: str) -> None:
        past = self._history.rows[row.id]
        if row in self.cells:
            return
        if mark.score is None:
            past.cells.append(row.grade)
            return
        cell = self.cells[row] = scaled_grade(row, mark.score, mark.max_score)
        before = [typed, "" if self._was_written(row, past) else row.grade]
        before += [] if self._has_history else [self._cells_shown.get(row.id, "")]
        for old in dict.fromkeys(before):
            if not _is_among(old, ["", "-", cell]):
                self.replaced.append(_from_to(person, _shown(old), cell))
                past.replaced = list(dict.fromkeys([*past.replaced, old]))
        past.written = list(dict.fromkeys([*past.written, (float(cell), float(row.maximum))]))
        past.cells.append(cell)


def _scores_in(path: Path, people: Sequence[Person]) -> dict[Person, str]:
    table, directory, scores = read_people_table(path), Directory(people), {}
    for _, row in table.body() if table else ():
        cells = dict(zip(table.titles[:4], row, strict=False)) if table else {}
        key, name = (unescape_formula(cells.get(title, "").strip()) for title in ("id", "name"))
        found = [] if directory.team(key, name) else directory.candidates(key, name)
        if len(found) == 1:
            scores[found[0]] = cells.get("score", "").strip()
    return scores


def _decimals_in(book: Gradebook) -> int:
    """Return how many decimals the platform shows, since an assignment may be set to fewer."""
    grades = [row.grade.replace(",", ".") for row in book.rows if number_in(row.grade) is not None]
    shown = [len(grade.partition(".")[2]) for grade in grades]
    return min(2, max(shown)) if len(shown) >= _ENOUGH_TO_TELL_ROUNDING else 2


def _is_among(cell: str, others: Sequence[str]) -> bool:
    value = number_in(cell)
    return cell in others or (value is not None and value in map(number_in, others))


def _shown(cell: str) -> str:
    return one_line(cell[:40])


def _from_to(person: Person, old: float | str | None, new: float | str) -> Text:
    old, new = (each if isinstance(each, str) else points(each or 0) for each in (old, new))
    return Text("{student}: from {old} to {new}", student=person.label, old=old, new=new)
