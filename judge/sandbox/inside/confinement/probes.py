"""Try things in a confined child on the judge's behalf, to see which guards hold."""

import os
import socket
import sys
from collections.abc import Callable

from judge.sandbox.inside import imports


def readable(groups: list[list[str]]) -> list[bool]:
    """Return, for each group of files, whether this child can open any of them."""
    # An alias lets a path start inside a closed folder and climb from there.
    aliases = {
        root: os.readlink(root) for root in imports.in_force[0].roots if root.startswith("/proc/")
    }

    def can_read(file: str) -> bool:
        routes = [file]
        for alias, real in aliases.items():
            routes.append(os.path.join(alias, os.path.relpath(file, real)))
        return any(_succeeds(_read, route) for route in routes)

    return [any(map(can_read, files)) for files in groups]


def attempts(secret: str, canary: str, judge: int) -> dict[str, bool]:
    """Try each thing that the sandbox should stop, and return whether it went through.

    None of them does harm.
    """
    return {
        "read": _succeeds(_read, secret),
        "write": _succeeds(lambda: os.close(os.open(canary, os.O_WRONLY | os.O_CREAT))),
        "environment": not os.path.isdir("/proc") or _succeeds(_read, f"/proc/{judge}/environ"),
        "socket": _succeeds(lambda: socket.socket().close()),
        "process": not hasattr(os, "fork") or _succeeds(_fork),
        # Signal 0 only asks for permission, except on Windows, where it would be Ctrl-C.
        "signal": os.name == "nt" or _succeeds(os.kill, judge, 0),
    }


def _read(file: str) -> None:
    os.close(os.open(file, os.O_RDONLY))


def _fork() -> None:
    if sys.platform != "win32" and os.fork() == 0:
        os._exit(0)


def _succeeds(attempt: Callable[..., object], *arguments: object) -> bool:
    try:
        attempt(*arguments)
    except OSError:
        return False
    return True
