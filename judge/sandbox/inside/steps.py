"""Load a submission, and run a case's steps beside it."""

import errno
import gc
import linecache
import marshal
import os
import re
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from judge.loading.program import Code, Plan, unpack_code
from judge.sandbox import wire
from judge.sandbox.inside import child, imports, rules, scratch
from judge.sandbox.inside.differences import STEP_NAME, differences_in_step
from judge.sandbox.inside.libraries import own_figures
from judge.sandbox.inside.loader import Broken, Loader, Names, Observer
from judge.sandbox.inside.protocol import PROBLEM_FAULT
from judge.sandbox.inside.script import PATCHED, output_of
from judge.sandbox.inside.seeds import reseed
from judge.sandbox.inside.shared import SharedState, own_settings, restoring
from judge.sandbox.inside.standins import Refused

_FRAMES_KEPT = 8
_MOST_FAILURES = 1000
_MISSING = re.compile(
    r"(?:name|cannot import name|(?:partially initialized )?module .* has no attribute) '(\w+)'"
    r"|.* has no attribute '(\w+)'"
)

PlainPlan = tuple[Any, ...]
"""A `Plan`'s fields. A confined child cannot unpickle the judge's classes."""
Step = tuple[list[bytes], bool, bool]
"""Its parts' code, whether to send the last one's value, and whether tables and tensors count."""

_code: Code
_shared: SharedState
_helpers: tuple[str, CodeType] | None = None
_kept: list[tuple[tuple[Names, Names], ExitStack]] = []


def prepare(
    packed: bytes, libraries: list[str], forbidden: list[str], helpers: tuple[str, bytes] | None
) -> None:
    """Take in a program and import its libraries. None of its own code runs yet.

    `helpers` is the name and the source of the problem's module for the steps.
    """
    global _code, _shared, _helpers
    _code = unpack_code(packed)
    for label, text in _code.texts.items():
        linecache.cache[label] = (len(text), None, [f"{x}\n" for x in text.split("\n")], label)
    for name in libraries:
        with suppress(BaseException):
            if imports.in_force[0].permits(name.partition(".")[0]):
                import_module(name)
    reseed(0)
    label = f"<{helpers[0]}>" if helpers else ""
    try:
        if forbidden:
            rules.prepare(forbidden)
        _helpers = helpers and (helpers[0], compile(helpers[1], label, "exec"))
        _helper_names()
    except Exception as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == label]
        place = f"{label[1:-1]}.py:{frames[-1].lineno}: {type(error).__name__}" if frames else ""
        cause = f"{PROBLEM_FAULT}{place or 'problem.yaml'}: {error}".replace("\n", " ")
        os.write(2, f"\n{cause}\n".encode(errors="replace"))
        os._exit(1)
    _shared = SharedState(frozenset().union(*(file.words for file in _code.files.values())))


def run(
    plan: PlainPlan, data: Names, steps: list[Step], forbidden: list[str], seed: int, keep: bool
) -> None:
    """Load the submission, unless a load was kept, and run a case's steps."""
    with _loaded(plan, seed, Observer(), keep) as (names, entries), ExitStack() as stack:
        child.report("loaded")
        if Plan(*plan).main is not None:
            reseed(seed)
            stack.enter_context(restoring(_used_by(steps, names | entries)))
        stack.enter_context(own_figures())
        with rules.watching(forbidden, _used_by(steps, entries)):
            _run_steps({**names, "np": np, **data, **entries}, steps)
        del names, entries


def run_script(plan: PlainPlan, text: str, forbidden: list[str], seed: int) -> None:
    """Run the submission as a script on this input. Its output is the one step's value."""
    for module in PATCHED:
        _shared.add(module)
    loader, stack = _begin(plan, seed, Observer())
    child.report("loaded")
    child.send_reports()
    try:
        with rules.watching(forbidden):
            child.report("value", output_of(loader.run_script, text))
    except wire.TooLarge:
        raise
    except BaseException as error:
        child.report("raised", _describe(error))
    del loader
    _clean_up(stack)


def try_loading(plan: PlainPlan, seed: int, keep: bool) -> dict[str, bool]:
    """Load with a report on each statement. Return whether each entry found can be called."""
    reporter = _Reporter(scratch.own_quota() if Plan(*plan).main is not None else None)
    with _loaded(plan, seed, reporter, keep) as (_, entries):
        reporter.began(-1)
        if Plan(*plan).main is not None:
            child.mark_costly()
        return {name: callable(value) for name, value in entries.items()}


def _helper_names() -> Names:
    """Run the problem's helpers afresh, as a module that the submission can import too."""
    if not _helpers:
        return {}
    module = sys.modules[_helpers[0]] = ModuleType(_helpers[0])
    exec(_helpers[1], vars(module))
    return {name: value for name, value in vars(module).items() if not name.startswith("__")}


def _begin(plan: PlainPlan, seed: int, observer: Observer) -> tuple[Loader, ExitStack]:
    reseed(seed)
    loader, stack = Loader(_code, Plan(*plan), observer, _shared.add), ExitStack()
    stack.enter_context(own_settings())
    stack.enter_context(loader.importer.installed())
    return loader, stack


@contextmanager
def _loaded(
    plan: PlainPlan, seed: int, observer: Observer, keep: bool
) -> Iterator[tuple[Names, Names]]:
    """Yield the other names that the steps see, and the entries, and clean up afterwards.

    With `keep`, one load serves all the later jobs.
    """
    if not _kept:
        with child.silence():
            helpers = _helper_names()
            loader, stack = _begin(plan, seed, observer)
            found = loader.entries()
        entries = {name: found[name] for name in Plan(*plan).homes if name in found}
        found.pop("__builtins__", None)
        _kept.append(((found | helpers, entries), stack))
        del loader, found, entries
    yield _kept[0][0]
    if not keep:
        _clean_up(_kept.pop()[1])


def _clean_up(stack: ExitStack) -> None:
    # This uses libraries that the submission may have broken.
    with suppress(Exception):
        stack.close()
        gc.collect()
        if not _shared.is_changed():
            return
    child.mark_spoilt()


def _used_by(steps: list[Step], entries: Names) -> Iterator[object]:
    for parts, *_ in steps:
        yield from (entries.get(name) for part in parts for name in marshal.loads(part).co_names)


def _run_steps(names: Names, steps: list[Step]) -> None:
    names[STEP_NAME] = differences_in_step
    for parts, send, libraries in steps:
        child.send_reports()
        try:
            for part in parts:
                value = eval(marshal.loads(part), names)
            child.report("value", value if send else None, libraries)
            del value
        except wire.TooLarge:
            raise
        except BaseException as error:
            child.report("raised", _describe(error))


class _Reporter(Observer):
    def __init__(self, quota: scratch.Quota | None) -> None:
        self._quota = quota
        self._start = time.process_time(), time.perf_counter()
        self._failures, self._told_ms = 0, -1.0

    def began(self, number: int) -> None:
        wall_ms = (time.perf_counter() - self._start[1]) * 1000
        if wall_ms < self._told_ms + 1 and number >= 0:
            child.report("progress", number)
        elif self._quota and self._quota.is_exceeded_by_now():
            # Ending here shows the judge which statement went over.
            os._exit(1)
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
