"""Keep a dispatcher running beside the server, in a process of its own so that pages stay quick."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO

from judge.log import logger

_wanted, _ready = threading.Event(), threading.Event()


def wake() -> None:
    """Have the dispatcher look for jobs now. Without this it finds them a moment later."""
    _wanted.set()


def is_ready() -> bool:
    return _ready.is_set()


@contextmanager
def running() -> Iterator[None]:
    stopping = threading.Event()
    keeper = threading.Thread(target=_keep, args=[stopping], daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        _wanted.set()
        keeper.join(20)


def _keep(stopping: threading.Event) -> None:
    # With -c and no "" in the path, a student's file in the current folder is never imported.
    boot = (
        "import sys; sys.path[:] = sys.argv[1:]; from judge.web.queue.__main__ import main; main()"
    )
    command = [sys.executable, "-c", boot, *filter(None, sys.path)]
    while not stopping.is_set():
        pipe = subprocess.PIPE
        with suppress(OSError), subprocess.Popen(command, 0, stdin=pipe, stdout=pipe) as process:
            assert process.stdin and process.stdout
            listener = threading.Thread(target=_listen, args=[process.stdout], daemon=True)
            listener.start()
            while process.poll() is None and not stopping.is_set():
                if _wanted.wait(0.5):
                    _wanted.clear()
                    process.stdin.write(b"!")
            process.stdin.close()
            listener.join()
        _ready.clear()
        if not stopping.wait(1):
            logger.error("The dispatcher ended, and is being started again.")


def _listen(stream: IO[bytes]) -> None:
    with suppress(OSError, ValueError):
        while told := stream.read(1):
            (_ready.set if told == b"1" else _ready.clear)()
    _ready.clear()
