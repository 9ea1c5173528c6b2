"""Watch one job until it ends or breaks a limit. Its time and memory come from the kernel."""

import contextlib
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from judge.errors import Cancelled
from judge.sandbox import wire
from judge.sandbox.gauge import Figures, Gauge
from judge.sandbox.inside.protocol import END_OF_JOB, WHERE_ARE_YOU
from judge.sandbox.process import EVENTS, PRINTS, Child

MAX_PRINTED_BYTES = 4 * 2**20
MAX_THREADS = 256
GRACE = 1.2
"""A child may run this far past its CPU limit, to tell a near miss from an endless loop."""

_POLL_SECONDS = 0.01
_PRINTS_KEPT = 2**14
"""So many bytes are kept of the start of the prints, and so many of their end."""


@dataclass(frozen=True)
class Limits:
    """Holds the CPU time and the memory that one job may use."""

    time_ms: int
    memory_mb: int
    spared_mb: float = 0.0
    """Memory that the process holds for other reasons than this job."""
    keeps_output: bool = False
    """Whether what the job prints is its answer, so that all of it must be kept."""

    def with_margin(self) -> "Limits":
        """Return the limits for repeating a job that has kept these, and must not fail now."""
        return replace(self, time_ms=2 * self.time_ms, memory_mb=self.memory_mb + 64)

    @property
    def asleep_seconds(self) -> float:
        """Return how long a job may sleep, since sleep uses none of its CPU time."""
        return max(self.time_ms * 1.5, self.time_ms + 500) / 1000

    @property
    def starved_seconds(self) -> float:
        """Return how long a job may take in all, before the machine counts as too busy."""
        return 30 + self.time_ms * 30 / 1000


class Breach(Enum):
    """Names the limit that a job broke. Only `STARVED` is no fault of the job."""

    MEMORY = "memory"
    TIME = "time"
    ASLEEP = "asleep"
    PRINTED = "printed"
    RETURNED = "returned"
    WRITTEN = "written"
    STARVED = "starved"


@dataclass(frozen=True)
class Trace:
    """Holds what a child sent during one job, still unread, and what the judge measured."""

    events: bytes
    prints: bytes
    """The start and the end of what was printed."""
    breach: Breach | None
    killed: bool
    """Whether the judge stopped the job, and did not just find it over a limit at its end."""
    exit_code: int
    cpu_ms: float
    asleep_ms: float
    wall_ms: float
    memory_mb: float
    left: Figures | None
    """The figures of a child that lives on, and waits for another job."""


def watch(
    child: Child,
    job: bytes,
    limits: Limits,
    before: Figures,
    spared_bytes: int,
    is_cancelled: Callable[[], bool],
) -> Trace:
    """Run the job. The child is ended unless the job kept to the limits and ended cleanly.

    The time in `before` and the memory in `spared_bytes` are not the job's.
    """
    started = time.monotonic()
    streams = _Streams(child, limits.keeps_output)
    meter = _Meter(child, limits, before, spared_bytes + int(limits.spared_mb * 2**20))
    left = None
    exit_code = 0
    try:
        child.send(job)
        stopped = _follow(streams, meter, is_cancelled)
        if stopped in (Breach.TIME, Breach.ASLEEP) and WHERE_ARE_YOU is not None:
            # The child prints its stack, so that the student sees which line was running.
            with contextlib.suppress(OSError):
                os.kill(child.pid, WHERE_ARE_YOU)
            streams.drain(0.15)
        elif meter.last.gone:
            # Its last words may still be in the pipes, which a process that it started can hold.
            streams.drain(0.5)
        elif streams.job_ended and not stopped:
            meter.measure()
            if not meter.last.gone and not meter.excess():
                left = meter.last
        if child.scratch and child.scratch.is_overfull():
            stopped = Breach.WRITTEN
            left = None
    finally:
        # This also runs on a cancellation or Ctrl-C, so that neither leaves a child behind.
        if left is None:
            exit_code, cpu_seconds, peak_bytes = child.end()
            # The kernel's final peak catches a spike that fell between two polls.
            meter.count(cpu_seconds, peak_bytes)

    breach = meter.excess()
    # Memory comes first, since filling it also takes time.
    if breach is not Breach.MEMORY:
        breach = stopped or streams.breach() or breach
    return Trace(
        events=bytes(streams.events).removesuffix(END_OF_JOB),
        prints=bytes(streams.head + streams.tail).removesuffix(END_OF_JOB),
        breach=breach,
        killed=stopped is not None,
        exit_code=exit_code,
        cpu_ms=meter.cpu_ms,
        asleep_ms=meter.asleep_seconds * 1000,
        wall_ms=(time.monotonic() - started) * 1000,
        memory_mb=meter.memory_mb,
        left=left,
    )


def _follow(
    streams: "_Streams", meter: "_Meter", is_cancelled: Callable[[], bool]
) -> Breach | None:
    """Wait until the job or the child ends, or return the limit for which it must be stopped."""
    while streams.open and not streams.job_ended and not meter.last.gone:
        if is_cancelled():
            raise Cancelled
        if streams.read(_POLL_SECONDS):
            meter.was_held_up = True
        breach = streams.breach()
        if not breach and not streams.job_ended:
            breach = meter.poll()
        if breach:
            return breach
    return None


class _Streams:
    """Collects a job's events, and the head and the tail of its prints."""

    def __init__(self, child: Child, keeps_output: bool) -> None:
        self._child = child
        self._head_bytes = MAX_PRINTED_BYTES if keeps_output else _PRINTS_KEPT
        self.open = 2
        """How many of the two streams have not ended."""
        self.events, self.head, self.tail = bytearray(), bytearray(), bytearray()
        self._printed = 0
        self._last_printed = b""

    @property
    def job_ended(self) -> bool:
        """Return whether both streams are at the job's end, since either may lag behind."""
        return self._last_printed == END_OF_JOB and self.events.endswith(END_OF_JOB)

    def read(self, timeout: float) -> bool:
        """Take what arrived, and return whether a pipe may have kept the child waiting."""
        was_full = False
        for stream, chunk in self._child.read(timeout):
            was_full |= len(chunk) >= self._child.full_pipe_bytes
            if stream == EVENTS:
                self.events += chunk
            elif stream == PRINTS:
                self._printed += len(chunk)
                self._last_printed = (self._last_printed + chunk)[-len(END_OF_JOB) :]
                room = self._head_bytes - len(self.head)
                self.head += chunk[:room]
                self.tail = (self.tail + chunk[room:])[-_PRINTS_KEPT:]
            if not chunk and stream in (EVENTS, PRINTS):
                self.open -= 1
        return was_full

    def drain(self, seconds: float) -> None:
        """Read until the streams end, for at most so long."""
        deadline = time.monotonic() + seconds
        while self.open and not self.breach():
            remaining = deadline - time.monotonic()
            if remaining <= 0:
                return
            self.read(remaining)

    def breach(self) -> Breach | None:
        if self._printed > MAX_PRINTED_BYTES + len(END_OF_JOB):
            return Breach.PRINTED
        if len(self.events) > wire.MAX_BYTES + wire.MAX_TEXT_BYTES:
            return Breach.RETURNED
        return None


class _Meter:
    """Measures a job's time and memory against its limits.

    Wall-clock time counts only while a child sleeps, not while it awaits a core or the judge.
    """

    def __init__(self, child: Child, limits: Limits, before: Figures, spared_bytes: int) -> None:
        self._gauge = Gauge(child.pid)
        self._scratch = child.scratch
        self._limits = limits
        self._cpu_before = before.cpu_seconds
        self._spared_bytes = spared_bytes
        self._last_poll = time.monotonic()
        self._watched_seconds = self.asleep_seconds = self.cpu_ms = self.memory_mb = 0.0
        self.last = before._replace(gone=False)
        self.was_held_up = False
        """Whether the child may have waited at a full pipe since the last poll."""

    def measure(self) -> None:
        self.last = self._gauge.figures()
        self.count(self.last.cpu_seconds, self.last.peak_bytes)

    def count(self, cpu_seconds: float, peak_bytes: int) -> None:
        """Take in the process's figures. The highest stand, since a dead one shows zeros."""
        self.cpu_ms = max(self.cpu_ms, (cpu_seconds - self._cpu_before) * 1000)
        self.memory_mb = max(self.memory_mb, (peak_bytes - self._spared_bytes) / 2**20)

    def excess(self, grace: float = 1.0) -> Breach | None:
        """Return the limit that the figures so far break, allowing `grace` times the time."""
        if self.memory_mb > self._limits.memory_mb or self.last.threads > MAX_THREADS:
            return Breach.MEMORY
        if self.cpu_ms > self._limits.time_ms * grace:
            return Breach.TIME
        return None

    def poll(self) -> Breach | None:
        """Measure the child if that is due, and return the limit for which to stop it."""
        now = time.monotonic()
        if now - self._last_poll < _POLL_SECONDS:
            return None
        # A longer gap means that the judge was suspended, and saw nothing of the child.
        interval = min(now - self._last_poll, 0.1)
        self._last_poll = now
        cpu_ms_before = self.cpu_ms
        self.measure()
        self._watched_seconds += interval
        if not self.last.wants_to_run and not self.was_held_up:
            self.asleep_seconds += max(0, interval - (self.cpu_ms - cpu_ms_before) / 1000)
        self.was_held_up = False

        if self._scratch and self._scratch.is_overfull(at_once=False):
            return Breach.WRITTEN
        if excess := self.excess(GRACE):
            return excess
        if self.asleep_seconds > self._limits.asleep_seconds:
            return Breach.ASLEEP
        if self._watched_seconds > self._limits.starved_seconds:
            return Breach.STARVED
        return None
