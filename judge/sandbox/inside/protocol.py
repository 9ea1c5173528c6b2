"""Define the messages between the judge and a lane of the fork server."""

import signal
from typing import TypedDict

CONFINED = b"c"
TRUSTED = b"t"

PID = "<q"
USAGE = "<qdq"
"""Exit code, CPU seconds, peak resident bytes."""

WHERE_ARE_YOU: int | None = getattr(signal, "SIGURG", None)
"""Asks a child to print its stack and end. Nothing else uses this signal."""

END_OF_JOB = b"\0\xffend of job\xff\0"
"""Ends what a job writes to each stream, if the child can take another."""


class Greeting(TypedDict):
    """Holds the server's answer to its configuration."""

    level: str | None
    obstacles: dict[str, str]
    """Why each stronger level cannot be had."""
    missing: str | None
    """A package of the problem that is not installed."""
