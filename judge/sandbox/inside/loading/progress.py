"""Follow a load statement by statement: report on each, and pause where the judge has asked."""

import sys
import threading

from judge.loading.program import Code, LoadPlan
from judge.sandbox.inside import child
from judge.sandbox.inside.loading.loader import Observer
from judge.sandbox.inside.loading.raised import describe

_MOST_FAILURES = 1000


class Progress(Observer):
    """Makes each statement in `apart` a job of its own, so that it has limits of its own.

    Each pause tells the judge the number of the statement that is to run next.
    """

    def __init__(
        self, code: Code, plan: LoadPlan, apart: frozenset[int], before_each_cell: str
    ) -> None:
        self._files = code.texts
        self._apart = apart
        self._before_each_cell = before_each_cell
        self._cells: dict[int, str] = {}
        """The label of the cell that each statement of the main file is in."""
        if plan.main is not None:
            for statement in code.files[plan.main].statements:
                if statement.code:
                    self._cells[statement.number] = statement.code.co_filename
        self._cell: str | None = None
        self._last = -1
        self._failures = 0
        self._thread: threading.Thread | None = threading.current_thread()
        """The one thread whose statements are followed. Another must not pause the job."""

    def finish(self) -> None:
        """Pause no more, though a step may yet import one of the submission's modules."""
        self._thread = None

    def began(self, number: int) -> None:
        if threading.current_thread() is not self._thread:
            return
        # This comes before the pause, since tests that run there begin a cell too.
        if self._before_each_cell and self._cells.get(number, self._cell) != self._cell:
            self._cell = self._cells[number]
            # Otter can put no line above a cell magic.
            if not self._files.get(self._cell, "").startswith("%%"):
                exec(self._before_each_cell, vars(sys.modules["__main__"]))
        if number in self._apart or self._last in self._apart:
            child.end_silence()
            # A test that runs here may import one of the submission's modules.
            thread, self._thread = self._thread, None
            child.pause(number)
            self._thread = thread
            child.silence()
        self._last = number
        child.report("progress", number)
        # If the statement is killed, the judge must already know which one it was.
        child.send_reports()

    def failed(self, number: int, error: BaseException) -> None:
        self._failures += 1
        if self._failures <= _MOST_FAILURES:
            self._tell("failed", number, describe(error, self._files))

    def refused(self, number: int, library: str) -> None:
        self._tell("refused", number, library)

    def overruled(self, number: int) -> None:
        self._tell("overruled", number, None)

    def _tell(self, what: str, number: int, detail: object) -> None:
        child.report("progress", [what, number, detail])
