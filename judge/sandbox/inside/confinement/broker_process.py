"""Start and end the process in which a child's file broker runs."""

import contextlib
import os
import select
import signal
import socket
from collections.abc import Callable


class BrokerProcess:
    """Starts the process that makes a child's file calls, at the first of them.

    Most children write nothing, and a second fork would double what it costs to start one.
    """

    def __init__(self, serve: Callable[[int, int, int], None]) -> None:
        """Take what that process does, given the child's id, its listener and its memory."""
        self._serve = serve
        self._own_end, self._childs_end = socket.socketpair()
        self._pid: int | None = None

    def hand_over(self, listener: int, memory: int) -> None:
        """Send the descriptors from the child, which must then hold none of them."""
        socket.send_fds(self._childs_end, [str(os.getpid()).encode()], [listener, memory])
        # With the listener, a submission could answer its own calls.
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
            # Only the broker keeps `running` open, so `ended` becomes readable when it dies.
            ended, running = os.pipe()
            opened.callback(os.close, ended)
            self._pid = os.fork()
            if self._pid == 0:
                try:
                    # The judge must see this close when the lane dies.
                    os.close(descriptor)
                    self._serve(int(child), *received)
                finally:
                    os._exit(0)
            os.close(running)
            return descriptor in select.select([descriptor, ended], [], [])[0]

    def end(self) -> None:
        """Kill and reap the process, if it was ever started."""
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
