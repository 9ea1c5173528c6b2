"""Give a submission that runs as a script its input, and keep what it prints."""

import builtins
import io
import sys
import threading
from collections.abc import Callable
from typing import Any

from judge.sandbox import wire

MAX_OUTPUT_BYTES = 4 * 2**20


class _Output(io.BytesIO):
    is_over = False

    def write(self, data: Any) -> int:
        self.is_over |= self.tell() + len(data) > MAX_OUTPUT_BYTES
        if self.is_over:
            raise wire.TooLarge
        return super().write(data)

    def close(self) -> None:
        """Stay open, since a script may close its output or drop a wrapper of it."""


def output_of(script: Callable[[], object], text: str) -> bytes:
    """Run the script on the text, and return what it printed."""
    streams, plain_open, threads = (sys.stdin, sys.stdout), builtins.open, threading.enumerate()
    source, output = io.BytesIO(text.encode()), _Output()
    sys.stdin = io.TextIOWrapper(source, "utf-8")
    sys.stdout = printed = io.TextIOWrapper(output, "utf-8", "replace", write_through=True)

    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) is int and file in (0, 1):
            return ((sys.stdin, printed), (source, output))["b" in mode][file]
        return plain_open(file, mode, *arguments, **options)

    builtins.open = open_file
    try:
        try:
            script()
        except SystemExit as ending:
            if ending.code not in (None, 0):
                raise
        for thread in threading.enumerate():
            if thread not in threads and not thread.daemon:
                thread.join()
        if not getattr(sys.stdout, "closed", True):
            sys.stdout.flush()
    finally:
        (sys.stdin, sys.stdout), builtins.open = streams, plain_open
    if output.is_over:
        raise wire.TooLarge
    return output.getvalue()
