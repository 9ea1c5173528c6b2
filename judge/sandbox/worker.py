"""Run one job after another in a child process, and replace the process when a job spoils it."""

import io
import math
import pickle
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from judge.sandbox.gauge import Figures, Gauge
from judge.sandbox.process import Backend, Child, SandboxFault
from judge.sandbox.run import Run, read_run
from judge.sandbox.watch import GRACE, Breach, Limits, Trace, watch
from judge.tables import Table
from judge.tables.to_pandas import fields_of, to_pandas

_ATTEMPTS = 3
_KILLED = -9
_MB = 2**20
_PREPARING = Limits(time_ms=60_000, memory_mb=65_536)
_PLAIN_PYTHON_BYTES = 48 * _MB
"""Python and numpy take less. What a problem's other packages take beyond it is not a job's."""
_LARGE_JOB_BYTES = 8 * _MB
_MOST_GROWTH_BYTES = 32 * _MB
_CHILD = "judge.sandbox.inside.child"

Call = tuple[str, Sequence[object]]
"""A function, as `module:name`, and its arguments."""


class Worker:
    """Runs jobs in a child process, for one hand-in and one thread."""

    def __init__(
        self,
        backend: Backend,
        most: Limits,
        confined: bool,
        is_cancelled: Callable[[], bool] = bool,
    ) -> None:
        self._is_cancelled = is_cancelled
        self._backend, self._most, self._confined = backend, most, confined
        self._job_seconds = math.ceil(most.time_ms * GRACE / 1000) + 2
        self._child: Child | None = None
        self._idle = self._prepared = Figures()
        self._done: Call | None = None
        self._is_used = False
        self.preparation: Call | None = None
        """Called in each process ahead of the jobs, none of which pays for it."""
        self._costly: tuple[Call, Limits] | None = None
        self._holds_costly = False

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def stop(self) -> None:
        """End the process. The next job gets a new one."""
        child, self._child = self._child, None
        self._is_used = self._holds_costly = False
        try:
            if child:
                child.end()
        except (SandboxFault, OSError):
            pass  # It went with its server.

    def depend_on(self, job: tuple[Call, Limits] | None, is_done: bool = False) -> None:
        """Make the later jobs rely on what a slow job leaves in the process.

        The process is then kept as long as it can be, and one that replaces it does that job first.
        """
        self._costly = job
        self._holds_costly = is_done and self._child is not None
        self._is_used &= not self._holds_costly

    def call(
        self,
        function: str,
        arguments: Sequence[object],
        limits: Limits,
        *,
        leaves_traces: bool = True,
        confirm: bool = True,
    ) -> Run:
        """Call `module:function`. With `confirm`, a job that is cut short gets a fairer try."""
        runs: list[Run] = []
        cut_short: list[Run] = []
        fault, attempts = "the machine is too busy to run the case", 0
        while attempts < _ATTEMPTS:
            try:
                trace, alone = self._try(function, arguments, limits, leaves_traces)
            except _DataTooLarge as error:
                return Run(fault=str(error))
            except (SandboxFault, OSError) as error:
                self.stop()
                fault, attempts = str(error), attempts + 1
                # A server that was killed takes a moment to be seen as dead, and then replaced.
                time.sleep(0.1 * attempts * (attempts < _ATTEMPTS))
                continue
            attempts += alone
            run = read_run(trace, alone)
            if run.finished and not run.breach:
                return run
            self.stop()
            if trace.breach is Breach.STARVED or (confirm and not alone):
                continue
            if not run.started and not run.breach:
                fault = _log_child_failure(run)
                continue
            # The kernel kills when the machine runs out of memory, and so may an operator.
            if run.exit_code == _KILLED and not run.breach:
                cut_short.append(run)
                continue
            runs.append(run)
            # A busy machine also inflates CPU time a little, so a near miss gets another try.
            if trace.killed or trace.breach is not Breach.TIME or not (confirm or self._costly):
                break
        if len(cut_short) >= _ATTEMPTS:
            return cut_short[0]
        return min(runs, key=lambda run: run.cpu_ms) if runs else Run(fault=fault)

    def _try(
        self, function: str, arguments: Sequence[object], limits: Limits, leaves_traces: bool
    ) -> tuple[Trace, bool]:
        """Return the trace, and whether no earlier job left traces in the process."""
        payload = _pickled(function, arguments, limits)
        is_large = (size := len(payload)) > _LARGE_JOB_BYTES and not self._costly
        if is_large:
            self.stop()
        self._prepare()
        spared = max(0, self._prepared.peak_bytes - _PLAIN_PYTHON_BYTES)
        if self._costly and not self._holds_costly:
            call, most = self._costly
            if not self._watch(_pickled(*call, most), most, spared).left:
                raise SandboxFault("the submission loaded once, but not a second time")
            self._holds_costly = True
        if is_large:
            # Taking the data in is the judge's work, so it is a job apart.
            del payload
            self._run_own_job(_pickled(f"{_CHILD}:hold", (function, arguments), _PREPARING))
            payload = _pickled(f"{_CHILD}:call_held", (), limits)
        alone = not self._is_used
        self._is_used |= leaves_traces
        trace = self._watch(payload, limits, spared)
        if trace.breach is Breach.MEMORY and size > limits.memory_mb * _MB / 2:
            self.stop()
            raise _DataTooLarge(
                f"the case's data takes {size // _MB} MB, over half of the problem's "
                f'"memory_mb" of {limits.memory_mb}. Raise that limit'
            )
        if trace.left and not self._is_as_new(trace.left) and not self._is_worth_keeping(limits):
            self.stop()
        return trace, alone

    def _prepare(self) -> None:
        if self._child is not None and self._done is self.preparation:
            return
        if self._child is None or self._is_used:
            self.stop()
            self._child, self._idle = self._backend.start(self._confined), Figures()
        # Address space is a loose backstop: libraries and threads reserve more than they use.
        room = Gauge(self._child.pid).figures().address_bytes
        room += (4 * self._most.memory_mb + 2048) * _MB
        arguments = (2 * self._job_seconds, room, self.preparation)
        self._run_own_job(_pickled(f"{_CHILD}:prepare", arguments, _PREPARING))
        self._done, self._prepared = self.preparation, self._idle

    def _run_own_job(self, job: bytes) -> None:
        """Run a job of the judge's own. No submitted code has run, so its failure is a fault."""
        run = read_run(self._watch(job, _PREPARING, 0), alone=True)
        if not run.finished or self._child is None:
            raise SandboxFault(_log_child_failure(run))

    def _watch(self, job: bytes, limits: Limits, spared_bytes: int) -> Trace:
        child, self._child = self._child, None
        assert child
        trace = watch(child, job, limits, self._idle, spared_bytes, self._is_cancelled)
        if trace.left:
            self._child, self._idle = child, trace.left
        else:
            self._is_used = self._holds_costly = False
        return trace

    def _is_worth_keeping(self, limits: Limits) -> bool:
        """Return whether the process holds a slow job's work, and has CPU time left for more."""
        is_costly = self._costly is not None or limits.laps > 1
        return is_costly and self._idle.cpu_seconds < 1.5 * self._job_seconds

    def _is_as_new(self, left: Figures) -> bool:
        """Return whether the next job's figures would be its own."""
        assert self._child
        if left.peak_bytes > left.resident_bytes + _MB:
            gauge = Gauge(self._child.pid)
            gauge.forget_peak()
            left = gauge.figures()
        # A fork pages a library's code in as it runs it, and a new process would do so again.
        code = min(max(0, left.mapped_bytes - self._prepared.mapped_bytes), 2 * _MOST_GROWTH_BYTES)
        return (
            left.peak_bytes - code <= self._prepared.peak_bytes + _MOST_GROWTH_BYTES
            and left.cpu_seconds <= self._job_seconds
        )


def _log_child_failure(run: Run) -> str:
    """Log what a child printed as it failed the judge, and return its last line."""
    from judge.log import logger

    logger.warning("A child of the sandbox failed:\n%s", run.prints)
    return run.prints.strip().rpartition("\n")[2][-500:] or "a child died before its job began"


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Table):
            return to_pandas, fields_of(value)
        if not isinstance(value, np.ndarray) or value.dtype.hasobject:
            return NotImplemented
        # Protocol 5 reads an array straight into place, where 4 needs room for it twice. But only 4
        # gives an array that owns its memory, and that is writable whatever the original is.
        if value.nbytes > _MB:
            return np.require(value, requirements="W").__reduce_ex__(5)
        return value.__reduce_ex__(4)


def _pickled(function: str, arguments: Sequence[object], limits: Limits) -> bytes:
    _Pickler(job := io.BytesIO(), protocol=5).dump((function, arguments, limits.time_ms / 1000))
    return job.getvalue()


class _DataTooLarge(Exception):
    """Signals that the problem's data leaves a submission no memory to work in."""
