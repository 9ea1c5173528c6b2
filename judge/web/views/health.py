"""Tell an operator's tools whether the site can grade, and how long its queue is."""

import shutil

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from judge.executors.local import NEARLY_FULL_BYTES
from judge.web.access import require_admin
from judge.web.api import Bearer, no_token
from judge.web.lti import outbox
from judge.web.models import Job, Submission
from judge.web.queue import dispatcher_process


def healthz(request: HttpRequest) -> HttpResponse:
    if trouble := _trouble():
        return HttpResponse(f"{trouble}\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def _trouble() -> str | None:
    """Return why this server cannot take and grade work, or None."""
    if connection.vendor == "sqlite" and shutil.disk_usage(settings.DATA).free < NEARLY_FULL_BYTES:
        return "the disk is full"
    try:
        Job.objects.exists()
    except DatabaseError:
        return "the database does not answer"
    if not dispatcher_process.is_ready():
        return "cannot grade"
    return None


def metrics(request: HttpRequest) -> HttpResponse:
    """Give an admin's token the queue's figures, in Prometheus's text format."""
    if not (user := Bearer()(request)):
        return no_token(request)
    require_admin(user)
    now = timezone.now()
    running = Q(claim__gt="", free_at__gt=now)
    regrading = Q(regrade__isnull=False)
    queue = Job.objects.aggregate(
        waiting=Count("pk", filter=~running & ~regrading),
        running=Count("pk", filter=running),
        regrades=Count("pk", filter=~running & regrading),
        oldest=Min("created", filter=~regrading),
    )
    age = (now - (queue["oldest"] or now)).total_seconds()
    failed = Submission.objects.filter(verdict="JE").count()
    gauges = {
        "queue_length": ("Submissions that wait to be graded.", queue["waiting"]),
        "queue_age_seconds": ("How long the oldest ungraded submission has waited.", age),
        "running": ("Jobs that are being graded.", queue["running"]),
        "regrade_queue_length": ("Jobs of regrades that wait.", queue["regrades"]),
        "failed_submissions": ("Submissions on which the judge failed.", failed),
        **outbox.gauges(),
        "ready": ("Whether this server can grade.", int(not _trouble())),
    }
    lines = (
        f"# HELP judge_{name} {meaning}\n# TYPE judge_{name} gauge\njudge_{name} {value}\n"
        for name, (meaning, value) in gauges.items()
    )
    return HttpResponse(lines, "text/plain; version=0.0.4; charset=utf-8")
