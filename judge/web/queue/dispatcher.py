"""Hand waiting jobs to the executors, and store their results, through any outage."""

import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError, connection

from judge.classroom.outputs import why_ungraded
from judge.errors import Failure
from judge.executors.grade_one import GradedSubmission, judge_error_result
from judge.grading.manual_groups import written_in
from judge.loading.submission import SubmissionFiles
from judge.log import logger
from judge.problem import Problem
from judge.result.model import CaseResult, Result, Verdict
from judge.web.models import Assignment, Upload
from judge.web.queue import jobs
from judge.web.queue.executors import ROOM_FOR_SLOW_JOBS, Executors

SLOW_SECONDS = 3
"""A job that has run this long no longer keeps another from starting."""

_POLL_SECONDS, _MOST_PAUSE_SECONDS = 0.25, 5


@dataclass
class _Running:
    claim: jobs.Claim
    future: Future[GradedSubmission] = field(default_factory=Future)
    problem: Problem | None = None
    files: SubmissionFiles | None = None
    started: float = field(default_factory=time.monotonic)
    ended: float | None = None
    total: int = 0
    cases: list[CaseResult] = field(default_factory=list)
    told: int = 0
    told_at: float = field(default_factory=time.monotonic)


class Dispatcher:
    def __init__(self, on_ready: Callable[[bool], object]) -> None:
        self.wake, self.stop = threading.Event(), threading.Event()
        self._on_ready, self._executors = on_ready, Executors()
        self._running: dict[str, _Running] = {}
        self._warmed, self._warmed_at = 0, 0.0

    def run(self) -> None:
        """Work until `stop` is set, then give back what is unfinished."""
        threading.Thread(target=self._renew_claims, daemon=True).start()
        last_fault, pause = "", 0
        while not self.stop.is_set():
            self.wake.clear()
            try:
                if self._step() and last_fault:
                    last_fault, pause = "", 0
                    logger.info("Grading goes on.")
                self.wake.wait(_POLL_SECONDS)
            except Exception as error:
                if last_fault != (last_fault := repr(error)):
                    logger.error("Grading waits, and will go on by itself.", exc_info=error)
                self._on_ready(False)
                connection.close()
                # Results wait in memory for the database. Any other fault may be the executors'.
                if not isinstance(error, DatabaseError):
                    self._give_back()
                self.stop.wait(pause := min(pause + 1, _MOST_PAUSE_SECONDS))
        self._give_back()

    def _step(self) -> bool:
        """Store what has ended and start what waits. Return whether the site can grade."""
        slots = self._executors.slots()
        if slots and not self._executors.are_sound(0, self.wake.set):
            slots = 0
        for token, running in list(self._running.items()):
            if not running.future.done():
                self._tell_progress(running)
            elif self._can_trust(running):
                self._finish(running)
                del self._running[token]
        # One more than there are cores, so that none waits while a result is stored.
        usual = 2 * slots if settings.CLUSTER else slots + 1
        now = time.monotonic()
        quick = sum(now - each.started < SLOW_SECONDS for each in self._running.values())
        room = min(usual - quick, ROOM_FOR_SLOW_JOBS * slots - len(self._running))
        claimed = [_Running(claim) for claim in jobs.claim_jobs(room)] if room > 0 else []
        self._running |= {running.claim.job.claim: running for running in claimed}
        for index, running in enumerate(claimed):
            try:
                self._start(running)
            except DatabaseError:
                for unstarted in claimed[index:]:
                    del self._running[unstarted.claim.job.claim]
                raise
        self._on_ready(slots > 0)
        if slots and not self._running:
            self._warm_up()
        return slots > 0

    def _start(self, running: _Running) -> None:
        submission, version = running.claim.job.submission, running.claim.version
        try:
            upload = Upload.objects.get(submission=submission)
            upload.submission = submission
            in_use = {each.claim.version.pk for each in self._running.values()}
            problem, executor, _ = self._executors.get(version, in_use)
            running.problem, running.files = problem, upload.files()
            ids = [case.id for case in problem.cases if not (case.hidden and submission.is_run)]
            running.total, running.started = len(ids), time.monotonic()
            running.future = executor.submit(running.files, ids, running.cases.append)
        except DatabaseError:
            raise
        except Exception as error:
            running.future.set_exception(error)
        running.future.add_done_callback(lambda _: self.wake.set())

    def _can_trust(self, running: _Running) -> bool:
        """Return whether an ended job's result is its own, and raise if it is an outage's."""
        future = running.future
        # The signal that stops the site may have ended the submission's process too.
        if self.stop.is_set():
            return False
        if not future.exception() and future.result()[0].verdict is not Verdict.JE:
            return True
        running.ended = running.ended or time.monotonic()
        return self._executors.are_sound(running.ended, self.wake.set)

    def _finish(self, running: _Running) -> None:
        claim, problem, files = running.claim, running.problem, running.files
        submission = claim.job.submission
        try:
            result, code = running.future.result()
            has_notebook = not submission.is_run and any(each.cell is not None for each in code)
            written = written_in(problem, files) if has_notebook and problem and files else []
            jobs.finish(claim, result, code, written)
        except (OperationalError, InterfaceError):
            raise
        except Exception as error:
            # A result that can never be stored must not hold up all the others.
            jobs.finish(claim, result := _failed(running, error), [], [])
        if result.verdict is Verdict.JE:
            # An error's own words may quote the student's answer.
            cause = re.sub(r"(?s)(raised \w+|\b[A-Z]\w+): .*", r"\1", why_ungraded(result))
            where = (submission.pk, claim.version.name, claim.version.number)
            logger.warning("JE on submission %d, problem %r version %d: %s", *where, cause)

    def _tell_progress(self, running: _Running) -> None:
        cases, now = list(running.cases), time.monotonic()
        is_news = len(cases) > running.told and now - running.told_at > _POLL_SECONDS
        if is_news and running.claim.job.student_id:
            running.told, running.told_at = len(cases), now
            # Hidden verdicts wait for the end, since a JE would make this attempt a free one.
            shown = [
                [{"en": c.name} | {k: t.name for k, t in c.translations.items()}, c.verdict.value]
                for c in cases
                if not c.hidden
            ]
            progress = {"done": len(cases), "total": running.total, "cases": shown}
            running.claim.held().update(progress=progress)

    def _warm_up(self) -> None:
        """Start the newest assignment's sandbox before its first submission needs it."""
        if time.monotonic() - self._warmed_at > 1:
            self._warmed_at = time.monotonic()
            newest = Assignment.objects.select_related("version").order_by("-pk").first()
            if newest and newest.version_id != self._warmed:
                self._warmed = newest.version_id
                with suppress(Failure):
                    self._executors.get(newest.version, ())

    def _renew_claims(self) -> None:
        while not self.stop.wait(jobs.CLAIM_SECONDS / 5):
            try:
                if tokens := list(self._running):
                    jobs.renew(tokens)
            except DatabaseError:
                connection.close()

    def _give_back(self) -> None:
        tokens, self._running, self._warmed = list(self._running), {}, 0
        # If the database is away too, the claims run out.
        with suppress(DatabaseError):
            jobs.release(tokens)
        self._executors.close()


def _failed(running: _Running, error: Exception) -> Result:
    name, version = running.claim.job.submission.name, running.claim.version
    if running.problem:
        return judge_error_result(running.problem, "en", name, error)
    logger.error("The problem %r cannot be graded here.", version.name, exc_info=error)
    return Result(
        problem=version.name,
        title=version.title.en,
        submission=name,
        verdict=Verdict.JE,
        score=None,
        max_score=version.judged_points,
        isolation="",
        message=str(error),
    )
