"""Tell whose a grade in the platform's gradebook is.

A blank, a cell unchanged since the last run, the judge's latest grade, and a grade that was settled
in this very file are no news. Any other is a person's, unless the judge may have written it: it is
one of the judge's older grades, it looks like the latest one rounded, or the row is new to this
folder. Then it is in doubt.
"""

from collections.abc import Sequence
from enum import Enum, auto

from judge.classroom.history import History, PastRow
from judge.lms.gradebook import Gradebook, is_same_grade
from judge.lms.sheet import Row
from judge.tables.numbers import read_points

_ENOUGH_TO_TELL_ROUNDING = 5


class Whose(Enum):
    """Says who gave a grade, as far as the judge can tell."""

    NO_NEWS = auto()
    PERSON = auto()
    IN_DOUBT = auto()


class GradeOrigins:
    """Tells who gave each grade in one gradebook."""

    def __init__(self, book: Gradebook, history: History) -> None:
        self._digest = book.digest
        # An assignment may be set to show fewer decimals than the judge writes.
        self._decimals = min(2, max(_decimals_in(row.grade) for row in book.rows))
        rounded = [row for row in book.rows if self._looks_rounded(row, history.row(row.id))]
        self._platform_rounds = len(rounded) >= _ENOUGH_TO_TELL_ROUNDING

    def whose(self, row: Row, past: PastRow) -> Whose:
        if not row.grade or _is_unchanged(row, past) or self._digest in past.settled_in:
            return Whose.NO_NEWS
        if past.as_typed:
            if is_same_grade(row.grade, past.as_typed):
                return Whose.NO_NEWS
        elif self._is_among(row, past.written[-1:]):
            return Whose.NO_NEWS
        if past.is_new or self.is_own(row, past):
            return Whose.IN_DOUBT
        # A platform that rounds its grades rounds the maximum too.
        if self._looks_rounded(row, past) and _decimals_in(str(row.maximum)) <= self._decimals:
            return Whose.IN_DOUBT
        return Whose.PERSON

    def is_own(self, row: Row, past: PastRow) -> bool:
        """Return whether the judge has ever written the row's grade."""
        return self._is_among(row, past.written)

    def _is_among(self, row: Row, written: Sequence[tuple[float, float]]) -> bool:
        decimals = self._decimals if self._platform_rounds else 2
        return _shows_one_of(row, written, decimals)

    def _looks_rounded(self, row: Row, past: PastRow) -> bool:
        """Return whether the row's grade is the judge's latest with fewer decimals."""
        latest = past.written[-1:]
        return _shows_one_of(row, latest, self._decimals) and not _shows_one_of(row, latest, 2)


def _is_unchanged(row: Row, past: PastRow) -> bool:
    """Return whether the platform has the grade that it had at the last run."""
    seen = read_points(past.seen)
    if seen is None or past.seen_maximum in (None, float(row.maximum)):
        return is_same_grade(row.grade, past.seen)
    return _shows_one_of(row, [(seen, past.seen_maximum or 1)], 2)


def _shows_one_of(row: Row, written: Sequence[tuple[float, float]], decimals: int) -> bool:
    """Return whether the row's grade is one of these, as it was or rescaled to a new maximum."""
    value = read_points(row.grade)
    if value is None:
        return False
    slack = 0.5 * 10**-decimals + 1e-9
    return any(
        abs(value - grade * scale) <= slack
        for grade, maximum in written
        for scale in (1, float(row.maximum) / maximum)
    )


def _decimals_in(cell: str) -> int:
    if read_points(cell) is None:
        return 0
    return len(cell.replace(",", ".").partition(".")[2])
