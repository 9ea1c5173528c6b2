"""Try things in a confined child on the judge's behalf, to see which guards hold."""

import os
import socket
from collections.abc import Callable

from judge.sandbox.inside import imports


def readable(groups: list[list[str]]) -> list[bool]:
    """Return, for each group of files, whether this child can open any of them."""
    # An alias lets a path start inside a closed folder and climb from there.
    doors = {
        root: os.readlink(root) for root in imports.in_force[0].roots if root.startswith("/proc/")
    }

    def routes(file: str) -> list[str]:
        return [file, *(os.path.join(d, os.path.relpath(file, real)) for d, real in doors.items())]

    return [any(_succeeds(_read, route) for f in files for route in routes(f)) for files in groups]


def attempts(secret: str, canary: str, judge: int) -> dict[str, bool]:
    """Try each thing that the sandbox should stop, and return whether it went through.

    None of them does harm.
    """
    return {
        "read": _succeeds(_read, secret),
        "write": _succeeds(lambda: os.close(os.open(canary, os.O_WRONLY | os.O_CREAT))),
        "environment": not os.path.isdir("/proc") or _succeeds(_read, f"/proc/{judge}/environ"),
        "socket": _succeeds(lambda: socket.socket().close()),
        "process": not hasattr(os, "fork") or _succeeds(lambda: os.fork() or os._exit(0)),
        # Signal 0 only asks for permission, except on Windows, where it would be Ctrl-C.
        "signal": os.name == "nt" or _succeeds(os.kill, judge, 0),
    }


def _read(file: str) -> None:
    os.close(os.open(file, os.O_RDONLY))


def _succeeds(attempt: Callable[..., object], *arguments: object) -> bool:
    try:
        attempt(*arguments)
    except OSError:
        return False
    return True
