"""Tell how far a submission has come, and what it is worth."""

from typing import NamedTuple

from judge.report.standing import MarkThatCounts, Standing
from judge.result.marks import late_penalty
from judge.web.assignments.deadlines import terms_for
from judge.web.marking.grades import mark_for, mark_with
from judge.web.models import Grade, Job, Outcome, Submission, User


class Status(NamedTuple):
    """Hold a state, "waiting", "running" or "done", and the job or outcome that shows it."""

    state: str
    job: Job | None
    outcome: Outcome | None


def status_of(submission: Submission) -> Status:
    # The job is read first, since it turns into the outcome at any moment.
    if not submission.verdict:
        job = submission.jobs.filter(regrade=None).first()
        if job:
            return Status(_state_of(job), job, None)
    outcome = submission.outcomes.filter(regrade=None).defer("packed_written").first()
    return Status("done" if outcome else "waiting", None, outcome)


def _state_of(job: Job) -> str:
    return "running" if job.is_running else "waiting"


def own_waiting_state(user: User, number: int) -> str | None:
    """Return the state of the user's own ungraded submission, in one query: a crowd asks often."""
    job = Job.objects.filter(submission_id=number, student=user).only("claim", "free_at").first()
    if job is None:
        return None
    return _state_of(job)


def standing_of(attempt: Submission, outcome: Outcome) -> Standing:
    """Return a graded attempt's penalty, and its student's mark as it now is."""
    assignment = attempt.assignment
    due = terms_for(assignment, attempt.user).due
    penalty = late_penalty(attempt.arrived, due, assignment.late_penalty)
    # The attempt may have been read just before its result was stored.
    alone = mark_with(assignment, Grade(), Submission(score=outcome.score), penalty)
    counted, mark = mark_for(assignment, attempt.user_id, "en")
    that_counts = MarkThatCounts(
        score=mark.score,
        max_score=mark.max_score,
        final=mark.waits_for is None,
        waits_for=mark.waits_for,
        submission=counted.pk if counted else None,
        override=mark.is_override,
    )
    return Standing(attempt.pk, penalty, alone.score, that_counts)
