"""Serve the site, with its dispatcher, until it is stopped."""

import ipaddress
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable
from typing import Any, cast

import filelock
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server

from judge.errors import UsageError
from judge.language import Text
from judge.web.accounts import new_links
from judge.web.logs import log_to_standard_error
from judge.web.middleware import ARRIVED, MAX_PROBLEM_MB
from judge.web.models import User
from judge.web.queue import dispatcher_process
from judge.web.queue.executors import open_probe

THREADS, CONNECTIONS = 8, 2000


class _Parser(HTTPRequestParser):
    def received(self, data: bytes) -> int:
        """Note when the last byte came, since a request may then wait for a thread."""
        used = super().received(data)
        cast(dict[str, str], self.headers)[ARRIVED.removeprefix("HTTP_")] = repr(time.time())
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
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    if not settings.PUBLIC_URL:
        settings.ALLOWED_HOSTS += [bound if address.is_loopback else "*"]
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
