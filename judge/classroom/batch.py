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
    """Says where a class's results are, once all are in the journal."""

    places: list[int]
    """Where each entry's record is in the journal."""
    reused: int
    """How many of the records are from an earlier run."""


class _Turn(NamedTuple):
    """Stands for one attempt to grade one entry."""

    entry: int
    attempt: int


def grade_all(
    entries: Sequence[Entry],
    task: Task,
    executor: Executor,
    journal: Journal,
    advance: Callable[[], None],
) -> Batch:
    """Bring a result for each entry into the journal, and call `advance` after each."""
    return _Grading(entries, task, executor, journal, advance).run()


class _Grading:
    """Feeds the executor, and tries again where the judge itself failed."""

    def __init__(
        self,
        entries: Sequence[Entry],
        task: Task,
        executor: Executor,
        journal: Journal,
        advance: Callable[[], None],
    ) -> None:
        self._entries = entries
        self._task = task
        self._executor = executor
        self._journal = journal
        self._advance = advance
        self._problem_digest = problem_digest(task.problem)
        self._waiting = deque(_Turn(entry, attempt=1) for entry in range(len(entries)))
        self._running: dict[Future[GradedSubmission], tuple[_Turn, Hashes]] = {}
        self._places: dict[int, int] = {}

    def run(self) -> Batch:
        while self._waiting or self._running:
            # Only a few submissions are in memory at a time, however large the class.
            has_room = len(self._running) < self._executor.capacity()
            if has_room and self._waiting and not any(each.done() for each in self._running):
                self._start(self._waiting.popleft())
                continue
            for future in wait(self._running, timeout=1, return_when=FIRST_COMPLETED).done:
                self._collect(future)
        places = [self._places[entry] for entry in range(len(self._entries))]
        from_before = [place for place in places if place < self._journal.opened_at]
        return Batch(places, len(from_before))

    def _start(self, turn: _Turn) -> None:
        try:
            submission = self._entries[turn.entry].read()
        except OSError as error:
            self._fail(turn, Hashes("", self._problem_digest), error)
            return
        hashes = Hashes(submission.digest(), self._problem_digest)
        known = self._journal.find(hashes, __version__, self._task.lang)
        # A grade that was given with no isolation counts only where that is accepted again.
        if known and (known.isolation != "none" or self._task.isolation == "none"):
            self._places[turn.entry] = known.place
            self._advance()
        else:
            self._running[self._executor.submit(submission)] = turn, hashes

    def _collect(self, future: Future[GradedSubmission]) -> None:
        turn, hashes = self._running.pop(future)
        try:
            graded = future.result()
        except Failure:
            raise
        except Exception as error:
            self._fail(turn, hashes, error)
        else:
            self._finish(turn, hashes, graded)

    def _fail(self, turn: _Turn, hashes: Hashes, error: BaseException) -> None:
        name = self._entries[turn.entry].name
        result = judge_error_result(self._task.problem, self._task.lang, name, error)
        self._finish(turn, hashes, (result, []))

    def _finish(self, turn: _Turn, hashes: Hashes, graded: GradedSubmission) -> None:
        result, code = graded
        if result.verdict is Verdict.JE and turn.attempt < ATTEMPTS:
            self._waiting.append(_Turn(turn.entry, turn.attempt + 1))
            return
        record = Record(FORMAT, __version__, hashes, result, code)
        self._places[turn.entry] = self._journal.add(record)
        self._advance()
