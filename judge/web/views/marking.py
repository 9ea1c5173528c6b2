"""Mark by hand: one question for the whole class in a row, or all of one student's work."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from judge.grading.marks import ManualGroup
from judge.language import Text
from judge.submission.written import Written
from judge.web import access
from judge.web.access import Visitor
from judge.web.class_work import counted_grades
from judge.web.forms import MarkForm
from judge.web.grades import mark_by_hand, stored_mark
from judge.web.models import Assignment, Grade, Outcome, Role
from judge.web.refusal import not_found
from judge.web.templating import language, notify, render
from judge.web.terms import terms_for
from judge.web.views.guards import in_course, posted


def is_marked(grade: Grade, group: str) -> bool:
    """Return whether the group has points, and they were given for the attempt that now counts."""
    return group in grade.points and grade.marked_at.get(group) == grade.submission_id


def _form(
    request: HttpRequest, grade: Grade, groups: list[ManualGroup], most: float | None
) -> MarkForm:
    limits = {f"points:{group.name}": group.max_score for group in groups}
    given = {f"points:{name}": points for name, points in grade.points.items()}
    numbers = given | {"override": grade.override}
    initial = {name: f"{number:g}" for name, number in numbers.items() if number is not None}
    return MarkForm(
        posted(request),
        limits | ({} if most is None else {"override": most}),
        initial={**initial, "comment": grade.comment, "seen": grade.submission_id},
    )


def _written(grade: Grade) -> list[Written]:
    outcomes = Outcome.objects.filter(submission=grade.submission_id, regrade=None)
    outcome = outcomes.only("packed_written").first() if grade.submission_id else None
    return outcome.written() if outcome else []


@in_course(Role.ASSISTANT)
def questions(request: HttpRequest, visitor: Visitor, assignment: Assignment) -> HttpResponse:
    grades = counted_grades(assignment).values()
    rows = [
        (group, sum(is_marked(grade, group.name) for grade in grades))
        for group in assignment.version.manual_groups(language())
    ]
    values = {"rows": rows, "count": len(grades)}
    return render(request, "questions.html", visitor=visitor, assignment=assignment, **values)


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
            return HttpResponseRedirect(f"{assignment.url}marking/")
        return HttpResponseRedirect(f"?student={grades[min(unmarked, default=0)].user_id}")
    grade = grades[at]
    form = _form(request, grade, groups, None)
    if form.is_valid():
        field, changes = f"points:{group.name}", form.changes()
        # Saving the same points again says that they hold for a newer attempt too.
        if (
            not is_marked(grade, group.name)
            and grade.points.get(group.name) == form.cleaned_data[field]
        ):
            changes[field] = form.cleaned_data[field]
        mark_by_hand(assignment, grade.user, visitor.user, changes, form.cleaned_data["seen"])
        onward = [each for each in unmarked if each > at] + [each for each in unmarked if each < at]
        if not onward:
            return HttpResponseRedirect(f"{assignment.url}marking/")
        return HttpResponseRedirect(f"?student={grades[onward[0]].user_id}")
    written = _written(grade)
    return render(
        request,
        "question.html",
        visitor=visitor,
        assignment=assignment,
        group=group,
        grades=grades,
        at=at,
        marked=len(grades) - len(unmarked),
        is_outdated=group.name in grade.points and at in unmarked,
        form=form,
        answers=[each for each in written if each.group == group.name],
        others=[each for each in written if each.group != group.name],
    )


@in_course(Role.ASSISTANT)
def student(
    request: HttpRequest, visitor: Visitor, assignment: Assignment, person: str
) -> HttpResponse:
    user, version = access.member_of(visitor.course, int(person)).user, assignment.version
    grade = (
        user.grades.filter(assignment=assignment).select_related("submission").first() or Grade()
    )
    groups = version.manual_groups(language())
    form = _form(request, grade, groups, version.max_score if visitor.is_teacher else None)
    if form.is_valid():
        mark_by_hand(assignment, user, visitor.user, form.changes(), form.cleaned_data["seen"])
        notify(request, Text("Saved."))
        return HttpResponseRedirect(request.path)
    return render(
        request,
        "student.html",
        visitor=visitor,
        assignment=assignment,
        student=user,
        grade=grade,
        mark=stored_mark(version, grade, language()),
        terms=terms_for(assignment, user),
        form=form,
        written=_written(grade),
        attempts=list(user.submissions.filter(assignment=assignment, is_run=False).order_by("pk")),
        changes=user.grade_changes.filter(assignment=assignment)
        .select_related("by")
        .order_by("-pk"),
    )
