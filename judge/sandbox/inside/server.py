"""Run the warm fork server. No submission, data or expectation ever passes through its memory.

The server forks one lane for each thread of the judge. A lane forks one child at a time, and hands
it the pipes that the judge sent. Each of them ends when its socket to the judge closes, so none
outlives the judge, however that dies.
"""

import contextlib
import json
import os
import resource
import signal
import socket
import struct
import sys
import traceback
from collections.abc import Callable

from judge.sandbox.inside import child, imports, scratch
from judge.sandbox.inside.confinement import levels
from judge.sandbox.inside.protocol import CONFINED, LONGEST_REQUEST, PID, USAGE, Greeting


def main() -> None:
    channel = socket.socket(fileno=os.dup(0))
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    child.warm_up()
    levels.warm_up()
    with channel.makefile("rb") as lines:
        config = json.loads(lines.readline() or "null")
    if config is None:
        return
    try:
        allowed = imports.prepare(config["imports"])
    except ImportError as error:
        _greet(channel, Greeting(level=None, obstacles={}, missing=error.name or str(error)))
        return
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    policy, obstacles = levels.choose(config["levels"], allowed, config.get("scratch", False))
    level = policy.name if policy else None
    _greet(channel, Greeting(level=level, obstacles=obstacles, missing=None))
    if policy is None:
        return
    os.chdir(child.stray_folder() if policy.name == "none" else os.sep)
    imports.restrict(allowed, policy.aliases)
    child.settle()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while lanes := socket.recv_fds(channel, 1, 1)[1]:
        if os.fork() == 0:
            channel.close()
            os.dup2(null, 2)
            _then_exit(_lane, socket.socket(fileno=lanes[0]), policy)
        os.close(lanes[0])


def _greet(channel: socket.socket, greeting: Greeting) -> None:
    channel.sendall(json.dumps(greeting).encode() + b"\n")


def _then_exit(work: Callable[..., None], *arguments: object) -> None:
    try:
        work(*arguments)
    except BaseException:
        os.write(2, traceback.format_exc().encode(errors="replace"))
    finally:
        os._exit(0)


def _lane(channel: socket.socket, policy: levels.Policy) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    while True:
        request, pipes, _, _ = socket.recv_fds(channel, LONGEST_REQUEST, 3)
        if not pipes:
            return
        folder, is_awaited = os.fsdecode(request[1:]) or None, False
        try:
            is_awaited = _run_child(channel, policy, pipes, request[:1] == CONFINED, folder)
        finally:
            # Otherwise the judge removes it, so that its names never reach a later child's memory.
            if folder and not is_awaited:
                scratch.remove(folder)
        if not is_awaited:
            return


def _run_child(
    channel: socket.socket,
    policy: levels.Policy,
    pipes: list[int],
    confined: bool,
    folder: str | None,
) -> bool:
    """Run one child to its end, and return whether the judge is still there."""
    lane = os.getpid()
    broker = policy.broker_of(folder) if folder else None
    if (pid := os.fork()) == 0:
        os.close(channel.detach())
        _then_exit(_child, pipes, policy, confined, lane, folder, broker)
    try:
        for pipe in pipes:
            os.close(pipe)
        channel.sendall(struct.pack(PID, pid))
        # Without its broker, a child would fail for no fault of its own. A kill earns a retry.
        if broker and not broker.serve_until(channel.fileno()):
            _kill(pid)
        # The child is not reaped until the judge asks, so its id is never someone else's.
        is_awaited = bool(channel.recv(1))
    finally:
        _kill(pid)
        _, status, usage = os.wait4(pid, 0)
        if broker:
            broker.end()
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    code = os.waitstatus_to_exitcode(status)
    channel.sendall(struct.pack(USAGE, code, usage.ru_utime + usage.ru_stime, peak))
    return is_awaited


def _kill(pid: int) -> None:
    for kill in (os.killpg, os.kill):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)


def _child(
    pipes: list[int],
    policy: levels.Policy,
    confined: bool,
    lane: int,
    folder: str | None,
    broker: levels.Broker | None,
) -> None:
    job, events, prints = pipes
    os.dup2(prints, 1)
    os.dup2(prints, 2)
    os.close(prints)
    os.setpgid(0, 0)
    if folder:
        scratch.enter(folder)
    if confined:
        policy.confine(folder, broker)
    else:
        policy.trust()
    if os.getppid() == lane:
        child.serve(child.jobs_from(job), events, confined)
