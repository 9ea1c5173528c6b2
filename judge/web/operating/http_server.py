"""Fit waitress to a class that submits all at once."""

import re
import socket
import sys
import time
import warnings
from contextlib import suppress
from typing import Any, cast

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from judge.web.middleware import ARRIVED, BODY_LOST, MAX_PROBLEM_MB

THREADS = {"pages": 8, "submissions": 2, "polls": 1}
# Windows waits on at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 2000

_SUBMISSION = re.compile(r"(/api/v1)?/courses/[^/]+/assignments/[^/]+/(submissions|draft/)?")
_POLL = re.compile(r"/api/v1/submissions/[^/]+|/submissions/[^/]+/status/")


class _Body(OverflowableBuffer):
    """Takes all of a large request though the disk is full, so that it can be given an answer."""

    lost_to: OSError | None = None

    def append(self, s: bytes) -> None:
        try:
            if not self.lost_to:
                super().append(s)
        except OSError as error:
            self.lost_to = error
            with suppress(OSError):
                self.close()
            self.buf, self.strbuf = None, b""


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            self.body_rcv.buf = _Body(self.adj.inbuf_overflow)

    def received(self, data: bytes) -> int:
        """Note when the last byte came, since a request may then wait for a thread."""
        used = super().received(data)
        headers = cast(dict[str, str], self.headers)
        headers[ARRIVED.removeprefix("HTTP_")] = repr(time.time())
        lost_to = self.body_rcv is not None and cast(_Body, self.body_rcv.buf).lost_to
        headers[BODY_LOST.removeprefix("HTTP_")] = str(lost_to or "")
        return used


class _Channel(HTTPChannel):
    parser_class = _Parser


class _Lanes:
    """Gives submissions and polls queues of their own, so that no page waits behind a crowd."""

    def __init__(self, pages: ThreadedTaskDispatcher) -> None:
        self._lanes = {name: ThreadedTaskDispatcher() for name in THREADS} | {"pages": pages}
        for name, lane in self._lanes.items():
            lane.set_thread_count(THREADS[name])

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        path = "" if request.error else request.path
        is_submission = _SUBMISSION.fullmatch(path) and request.command == "POST"
        lane = "submissions" if is_submission else "polls" if _POLL.fullmatch(path) else "pages"
        self._lanes[lane].add_task(channel)

    def shutdown(self) -> None:
        for lane in self._lanes.values():
            lane.shutdown()


def _allow_more_open_files() -> None:
    """Raise the usual limit, under which a crowd's connections would leave the database none."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * CONNECTIONS)), hard))


def http_server(listener: socket.socket) -> Any:
    _allow_more_open_files()
    # A page gives way at each query, and would wait 5 ms for every busy thread each time.
    sys.setswitchinterval(0.001)
    # Static files are served from the packages, so there is no folder that collects them.
    warnings.filterwarnings("ignore", "No directory at")
    behind_proxy: dict[str, Any] = {}
    if settings.SECURE_SSL_REDIRECT:
        # Only the proxy is meant to reach this port, and the last address is the one that it added.
        behind_proxy = {"url_scheme": "https", "trusted_proxy": "*"}
        behind_proxy["trusted_proxy_headers"] = "x-forwarded-for"
    server: Any = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=THREADS["pages"],
        connection_limit=CONNECTIONS,
        backlog=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=60,
        max_request_body_size=(MAX_PROBLEM_MB + 1) << 20,
        ident="scratch-judge",
        **behind_proxy,
    )
    server.channel_class, server.task_dispatcher = _Channel, _Lanes(server.task_dispatcher)
    return server
