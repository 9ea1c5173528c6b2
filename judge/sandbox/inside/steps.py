"""Load a submission, and run a case's steps beside it."""

import errno
import gc
import linecache
import marshal
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import Any

import numpy as np

from judge.sandbox import wire
from judge.sandbox.inside import child, imports
from judge.sandbox.inside.loader import Broken, Loader, Names, Observer
from judge.sandbox.inside.seeds import reseed
from judge.sandbox.inside.shared import SharedState, own_settings
from judge.sandbox.inside.standins import Refused
from judge.submission.program import Code, Plan, unpack_code

_FRAMES_KEPT = 8
_MOST_FAILURES = 1000
_MISSING = re.compile(
    r"(?:name|cannot import name|(?:partially initialized )?module .* has no attribute) '(\w+)'"
    r"|.* has no attribute '(\w+)'"
)

PlainPlan = tuple[Any, ...]
"""A `Plan`'s fields. A confined child cannot unpickle the judge's classes."""

_code: Code
_shared: SharedState
_kept: list[tuple[Names, ExitStack]] = []


def prepare(packed: bytes, libraries: list[str]) -> None:
    """Take in a program and import its libraries. None of its own code runs yet."""
    global _code, _shared
    _code = unpack_code(packed)
    for label, text in _code.texts.items():
        linecache.cache[label] = (len(text), None, [f"{x}\n" for x in text.split("\n")], label)
    for name in libraries:
        with suppress(BaseException):
            if imports.in_force[0].permits(name.partition(".")[0]):
                import_module(name)
    reseed(0)
    _shared = SharedState(frozenset().union(*(file.words for file in _code.files.values())))


def run(
    plan: PlainPlan, data: Names, steps: list[tuple[bytes, bool]], seed: int, keep: bool
) -> None:
    """Load the submission, and run a case's steps.

    Each step is a pair: its code, and whether to send its value back.
    """
    with _loaded(plan, seed, Observer(), keep) as entries:
        child.report("loaded")
        _run_steps({"np": np, **data, **entries}, steps)
        del entries


def try_loading(plan: PlainPlan, keep: bool) -> dict[str, bool]:
    """Load with a report on each statement. Return whether each entry found can be called."""
    with _loaded(plan, 0, reporter := _Reporter(), keep) as entries:
        reporter.began(-1)
        return {name: callable(value) for name, value in entries.items()}


@contextmanager
def _loaded(plan: PlainPlan, seed: int, observer: Observer, keep: bool) -> Iterator[Names]:
    """Load afresh and clean up afterwards. With `keep`, one load serves all the later jobs."""
    if not _kept:
        reseed(seed)
        loader, stack = Loader(_code, Plan(*plan), observer, _shared.add), ExitStack()
        stack.enter_context(own_settings())
        stack.enter_context(loader.importer.installed())
        with child.silence():
            _kept.append((loader.entries(), stack))
        del loader
    yield _kept[0][0]
    if not keep:
        # Cleaning up uses libraries that the submission may have broken.
        with suppress(Exception):
            _kept.pop()[1].close()
            gc.collect()
            if not _shared.is_changed():
                return
        child.mark_spoilt()


def _run_steps(names: Names, steps: list[tuple[bytes, bool]]) -> None:
    for step, send in steps:
        child.send_reports()
        try:
            value = eval(marshal.loads(step), names)
            child.report("value", value if send else None)
            del value
        except wire.TooLarge:
            raise
        except BaseException as error:
            child.report("raised", _describe(error))


class _Reporter(Observer):
    def __init__(self) -> None:
        self._start = time.process_time(), time.perf_counter()
        self._failures, self._told_ms = 0, -1.0

    def began(self, number: int) -> None:
        wall_ms = (time.perf_counter() - self._start[1]) * 1000
        if wall_ms < self._told_ms + 1 and number >= 0:
            child.report("progress", number)
        else:
            self._told_ms = wall_ms
            self._tell("clock", number, [(time.process_time() - self._start[0]) * 1000, wall_ms])
        child.send_reports()

    def failed(self, number: int, error: BaseException) -> None:
        self._failures += 1
        if self._failures <= _MOST_FAILURES:
            self._tell("failed", number, _describe(error))

    def refused(self, number: int, library: str) -> None:
        self._tell("refused", number, library)

    def overruled(self, number: int) -> None:
        self._tell("overruled", number, None)

    def _tell(self, what: str, number: int, detail: object) -> None:
        child.report("progress", [what, number, detail])


def _describe(error: BaseException) -> dict[str, Any]:
    frames: list[tuple[str, int, str]] = []
    link = error.__traceback__
    while link:
        function = link.tb_frame.f_code
        place = (function.co_filename, link.tb_lineno or 0, function.co_name)
        if function.co_filename in _code.texts and place not in frames[-_FRAMES_KEPT:]:
            frames.append(place)
        link = link.tb_next
    try:
        text = str(error)[:2000]
    except Exception:
        text = ""
    # A handler may pass a refusal on in its own words. A slip inside the handler is no refusal.
    cause = error.__cause__ or (isinstance(error, ImportError | SystemExit) and error.__context__)
    missing = isinstance(error, NameError | AttributeError | ImportError) and _MISSING.match(text)
    return {
        "types": [kind.__name__ for kind in type(error).__mro__],
        "text": text,
        "frames": frames[-_FRAMES_KEPT:],
        "out_of_memory": isinstance(error, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM),
        "refused": next((e.name for e in (error, cause) if isinstance(e, Refused)), None),
        "missing": (missing[1] or f".{missing[2]}") if missing else None,
        "broken": error.number if isinstance(error, Broken) else None,
    }
