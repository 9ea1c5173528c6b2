"""Keep each student's mark in step with their attempts, their terms and the marks by hand."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import NamedTuple

from django.db import transaction

from judge.grading.marks import ByHand, Mark, late_penalty, mark_of
from judge.web.lti.scores import queue_scores
from judge.web.models import Assignment, Grade, GradeChange, ProblemVersion, Submission, User
from judge.web.terms import Terms, extended


class Reason(str, Enum):
    SUBMISSION = "submission"
    POINTS = "points"
    OVERRIDE = "override"
    COMMENT = "comment"
    TERMS = "terms"
    EXTENSION = "extension"
    REGRADE = "regrade"


class Counted(NamedTuple):
    submission: Submission | None
    mark: Mark


@contextmanager
def locked(assignment_id: int) -> Iterator[Assignment]:
    """Open a transaction in which no one else changes the assignment or its marks."""
    with transaction.atomic():
        assignments = Assignment.objects.select_for_update(no_key=True)
        yield assignments.get(pk=assignment_id)


def mark_with(
    version: ProblemVersion,
    score: float | None,
    by_hand: ByHand,
    penalty: float,
    lang: str = "en",
    awaits_judge: bool = False,
) -> Mark:
    """Return the mark. Points by hand alone make one only if no attempt `awaits_judge`."""
    groups = version.manual_groups(lang)
    # A new version may make a group, or the whole, worth less than was given for it.
    given = {
        g.name: min(by_hand.points[g.name], g.max_score) for g in groups if g.name in by_hand.points
    }
    override = by_hand.override and min(by_hand.override, version.max_score)
    score = 0.0 if score is None and given and not awaits_judge else score
    by_hand = by_hand._replace(points=given, override=override)
    return mark_of(score, version.judged_points, groups, by_hand, penalty)


def stored_mark(version: ProblemVersion, grade: Grade, lang: str) -> Mark:
    score = grade.submission.score if grade.submission else None
    return mark_with(version, score, grade.by_hand, grade.penalty, lang, grade.score is None)


def counted_attempt(
    assignment: Assignment, terms: Terms, attempts: Sequence[Submission], by_hand: ByHand
) -> Counted:
    """Return the attempt that counts, of those that have a score, and the mark that it gives."""

    def penalty(attempt: Submission) -> float:
        return late_penalty(attempt.arrived, terms.due, assignment.late_penalty)

    def worth(attempt: Submission) -> float:
        given = ByHand(by_hand.points)
        return mark_with(assignment.version, attempt.score, given, penalty(attempt)).score or 0

    scored = [attempt for attempt in attempts if attempt.score is not None]
    newest_first = sorted(scored, key=lambda each: (each.arrived, each.pk), reverse=True)
    if not newest_first:
        mark = mark_with(assignment.version, None, by_hand, 0, awaits_judge=bool(attempts))
        return Counted(None, mark)
    chosen = newest_first[0] if assignment.counts == "last" else max(newest_first, key=worth)
    return Counted(chosen, mark_with(assignment.version, chosen.score, by_hand, penalty(chosen)))


def work_out_grades(
    assignment: Assignment,
    user_ids: Collection[int] | None = None,
    scores: Mapping[int, float | None] | None = None,
) -> list[tuple[Grade, Counted]]:
    """Return each stored or new grade with what it should be, given other `scores` if any."""
    whose = {} if user_ids is None else {"user_id__in": user_ids}
    grades = {grade.user_id: grade for grade in assignment.grades.filter(**whose)}
    extensions = {each.user_id: each for each in assignment.extensions.filter(**whose)}
    attempts: dict[int, list[Submission]] = {user_id: [] for user_id in grades}
    for attempt in assignment.submissions.filter(is_run=False, **whose):
        attempt.score = (scores or {}).get(attempt.pk, attempt.score)
        if attempt.score is not None or attempt.user_id in grades:
            attempts.setdefault(attempt.user_id, []).append(attempt)
    found = []
    for user_id, own in attempts.items():
        grade = grades.get(user_id) or Grade(assignment=assignment, user_id=user_id)
        terms = extended(assignment, extensions.get(user_id))
        found.append((grade, counted_attempt(assignment, terms, own, grade.by_hand)))
    return found


def update_grades(
    assignment: Assignment, user_ids: Collection[int] | None, by: User | None, reason: Reason
) -> None:
    """Store the marks as they now are, and log each change. The assignment must be `locked`."""
    new, changed, log = list[Grade](), list[Grade](), []
    is_by_hand = reason in (Reason.POINTS, Reason.OVERRIDE, Reason.COMMENT)
    for grade, (submission, mark) in work_out_grades(assignment, user_ids):
        if mark.score != grade.score or is_by_hand:
            change = GradeChange(assignment=assignment, user_id=grade.user_id, by=by)
            change.reason, change.old, change.new = reason.value, grade.score, mark.score
            log.append(change)
        now = (submission.pk if submission else None, mark.score, mark.penalty, mark.is_pending)
        if now != (grade.submission_id, grade.score, grade.penalty, grade.is_pending):
            grade.submission_id, grade.score, grade.penalty, grade.is_pending = now
            (changed if grade.pk else new).append(grade)
    Grade.objects.bulk_create(new)
    Grade.objects.bulk_update(changed, ["submission", "score", "penalty", "is_pending"], 200)
    GradeChange.objects.bulk_create(log)
    queue_scores(assignment, user_ids)


def mark_by_hand(
    assignment: Assignment, student: User, by: User, changes: Mapping[str, object], seen: int | None
) -> None:
    """Store what a form changed, of `override`, `comment` and each `points:GROUP`.

    `seen` is the submission that the marker had in front of them.
    """
    with locked(assignment.pk) as assignment:
        grade = Grade.objects.get_or_create(assignment=assignment, user=student)[0]
        before = grade.by_hand._replace(points=dict(grade.points))
        for field, value in changes.items():
            kind, _, group = field.partition(":")
            if kind != "points":
                setattr(grade, field, value)
            elif value is None:
                grade.points.pop(group, None)
            else:
                grade.points[group], grade.marked_at[group] = value, seen
        grade.save()
        reasons = zip(
            before, grade.by_hand, (Reason.POINTS, Reason.OVERRIDE, Reason.COMMENT), strict=True
        )
        for reason in [reason for old, new, reason in reasons if old != new]:
            update_grades(assignment, [student.pk], by, reason)
