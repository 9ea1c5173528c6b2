"""Serve the site, with its dispatcher, until it is stopped."""

import ipaddress
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import filelock
from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection, connections

from judge.errors import UsageError
from judge.language import Text
from judge.web.models import User
from judge.web.operating.http_server import http_server
from judge.web.operating.logs import log_to_standard_error
from judge.web.people.accounts import new_links
from judge.web.queue import dispatcher_process
from judge.web.queue.executors import open_trial_executor


def serve(host: str, port: int, show: Callable[[Text], object]) -> None:
    """Serve until Ctrl+C or SIGTERM. `show` is given what the operator should read."""
    _require_a_way_to_grade()
    log_to_standard_error()
    listener = _listen(host, port)
    bound, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(bound)
    # A load balancer's check and Prometheus ask for this server by its own address.
    settings.ALLOWED_HOSTS += [_as_in_url(bound)]
    if not settings.PUBLIC_URL and not address.is_loopback:
        settings.ALLOWED_HOSTS += ["*"]
    if address.is_unspecified:
        host = "127.0.0.1"
    url = settings.PUBLIC_URL or f"http://{_as_in_url(host)}:{port}"
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    # `restore` looks for this lock.
    serving = filelock.FileLock(settings.DATA / f"serving-{bound}-{port}.lock".replace(":", "_"))
    with serving, dispatcher_process.running(), http_server(listener) as answer_requests:
        show(Text("The judge is at {url}", url=f"{url}/"))
        if not address.is_loopback and not settings.SECURE_SSL_REDIRECT:
            show(Text("Warning: without an HTTPS --url, passwords cross the network readable."))
        if not User.objects.filter(is_admin=True).exists():
            link = url + new_links([None])[0]
            show(Text("Make the first admin with this one-time link: {url}", url=link))
        connections.close_all()
        answer_requests()
    _empty_write_ahead_log()


def _require_a_way_to_grade() -> None:
    """Refuse to start without Dask for a cluster, or else without a sandbox that works."""
    if settings.CLUSTER:
        from judge.executors.cluster import require_dask

        require_dask()
    else:
        open_trial_executor().stack.close()


def _as_in_url(host: str) -> str:
    """Return the host, in brackets if it is an IPv6 address."""
    return f"[{host}]" if ":" in host else host


def _empty_write_ahead_log() -> None:
    """Leave a stopped SQLite site whole in its one file, for whoever copies that."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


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
