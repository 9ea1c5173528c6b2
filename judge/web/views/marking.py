"""Mark by hand: one question for the whole class in a row, or all of one student's work."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from judge.grading.marks import ManualGroup
from judge.language import Text
from judge.loading.written import Written
from judge.web import access
from judge.web.access import Visitor
from judge.web.class_work import counted_grades
from judge.web.forms import MarkForm
from judge.web.grades import locked, mark_by_hand, stored_mark
from judge.web.models import Assignment, Grade, Outcome, Role, User
from judge.web.refusal import not_found
from judge.web.templating import language, notify, render
from judge.web.terms import terms_for
from judge.web.views.guards import in_course, posted


def is_marked(grade: Grade, group: str) -> bool:
    """Return whether the group has points, and they were given for the attempt that now counts."""
    return group in grade.points and grade.marked_at.get(group) == grade.submission_id


def _saved_form(
    request: HttpRequest,
    visitor: Visitor,
    assignment: Assignment,
    student: User,
    groups: list[ManualGroup],
    most: float | None = None,
) -> MarkForm:
    """Return the form that was posted. If it is valid, its changes are stored."""
    with locked(assignment.pk):
        grade = student.grades.filter(assignment=assignment).first() or Grade()
        form = _form(request, grade, groups, most)
        if form.is_uncontested():
            changes, seen = form.changes(), form.cleaned_data["seen"]
            # Saving the same points again says that they hold for a newer attempt too.
            for name, points in grade.points.items():
                if (
                    form.cleaned_data.get(f"points:{name}") == points
                    and seen == grade.submission_id
                ):
                    changes[f"points:{name}"] = points
            mark_by_hand(assignment, student, visitor.user, changes, seen)
    return form


def _form(
    request: HttpRequest, grade: Grade, groups: list[ManualGroup], most: float | None = None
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
    onward = [each for each in unmarked if each > at] + [each for each in unmarked if each < at]
    if request.method == "POST":
        form = _saved_form(request, visitor, assignment, grade.user, groups)
    else:
        form = _form(request, grade, groups)
    if form.is_valid():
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
        # Two markers who both go on to the next would meet at every student.
        elsewhere=grades[onward[len(onward) // 2]] if onward else None,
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
    most = version.max_score if visitor.is_teacher else None
    if request.method == "POST":
        form = _saved_form(request, visitor, assignment, user, groups, most)
    else:
        form = _form(request, grade, groups, most)
    if form.is_valid():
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
        outdated=any(g.name in grade.points and not is_marked(grade, g.name) for g in groups),
        written=_written(grade),
        attempts=list(user.submissions.filter(assignment=assignment, is_run=False).order_by("pk")),
        changes=user.grade_changes.filter(assignment=assignment)
        .select_related("by")
        .order_by("-pk"),
    )
