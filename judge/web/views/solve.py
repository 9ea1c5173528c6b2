"""Show a problem beside its editor, take work, and give out the starter and the bundle."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_POST
from markupsafe import Markup

from judge.language import Text
from judge.loading.handin import hand_in_from
from judge.web import submitting
from judge.web.access import MAX_ID, Visitor
from judge.web.grades import stored_mark
from judge.web.middleware import POLICY, arrival
from judge.web.models import Assignment, Draft, Role, Upload
from judge.web.problems import student_bundle
from judge.web.refusal import Refusal, forbidden
from judge.web.templating import absolute_url, download, language, render
from judge.web.terms import terms_for
from judge.web.views.guards import in_course

MAX_DRAFT_MB = 1


def standing(visitor: Visitor, assignment: Assignment) -> dict[str, object]:
    """Return what the page says of the visitor's deadlines, attempts and mark."""
    user, terms = visitor.user, terms_for(assignment, visitor.user)
    attempts = list(user.submissions.filter(assignment=assignment, is_run=False).order_by("pk"))
    used = sum(attempt.verdict != "JE" for attempt in attempts)
    grade = user.grades.filter(assignment=assignment).select_related("submission").first()
    return {
        "visitor": visitor,
        "assignment": assignment,
        "terms": terms,
        "attempts": attempts,
        "used": used,
        "obstacle": None if visitor.is_staff else terms.obstacle(timezone.now(), used),
        "grade": grade,
        "mark": grade and stored_mark(assignment.version, grade, language()),
    }


def _require_open(visitor: Visitor, assignment: Assignment) -> None:
    if not visitor.is_staff and assignment.opens and timezone.now() < assignment.opens:
        raise forbidden(Text("This assignment has not opened yet."))


def _reopened(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> str | None:
    own = Upload.objects.filter(submission__user=visitor.user, submission__assignment=assignment)
    with suppress(ValueError, Upload.DoesNotExist):
        number = min(abs(int(request.GET.get("reopen", ""))), MAX_ID)
        upload = own.get(pk=number, submission__name__iendswith=".py")
        return bytes(upload.content).decode("utf-8-sig", "replace")
    return None


def _draft(visitor: Visitor, assignment: Assignment) -> str | None:
    drafts = visitor.user.drafts.filter(assignment=assignment)
    return drafts.values_list("text", flat=True).first()


@in_course(Role.STUDENT)
def solve(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    _require_open(visitor, assignment)
    version, lang = assignment.version, language()
    file_name = version.starters[lang].get("editor")
    if request.method == "POST":
        return _submit(request, visitor, assignment, file_name or "solution.py")
    starter = (version.file(f"editor.{lang}") or b"").decode("utf-8-sig", "replace")
    kept, reopened = _draft(visitor, assignment), _reopened(request, visitor, assignment)
    text = kept if reopened is None else reopened
    response = render(
        request,
        "solve.html",
        **standing(visitor, assignment),
        statement=Markup((version.file(f"statement.{lang}") or b"").decode()),
        file_name=file_name or "solution.py",
        has_editor=bool(file_name) or text is not None,
        starter=starter,
        text=starter if text is None else text,
        draft=None if reopened is None else kept,
        address=absolute_url(request, assignment.url),
        max_mb=submitting.MAX_UPLOAD_MB,
    )
    # The editor writes its own styles, and so does the maths.
    response["Content-Security-Policy"] = POLICY.replace(
        "style-src 'self'", "style-src 'self' 'unsafe-inline'"
    )
    return response


def _submit(
    request: HttpRequest, visitor: Visitor, assignment: Assignment, name: str
) -> HttpResponse:
    uploads, code = request.FILES.getlist("file"), request.POST.get("code", "")
    if uploads:
        file = submitting.one_file(uploads, request.POST.getlist("path"))
        if cause := hand_in_from(dict([file])).refusal:
            raise Refusal(Text("This was not taken, and used no attempt. {cause}", cause=cause))
    elif code.strip():
        file = name, code.replace("\r\n", "\n").encode()
    else:
        raise Refusal(Text("There is nothing to send. Write your code, or choose a file."))
    is_run = request.POST.get("action") == "run"
    submission = submitting.submit(visitor, assignment, file, arrival(request), is_run)
    if request.headers.get("Accept") == "application/json":
        return JsonResponse({"url": submission.url}, status=202)
    return HttpResponseRedirect(submission.url)


@in_course(Role.STUDENT)
@require_POST
def draft(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    """Keep the draft, and return the one that it replaces, which may be another window's."""
    text = request.POST.get("code", "").replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_DRAFT_MB << 20:
        raise submitting.too_large(MAX_DRAFT_MB)
    if "code" not in request.POST:
        raise Refusal(Text("There is no code to keep."))
    replaced = _draft(visitor, assignment)
    Draft.objects.update_or_create({"text": text}, assignment=assignment, user=visitor.user)
    return JsonResponse({"replaced": replaced})


@in_course(Role.STUDENT)
def starter(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    _require_open(visitor, assignment)
    version, lang = assignment.version, language()
    return download(version.starters[lang]["download"], version.file(f"starter.{lang}") or b"")


@in_course(Role.STUDENT)
def bundle(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    _require_open(visitor, assignment)
    return download(f"{assignment.version.name}.zip", student_bundle(assignment.version))
