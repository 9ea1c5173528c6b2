"""Take a student's work within the limits, and say what they may see of its result."""

from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from msgspec.structs import replace

from judge.grading.result import Result, Verdict, for_student
from judge.grading.show import one_line
from judge.language import Text
from judge.problem.bundle import zipped
from judge.web.access import Visitor
from judge.web.models import Assignment, Job, Submission, Upload, User
from judge.web.queue import dispatcher_process
from judge.web.queue.jobs import TURN_SECONDS
from judge.web.refusal import Refusal, forbidden
from judge.web.terms import attempts_used, terms_for

MAX_UPLOAD_MB = 32
MAX_WAITING = 10
RUNS_KEPT = 10


def too_large(limit: int) -> Refusal:
    text = Text("This is larger than {limit} MB. Leave out data files and outputs.", limit=limit)
    return Refusal(text, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


def one_file(
    uploads: "Sequence[UploadedFile[bytes]]", paths: Sequence[str] = ()
) -> tuple[str, bytes]:
    """Return the upload's name and content. Several files become a zip, under their `paths`."""
    if not uploads:
        raise Refusal(Text("Choose a file to send."))
    names = paths if len(paths) == len(uploads) else [each.name or "" for each in uploads]
    files = {name[:1000]: each.read() for name, each in zip(names, uploads, strict=True)}
    if len(files) < len(uploads):
        raise Refusal(Text("Two of the files have the same name. Send them in a zip."))
    if len(files) > 1:
        return "hand-in.zip", zipped(files)
    return uploads[0].name or "", files.popitem()[1]


def submit(
    visitor: Visitor,
    assignment: Assignment,
    file: tuple[str, bytes],
    arrived: datetime,
    is_run: bool = False,
) -> Submission:
    """Store the work with its job. Once this returns, it will be graded."""
    user, (name, content) = visitor.user, file
    if len(content) > MAX_UPLOAD_MB << 20:
        raise too_large(MAX_UPLOAD_MB)
    if is_run and not assignment.version.has_visible_cases:
        raise forbidden(Text("Every case of this problem is hidden, so there is nothing to run."))
    with transaction.atomic():
        # Two requests at once must not both take the last attempt.
        User.objects.select_for_update(no_key=True).only("pk").get(pk=user.pk)
        if not visitor.is_staff:
            terms = terms_for(assignment, user)
            if is_run:
                terms = terms._replace(closes=None, max_attempts=None, is_replaced=False)
            used = attempts_used(assignment, user) if terms.max_attempts else 0
            if obstacle := terms.obstacle(arrived, used):
                raise forbidden(obstacle)
        if (waiting := user.jobs.count()) >= MAX_WAITING:
            text = Text("You have {count} submissions waiting. Let one finish.", count=waiting)
            raise Refusal(text, HTTPStatus.TOO_MANY_REQUESTS)
        submission = assignment.submissions.create(
            user=user, is_run=is_run, arrived=arrived, name=one_line(name)[-200:] or "solution.py"
        )
        Upload.objects.create(submission=submission, content=content)
        rank = arrived.timestamp() + waiting * TURN_SECONDS
        Job.objects.create(submission=submission, student=user, rank=rank)
        if is_run:
            runs = user.submissions.filter(assignment=assignment, is_run=True).exclude(verdict="")
            if old := list(runs.order_by("-pk").values_list("pk", flat=True)[RUNS_KEPT:]):
                Submission.objects.filter(pk__in=old).delete()
    dispatcher_process.wake()
    return submission


def students_view(result: Result) -> Result:
    """Return what a student sees. A JE is a free attempt, so it tells nothing of hidden cases."""
    if result.verdict is not Verdict.JE:
        return for_student(result)
    text = Text(
        "The judge failed, through no fault of yours. This used no attempt, and your teachers "
        "can have it graded again."
    )
    nothing: dict[str, object] = {name: [] for name in ("cases", "notes", "mistakes", "fixes")}
    return replace(result, message=text.say(result.lang), translations={}, **nothing)
