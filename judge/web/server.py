"""Serve the site, with its dispatcher, until it is stopped."""

import ipaddress
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import filelock
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import Error as DatabaseError
from django.db import connection, connections
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from judge.errors import UsageError
from judge.language import Text
from judge.web.accounts import new_links
from judge.web.logs import log_to_standard_error
from judge.web.middleware import ARRIVED, BODY_LOST, MAX_PROBLEM_MB
from judge.web.models import User
from judge.web.queue import dispatcher_process
from judge.web.queue.executors import open_probe

THREADS = 8
# Windows waits on at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 2000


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


def serve(host: str, port: int, show: Callable[[Text], object]) -> None:
    if settings.CLUSTER:
        from judge.classroom.cluster import require_dask

        require_dask()
    else:
        open_probe().stack.close()
    log_to_standard_error()
    _allow_more_open_files()
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    # A load balancer's check and Prometheus ask for this server by its own address.
    settings.ALLOWED_HOSTS += [f"[{bound}]" if address.version == 6 else bound]
    if not settings.PUBLIC_URL and not address.is_loopback:
        settings.ALLOWED_HOSTS += ["*"]
    shown = "127.0.0.1" if address.is_unspecified else f"[{host}]" if ":" in host else host
    url = settings.PUBLIC_URL or f"http://{shown}:{port}"
    server = _server(listener)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # `restore` looks for this lock.
    serving = filelock.FileLock(settings.DATA / f"serving-{bound}-{port}.lock".replace(":", "_"))
    with serving, dispatcher_process.running():
        show(Text("The judge is at {url}", url=f"{url}/"))
        if not address.is_loopback and not settings.SECURE_SSL_REDIRECT:
            show(Text("Warning: without an HTTPS --url, passwords cross the network readable."))
        if not User.objects.filter(is_admin=True).exists():
            link = url + new_links([None])[0]
            show(Text("Make the first admin with this one-time link: {url}", url=link))
        connections.close_all()
        server.run()
    if connection.vendor == "sqlite":
        # The threads' connections stay open, and whoever copies a stopped site's file needs it all.
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _allow_more_open_files() -> None:
    """Raise the usual limit, under which a crowd's connections would leave the database none."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * CONNECTIONS)), hard))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        text = Text(
            "Cannot listen on {host}, port {port}: {cause}. Choose another --host or --port.",
            host=host,
            port=port,
            cause=str(getattr(error, "strerror", None) or error).partition(" (")[0],
        )
        raise UsageError(text) from None


def _server(listener: socket.socket) -> Any:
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
        threads=THREADS,
        connection_limit=CONNECTIONS,
        backlog=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=60,
        max_request_body_size=(MAX_PROBLEM_MB + 1) << 20,
        ident="scratch-judge",
        **behind_proxy,
    )
    server.channel_class = _Channel
    return server
