"""Define the messages between the judge and a lane of the fork server."""

import signal
from typing import TypedDict

CONFINED = b"c"
TRUSTED = b"t"
"""A request for a child is one of these, and then the path of its scratch folder if it has one."""
LONGEST_REQUEST = 4096

# No account has these ids, so no file or process of the machine belongs to them.
SANDBOX_USER = 64_999
KEEPER_GROUP = 64_997

PID = "<q"
USAGE = "<qdq"
"""Exit code, CPU seconds, peak resident bytes."""

WHERE_ARE_YOU: int | None = getattr(signal, "SIGURG", None)
"""Asks a child to print its stack and end. Nothing else uses this signal."""

END_OF_JOB = b"\0\xffend of job\xff\0"
"""Ends what a job writes to each stream, if the child can take another."""

PROBLEM_FAULT = "problem: "
"""Begins the last line of a child that the problem's own code or settings kept from starting."""


class Greeting(TypedDict):
    """Holds the server's answer to its configuration."""

    level: str | None
    obstacles: dict[str, str]
    """Why each stronger level cannot be had."""
    missing: str | None
    """A package of the problem that is not installed."""
