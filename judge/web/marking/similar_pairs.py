"""Compare an assignment's counted submissions, and keep the result while staff page through it."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from judge.similarity.compare import compare
from judge.similarity.model import Comparison
from judge.similarity.work import Work
from judge.web.assignments.problems import load_version
from judge.web.marking.class_work import counted_grades, counted_submissions
from judge.web.models import Assignment, Submission

_MOST_KEPT = 4


class Compared(NamedTuple):
    """Hold a comparison, and the submissions that went into it."""

    comparison: Comparison
    submissions: dict[str, Submission]
    """The one that was compared, by its author's id."""


def compared(assignment: Assignment) -> Compared:
    """Return the comparison of the class, which is made again only if the class's work changed."""
    grades = counted_grades(assignment).items()
    work = tuple((number, grade.user.username, str(grade.user)) for number, grade in grades)
    return _compared(assignment, (assignment.version_id, work))


@functools.lru_cache(_MOST_KEPT)
def _compared(assignment: Assignment, state: object) -> Compared:
    """Compare the class. `state` holds all that the result depends on, so none is ever stale."""
    submissions = {}

    def works() -> Iterator[Work]:
        for user, submission, files in counted_submissions(assignment):
            submissions[user.username] = submission
            yield Work(user.username, str(user), files)

    return Compared(compare(works(), load_version(assignment.version)), submissions)
