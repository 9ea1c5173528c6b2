"""Serve the site with waitress, to a class that submits all at once.

Waitress has one queue, in which a page would wait behind a crowd, and a submission's time of
arrival would be lost. So it gets a thread for each connection, and nothing waits there. Those
threads only note the time and wait. A few others do the work, and only they use the database.
"""

import re
import socket
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from judge.web.middleware import ARRIVED, MAX_PROBLEM_MB
from judge.web.operating.thread_limit import threads_allowed

THREADS = {"pages": 8, "submissions": 2, "polls": 1}
# Windows waits on at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 2000
_WAITING_STACK_BYTES = 512 << 10

_SUBMISSION = re.compile(r"(/api/v1)?/courses/[^/]+/assignments/[^/]+/(submissions|draft/)?")
_POLL = re.compile(r"/api/v1/submissions/[^/]+|/submissions/[^/]+/status/")


class _Lanes:
    """Run Django in a queue for each kind of request, so that no page waits behind a crowd."""

    def __init__(self) -> None:
        self._django = get_wsgi_application()
        self._pools = {lane: ThreadPoolExecutor(count) for lane, count in THREADS.items()}

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        # Waitress calls this once the whole body has come.
        environ[ARRIVED] = time.time()
        pool = self._pools[_lane_of(environ["REQUEST_METHOD"], environ["PATH_INFO"])]
        return pool.submit(self._django, environ, start_response).result()

    def close(self) -> None:
        """Drop the requests that still wait, and finish those that are under way."""
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)


def _lane_of(method: str, path: str) -> str:
    if method == "POST" and _SUBMISSION.fullmatch(path):
        return "submissions"
    if _POLL.fullmatch(path):
        return "polls"
    return "pages"


def _allow_more_open_files() -> None:
    """Raise the usual limit, under which a crowd's connections would leave the database none."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * CONNECTIONS)), hard))


@contextmanager
def http_server(listener: socket.socket) -> Iterator[Callable[[], None]]:
    """Yield a function that serves until Ctrl+C or `sys.exit`."""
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
    with closing(_Lanes()) as lanes:
        # The threads that only wait start here, and full stacks for them would reserve 16 GB.
        usual_stack = threading.stack_size(_WAITING_STACK_BYTES)
        server = create_server(
            lanes,
            sockets=[listener],
            threads=threads_allowed(CONNECTIONS),
            connection_limit=CONNECTIONS,
            backlog=CONNECTIONS,
            asyncore_use_poll=True,
            channel_timeout=60,
            max_request_body_size=(MAX_PROBLEM_MB + 1) << 20,
            ident="scratch-judge",
            **behind_proxy,
        )
        threading.stack_size(usual_stack)
        yield server.run
