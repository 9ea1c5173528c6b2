"""Run in a child: read jobs from the child's own pipe, do each one and report on it."""

import builtins
import contextlib
import faulthandler
import gc
import io
import os
import pickle
import signal
import site
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any

from judge.sandbox import wire
from judge.sandbox.inside import imports
from judge.sandbox.inside.protocol import END_OF_JOB, WHERE_ARE_YOU
from judge.tables.to_pandas import to_pandas

# What solutions commonly import, and what numpy would import late, in every child anew.
_WARM = """
    numpy numpy.random numpy.ma bisect collections copy dataclasses fractions functools heapq
    itertools math random typing __future__ judge.sandbox.inside.steps judge.sandbox.inside.probes
    numpy.typing
"""
MOST_OPEN_FILES = 512
"""This also bounds the buffers of sockets, which are no part of a process's resident memory."""
_STARTED = wire.frame("started")
_MOST_UNSEEN_GROWTH_BYTES = 32 * 2**20

Call = tuple[str, Sequence[object]]
Job = tuple[str, Sequence[object], float]
"""A function's name, its arguments and its time limit in seconds."""

_streams: list[Any] = []
_held: list[Call] = []
_unsent: list[bytes] = []
_events = _prints = _null = -1
_is_spoilt = _is_costly = False


def warm_up() -> None:
    for name in _WARM.split():
        import_module(name)
    # Whatever these set up on first use is then set up once, not once for each case.
    np = sys.modules["numpy"]
    prepare_sample = import_module("judge.loading.prepare").prepare
    prepare_sample({"a.py": b"import math\ndef f(x=math.pi):\n    return x\nf()\n"}, ["f"], None)
    wire.frame("", [np.unique(np.arange(4.0), return_counts=True), np.arange(2).mean()])


def stray_folder() -> str:
    """Return the folder for an unconfined child, where a stray write misses the user's files."""
    import tempfile

    return tempfile.gettempdir()


def settle() -> None:
    """Make the interpreter look to a submission like one that was started for it."""
    global _null
    # Freezing keeps the collector from writing to, and so copying, the pages that children share.
    gc.freeze()
    gc.enable()
    sys.dont_write_bytecode = True
    sys.argv[:] = ["submission"]
    for name in [name for name in os.environ if not name.endswith("_THREADS")]:
        del os.environ[name]
    site.setquit()
    _null, plain_open = os.open(os.devnull, os.O_RDWR), builtins.open

    # The filter refuses every open for writing, but silencing prints in this way is honest.
    def open_file(file: Any, *arguments: Any, **options: Any) -> Any:
        is_null = isinstance(file, str) and file == os.devnull
        return plain_open(os.dup(_null) if is_null else file, *arguments, **options)

    builtins.open = open_file


def jobs_from(pipe: "int | io.BufferedReader[Any]") -> Iterator[Job]:
    source = io.BufferedReader(io.FileIO(pipe)) if isinstance(pipe, int) else pipe
    while source.peek(1):
        yield _Unpickler(source).load()


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        # A confined child cannot import the judge's modules by name.
        return to_pandas if module == to_pandas.__module__ else super().find_class(module, name)


def serve(jobs: Iterable[Job], events: int, confined: bool) -> None:
    """Do the jobs, until there are no more or one has spoilt this process."""
    global _events, _prints
    _events, _prints = events, os.dup(2)
    if not confined:
        imports.lift()
    no_c_stack: dict[str, Any] = {"c_stack": False} if sys.version_info >= (3, 14) else {}
    faulthandler.enable(_prints, all_threads=False, **no_c_stack)
    if WHERE_ARE_YOU is not None:
        signal.signal(WHERE_ARE_YOU, _stop)
        faulthandler.register(WHERE_ARE_YOU, _prints, all_threads=False, chain=True)
    first_peak = _unseen_peak()
    for name, arguments, seconds in jobs:
        _work(name, arguments, seconds)
        del arguments
        has_grown = _unseen_peak() > first_peak + _MOST_UNSEEN_GROWTH_BYTES
        if _is_spoilt or (has_grown and not _held and not _is_costly):
            break
        _flush()
        os.write(_prints, END_OF_JOB)
        _unsent.append(END_OF_JOB)
        send_reports()
    send_reports()
    os.close(_prints)


def _work(name: str, arguments: Sequence[object], seconds: float) -> None:
    function: Any = imports.function_named(name)
    if WHERE_ARE_YOU is None:
        # Windows has no signal to ask with, so the stack is written down ahead of a kill.
        faulthandler.dump_traceback_later(seconds, repeat=True, file=_prints)
    _open_streams()
    _unsent.append(_STARTED)
    send_reports()
    try:
        report("returned", function(*arguments))
    except wire.TooLarge:
        report("too large")
    except MemoryError:
        report("out of memory")
    faulthandler.cancel_dump_traceback_later()


def _open_streams() -> None:
    """Give the job streams of its own, since a submission may close or wrap them."""
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(
        io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8", "backslashreplace"
    )
    _streams[:] = [sys.stdout]


def _unseen_peak() -> int:
    """Return the peak memory on macOS, where the judge sees it only once a process has ended."""
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return 0


def prepare(seconds: int, address_bytes: int, preparation: Call | None) -> None:
    """Call `preparation`, and set the limits that hold while the judge is not looking."""
    if preparation:
        _call(*preparation)
    gc.freeze()
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_CPU: seconds,
        resource.RLIMIT_AS: address_bytes,
        resource.RLIMIT_NOFILE: MOST_OPEN_FILES,
    }
    for kind, most in limits.items():
        # macOS refuses RLIMIT_AS, and anyone's hard limit may already be lower.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def hold(name: str, arguments: Sequence[object]) -> None:
    _held.append((name, arguments))


def call_held() -> object:
    return _call(*_held.pop())


def _call(name: str, arguments: Sequence[object]) -> object:
    function: Any = imports.function_named(name)
    return function(*arguments)


def mark_spoilt() -> None:
    """Make this job the process's last."""
    global _is_spoilt
    _is_spoilt = True


def mark_costly() -> None:
    """Keep this process however it grows, since it holds a load that is slow to make again."""
    global _is_costly
    _is_costly = True


@contextlib.contextmanager
def silence() -> Iterator[None]:
    """Throw away what is printed."""
    os.dup2(_null, 1)
    try:
        yield
    finally:
        _flush()
        os.dup2(_prints, 1)
        if getattr(sys.stdout, "closed", False):
            _open_streams()


def report(event: str, value: object = None, libraries: bool = True) -> None:
    """Note an event. It leaves with the next `send_reports`, or when the job ends."""
    _unsent.append(wire.frame(event, value, libraries))


def send_reports() -> None:
    _flush()
    view = memoryview(b"".join(_unsent))
    _unsent.clear()
    while view:
        view = view[os.write(_events, view) :]


def _flush() -> None:
    for stream in (sys.stdout, *_streams):
        try:  # noqa: SIM105 (this runs for every step)
            stream.flush()
        except Exception:
            pass


def _stop(number: int, frame: object) -> None:
    _flush()
    os._exit(1)
