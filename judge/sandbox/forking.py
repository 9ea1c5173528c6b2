"""Start the fork server and ask it for children. This is the judge's end of the connection."""

import contextlib
import json
import os
import select
import socket
import struct
import threading
from collections.abc import Mapping
from typing import Any

import msgspec

from judge.errors import JudgeError
from judge.language import Text
from judge.sandbox import launch
from judge.sandbox.inside.protocol import CONFINED, PID, SANDBOX_USER, TRUSTED, USAGE, Greeting
from judge.sandbox.inside.scratch import Scratch
from judge.sandbox.process import EVENTS, FED, PRINTS, SandboxFault, Usage
from judge.sandbox.unavailable import missing_package

_PATIENCE_SECONDS = 120


class ForkServer:
    can_fork = True

    def __init__(
        self, config: dict[str, Any], hash_seed: int, files: Mapping[str, bytes] | None
    ) -> None:
        self._config, self._hash_seed, self._files = config, hash_seed, files
        self._lock = threading.Lock()
        self._idle: list[socket.socket] = []
        self._lanes: list[socket.socket] = []
        self._closed = False
        self._start_server()

    def _start_server(self) -> None:
        self._server = launch.start_server(self._hash_seed)
        channel, line = self._server.channel, b""
        channel.settimeout(_PATIENCE_SECONDS)
        with contextlib.suppress(OSError), channel.makefile("rb") as lines:
            channel.sendall(json.dumps(self._config).encode() + b"\n")
            line = lines.readline()
        greeting = msgspec.json.decode(line, type=Greeting) if line else None
        if greeting is None or greeting["missing"]:
            from judge.log import logger

            errors = launch.stop_server(self._server).strip()
            if greeting:
                raise missing_package(str(greeting["missing"]))
            logger.error("The fork server did not start:\n%s", errors)
            cause = errors.rpartition("\n")[2]
            raise JudgeError(Text("The sandbox did not start: {cause}", cause=cause))
        self.level, self.obstacles = greeting["level"], greeting["obstacles"]
        # A server that replaces a dead one must not come back weaker.
        if self.level:
            self._config = {**self._config, "levels": [self.level]}

    def start(self, confined: bool) -> "ForkedChild":
        if not confined or self._files is None:
            return ForkedChild(self, self._lane(), confined, None)
        scratch = Scratch(self._files, SANDBOX_USER if self.level == "user" else None)
        try:
            return ForkedChild(self, self._lane(), confined, scratch)
        except BaseException:
            scratch.remove()
            raise

    def _lane(self) -> socket.socket:
        with self._lock:
            if self._closed:
                raise SandboxFault("the sandbox is closed")
            if self._idle:
                return self._idle.pop()
            if self._server.process.poll() is not None:
                launch.stop_server(self._server)
                self._start_server()
            ours, theirs = socket.socketpair()
            ours.settimeout(_PATIENCE_SECONDS)
            self._lanes = [lane for lane in self._lanes if lane.fileno() >= 0] + [ours]
            with theirs:
                socket.send_fds(self._server.channel, [b"l"], [theirs.fileno()])
            return ours

    def release(self, lane: socket.socket) -> None:
        self._idle.append(lane)

    def discard(self, lane: socket.socket) -> None:
        """Close this lane and all the idle ones, so that the next child gets a new lane.

        What killed one lane may have killed the others.
        """
        with self._lock:
            for doubtful in (lane, *self._idle):
                doubtful.close()
            self._idle.clear()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            open_lanes = [lane for lane in self._lanes if lane.fileno() >= 0]
        for lane in open_lanes:
            with contextlib.suppress(OSError):
                lane.shutdown(socket.SHUT_WR)
        for lane in open_lanes:
            # The far end closes when the lane has killed its child and gone.
            with contextlib.suppress(OSError), lane:
                while lane.recv(64):
                    pass
        launch.stop_server(self._server)


class ForkedChild:
    full_pipe_bytes = 2**15

    def __init__(
        self, server: ForkServer, lane: socket.socket, confined: bool, scratch: Scratch | None
    ) -> None:
        self._server, self._lane, self.scratch = server, lane, scratch
        request = (CONFINED if confined else TRUSTED) + os.fsencode(scratch.path if scratch else "")
        (jobs, self._jobs), events, prints = os.pipe(), os.pipe(), os.pipe()
        os.set_blocking(self._jobs, False)
        if server.level == "user":
            # Opening /dev/stdout opens this pipe again, as the child's user.
            os.fchown(prints[1], SANDBOX_USER, -1)
        self._unsent = memoryview(b"")
        self._streams = {events[0]: EVENTS, prints[0]: PRINTS}
        self._poll = select.poll()
        for pipe in self._streams:
            self._poll.register(pipe, select.POLLIN)
        theirs = [jobs, events[1], prints[1]]
        try:
            try:
                socket.send_fds(lane, [request], theirs)
            finally:
                for pipe in theirs:
                    os.close(pipe)
            self.pid: int = self._receive(PID)[0]
        except BaseException:
            self._close_pipes()
            server.discard(lane)
            raise

    def send(self, job: bytes) -> None:
        self._unsent = memoryview(job)
        self._poll.register(self._jobs, select.POLLOUT)
        self._feed()

    def _feed(self) -> memoryview:
        try:
            count = os.write(self._jobs, self._unsent)
        except BlockingIOError:
            count = 0
        except BrokenPipeError:
            count = len(self._unsent)
        sent, self._unsent = self._unsent[:count], self._unsent[count:]
        if not self._unsent:
            self._unsent = memoryview(b"")
            self._poll.unregister(self._jobs)
        return sent

    def read(self, timeout: float) -> list[tuple[int, bytes | memoryview]]:
        chunks: list[tuple[int, bytes | memoryview]] = []
        for pipe, _ in self._poll.poll(timeout * 1000):
            if pipe == self._jobs:
                chunks.append((FED, self._feed()))
                continue
            if not (chunk := os.read(pipe, 2**16)):
                self._poll.unregister(pipe)
            chunks.append((self._streams[pipe], chunk))
        return chunks

    def end(self) -> Usage:
        try:
            self._lane.sendall(b"e")
            usage = Usage(*self._receive(USAGE))
        except BaseException:
            self._server.discard(self._lane)
            raise
        finally:
            self._close_pipes()
            if self.scratch:
                self.scratch.remove()
        self._server.release(self._lane)
        return usage

    def _receive(self, layout: str) -> tuple[Any, ...]:
        data = self._lane.recv(size := struct.calcsize(layout))
        if len(data) != size:
            raise SandboxFault("the fork server went away")
        return struct.unpack(layout, data)

    def _close_pipes(self) -> None:
        for pipe in (self._jobs, *self._streams):
            os.close(pipe)
