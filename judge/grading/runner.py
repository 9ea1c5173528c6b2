"""Run one hand-in's cases in a few processes, with the results of a new process for each case."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from judge.grading import schedule
from judge.grading.case import Attempt, judge_case
from judge.grading.case_process import CaseProcess
from judge.grading.causes import absence, absence_in, script_absence, traced
from judge.grading.checkers import Checkers
from judge.grading.credit import charge_slips_once
from judge.grading.parsing import parse_hand_in
from judge.grading.readings import Reading, Solution, readings_of
from judge.grading.result import Verdict, overall, total
from judge.language import joined
from judge.loading.handin import HandIn
from judge.loading.program import Unloadable
from judge.problem.model import Case, Problem
from judge.sandbox.run import Run
from judge.sandbox.sandbox import Sandbox

Attempts = dict[Case, Attempt]
"""Each case's attempt, in order, without the cases that count as skipped."""

OnFinal = Callable[[Case, Attempt, Reading], object]


class Best(NamedTuple):
    reading: Reading
    attempts: Attempts
    tried: list[Reading]


class Runner:
    def __init__(
        self,
        problem: Problem,
        sandbox: Sandbox,
        checkers: Checkers,
        jobs: int,
        cancel: threading.Event | None = None,
    ) -> None:
        self._problem, self._checkers = problem, checkers
        self._stop = stop = threading.Event()

        def is_cancelled() -> bool:
            return stop.is_set() or (cancel is not None and cancel.is_set())

        # Each process would run the whole notebook.
        jobs = 1 if problem.runs_all else jobs
        self._processes = [CaseProcess(problem, sandbox, is_cancelled) for _ in range(jobs)]
        self._main = self._processes[-1]

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *exception: object) -> None:
        for process in self._processes:
            process.worker.stop()

    def readings(self, hand_in: HandIn) -> Iterator[Reading]:
        """Yield the hand-in's readings. Raises `Unloadable` if none has an entry to grade."""
        program = parse_hand_in(hand_in, self._problem, self._main.worker)
        readings = readings_of(program, self._problem, self._main)
        causes = []
        for reading in readings:
            absent = [absence(entry, reading) for entry in self._problem.entries]
            absent += [script_absence(reading)] * self._problem.has_scripts
            if not all(each and each.verdict is Verdict.CE for each in absent):
                yield reading
                yield from readings
                return
            causes = [each.outcome for each in absent if each]
        raise Unloadable(joined({str(cause): cause for cause in causes}.values(), "\n"))

    def run(self, reading: Reading, case: Case, seed: int = 0) -> Run:
        return self._main.run(reading.program, reading.plan, case, seed)

    def _attempt_alone(self, reading: Reading, case: Case) -> Attempt:
        self._main.worker.stop()
        return self._attempt(self._main, reading, case)

    def best(
        self, readings: Iterable[Reading], cases: Sequence[Case], on_final: OnFinal | None = None
    ) -> Best:
        """Grade the first reading, and then each later one that may do better.

        `on_final` gets the attempts that are known to be final before the others have ended.
        """
        best = None
        for reading in readings:
            if best is None:
                early = on_final if reading.is_only else None
                best = Best(reading, self._attempts(reading, cases, early), [])
            elif self._may_do_better(reading, best.attempts):
                attempts = self._attempts(reading, cases)
                new, old = _ranking_key(attempts), _ranking_key(best.attempts)
                # Slow set-up belongs in the report. Demo code does only if it earns marks.
                if new > old or (new == old and not reading.plan.as_python):
                    best = Best(reading, attempts, best.tried)
            best.tried.append(reading)
            if overall(each.verdict for each in best.attempts.values()) in (Verdict.AC, Verdict.JE):
                break
        assert best
        return best

    def failures(self, solution: Solution, cases: Iterable[Case]) -> Iterator[tuple[Case, Attempt]]:
        """Yield each case that fails, as soon as it has. No case is skipped."""
        for case in cases:
            attempt = self._attempt(self._main, solution[0], case)
            if attempt.failure and (len(solution) > 1 or not attempt.run.alone):
                self._main.worker.stop()
                attempt = self.best(solution, [case]).attempts[case]
            if attempt.failure:
                yield case, attempt

    def _attempt(
        self, process: CaseProcess, reading: Reading, case: Case, keep: bool = False
    ) -> Attempt:
        if failure := absence_in(case, self._problem, reading):
            return Attempt(Run(), failure)
        run = process.run(reading.program, reading.plan, case, keep=keep)
        failure = judge_case(self._problem, case, run, self._checkers)
        return Attempt(run, failure and traced(failure, self._problem, reading))

    def _attempts(
        self, reading: Reading, cases: Sequence[Case], on_final: OnFinal | None = None
    ) -> Attempts:
        idle = list(self._processes)

        def attempt(case: Case) -> Attempt:
            with _borrowed(idle) as process:
                return self._attempt(process, reading, case)

        def ended(case: Case, attempt: Attempt) -> None:
            if on_final and not _needs_confirming(attempt):
                on_final(case, attempt, reading)

        tried = schedule.run_cases(cases, attempt, _timed_out, len(idle), ended, self._stop)
        attempts = {case: each for case, each in zip(cases, tried, strict=True) if each}
        return charge_slips_once(attempts | self._confirm_failures(reading, attempts))

    def _confirm_failures(self, reading: Reading, attempts: Attempts) -> Attempts:
        """Return new attempts for the failures that an earlier case may have caused.

        They first run again in a new process, backwards, so that none follows the cases that it
        followed before and one follows none. Only if that changes something does each run alone.
        """
        order = schedule.in_running_order(list(attempts))
        doubtful = [case for case in order if _needs_confirming(attempts[case])]
        if doubtful:
            self._main.worker.stop()
        again = doubtful[::-1]
        if self._problem.runs_all:
            # A visible case after a hidden one would cost another run of the whole notebook.
            again.sort(key=lambda case: case.hidden)
        for case in again:
            if not _is_alike(self._attempt(self._main, reading, case), attempts[case]):
                return {each: self._attempt_alone(reading, each) for each in doubtful}
        return {}

    def _may_do_better(self, reading: Reading, earlier: Attempts) -> bool:
        """Return whether a reading may do better than the earlier attempts did.

        The failed cases are tried on one load, since a load with demo code in it may be slow.
        """
        failed = [case for case, attempt in earlier.items() if attempt.failure]
        hopeless: set[str] = set()
        for case in sorted(failed, key=lambda case: (_timed_out(earlier[case]), case.hidden)):
            if case.group in hopeless:
                continue
            attempt = self._attempt(self._main, reading, case, keep=True)
            if attempt.verdict in (Verdict.AC, Verdict.JE):
                return True
            if not reading.plan.as_python and not _is_alike(attempt, earlier[case]):
                return True
            if _timed_out(attempt) and _timed_out(earlier[case]):
                break
            hopeless |= {case.group} if attempt.run.breach else set()
        return False


@contextlib.contextmanager
def _borrowed(idle: list[CaseProcess]) -> Iterator[CaseProcess]:
    yield (process := idle.pop())
    idle.append(process)


def _needs_confirming(attempt: Attempt) -> bool:
    return attempt.failure is not None and not attempt.run.alone


def _timed_out(attempt: Attempt) -> bool:
    """Return whether the case itself used up its time, and not a statement that it needs."""
    return attempt.verdict is Verdict.TLE and attempt.run.breach is not None


def _is_alike(one: Attempt, other: Attempt) -> bool:
    first, second = (
        f and (f.verdict, f.step, str(f.outcome)) for f in (one.failure, other.failure)
    )
    return first == second


def _ranking_key(attempts: Attempts) -> tuple[bool, float, int]:
    """Return the key that ranks a reading's result.

    A fault of the judge ranks highest, since it may hide marks.
    """
    passed = [case for case, attempt in attempts.items() if not attempt.failure]
    points = (case.points * attempt.credit for case, attempt in attempts.items())
    has_fault = any(attempt.verdict is Verdict.JE for attempt in attempts.values())
    return has_fault, total(points), len(passed)
