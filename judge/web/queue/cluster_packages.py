"""Keep asking a cluster's workers which of the problems' packages they have.

Pages read the answer from the database, so that a cluster that is away holds none of them up.
"""

import threading
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connection

from judge.problem.packages import not_installed
from judge.web.models import ClusterPackage, ProblemVersion

_POLL_SECONDS = 2
_CONNECT_SECONDS = 10


def start(stop: threading.Event) -> None:
    # Dask cannot be imported by two threads at once, and the dispatcher needs it too.
    distributed = import_module("distributed")
    threading.Thread(target=_watch, args=[distributed, stop], daemon=True).start()


def _watch(distributed: Any, stop: threading.Event) -> None:
    while not stop.is_set():
        # The dispatcher logs an outage of the cluster or the database. The last answer stays.
        with (
            suppress(Exception),
            distributed.Client(
                settings.CLUSTER, timeout=_CONNECT_SECONDS, set_as_default=False
            ) as client,
        ):
            while not stop.is_set():
                _survey(client)
                stop.wait(_POLL_SECONDS)
        connection.close()
        stop.wait(_POLL_SECONDS)


def _survey(client: Any) -> None:
    """Store, for each package that a problem needs, whether every worker has it."""
    lists = ProblemVersion.objects.values_list("packages", flat=True)
    needed = sorted({name for packages in lists for name in packages or ()})
    if not (answers := client.run(not_installed, needed)):
        return
    missing = {name for answer in answers.values() for name in answer}
    stored = dict(ClusterPackage.objects.values_list("name", "is_installed"))
    for name in needed:
        is_installed = name not in missing
        if stored.get(name) != is_installed:
            ClusterPackage.objects.update_or_create({"is_installed": is_installed}, name=name)
