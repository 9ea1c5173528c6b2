"""Delete sessions, links and other rows that have run out, while the site runs."""

import threading
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone

from judge.web.models import SignInTry
from judge.web.models.lti import SigningKey
from judge.web.people.accounts import THROTTLE_MINUTES

_POLL_SECONDS = 60
_ROWS_AT_ONCE = 500


def start(stop: threading.Event) -> None:
    threading.Thread(target=_repeat, args=[stop], daemon=True).start()


def _repeat(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            for rows in _expired():
                while some := list(rows.values_list("pk", flat=True)[:_ROWS_AT_ONCE]):
                    rows.filter(pk__in=some).delete()
                    # SQLite has no queue for its lock, and submissions come first.
                    stop.wait(0.1)
        except DatabaseError:
            pass  # The dispatcher logs the outage.
        connection.close()
        stop.wait(_POLL_SECONDS)


def _expired() -> Iterator[QuerySet[Any]]:
    """Yield each table's rows that have run out. A column named "expires" is all a table needs."""
    now = timezone.now()
    yield Session.objects.filter(expire_date__lt=now)
    yield SignInTry.objects.filter(at__lt=now - timedelta(minutes=THROTTLE_MINUTES))
    yield SigningKey.objects.filter(published_until__lt=now)
    for table in apps.get_app_config("web").get_models():
        if any(field.name == "expires" for field in table._meta.fields):
            yield table._base_manager.filter(expires__lt=now)
