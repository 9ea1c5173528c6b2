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
from judge.grading.marks import ByHand, ManualGroup, Mark, mark_of
from judge.grading.result import total
from judge.grading.show import one_line
from judge.language import Text, joined
from judge.report.phrases import points
from judge.spreadsheet import normalize_cell, number_in, unescape_formula

GRADES, GRADEBOOK = "grades.csv", "gradebook.csv"

_ENOUGH_TO_TELL_ROUNDING = 5


class LastWord:
    """Reads all that a person may have edited. Raises `UsageError` if any of it is wrong."""

    def __init__(
        self,
        out: Path,
        problem: str,
        people: Sequence[Person],
        book: Gradebook | None,
        manual: Sequence[ManualGroup],
        judged_points: float,
    ) -> None:
        self._out, self._people, self._manual, self._judged = out, people, manual, judged_points
        self._most = total([judged_points, *(group.max_score for group in manual)])
        self.file = MarksFile(out / MARKS, people, manual, self._most)
        self._history = history = read_history(out)
        self._is_first_run = not history.students
        self._grades_shown: dict[Person, dict[str, str]] = {}
        with suppress(*[UsageError] * self._is_first_run):
            self._grades_shown = _rows_in(out / GRADES, people)
        self._has_history = bool(book and history.assignment == book.assignment)
        is_reused = history.problem not in ("", problem) or bool(
            book and history.assignment not in ("", book.assignment)
        )
        self.carried_over = [
            person.label for person in people if is_reused and self.file.of(person) != ByHand()
        ]
        history.problem = problem
        self._cells_shown = self._read_output(book) if book else {}
        self._decimals = _decimals_in(book) if book else 2
        if book and not self._has_history:
            history.assignment, history.rows = book.assignment, {}
        rounded = sum(
            self._was_written(row, self._decimals) and not self._was_written(row, 2)
            for row in (book.rows if book else ())
        )
        # A few grades that look rounded may be a person's, so they are named when replaced.
        self._sure_decimals = self._decimals if rounded >= _ENOUGH_TO_TELL_ROUNDING else 2
        self.marks: dict[Person, Mark] = {}
        self.cells: dict[Row, str] = {}
        """The grades to put in the gradebook."""
        self.kept, self.replaced, self.changed = (list[Text]() for _ in range(3))

    def decide(self, scores: Mapping[Person, float | None], keep_grades: bool) -> None:
        """Work out the marks from the judge's scores, and store them before any output changes."""
        for person in self._people:
            past = self._history.students.setdefault(person.student.id, Past())
            past.has_handed_in |= person in scores
            # Work that is only missing from this download has not earned 0.
            is_on_paper = self.file.of(person).points and not past.has_handed_in
            score = scores.get(person, 0.0 if is_on_paper else None)
            if self._is_first_run:
                self._take_old_outputs(person, past, score, keep_grades)
            else:
                self._take_edited_score(person, past)
            self._name_misplaced_points(person)
            rows = [row for row in person.rows if not row.is_excused]
            typed = {row: self._typed_grade(person, row, keep_grades) for row in rows}
            for row, cell in typed.items():
                self._take_typed_grade(person, past, row, cell)
            mark = self.marks[person] = self._mark(person, score)
            if past.given and mark.score is not None:
                self._name_change(person, *past.given, mark.score)
            past.scores.append(mark.score)
            for row in rows:
                self._fill(person, row, mark, typed[row])
        self.file.save()
        self._history.save(self._out)

    def finish(self) -> None:
        for person, mark in self.marks.items():
            if mark.score is not None:
                self._history.students[person.student.id].given = mark.score, mark.max_score
        self._history.settle()
        self._history.save(self._out)

    def _mark(self, person: Person, score: float | None) -> Mark:
        return mark_of(score, self._judged, self._manual, self.file.of(person))

    def _name_change(self, person: Person, old: float, old_most: float, new: float) -> None:
        if old_most != self._most and (old or new):
            self.changed.append(_from_to(person, _out_of(old, old_most), _out_of(new, self._most)))
        elif old != new:
            self.changed.append(_from_to(person, points(old), points(new)))

    def _name_misplaced_points(self, person: Person) -> None:
        cells = self._grades_shown.get(person, {})
        for group in self._manual:
            cell = cells.get(normalize_cell(group.name))
            if cell and group.name not in self.file.of(person).points:
                what = f"{one_line(group.name)} {_shown(cell)} ({GRADES})"
                self.replaced.append(joined([person.label, what], ": "))

    def _take_old_outputs(
        self, person: Person, past: Past, score: float | None, keep_grades: bool
    ) -> None:
        """Note or keep what outputs with no history show, since a person may have typed it."""
        cells = self._grades_shown.get(person, {})
        old, old_most = (number_in(cells.get(title, "")) for title in ("score", "max_score"))
        past.given = (old, old_most) if old is not None and old_most else None
        if not keep_grades:
            return
        mark = self._mark(person, score)
        if old is not None and old != mark.score and old <= self._most == old_most:
            self._override(person, past, old)
            return
        for row in person.rows:
            cell = self._cells_shown.get(row.id, "")
            own = "" if mark.score is None else scaled_grade(row, mark.score, self._most)
            if not row.is_excused and not _is_among(cell, ["", "-", own, row.grade]):
                self._history.rows.setdefault(row.id, PastRow())
                self._take_typed_grade(person, past, row, cell)

    def _read_output(self, book: Gradebook) -> dict[str, str]:
        path = self._out / GRADEBOOK
        if path.exists() and self._has_history:
            return {row.id: row.grade for row in read_gradebook(path, book.column).rows}
        if not self._history.assignment:
            with suppress(UsageError):
                return {row.id: row.grade for row in read_gradebook(path, book.column).rows}
        return {}

    def _take_edited_score(self, person: Person, past: Past) -> None:
        cell = self._grades_shown.get(person, {}).get("score", "")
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
        known = ["", "-", past.as_typed, *past.cells]
        if self._has_history and past.cells and not _is_among(in_output, known):
            return in_output
        standing = past.as_typed if _is_among(in_output, [past.as_typed]) else ""
        if _is_among(row.grade, ["", "-"]) or self._was_written(row, self._decimals):
            return standing
        is_news = self._has_history and not _is_among(row.grade, past.replaced)
        return row.grade if (is_news or keep_grades) and person.match is not None else standing

    def _was_written(self, row: Row, decimals: int) -> bool:
        """Return whether the grade is the judge's own, as a platform rounds or rescales it."""
        if (value := number_in(row.grade)) is None:
            return False
        slack = 0.5 * 10**-decimals + 1e-9
        return any(
            abs(value - grade * scale) <= slack
            for grade, maximum in self._history.rows.get(row.id, PastRow()).written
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
        self.kept.append(joined([person.label, _out_of(score, self._most)], ": "))
        return True

    def _fill(self, person: Person, row: Row, mark: Mark, typed: str) -> None:
        past = self._history.rows[row.id]
        cell = past.as_typed = self.cells.get(row, "")
        if not cell:
            if mark.score is None:
                past.cells.append(row.grade)
                return
            cell = self.cells[row] = scaled_grade(row, mark.score, mark.max_score)
        before = [typed, "" if self._was_written(row, self._sure_decimals) else row.grade]
        before += [] if self._has_history else [self._cells_shown.get(row.id, "")]
        for old in dict.fromkeys(before):
            if not _is_among(old, ["", "-", cell]):
                self.replaced.append(_from_to(person, _shown(old), cell))
                past.replaced = list(dict.fromkeys([*past.replaced, old]))
        if past.as_typed:
            past.cells = past.cells or [""]
        else:
            past.written = list(dict.fromkeys([*past.written, (float(cell), float(row.maximum))]))
            past.cells.append(cell)


def _rows_in(path: Path, people: Sequence[Person]) -> dict[Person, dict[str, str]]:
    table, directory, rows = read_people_table(path), Directory(people), {}
    for _, row in table.body() if table else ():
        # A group may be called "score" too, so the first column of a title counts.
        pairs = zip(table.titles if table else (), map(str.strip, row), strict=False)
        cells = dict(reversed(list(pairs)))
        key, name = (unescape_formula(cells.get(title, "")) for title in ("id", "name"))
        found = [] if directory.team(key, name) else directory.candidates(key, name)
        if len(found) == 1:
            rows[found[0]] = cells
    return rows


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


def _out_of(score: float, most: float) -> str:
    return f"{points(score)} / {points(most)}"


def _from_to(person: Person, old: str, new: str) -> Text:
    return Text("{student}: from {old} to {new}", student=person.label, old=old, new=new)
