"""Tell how far a submission has come."""

from typing import NamedTuple

from judge.web.models import Job, Outcome, Submission, User


class Status(NamedTuple):
    state: str
    job: Job | None
    outcome: Outcome | None


def status_of(submission: Submission) -> Status:
    # The job is read first, since it turns into the outcome at any moment.
    job = None if submission.verdict else submission.jobs.filter(regrade=None).first()
    outcomes = submission.outcomes.filter(regrade=None).defer("packed_written")
    outcome = None if job else outcomes.first()
    state = "done" if outcome else "running" if job and job.is_running else "waiting"
    return Status(state, job, outcome)


def own_waiting_state(user: User, number: int) -> str | None:
    """Return the state of the user's own ungraded submission, in one query: a crowd asks often."""
    job = Job.objects.filter(submission_id=number, student=user).only("claim", "free_at").first()
    if job is None:
        return None
    return "running" if job.is_running else "waiting"
