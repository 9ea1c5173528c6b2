"""Build and try each isolation level once in the server, for every child to enter."""

import contextlib
import os
import sys
from collections.abc import Callable
from importlib import import_module

from judge.sandbox.inside.imports import Allowed

# No account has this id, so no file or process of the machine belongs to it.
SANDBOX_USER = 64_999


class Unavailable(Exception):
    """Signals that a level cannot be had. Its argument names the obstacle."""


class Policy:
    def __init__(self, name: str) -> None:
        self.name = name
        self.guards: list[Callable[[], None]] = []
        self.for_trusted: list[Callable[[], None]] = []
        self.aliases: dict[str, str] = {}
        """Other paths for folders that a child cannot reach by their own."""

    def enter(self, confined: bool) -> None:
        for guard in self.guards if confined else self.for_trusted:
            guard()


def warm_up() -> None:
    """Import what the levels need, while the judge is still starting.

    What fails here is reported when a level is built.
    """
    for name in ("judge.sandbox.inside.linux", "judge.sandbox.inside.syscalls", "landlockpy"):
        with contextlib.suppress(Exception):
            import_module(name)


def choose(names: list[str], allowed: Allowed) -> tuple[Policy | None, dict[str, str]]:
    """Return the policy of the first level that works, and the obstacle to each one before it."""
    obstacles = {}
    for name in names:
        try:
            policy = _build(name, allowed)
            if name != "none":
                _try_out(policy, allowed)
        except (Unavailable, OSError) as error:
            obstacles[name] = str(error)
        else:
            return policy, obstacles
    return None, obstacles


def _build(name: str, allowed: Allowed) -> Policy:
    policy = Policy(name)
    if sys.platform != "linux":
        if name != "none":
            raise Unavailable("not-linux")
        return policy

    from judge.sandbox.inside import linux

    policy.for_trusted = [linux.die_with_parent]
    if name == "none":
        policy.guards = [linux.die_with_parent]
        return policy
    if name == "user" and os.geteuid() != 0:
        raise Unavailable("not-root")
    try:
        from judge.sandbox.inside.syscalls import compiled_filter
    except (ImportError, RuntimeError):
        raise Unavailable("no-libseccomp") from None
    if name == "landlock":
        if (ruleset := linux.landlock(allowed.folders)) is None:
            raise Unavailable("no-landlock")
        first = [ruleset, linux.drop_capabilities]
    else:
        policy.aliases = linux.open_closed_folders(allowed.roots)
        first = [lambda: linux.become(SANDBOX_USER)]
    # A change of user clears the parent-death signal, and the filter forbids setting it.
    policy.guards = [*first, linux.die_with_parent, linux.seccomp(compiled_filter())]
    return policy


def _try_out(policy: Policy, allowed: Allowed) -> None:
    """Enter the level in a throwaway child, and raise if that fails.

    A container can refuse any of the calls, so only entering a level shows that it works.
    """
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            policy.enter(confined=True)
            for file in allowed.witnesses:
                os.close(os.open(Allowed.aliased(file, policy.aliases), os.O_RDONLY))
            os.write(writer, b"ok")
        except OSError as error:
            os.write(writer, str(error).encode())
        finally:
            os._exit(0)
    os.close(writer)
    answer = os.read(reader, 4096).decode()
    os.close(reader)
    os.waitpid(pid, 0)
    if answer != "ok":
        raise Unavailable(answer or "the trial process died")
