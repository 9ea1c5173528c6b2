"""Grade on Dask distributed. The problem and the hand-ins travel with the tasks."""

import hashlib
import logging
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from judge import __version__
from judge.classroom import worker
from judge.classroom.executor import Executor, Task
from judge.classroom.grade_one import GradedHandIn
from judge.errors import JudgeError, UsageError
from judge.grading.grader import answers_of
from judge.language import Text
from judge.problem.bundle import zipped
from judge.problem.export import grading_files
from judge.submission.handin import HandIn

PATIENCE_SECONDS = 60
_CONNECT_SECONDS = 10


class _Cluster:
    def __init__(self, client: Any, task: Task, jobs: int | None) -> None:
        self._client, self._jobs = client, jobs
        content = zipped(grading_files(task.problem))
        private = tuple(str(path.resolve()) for path in (*task.private, *answers_of(task.problem)))
        digest = hashlib.sha256(content).hexdigest()
        self._settings = worker.GraderSettings(
            __version__, digest, task.lang, task.isolation, private
        )
        # Scattered data would die with its worker. A task's result is made again.
        self._problem = client.submit(bytes, content, key=f"problem-{digest}")
        self._executor = client.get_executor(pure=False)
        self._threads, self._counted, self._last_staffed = 0, 0.0, time.monotonic()

    def capacity(self) -> int:
        if (now := time.monotonic()) - self._counted > 1:
            self._counted = now
            try:
                self._threads = sum(self._client.nthreads().values())
            except Exception as error:
                raise JudgeError(Text("The cluster went away: {cause}", cause=error)) from None
        if self._threads:
            self._last_staffed = now
        elif now - self._last_staffed > PATIENCE_SECONDS:
            raise JudgeError(
                Text('The cluster has no workers. Start some with "dask worker ADDRESS".')
            )
        return self._jobs or 2 * self._threads + 2

    def submit(self, hand_in: HandIn) -> Future[GradedHandIn]:
        future: Future[GradedHandIn] = self._executor.submit(
            worker.grade, self._settings, self._problem, hand_in
        )
        return future


@contextmanager
def cluster_executor(task: Task, address: str, jobs: int | None) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        text = Text('--cluster needs Dask. Install scratch-judge with its "cluster" extra.')
        raise UsageError(text) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    warnings.filterwarnings("ignore", "Sending large graph")
    try:
        client = Client(  # type: ignore[no-untyped-call]
            address, timeout=_CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError, TypeError) as error:
        text = Text("No Dask scheduler answers at {address}: {cause}", address=address, cause=error)
        raise (JudgeError if isinstance(error, OSError) else UsageError)(text) from None
    with client:
        yield _Cluster(client, task, jobs)
