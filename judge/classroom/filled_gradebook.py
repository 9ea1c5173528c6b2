"""Decide the cells of the gradebook that goes back, and keep its rows' history."""

from collections.abc import Sequence
from pathlib import Path

from judge.classroom import comments, given_grades
from judge.classroom.edited_outputs import read_filled_gradebook
from judge.classroom.given_grades import Given
from judge.classroom.history import History
from judge.classroom.people import Person
from judge.classroom.whose_grade import GradeOrigins, Whose
from judge.language import Text, joined
from judge.language.safe_text import one_line
from judge.lms.gradebook import Gradebook, as_html, is_same_grade, plain_comment, scaled_grade
from judge.lms.sheet import Row
from judge.result.marks import Mark


class FilledGradebook:
    """Decides the cells to write. With no gradebook no one has a row, so it does nothing."""

    def __init__(
        self, out: Path, book: Gradebook | None, history: History, people: Sequence[Person]
    ) -> None:
        self._history = history
        self._output = read_filled_gradebook(out, book)
        self.grades: dict[Row, str] = {}
        self.comments: dict[Row, str] = {}
        self.kept: list[Text] = []
        self.replaced: list[Text] = []
        self.kept_comments: list[Text] = []
        if book is None:
            return
        self._book = book
        history.assignment = book.assignment
        self._carry_over_output(book)
        for person in people:
            self._learn_from_last_mark(person)
        self._origins = GradeOrigins(book, history)

    def typed_in_output(self, person: Person) -> list[Given]:
        """Return the grades that someone has typed in the last run's gradebook.csv."""
        found: list[Given] = []
        for row in _open_rows(person):
            past = self._history.row(row.id)
            in_output = self._output.get(row.id)
            found += given_grades.typed_in_gradebook(row, in_output, past)
            # Emptying the cell is how a letter or extra credit is taken back.
            if in_output and not in_output.grade and "" not in past.cells:
                past.as_typed = ""
        return found

    def given_on_platform(self, person: Person, may_reopen: bool) -> list[Given]:
        """Return the platform's grades that are news.

        With `may_reopen`, so is one that an earlier run was told to replace.
        """
        found = []
        for row in _open_rows(person):
            past = self._history.row(row.id)
            whose = self._origins.whose(row, past)
            is_anothers = row.grade and not past.as_typed and not self._origins.is_own(row, past)
            if whose is not Whose.NO_NEWS or (may_reopen and is_anothers):
                is_sure = whose is Whose.PERSON
                found.append(Given(row.grade, self._book.name, row, is_sure, is_on_platform=True))
        return found

    def settle(self, person: Person) -> None:
        """Note that the person's grade in this very gradebook is not to be asked about again."""
        for row in person.rows:
            self._history.row(row.id).settled_in.append(self._book.digest)

    def keep_as_typed(self, person: Person, cell: str) -> None:
        """Have a letter or extra credit written in place of the person's mark."""
        for row in person.rows:
            self._history.row(row.id).as_typed = cell

    def forget_as_typed(self, person: Person) -> None:
        self.keep_as_typed(person, "")

    def cell_for(self, row: Row, mark: Mark) -> str:
        """Return the grade to write, or nothing if the cell is to keep what it has."""
        if as_typed := self._history.row(row.id).as_typed:
            return as_typed
        if mark.final_score is None:
            return ""
        return scaled_grade(row, mark.final_score, mark.max_score)

    def fill(self, person: Person, mark: Mark) -> None:
        """Decide the grade and the comment of each of the person's rows."""
        for row in _open_rows(person):
            self._fill_grade(person, row, mark)
            if self._book.comment_column is not None:
                self._fill_comment(person, row, mark)

    def _fill_grade(self, person: Person, row: Row, mark: Mark) -> None:
        past = self._history.row(row.id)
        cell = self.cell_for(row, mark)
        past.cells.append(cell or row.grade)
        if mark.score is not None or mark.waits_for:
            past.seen, past.seen_maximum = row.grade, float(row.maximum)
        if not cell:
            return
        self.grades[row] = cell
        is_replaced = row.grade and not is_same_grade(row.grade, cell)
        if is_replaced and not self._origins.is_own(row, past):
            self.replaced.append(person.change(row.grade, cell))
        if past.as_typed:
            self.kept.append(joined([person.label, one_line(cell[:40])], ": "))
        else:
            latest = float(cell), float(row.maximum)
            past.written = [*(each for each in past.written if each != latest), latest]

    def _fill_comment(self, person: Person, row: Row, mark: Mark) -> None:
        past = self._history.row(row.id)
        own = as_html(mark.all_comments)
        written = self._history.student(person.student.id).comments
        theirs = comments.persons_comment(
            row, self._output.get(row.id), written, past.seen_comments
        )
        if theirs and plain_comment(theirs) != plain_comment(own):
            self.comments[row] = theirs
            if own:
                self.kept_comments.append(person.label)
        elif own:
            self.comments[row] = own
            comments.remember(own, written)
        comments.remember(row.comment, past.seen_comments)

    def _carry_over_output(self, book: Gradebook) -> None:
        """Keep what gradebook.csv holds in rows that this gradebook lacks, for their return."""
        rows = {row.id: row for row in book.rows}
        for row_id, past in self._history.rows.items():
            if row_id not in rows and (shown := self._output.get(row_id)):
                past.left_out = shown.grade, shown.comment
            elif row_id in rows and past.left_out:
                grade, comment = past.left_out
                self._output.setdefault(row_id, rows[row_id]._replace(grade=grade, comment=comment))
                past.left_out = None

    def _learn_from_last_mark(self, person: Person) -> None:
        """Take the last mark for the judge's latest grade, in a row that has no history."""
        given = self._history.student(person.student.id).given
        for row in person.rows:
            past = self._history.row(row.id)
            if given and past.is_new:
                past.written = [(float(scaled_grade(row, *given)), float(row.maximum))]


def _open_rows(person: Person) -> list[Row]:
    """Return the rows that may be written to, which an excused student's may not."""
    return [row for row in person.rows if not row.is_excused]
