"""Set an assignment, extend it, regrade it and export it, as its teachers do."""

from datetime import datetime

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from judge.classroom.gradebook import gradebook_from
from judge.errors import UsageError
from judge.language import Text
from judge.web import access, courses, regrades
from judge.web.access import Visitor
from judge.web.assignments import Plan, extend, set_assignment
from judge.web.forms import AssignmentForm, ExtensionForm
from judge.web.gradebook import fill_sheet
from judge.web.models import Assignment, Regrade, Role
from judge.web.problems import latest_version, latest_versions
from judge.web.refusal import Refusal
from judge.web.submitting import one_file
from judge.web.templating import language, notify, render
from judge.web.terms import extended
from judge.web.views.guards import in_course, posted


@in_course(Role.TEACHER)
def edit(
    request: HttpRequest, visitor: Visitor, assignment: Assignment | None = None
) -> HttpResponse:
    course, initial = visitor.course, {}
    if assignment:
        initial = {name: getattr(assignment, name) or None for name in Plan._fields[1:]}
        initial["problem"] = assignment.version.name
    if request.POST.get("action") == "delete" and assignment:
        return _delete(request, visitor, assignment)
    form = AssignmentForm(posted(request), latest_versions(), initial=initial)
    if form.is_valid():
        given = form.cleaned_data
        plan = Plan(**{name: given[name] for name in Plan._fields if given[name] is not None})
        try:
            name = (
                assignment.name if assignment else courses.clean_name(given["name"] or plan.problem)
            )
            if not assignment and course.assignments.filter(name=name).exists():
                raise Refusal(Text("This name is taken. Choose another."))
            set_assignment(course, name, plan, visitor.user)
            notify(request, Text("Saved."))
            return HttpResponseRedirect(course.url)
        except Refusal as refusal:
            form.refuse(refusal)
    return render(
        request, "assignment_form.html", visitor=visitor, assignment=assignment, form=form
    )


@transaction.atomic
def _delete(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    # No work may be taken between the check and the deletion.
    Assignment.objects.select_for_update().filter(pk=assignment.pk).first()
    staff = visitor.course.members.filter(role__gt=Role.STUDENT).values("user")
    work = assignment.submissions.filter(is_run=False), assignment.grades.all()
    if any(rows.exclude(user__in=staff).exclude(user=visitor.user).exists() for rows in work):
        raise Refusal(Text("Students have work or marks in it, so it stays. Close it instead."))
    assignment.delete()
    return HttpResponseRedirect(visitor.course.url)


@in_course(Role.TEACHER)
def extensions(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    form = ExtensionForm(posted(request))
    chosen = access.student_ids(visitor.course, request.POST.getlist("student"))
    if form.is_valid():
        given = form.cleaned_data
        more = given["due"], given["closes"], given["extra_attempts"] or 0
        try:
            if not chosen:
                raise Refusal(Text("Tick at least one student."))
            is_removal = request.POST.get("action") == "remove"
            if not is_removal:
                _require_effect(assignment, *more)
            extend(assignment, chosen, visitor.user, *((None, None, 0) if is_removal else more))
            notify(request, Text("Saved."))
            return HttpResponseRedirect(request.path)
        except Refusal as refusal:
            form.refuse(refusal)
    terms = {each.user_id: extended(assignment, each) for each in assignment.extensions.all()}
    members = sorted(visitor.course.students(), key=lambda member: member.user_id not in terms)
    values = {"form": form, "members": members, "terms": terms, "chosen": set(chosen)}
    return render(request, "extensions.html", visitor=visitor, assignment=assignment, **values)


def _require_effect(
    assignment: Assignment, due: datetime | None, closes: datetime | None, extra_attempts: int
) -> None:
    if not (due or closes or extra_attempts):
        raise Refusal(Text("Give a later time or extra attempts."))
    for own, usual in ((due, assignment.due), (closes, assignment.closes)):
        if own and (usual is None or own < usual):
            raise Refusal(Text("An extension can only move a time that is set, and only later."))
    if extra_attempts and assignment.max_attempts is None:
        raise Refusal(Text("The attempts have no limit, so there are none to add."))


@in_course(Role.TEACHER)
def regrade(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    latest = latest_version(assignment.version.name) or assignment.version
    if request.method == "POST":
        action = request.POST.get("action")
        if action == "start":
            regrades.start_regrade(assignment, latest)
        elif action == "apply":
            regrades.apply_regrade(assignment, request.POST.get("seen", ""), visitor.user)
            notify(request, Text("The regrade is applied."))
        elif action == "cancel":
            regrades.cancel_regrade(assignment)
        return HttpResponseRedirect(request.path)
    current = Regrade.objects.filter(assignment=assignment).select_related("version").first()
    values = {
        "latest": latest,
        "regrade": current,
        "preview": current and regrades.preview(current),
    }
    return render(request, "regrade.html", visitor=visitor, assignment=assignment, **values)


@in_course(Role.ASSISTANT)
def export(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    filled, fault, column = None, "", request.POST.get("column", "").strip()
    if request.method == "POST":
        try:
            name, content = one_file(request.FILES.getlist("file")[:1])
            filled = fill_sheet(assignment, gradebook_from(name, content, column or None))
        except UsageError as error:
            # The reader names the command's option, which is a field here.
            fault = error.say(language()).replace("--column", f'"{Text("Column").say(language())}"')
    values = {"visitor": visitor, "assignment": assignment, "filled": filled, "fault": fault}
    return render(request, "export.html", 400 if fault else 200, column=column, **values)
