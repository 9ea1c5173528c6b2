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

from judge.sandbox.inside import child, imports, levels
from judge.sandbox.inside.protocol import CONFINED, PID, USAGE, Greeting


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
    policy, obstacles = levels.choose(config["levels"], allowed)
    level = policy.name if policy else None
    _greet(channel, Greeting(level=level, obstacles=obstacles, missing=None))
    if policy is None:
        return
    os.chdir(child.scratch_folder() if policy.name == "none" else os.sep)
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
    lane = os.getpid()
    while True:
        kind, pipes, _, _ = socket.recv_fds(channel, 1, 3)
        if not pipes:
            return
        pid = os.fork()
        if pid == 0:
            os.close(channel.detach())
            _then_exit(_child, pipes, policy, kind == CONFINED, lane)
        try:
            for pipe in pipes:
                os.close(pipe)
            channel.sendall(struct.pack(PID, pid))
            # The child is not reaped until the judge asks, so its id is never someone else's.
            channel.recv(1)
        finally:
            for kill in (os.killpg, os.kill):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(pid, signal.SIGKILL)
        _, status, usage = os.wait4(pid, 0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        code = os.waitstatus_to_exitcode(status)
        channel.sendall(struct.pack(USAGE, code, usage.ru_utime + usage.ru_stime, peak))


def _child(pipes: list[int], policy: levels.Policy, confined: bool, lane: int) -> None:
    job, events, prints = pipes
    os.dup2(prints, 1)
    os.dup2(prints, 2)
    os.close(prints)
    os.setpgid(0, 0)
    policy.enter(confined)
    if os.getppid() == lane:
        child.serve(child.jobs_from(job), events, confined)
