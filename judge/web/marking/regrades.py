"""Grade an assignment's submissions again, show what would change, and then apply it."""

import json
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from judge.language import Text
from judge.result.model import total
from judge.web.assignments.packages import require_gradable
from judge.web.marking.grades import Reason, locked, update_grades, work_out_grades
from judge.web.marking.lost_groups import lost_groups, move_points
from judge.web.models import (
    Assignment,
    Grade,
    Job,
    Outcome,
    ProblemVersion,
    Regrade,
    Submission,
    User,
)
from judge.web.queue import dispatcher_process
from judge.web.queue.jobs import regrade_job
from judge.web.refusal import Refusal


class Preview(NamedTuple):
    waiting: int
    done: int
    failed: int
    changes: list[tuple[User, float | None, float | None]]
    stamp: str
    """What tells this preview from a later one."""
    lost_groups: dict[str, int]
    """The manual groups that the version lacks, and how many people have been marked in each."""
    is_ready: bool
    """Whether all is graded, and the teacher has said where the lost groups' points go."""
    overrides: int
    """How many were given out of another total than the version's."""


def start_regrade(assignment: Assignment, version: ProblemVersion) -> None:
    """Queue every graded attempt. Those that are graded from now on join as they finish."""
    require_gradable(version)
    with locked(assignment.pk) as assignment:
        Regrade.objects.filter(assignment=assignment).delete()
        regrade = Regrade.objects.create(assignment=assignment, version=version)
        graded = assignment.submissions.filter(is_run=False).exclude(verdict="")
        Job.objects.bulk_create(regrade_job(regrade, each) for each in graded)
    dispatcher_process.wake()


def preview(regrade: Regrade) -> Preview:
    waiting, assignment = regrade.jobs.count(), Assignment.objects.get(pk=regrade.assignment_id)
    results = dict(regrade.outcomes.values_list("submission_id", "score"))
    scores = {number: score for number, score in results.items() if score is not None}
    grades = list(assignment.grades.all())
    lost = lost_groups(grades, regrade.version)
    is_ready = not waiting and lost.keys() <= regrade.moves.keys()
    overrides = 0
    if assignment.version.max_score != regrade.version.max_score:
        overrides = sum(grade.override is not None for grade in grades)
    changes = []
    if is_ready:
        move_points(grades, regrade.moves, assignment.version)
        assignment.version = regrade.version
        students = {member.user_id: member.user for member in assignment.course.students()}
        for grade, counted in work_out_grades(assignment, scores=scores, stored=grades):
            if grade.user_id in students and grade.score != counted.mark.score:
                changes.append((students[grade.user_id], grade.score, counted.mark.score))
    changes.sort(key=lambda change: (change[2] or 0) - (change[1] or 0))
    failed, stamp = len(results) - len(scores), _stamp(regrade, len(results))
    return Preview(waiting, len(results), failed, changes, stamp, lost, is_ready, overrides)


def _stamp(regrade: Regrade, results: int) -> str:
    moves = json.dumps(regrade.moves, sort_keys=True)
    return f"{regrade.pk}-{results}-{zlib.crc32(moves.encode())}"


def choose_moves(assignment: Assignment, moves: Mapping[str, str | None]) -> None:
    """Store where the points of each lost group go. None drops them."""
    with locked(assignment.pk):
        regrade = Regrade.objects.filter(assignment=assignment).select_related("version").first()
        if regrade is None:
            return
        kept = {group.name for group in regrade.version.manual_groups()}
        regrade.moves |= {
            old: new
            for old, new in moves.items()
            if old not in kept and (new is None or new in kept)
        }
        regrade.save(update_fields=["moves"])


def apply_regrade(assignment: Assignment, stamp: str, by: User, scales_overrides: bool) -> None:
    """Apply the regrade if its preview still has this stamp. A JE replaces no result."""
    with locked(assignment.pk) as assignment:
        if stamp and stamp == assignment.applied_regrade:
            return
        regrade = Regrade.objects.filter(assignment=assignment).first()
        grades = list(assignment.grades.all())
        if (
            regrade is None
            or regrade.jobs.exists()
            or _stamp(regrade, regrade.outcomes.count()) != stamp
            or lost_groups(grades, regrade.version).keys() - regrade.moves.keys()
        ):
            text = Text("The preview has changed since you opened it. Look at it again.")
            raise Refusal(text, HTTPStatus.CONFLICT)
        scored = regrade.outcomes.exclude(score=None)
        numbers = scored.values("submission_id")
        new = scored.filter(submission=OuterRef("pk"))
        assignment.submissions.filter(pk__in=numbers).update(
            **{name: Subquery(new.values(name)) for name in ("verdict", "score", "max_score")}
        )
        Outcome.objects.filter(submission__in=numbers, regrade=None).delete()
        scored.update(regrade=None)
        moved = move_points(grades, regrade.moves, assignment.version)
        Grade.objects.bulk_update(moved, ["points", "marked_at", "group_comments"], 200)
        if scales_overrides:
            _scale_overrides(grades, assignment.version, regrade.version)
        assignment.version, assignment.applied_regrade = regrade.version, stamp
        assignment.save(update_fields=["version", "applied_regrade"])
        regrade.delete()
        update_grades(assignment, None, by, Reason.REGRADE)


def _scale_overrides(grades: list[Grade], old: ProblemVersion, new: ProblemVersion) -> None:
    scaled = []
    for grade in grades:
        if grade.override is not None and old.max_score:
            share = min(1, grade.override / old.max_score)
            grade.override = total([share * new.max_score])
            scaled.append(grade)
    Grade.objects.bulk_update(scaled, ["override"], 200)


def cancel_regrade(assignment: Assignment) -> None:
    with locked(assignment.pk):
        Regrade.objects.filter(assignment=assignment).delete()


def retry_failed(assignment: Assignment, only: Submission | None = None) -> int:
    """Queue again the attempts on which the judge failed. Each keeps its time of arrival."""
    with locked(assignment.pk) as assignment:
        attempts = assignment.submissions.filter(verdict="JE", is_run=False)
        if only:
            attempts = attempts.filter(pk=only.pk)
        failed = list(attempts)
        Outcome.objects.filter(submission__in=failed).delete()
        Job.objects.filter(submission__in=failed).delete()
        attempts.update(verdict="")
        Job.objects.bulk_create(
            Job(submission=each, rank=each.arrived.timestamp()) for each in failed
        )
    dispatcher_process.wake()
    return len(failed)
