"""Keep a dispatcher running beside the server, in a process of its own so that pages stay quick."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen
from typing import IO

from judge.log import logger

_MOST_SILENT_SECONDS = 30

# With -c and no "" in the path, a student's file in the current folder is never imported.
_BOOT = "import sys; sys.path[:] = sys.argv[1:]; from judge.web.queue.__main__ import main; main()"

_wanted = threading.Event()
_ready_until = 0.0


def wake() -> None:
    """Have the dispatcher look for jobs now. Without this it finds them a moment later."""
    _wanted.set()


def is_ready() -> bool:
    """Return whether the dispatcher has lately said that it can grade."""
    return time.monotonic() < _ready_until


@contextmanager
def running() -> Iterator[None]:
    """Keep a dispatcher running for as long as the block lasts."""
    stopping = threading.Event()
    keeper = threading.Thread(target=_keep_running, args=[stopping], daemon=True)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        _wanted.set()
        keeper.join(20)


def _keep_running(stopping: threading.Event) -> None:
    """Start the dispatcher whenever it ends, and pass each `wake` on to it."""
    command = [sys.executable, "-c", _BOOT, *filter(None, sys.path)]
    while not stopping.is_set():
        # In a session of its own, it is not caught by a Ctrl+C while it is still starting.
        with (
            suppress(OSError),
            Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, start_new_session=True) as process,
        ):
            assert process.stdin and process.stdout
            listener = threading.Thread(target=_listen, args=[process.stdout], daemon=True)
            listener.start()
            while process.poll() is None and not stopping.is_set():
                if _wanted.wait(0.5):
                    _wanted.clear()
                    process.stdin.write(b"!")
            process.stdin.close()
            listener.join()
        if not stopping.wait(1):
            logger.error("The dispatcher ended, and is being started again.")


def _listen(stream: IO[bytes]) -> None:
    """Follow what the dispatcher writes: "1" while it can grade, and "0" while it cannot."""
    global _ready_until
    with suppress(OSError, ValueError):
        while told := stream.read(4096):
            if told.endswith(b"1"):
                _ready_until = time.monotonic() + _MOST_SILENT_SECONDS
            else:
                _ready_until = 0
    _ready_until = 0
