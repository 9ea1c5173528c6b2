"""Run a submission's cases side by side, with the result that running them in turn would give."""

import itertools
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

from judge.problem.model import Case

Outcome = TypeVar("Outcome")

TIMEOUTS_BEFORE_SKIPPING = 2


def run_cases(
    cases: Sequence[Case],
    run: Callable[[Case], Outcome],
    timed_out: Callable[[Outcome], bool],
    jobs: int,
) -> list[Outcome | None]:
    """One outcome for each case, or None for a case that counts as skipped."""
    done: dict[Case, Outcome] = {}
    slow: dict[str, list[int]] = {case.group: [] for case in cases}
    position = {case: index for index, case in enumerate(cases)}

    def skipped(case: Case) -> bool:
        earlier = sum(index < position[case] for index in slow[case.group])
        return earlier >= TIMEOUTS_BEFORE_SKIPPING

    def attempt(case: Case) -> None:
        if not skipped(case):
            done[case] = outcome = run(case)
            if timed_out(outcome):
                slow[case.group].append(position[case])

    side_by_side(attempt, in_running_order(cases), jobs)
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
    work: Callable[[Item], Outcome], items: Sequence[Item], jobs: int
) -> list[Outcome]:
    """`map` on threads. Unlike an executor's, it does not wait for them after Ctrl-C."""
    if jobs <= 1 or len(items) <= 1:
        return [work(item) for item in items]
    results: dict[int, Outcome] = {}
    errors: list[BaseException] = []
    waiting = list(enumerate(items))[::-1]
    lock = threading.Lock()

    def worker() -> None:
        try:
            while True:
                with lock:
                    if errors or not waiting:
                        return
                    index, item = waiting.pop()
                results[index] = work(item)
        except BaseException as error:
            errors.append(error)

    threads = [threading.Thread(target=worker, daemon=True) for _ in range(min(jobs, len(items)))]
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    except BaseException as interruption:
        errors.append(interruption)
        raise
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(items))]
