"""Build and try each isolation level once in the server, for every child to enter."""

import contextlib
import os
import select
import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module

from judge.sandbox.inside import scratch
from judge.sandbox.inside.imports import Allowed
from judge.sandbox.inside.protocol import BROKER_GROUP, SANDBOX_USER

if sys.platform == "linux":
    from judge.sandbox.inside.confinement import linux


class Unavailable(Exception):
    """Signals that a level cannot be had. Its argument names the obstacle."""


class Broker:
    """Starts the process that makes a child's file calls, at the first of them.

    Most children write nothing, and a second fork would double what it costs to start one.
    """

    def __init__(self, keep: Callable[[int, int, int], None]) -> None:
        """Take what that process does, given the child's id, its listener and its memory."""
        self._keep = keep
        self._own_end, self._childs_end = socket.socketpair()
        self._pid: int | None = None

    def hand_over(self, listener: int, memory: int) -> None:
        """Send the descriptors from the child, which must then hold none of them."""
        socket.send_fds(self._childs_end, [str(os.getpid()).encode()], [listener, memory])
        for descriptor in (listener, memory, self._own_end.detach(), self._childs_end.detach()):
            os.close(descriptor)

    def serve_until(self, descriptor: int) -> bool:
        """Wait until there is something to read there. Return False if the broker ends first."""
        self._childs_end.close()
        with self._own_end:
            child, received, _, _ = socket.recv_fds(self._own_end, 32, 2)
        with contextlib.ExitStack() as opened:
            for each in received:
                opened.callback(os.close, each)
            if not received or not _is_read_first(received[0], descriptor):
                return True
            ended, running = os.pipe()
            opened.callback(os.close, ended)
            self._pid = os.fork()
            if self._pid == 0:
                try:
                    os.close(descriptor)
                    self._keep(int(child), *received)
                finally:
                    os._exit(0)
            os.close(running)
            return descriptor in select.select([descriptor, ended], [], [])[0]

    def end(self) -> None:
        self._own_end.close()
        self._childs_end.close()
        if self._pid:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def _is_read_first(listener: int, other: int) -> bool:
    """Wait for either, and return whether a call has come. The child's end wakes a listener too."""
    poll = select.poll()
    poll.register(listener, select.POLLIN)
    poll.register(other, select.POLLIN)
    return poll.poll() == [(listener, select.POLLIN)]


class Policy:
    def __init__(self, name: str) -> None:
        self.name = name
        self.aliases: dict[str, str] = {}
        """Other paths for folders that a child cannot reach by their own."""

    def broker_of(self, folder: str) -> Broker | None:
        """Return what writes in a child's scratch folder, if the child itself cannot."""
        return None

    def confine(self, folder: str | None, broker: Broker | None) -> None:
        self.trust()

    def trust(self) -> None:
        if sys.platform == "linux":
            linux.die_with_parent()


class _Confining(Policy):
    def __init__(self, name: str, allowed: Allowed, has_scratch: bool) -> None:
        super().__init__(name)
        if name == "user" and os.geteuid() != 0:
            raise Unavailable("not-root")
        try:
            from judge.sandbox.inside.confinement import syscalls
        except (ImportError, RuntimeError):
            raise Unavailable("no-libseccomp") from None
        self._landlock = linux.landlock(allowed.folders) if name == "landlock" else None
        if name == "user":
            self.aliases = linux.open_closed_folders(allowed.roots)
        elif self._landlock is None:
            raise Unavailable("no-landlock")
        self._filter = linux.seccomp(syscalls.compiled_filter())
        if has_scratch:
            from judge.sandbox.inside.confinement.file_broker import keep

            self._keep, self._seccomp_number = keep, syscalls.number_of("seccomp")
            self._kept_filter = syscalls.compiled_filter(has_broker=True)

    def broker_of(self, folder: str) -> Broker:
        def keep(child: int, listener: int, memory: int) -> None:
            if self._landlock:
                linux.drop_capabilities()
            else:
                linux.become(SANDBOX_USER, BROKER_GROUP)
            linux.die_with_parent()
            self._keep(folder, child, listener, memory)

        return Broker(keep)

    def confine(self, folder: str | None, broker: Broker | None) -> None:
        # The broker reads paths through this, since few machines would let it open it by itself.
        memory = os.open("/proc/self/mem", os.O_RDONLY) if broker else -1
        if self._landlock:
            self._landlock(folder)
            linux.drop_capabilities()
        elif broker:
            linux.become_visible_to(SANDBOX_USER, BROKER_GROUP)
        else:
            linux.become(SANDBOX_USER, SANDBOX_USER)
        # A change of user clears the parent-death signal, so it is set afterwards.
        linux.die_with_parent()
        if broker is None:
            self._filter()
            return
        listener = linux.seccomp_with_listener(self._kept_filter, self._seccomp_number)
        broker.hand_over(listener, memory)


def warm_up() -> None:
    """Import what the levels need, while the judge is still starting.

    What fails here is reported when a level is built.
    """
    for name in ("judge.sandbox.inside.confinement.syscalls", "landlockpy"):
        with contextlib.suppress(Exception):
            import_module(name)


def choose(
    names: list[str], allowed: Allowed, has_scratch: bool
) -> tuple[Policy | None, dict[str, str]]:
    """Return the policy of the first level that works, and the obstacle to each one before it."""
    obstacles: dict[str, str] = {}
    for name in names:
        if name == "none":
            return Policy(name), obstacles
        try:
            if sys.platform != "linux":
                raise Unavailable("not-linux")
            policy = _Confining(name, allowed, has_scratch)
            _try_out(policy, allowed, None)
            if has_scratch:
                _try_scratch(policy, allowed)
        except (Unavailable, OSError) as error:
            obstacles[name] = str(error)
        else:
            return policy, obstacles
    return None, obstacles


def _try_scratch(policy: Policy, allowed: Allowed) -> None:
    trial = scratch.Scratch({}, SANDBOX_USER if policy.name == "user" else None)
    try:
        _try_out(policy, allowed, trial.path)
    except Unavailable:
        raise Unavailable("no-broker") from None
    finally:
        trial.remove()


def _try_out(policy: Policy, allowed: Allowed, folder: str | None) -> None:
    """Enter the level in a throwaway child, and raise if that fails.

    A container can refuse any of the calls, so only entering a level shows that it works.
    """
    broker = policy.broker_of(folder) if folder else None
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            if folder:
                scratch.enter(folder)
            policy.confine(folder, broker)
            for file in allowed.witnesses:
                os.close(os.open(Allowed.aliased(file, policy.aliases), os.O_RDONLY))
            if folder:
                os.close(os.open("trial", os.O_WRONLY | os.O_CREAT))
                os.close(os.open(os.path.abspath("trial"), os.O_RDONLY))
            os.write(writer, b"ok")
        except OSError as error:
            os.write(writer, str(error).encode())
        finally:
            os._exit(0)
    os.close(writer)
    if broker and not broker.serve_until(reader):
        os.kill(pid, signal.SIGKILL)
    answer = os.read(reader, 4096).decode()
    os.close(reader)
    os.waitpid(pid, 0)
    if broker:
        broker.end()
    if answer != "ok":
        raise Unavailable(answer or "the trial process died")
