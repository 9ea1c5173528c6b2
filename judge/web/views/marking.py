"""Mark by hand: one question for the whole class in a row, or all of one student's work."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from judge.language import Text
from judge.result.graded import Code, Written
from judge.result.marks import ManualGroup
from judge.web import access
from judge.web.access import Visitor
from judge.web.addresses import assignment_url
from judge.web.assignments.deadlines import terms_for
from judge.web.forms import MarkForm
from judge.web.marking.class_work import counted_grades
from judge.web.marking.grades import locked, mark_by_hand, mark_for
from judge.web.models import Assignment, Grade, Outcome, Role, User
from judge.web.refusal import not_found
from judge.web.templating import language, notify
from judge.web.views.guards import in_course, posted


def is_marked(grade: Grade, group: str) -> bool:
    """Return whether the group has points, and they were given for the attempt that now counts."""
    return group in grade.points and grade.marked_at.get(group) == grade.submission_id


class Fields(NamedTuple):
    """Says what a page lets its marker change."""

    groups: list[ManualGroup]
    has_comment: bool = False
    """Whether it has the comment on the whole assignment."""
    most_override: float | None = None


def _saved_form(
    request: HttpRequest, visitor: Visitor, assignment: Assignment, student: User, fields: Fields
) -> MarkForm:
    """Return the form that was posted. If it is valid, its changes are stored."""
    with locked(assignment.pk):
        grade = student.grades.filter(assignment=assignment).first() or Grade()
        form = _form(request, grade, fields)
        if form.is_uncontested():
            changes, seen = form.changes(), form.cleaned_data["seen"]
            if "seen" not in request.POST:
                # No page was shown, so the points are for the attempt that counts now.
                seen = grade.submission_id
            # Saving the same points again says that they hold for a newer attempt too.
            for name, points in grade.points.items():
                if (
                    form.cleaned_data.get(f"points:{name}") == points
                    and seen == grade.submission_id
                ):
                    changes[f"points:{name}"] = points
            mark_by_hand(assignment, student, visitor.user, changes, seen)
    return form


def _form(request: HttpRequest, grade: Grade, fields: Fields) -> MarkForm:
    limits = {f"points:{group.name}": group.max_score for group in fields.groups}
    comments = [f"comment:{group.name}" for group in fields.groups]
    if fields.most_override is not None:
        limits["override"] = fields.most_override
    if fields.has_comment:
        comments.append("comment")
    initial = {"comment": grade.comment, "seen": grade.submission_id}
    initial |= {f"points:{name}": f"{points:g}" for name, points in grade.points.items()}
    initial |= {f"comment:{name}": comment for name, comment in grade.group_comments.items()}
    if grade.override is not None:
        initial["override"] = f"{grade.override:g}"
    return MarkForm(posted(request), limits, comments, initial=initial)


def _answers(grade: Grade) -> tuple[list[Written], list[Code]]:
    """Return what the attempt that counts has in its notebooks' text, and its code."""
    if grade.submission_id is None:
        return [], []
    outcomes = Outcome.objects.filter(submission=grade.submission_id, regrade=None)
    if outcome := outcomes.defer("packed_result").first():
        return outcome.written(), outcome.code()
    return [], []


@in_course(Role.ASSISTANT)
def questions(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    grades = counted_grades(assignment).values()
    rows = [
        (group, sum(is_marked(grade, group.name) for grade in grades))
        for group in assignment.version.manual_groups(language())
    ]
    values = {"rows": rows, "count": len(grades)}
    context = {"visitor": visitor, "assignment": assignment, **values}
    return render(request, "marking/questions.html", context)


@in_course(Role.ASSISTANT)
def question(
    request: HttpRequest, visitor: Visitor, assignment: Assignment, index: str
) -> HttpResponse:
    groups = assignment.version.manual_groups(language())[int(index) :][:1]
    grades = list(counted_grades(assignment).values())
    if not groups:
        raise not_found()
    [group], wanted = groups, request.GET.get("student")
    unmarked = [at for at, grade in enumerate(grades) if not is_marked(grade, group.name)]
    at = next((at for at, grade in enumerate(grades) if str(grade.user_id) == wanted), None)
    if at is None:
        if wanted or request.method == "POST":
            raise not_found()
        if not grades:
            return HttpResponseRedirect(assignment_url(assignment, "marking"))
        return HttpResponseRedirect(f"?student={grades[min(unmarked, default=0)].user_id}")
    grade = grades[at]
    onward = [each for each in unmarked if each > at] + [each for each in unmarked if each < at]
    if request.method == "POST":
        form = _saved_form(request, visitor, assignment, grade.user, Fields(groups))
    else:
        form = _form(request, grade, Fields(groups))
    if form.is_valid():
        if not onward:
            return HttpResponseRedirect(assignment_url(assignment, "marking"))
        return HttpResponseRedirect(f"?student={grades[onward[0]].user_id}")
    written, code = _answers(grade)
    context = {
        "visitor": visitor,
        "assignment": assignment,
        "group": group,
        "grades": grades,
        "at": at,
        "marked": len(grades) - len(unmarked),
        "is_outdated": group.name in grade.points and at in unmarked,
        "form": form,
        "elsewhere": grades[onward[len(onward) // 2]] if onward else None,
        "code": code,
        "answers": [each for each in written if each.group == group.name],
        "others": [each for each in written if each.group != group.name],
    }
    return render(request, "marking/question.html", context)


@in_course(Role.ASSISTANT)
def student(
    request: HttpRequest, visitor: Visitor, assignment: Assignment, person: str
) -> HttpResponse:
    user, version = access.member_of(visitor.course, int(person)).user, assignment.version
    grade = (
        user.grades.filter(assignment=assignment).select_related("submission").first() or Grade()
    )
    groups = version.manual_groups(language())
    fields = Fields(groups, True, version.max_score if visitor.is_teacher else None)
    if request.method == "POST":
        form = _saved_form(request, visitor, assignment, user, fields)
    else:
        form = _form(request, grade, fields)
    if form.is_valid():
        notify(request, Text("Saved."))
        return HttpResponseRedirect(request.path)
    counted, mark = mark_for(assignment, user.pk, language())
    written, code = _answers(grade)
    context = {
        "visitor": visitor,
        "assignment": assignment,
        "student": user,
        "counted": counted,
        "mark": mark,
        "terms": terms_for(assignment, user),
        "form": form,
        "written": written,
        "code": code,
        "attempts": list(
            user.submissions.filter(assignment=assignment, is_run=False).order_by("pk")
        ),
        "changes": user.grade_changes.filter(assignment=assignment)
        .select_related("by")
        .order_by("-pk"),
    }
    return render(request, "marking/student.html", context)
