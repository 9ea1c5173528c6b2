"""Run a job in a fork of a child, so that the child itself keeps no trace of the job."""

import contextlib
import os
import signal
import sys
import time

from judge.sandbox.gauge import Gauge
from judge.sandbox.process import EVENTS, PRINTS, Child, SandboxFault, Usage

_PATIENCE_SECONDS = 60


class Copy:
    """Stands for a child's fork, which takes its jobs through that child's pipes.

    The original is suspended meanwhile, since nothing measures what it does.
    """

    def __init__(self, original: Child, pid: int) -> None:
        self._original = original
        self.pid = pid
        self.scratch = original.scratch
        self.full_pipe_bytes = original.full_pipe_bytes
        self._gauge = Gauge(pid)
        _signal(original.pid, "SIGSTOP")

    def send(self, job: bytes) -> None:
        self._original.send(job)

    def read(self, timeout: float) -> list[tuple[int, bytes | memoryview]]:
        chunks = self._original.read(timeout)
        if chunks or not self._gauge.figures().gone:
            return chunks
        # The original holds the pipes open, so they do not end with the copy.
        return self._original.read(0) or [(EVENTS, b""), (PRINTS, b"")]

    def end(self) -> Usage:
        """Kill the copy, and wake the original. Only the original can learn the exit code."""
        last = self._gauge.figures()
        if not last.gone:
            _signal(self.pid, "SIGKILL")
        deadline = time.monotonic() + _PATIENCE_SECONDS
        # Until it is dead, it could still take the original's next job out of the pipe.
        while not self._gauge.figures().gone:
            if time.monotonic() > deadline:
                raise SandboxFault("a copy of a process outlived its kill")
            time.sleep(0.0005)
        # What the copy left in the pipes must not pass for the original's.
        while self._original.read(0):
            pass
        _signal(self._original.pid, "SIGCONT")
        return Usage(0, last.cpu_seconds, last.peak_bytes)


def _signal(pid: int, name: str) -> None:
    """Send a signal, given by its name because Windows defines none of these."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.Signals[name])
