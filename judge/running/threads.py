"""Do pieces of work on a few threads, and hear of each in the calling thread as it ends."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


def side_by_side(
    work: Callable[[Item], Outcome],
    items: Sequence[Item],
    jobs: int,
    on_end: Callable[[Item], object] = id,
    stop: threading.Event | None = None,
    is_dealt: bool = False,
) -> list[Outcome]:
    """Return `work(item)` for each item. Call `on_end` in this thread as each ends.

    With `is_dealt`, the threads get the items in turn, and not as each becomes free.
    After an error or Ctrl-C it waits for the threads only if it can tell their work to `stop`.
    """
    results: dict[int, Outcome] = {}
    count = min(jobs, len(items))
    if count <= 1:
        for index, item in enumerate(items):
            results[index] = work(item)
            on_end(item)
        return list(results.values())

    piles = _piles(len(items), count, is_dealt)
    ended: queue.SimpleQueue[int | BaseException] = queue.SimpleQueue()

    def work_on(pile: deque[int]) -> None:
        while True:
            try:
                index = pile.popleft()
            except IndexError:
                return
            try:
                results[index] = work(items[index])
                ended.put(index)
            except BaseException as error:
                ended.put(error)

    # A pool's threads would hold up the end of the program after Ctrl-C.
    threads = [threading.Thread(target=work_on, args=[pile], daemon=True) for pile in piles]
    try:
        for thread in threads:
            thread.start()
        for _ in items:
            news = ended.get()
            if isinstance(news, BaseException):
                raise news
            on_end(items[news])
    except BaseException:
        for pile in piles:
            pile.clear()
        if stop:
            stop.set()
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join()
        raise
    return [results[index] for index in range(len(items))]


def _piles(items: int, threads: int, is_dealt: bool) -> list[deque[int]]:
    """Return the indices that each thread takes its work from."""
    if is_dealt:
        return [deque(range(first, items, threads)) for first in range(threads)]
    shared = deque(range(items))
    return [shared for _ in range(threads)]
