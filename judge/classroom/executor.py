"""Who does the grading. This machine's threads do, unless there is a cluster."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Protocol

from judge.classroom.grade_one import GradedHandIn, class_grader, grade_one
from judge.grading.evaluator import Evaluator
from judge.language import Text
from judge.problem import Problem
from judge.submission.handin import HandIn


class Task(NamedTuple):
    problem: Problem
    lang: str
    isolation: str | None
    private: list[Path]
    """What no submission may read."""


class Executor(Protocol):
    warning: Text | None

    def room(self) -> int:
        """How many hand-ins it should hold at once. Raises if it can no longer work."""

    def submit(self, hand_in: HandIn) -> Future[GradedHandIn]:
        """The future raises a `Failure` only for what would stop every other hand-in too."""


class _Threads:
    """The work is in the sandbox's processes, so threads are enough to keep the cores busy."""

    def __init__(self, grader: Evaluator, jobs: int) -> None:
        self._grader, self._jobs, self.warning = grader, jobs, grader.sandbox.warning
        self.pool = ThreadPoolExecutor(jobs)

    def room(self) -> int:
        return self._jobs + 2

    def submit(self, hand_in: HandIn) -> Future[GradedHandIn]:
        return self.pool.submit(grade_one, self._grader, hand_in)


@contextmanager
def local_executor(task: Task, jobs: int) -> Iterator[Executor]:
    grader = class_grader(*task)
    with grader.sandbox:
        executor = _Threads(grader, jobs)
        try:
            yield executor
        finally:
            # Closing the sandbox then ends what is still running.
            executor.pool.shutdown(wait=False, cancel_futures=True)
