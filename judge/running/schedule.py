"""Run a submission's cases side by side, with the result that running them in turn would give."""

import bisect
import heapq
import itertools
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from judge.problem.model import Case
from judge.running.threads import side_by_side

Outcome = TypeVar("Outcome")

TIMEOUTS_BEFORE_SKIPPING = 2


def run_cases(
    cases: Sequence[Case],
    run: Callable[[Case, int], Outcome],
    timed_out: Callable[[Outcome], bool],
    shares: int,
    is_parallel: bool,
    on_end: Callable[[Case, Outcome], object],
    stop: threading.Event,
) -> dict[Case, Outcome]:
    """Return each case's outcome, in order, without the cases that count as skipped.

    The cases are dealt out to `shares` in their running order, whether or not the shares then run
    in parallel, and `run` is told each one's share. `on_end` gets each outcome as soon as it is
    certain that its case will not count as skipped.
    """
    order = in_running_order(cases)
    share_of = {case: index % shares for index, case in enumerate(order)}
    timeouts = _Timeouts(cases)
    done: dict[Case, Outcome] = {}

    def attempt(case: Case) -> None:
        if timeouts.skips(case):
            return
        done[case] = run(case, share_of[case])
        if timed_out(done[case]):
            timeouts.add(case)

    def ended(case: Case) -> None:
        if case in done:
            for certain in timeouts.certain_after(case, timed_out(done[case])):
                on_end(certain, done[certain])

    threads = shares if is_parallel else 1
    side_by_side(attempt, order, threads, ended, stop, is_dealt=True)
    # A case that ran beside its group's timeouts counts as skipped all the same.
    return {case: done[case] for case in cases if not timeouts.skips(case)}


class _Timeouts:
    """Tells which cases the timeouts in their group skip. Cases go by their place in the file."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._position = {case: index for index, case in enumerate(cases)}
        self._timed_out: dict[str, list[int]] = defaultdict(list)
        self._may_time_out: dict[str, list[int]] = defaultdict(list)
        """Each group's cases that have timed out, or have not ended yet."""
        self._unreported: dict[str, list[int]] = defaultdict(list)
        for index, case in enumerate(cases):
            self._may_time_out[case.group].append(index)

    def add(self, case: Case) -> None:
        self._timed_out[case.group].append(self._position[case])

    def skips(self, case: Case) -> bool:
        earlier = [index for index in self._timed_out[case.group] if index < self._position[case]]
        return len(earlier) >= TIMEOUTS_BEFORE_SKIPPING

    def certain_after(self, case: Case, has_timed_out: bool) -> Iterator[Case]:
        """Note that a case has ended, and yield the ended ones that can no longer be skipped."""
        doubts, waiting = self._may_time_out[case.group], self._unreported[case.group]
        if not has_timed_out:
            doubts.remove(self._position[case])
        heapq.heappush(waiting, self._position[case])
        while waiting and bisect.bisect_left(doubts, waiting[0]) < TIMEOUTS_BEFORE_SKIPPING:
            yield self._cases[heapq.heappop(waiting)]


def in_running_order(cases: Sequence[Case]) -> list[Case]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    # Taking the groups in turn means that few cases start only to be skipped after all.
    order = [case for row in itertools.zip_longest(*groups.values()) for case in row if case]
    # A process that has seen a hidden case runs no visible one, so those go first.
    return sorted(order, key=lambda case: case.hidden)
