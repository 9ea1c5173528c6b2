"""Give a submission that runs as a script its input, and keep what it prints.

A confined process can make neither a pipe nor a file, so both streams are in memory, and Python's
ways to descriptors 0 and 1 are led to them.
"""

import atexit
import builtins
import functools
import io
import os
import stat
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from judge.sandbox import wire
from judge.sandbox.inside import imports

MAX_OUTPUT_BYTES = 4 * 2**20
PATCHED = (atexit, builtins, io, os, sys)
"""The modules that differ while a script runs, and are put back afterwards."""

_DESCRIPTORS = {
    name: number
    for number, device in enumerate(("/dev/stdin", "/dev/stdout"))
    for name in (number, device, f"/dev/fd/{number}", f"/proc/self/fd/{number}")
}


class _Stream(io.BytesIO):
    def __init__(self, number: int, content: bytes = b"") -> None:
        super().__init__(content)
        self._number = number
        vars(self).update(name=("<stdin>", "<stdout>")[number], mode=("rb", "wb")[number])
        self.is_over = False

    @property
    def raw(self) -> "_Stream":
        return self

    def fileno(self) -> int:
        return self._number

    def write(self, data: Any) -> int:
        self.is_over |= self.tell() + len(data) > MAX_OUTPUT_BYTES
        if self.is_over:
            raise wire.TooLarge
        return super().write(data)

    def close(self) -> None:
        """Stay open, since a script may close a stream or drop a wrapper of it."""

    def as_text(self) -> io.TextIOWrapper:
        text = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)
        vars(text)["mode"] = self.mode[0]
        return text


def output_of(script: Callable[[], object], text: str) -> bytes:
    """Run the script on the text, and return what it printed."""
    output, threads = _Stream(1), threading.enumerate()
    with _standard_streams(_Stream(0, text.encode()), output), _exit_functions():
        try:
            script()
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        for thread in threading.enumerate():
            if thread not in threads and not thread.daemon:
                thread.join()
    if output.is_over:
        raise wire.TooLarge
    return output.getvalue()


@contextmanager
def _replaced(module: ModuleType, **values: object) -> Iterator[None]:
    before = {name: getattr(module, name) for name in values}
    vars(module).update(values)
    try:
        yield
    finally:
        vars(module).update(before)


def _descriptor(file: object) -> int | None:
    """Return 0 or 1 if a number or a path stands for that stream, or else None."""
    file = os.fsdecode(file) if isinstance(file, os.PathLike | bytes) else file
    return _DESCRIPTORS.get(file) if isinstance(file, int | str) else None


@contextmanager
def _standard_streams(source: _Stream, output: _Stream) -> Iterator[None]:
    stdin, stdout = source.as_text(), output.as_text()
    plain_open, plain_os_open = builtins.open, os.open
    plain_read, plain_write, plain_fstat, plain_close = os.read, os.write, os.fstat, os.close

    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if (number := _descriptor(file)) is None:
            return plain_open(file, mode, *arguments, **options)
        if "b" in mode:
            return (source, output)[number]
        # Readers of text share one wrapper, since it reads ahead.
        return output.as_text() if number else stdin

    def os_open(path: Any, *arguments: Any, **options: Any) -> int:
        number = _descriptor(path)
        return plain_os_open(path, *arguments, **options) if number is None else number

    def read(fd: int, size: int) -> bytes:
        return source.read(size) if fd == 0 else plain_read(fd, size)

    def write(fd: int, data: Any) -> int:
        return output.write(data) if fd == 1 else plain_write(fd, data)

    def fstat(fd: int) -> os.stat_result:
        if fd != 0:
            return plain_fstat(fd)
        return os.stat_result(
            (stat.S_IFREG | 0o444, 0, 0, 1, 0, 0, len(source.getvalue()), 0, 0, 0)
        )

    def close(fd: int) -> None:
        if fd not in (0, 1):
            plain_close(fd)

    with (
        _replaced(sys, stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout),
        _replaced(os, open=os_open, read=read, write=write, fstat=fstat, close=close),
        _replaced(builtins, open=open_file),
        _replaced(io, open=open_file),
    ):
        yield
        if not getattr(sys.stdout, "closed", True):
            sys.stdout.flush()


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
