"""Work out the deadlines and attempts that hold for one student."""

from datetime import datetime
from typing import NamedTuple

from judge.language import Text
from judge.web.models import Assignment, Extension, User


class Terms(NamedTuple):
    """Hold the times and the limit of attempts for one student."""

    opens: datetime | None
    due: datetime | None
    closes: datetime | None
    max_attempts: int | None
    is_replaced: bool

    def is_open(self, now: datetime) -> bool:
        return self.opens is None or now >= self.opens

    def attempts_left(self, used: int) -> int | None:
        """Return how many attempts remain, or None if there is no limit."""
        if self.max_attempts is None:
            return None
        return max(0, self.max_attempts - used)

    def obstacle(self, now: datetime, used: int) -> Text | None:
        """Return why a student cannot submit, or None."""
        if not self.is_open(now):
            return Text("This assignment has not opened yet.")
        if self.is_replaced:
            return Text(
                "Your teacher replaced this assignment with another problem, so it takes no more "
                "work. Open the link on your course's page again."
            )
        if self.closes and now > self.closes:
            return Text("This assignment has closed.")
        if self.attempts_left(used) == 0:
            return Text("You have no attempts left.")
        return None


def extended(assignment: Assignment, extension: Extension | None) -> Terms:
    """Return the assignment's terms with an extension, which can only make them easier."""
    due, closes, attempts = assignment.due, assignment.closes, assignment.max_attempts
    if extension:
        if due and extension.due:
            due = max(due, extension.due)
        if closes:
            # Work is taken until the student's own due time, even after the class's closing time.
            closes = max(closes, extension.closes or closes, extension.due or closes)
        if attempts:
            attempts += extension.extra_attempts
    return Terms(assignment.opens, due, closes, attempts, assignment.is_replaced)


def terms_for(assignment: Assignment, user: User) -> Terms:
    return extended(assignment, assignment.extensions.filter(user=user).first())


def attempts_used(assignment: Assignment, user: User) -> int:
    """Return how many attempts count against the limit. A failure of the judge does not."""
    return (
        user.submissions.filter(assignment=assignment, is_run=False).exclude(verdict="JE").count()
    )
