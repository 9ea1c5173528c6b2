"""Post marks and read rosters beside the dispatcher, through any outage."""

import threading
from collections.abc import Callable

from django.db import connection

from judge.log import logger
from judge.web.lti import outbox, rosters
from judge.web.operating import hold

_POLL_SECONDS = 0.5


def start(stop: threading.Event) -> None:
    """Start the threads. What a stop cuts short is done again when its claim runs out."""
    for step in (outbox.send_next, rosters.read_next):
        threading.Thread(target=_repeat, args=[step, stop], daemon=True).start()


def _repeat(step: Callable[[], bool], stop: threading.Event) -> None:
    """Take the step again and again, and rest whenever it has nothing to do."""
    last_fault = ""
    while not stop.is_set():
        try:
            if hold.held_since() or not step():
                stop.wait(_POLL_SECONDS)
            last_fault = ""
        except Exception as error:
            if type(error).__name__ != last_fault:
                last_fault = type(error).__name__
                logger.error("Calls to platforms wait, and will go on.", exc_info=error)
            connection.close()
            stop.wait(1)
