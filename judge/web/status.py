"""Tell how far a submission has come."""

from typing import NamedTuple

from judge.web.models import Job, Outcome, Submission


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
