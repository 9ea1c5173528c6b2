"""Grade the submissions that the journal does not have yet."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import NamedTuple

from judge import __version__
from judge.classroom.journal import FORMAT, Hashes, Journal, Record
from judge.errors import Failure
from judge.executors.grade_one import GradedSubmission, judge_error_result
from judge.executors.local import Executor, Task
from judge.lms.download import Entry
from judge.problem.export import problem_digest
from judge.result.model import Verdict

ATTEMPTS = 3


class Batch(NamedTuple):
    places: list[int]
    """Where each entry's record is in the journal."""
    reused: int


def grade_all(
    entries: Sequence[Entry],
    task: Task,
    executor: Executor,
    journal: Journal,
    advance: Callable[[], None],
) -> Batch:
    problem, reused = problem_digest(task.problem), 0
    places: dict[int, int] = {}
    waiting = deque((index, 1) for index in range(len(entries)))
    running: dict[Future[GradedSubmission], tuple[int, int, Hashes]] = {}

    def finish(index: int, attempt: int, hashes: Hashes, graded: GradedSubmission) -> None:
        if graded[0].verdict is Verdict.JE and attempt < ATTEMPTS:
            waiting.append((index, attempt + 1))
        else:
            places[index] = journal.add(Record(FORMAT, __version__, hashes, *graded))
            advance()

    def fail(index: int, attempt: int, hashes: Hashes, error: BaseException) -> None:
        finish(
            index,
            attempt,
            hashes,
            (judge_error_result(task.problem, task.lang, entries[index].name, error), []),
        )

    while waiting or running:
        # Only a few submissions are in memory at a time, however large the class.
        if len(running) < executor.capacity() and waiting and not any(f.done() for f in running):
            index, attempt = waiting.popleft()
            try:
                submission = entries[index].read()
            except OSError as error:
                fail(index, attempt, Hashes("", problem), error)
                continue
            hashes = Hashes(submission.digest(), problem)
            known = journal.find(hashes, __version__, task.lang)
            # A grade that was given with no isolation counts only where that is accepted again.
            if known and (known[1] != "none" or task.isolation == "none"):
                places[index], reused = known[0], reused + (known[0] < journal.opened_at)
                advance()
            else:
                running[executor.submit(submission)] = (index, attempt, hashes)
            continue
        for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
            try:
                graded = future.result()
            except Failure:
                raise
            except Exception as error:
                fail(*running.pop(future), error)
            else:
                finish(*running.pop(future), graded)
    return Batch([places[index] for index in range(len(entries))], reused)
