"""Run a submission as a program, with its input in a file and its output in the judge's pipe."""

import atexit
import builtins
import functools
import gc
import io
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from types import ModuleType
from typing import Any

from judge.sandbox.inside import child, imports, streams

PATCHED = (atexit, builtins, io, os, sys)
"""The modules that differ while a script runs, and are put back afterwards."""

_DEVICES = {"/dev/stdin": 0, "/dev/fd/0": 0, "/dev/stdout": 1, "/dev/fd/1": 1}


def give_input(text: str) -> None:
    """Make descriptor 0 a file with this text, as `python main.py < input` does."""
    with tempfile.TemporaryFile() as file:
        file.write(text.encode())
        file.flush()
        os.dup2(file.fileno(), 0)
    os.lseek(0, 0, os.SEEK_SET)


def run_to_end(script: Callable[[], object]) -> None:
    """Run the script, and then do what Python does before it exits."""
    threads = threading.enumerate()
    # The pipe of descriptor 2 is the output's too, and standard error is no part of the answer.
    child.silence_errors()
    streams.renew(errors_to=2)
    stdin = open(0, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    originals = _replaced(sys, __stdin__=stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    with _replaced(sys, stdin=stdin), originals, _devices(), _exit_functions():
        try:
            script()
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        _finish_threads([each for each in threading.enumerate() if each not in threads])
    streams.flush()
    # Python's exit would flush the files that the script left open.
    # The objects of the judge and the libraries are frozen, so these are the script's own.
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter):
            with suppress(OSError, ValueError):
                each.flush()


def _finish_threads(threads: list[threading.Thread]) -> None:
    """Wait for the script's threads, as Python does at its exit."""
    if not threads:
        return
    # This tells the idle threads of pools to end, and after it no pool works in this process.
    child.mark_spoilt()
    for call in reversed(vars(threading)["_threading_atexits"]):
        call()
    for thread in threads:
        if not thread.daemon:
            thread.join()


@contextmanager
def _replaced(module: ModuleType, **values: object) -> Iterator[None]:
    """Give a module these attributes meanwhile."""
    before = {name: getattr(module, name) for name in values}
    vars(module).update(values)
    try:
        yield
    finally:
        vars(module).update(before)


def _devices() -> AbstractContextManager[None]:
    if sys.platform == "win32":
        return _devices_on_windows()
    return nullcontext()


@contextmanager
def _devices_on_windows() -> Iterator[None]:
    """Let /dev/stdin and /dev/stdout be opened, so that a check agrees with the grader's Linux."""
    numpy_files = sys.modules["numpy.lib._datasource"]

    def with_devices(plain: Callable[..., Any], on_device: Callable[..., Any]) -> Any:
        def opener(path: Any, *arguments: Any, **options: Any) -> Any:
            if isinstance(path, str | bytes | os.PathLike):
                name = os.fsdecode(path).replace("\\", "/")
                if name in _DEVICES:
                    return on_device(os.dup(_DEVICES[name]), *arguments, **options)
            return plain(path, *arguments, **options)

        return opener

    open_file = with_devices(builtins.open, io.open)
    with (
        _replaced(builtins, open=open_file),
        _replaced(numpy_files, open=with_devices(numpy_files.open, io.open)),
        _replaced(io, open=open_file),
        _replaced(os, open=with_devices(os.open, lambda descriptor, *_, **__: descriptor)),
    ):
        yield


@contextmanager
def _exit_functions() -> Iterator[None]:
    """Call what the script registers with `atexit`, once it has ended well."""
    calls: list[functools.partial[object]] = []
    plain_register = atexit.register

    def register(function: Any, /, *arguments: Any, **options: Any) -> Any:
        caller = str(sys._getframe(1).f_globals.get("__name__"))
        # A library stays loaded for the next case, so it must not shut down.
        if imports.in_force[0].permits(caller.partition(".")[0]):
            return plain_register(function, *arguments, **options)
        calls.append(functools.partial(function, *arguments, **options))
        return function

    def unregister(function: object) -> None:
        calls[:] = [call for call in calls if call.func != function]

    with _replaced(atexit, register=register, unregister=unregister):
        yield
        for call in calls[::-1]:
            try:
                call()
            except SystemExit:
                continue
            except Exception:
                traceback.print_exc()
