"""Show a course's staff which marks its platform has, and let a teacher send them again."""

from django.db.models import Case, Count, When
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

from judge.language import Text
from judge.web.access import Visitor, student_ids
from judge.web.grades import locked
from judge.web.lti.arrivals import set_line_item
from judge.web.lti.grade_service import find_or_make_line_item
from judge.web.lti.scores import send_again
from judge.web.models import Role
from judge.web.models.lti import Context, Delivery, Platform, Score
from judge.web.refusal import not_found
from judge.web.templating import language, notify, render
from judge.web.views.guards import in_course, page_of


@in_course(Role.ASSISTANT)
def platform(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    context = Context.objects.filter(course=visitor.course).select_related("platform").first()
    if context is None:
        return render(request, "lti_course.html", visitor=visitor, context=None)
    if request.method == "POST":
        _act(request, visitor.require(Role.TEACHER), context)
        return HttpResponseRedirect(request.path)
    links = context.links.filter(is_current=True)
    scores = Score.objects.filter(link__in=links)
    counts = scores.values_list("link", "state").annotate(Count("pk")).order_by()
    unsent = scores.exclude(state=Delivery.SENT).exclude(score=None, sent_score=None)
    refused_first = Case(When(state=Delivery.REFUSED, then=0), default=1)
    listed = unsent.select_related("user", "link__assignment").order_by(refused_first, "pk")
    strangers = visitor.course.students().exclude(user__lti_identity__platform=context.platform)
    return render(
        request,
        "lti_course.html",
        visitor=visitor,
        context=context,
        links=links.select_related("assignment__version", "assignment__course").order_by("pk"),
        counts={(link, state): count for link, state, count in counts},
        page=page_of(request, listed),
        strangers=strangers.count(),
        stored_text=Text.from_plain,
    )


def _act(request: HttpRequest, visitor: Visitor, context: Context) -> None:
    action, now = request.POST.get("action"), timezone.now()
    if action == "roster":
        idle = Context.objects.filter(pk=context.pk, roster_due=None)
        idle.exclude(roster_url="").update(roster_due=now)
        return
    links = {str(each.pk): each for each in context.links.filter(is_current=True)}
    if (link := links.get(request.POST.get("link", ""))) is None:
        raise not_found()
    if action == "column":
        label = link.assignment.version.title.say(language())
        set_line_item(link, link.line_item_url or find_or_make_line_item(link, label))
    else:
        student = next(iter(student_ids(visitor.course, request.POST.getlist("student"))), 0)
        with locked(link.assignment_id) as assignment:
            send_again(assignment, action == "all", student if action == "one" else None)
    Platform.objects.filter(pk=context.platform_id).update(free_at=now)
    notify(request, Text("The marks are on their way."))
