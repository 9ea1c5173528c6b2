"""Run a submission's cases side by side, with the result that running them in turn would give."""

import bisect
import contextlib
import heapq
import itertools
import queue
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from judge.problem.model import Case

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
) -> list[Outcome | None]:
    """Return one outcome for each case, or None for a case that counts as skipped.

    The cases are dealt out to `shares` in their running order, whether or not the shares then run
    in parallel, and `run` is told each one's share. `on_end` gets each outcome as soon as it is
    certain that its case will not count as skipped.
    """
    order = in_running_order(cases)
    share_of = {case: index % shares for index, case in enumerate(order)}
    position = {case: index for index, case in enumerate(cases)}
    done: dict[Case, Outcome] = {}
    slow: dict[str, list[int]] = defaultdict(list)
    unreported: dict[str, list[int]] = defaultdict(list)
    maybe_slow: dict[str, list[int]] = defaultdict(list)
    for index, case in enumerate(cases):
        maybe_slow[case.group].append(index)

    def skipped(case: Case) -> bool:
        earlier = sum(index < position[case] for index in slow[case.group])
        return earlier >= TIMEOUTS_BEFORE_SKIPPING

    def attempt(case: Case) -> None:
        if not skipped(case):
            done[case] = outcome = run(case, share_of[case])
            if timed_out(outcome):
                slow[case.group].append(position[case])

    def ended(case: Case) -> None:
        if case not in done:
            return
        doubts, waiting = maybe_slow[case.group], unreported[case.group]
        if not timed_out(done[case]):
            doubts.remove(position[case])
        heapq.heappush(waiting, position[case])
        while waiting and bisect.bisect_left(doubts, waiting[0]) < TIMEOUTS_BEFORE_SKIPPING:
            certain = cases[heapq.heappop(waiting)]
            on_end(certain, done[certain])

    side_by_side(attempt, order, shares if is_parallel else 1, ended, stop, is_dealt=True)
    return [None if skipped(case) else done[case] for case in cases]


def in_running_order(cases: Sequence[Case]) -> list[Case]:
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    # Taking the groups in turn means that few cases start only to be skipped after all.
    order = [case for row in itertools.zip_longest(*groups.values()) for case in row if case]
    # A process that has seen a hidden case runs no visible one, so those go first.
    return sorted(order, key=lambda case: case.hidden)


Item = TypeVar("Item")


def side_by_side(
    work: Callable[[Item], Outcome],
    items: Sequence[Item],
    jobs: int,
    on_end: Callable[[Item], object] = id,
    stop: threading.Event | None = None,
    is_dealt: bool = False,
) -> list[Outcome]:
    """Return `work(item)` for each item, using threads. Call `on_end` in this thread as each ends.

    With `is_dealt`, the threads get the items in turn, and not as each becomes free.
    After an error or Ctrl-C it waits for the threads only if it can tell their work to `stop`.
    """
    results: dict[int, Outcome] = {}
    count = max(1, min(jobs, len(items)))
    numbered = list(enumerate(items))
    if is_dealt:
        piles = [deque(numbered[first::count]) for first in range(count)]
    else:
        piles = [deque(numbered)] * count
    ended: queue.SimpleQueue[int | BaseException] = queue.SimpleQueue()

    def work_on_next(pile: deque[tuple[int, Item]]) -> None:
        index, item = pile.popleft()
        try:
            results[index] = work(item)
            ended.put(index)
        except BaseException as error:
            ended.put(error)

    def work_on_all(pile: deque[tuple[int, Item]]) -> None:
        with contextlib.suppress(IndexError):
            while True:
                work_on_next(pile)

    threads = []
    if count > 1:
        threads = [threading.Thread(target=work_on_all, args=[p], daemon=True) for p in piles]
    try:
        for thread in threads:
            thread.start()
        for _ in items:
            if not threads:
                work_on_next(piles[0])
            if isinstance(index := ended.get(), BaseException):
                raise index
            on_end(items[index])
    except BaseException:
        for pile in piles:
            pile.clear()
        if stop:
            stop.set()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
        raise
    return [results[index] for index in range(len(items))]
