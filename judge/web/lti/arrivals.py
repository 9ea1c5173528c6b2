"""Find or make the user, the course and the assignment that a launch is for."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.dateparse import parse_datetime
from django.utils.text import slugify

from judge.language import Text
from judge.web.assignments import Plan, set_assignment
from judge.web.grades import locked
from judge.web.lti.claims import Claims, Place, plain
from judge.web.lti.forms import plan_from
from judge.web.lti.people import Enrolled, alone_with, enrol, new_name
from judge.web.lti.roles import role_from
from judge.web.lti.scores import send_again
from judge.web.models import Course, Role, User
from judge.web.models.lti import Context, Platform, ResourceLink
from judge.web.refusal import Refusal, forbidden

ROSTER_LASTS = timedelta(hours=1)
"""A teacher's launch has an older roster read again."""


class Arrival(NamedTuple):
    user: User
    url: str
    notice: Text | None = None


def arrive(platform: Platform, claims: Claims) -> Arrival:
    if claims.context is None or claims.link is None:
        raise Refusal(Text("Open the judge from inside a course."))
    if (role := role_from(claims.roles)) is None:
        raise forbidden(Text("Only the course's students and staff can open this."))
    with alone_with(platform):
        context = _context(platform, claims, claims.context, role)
        number = claims.records.person_sourcedid if claims.records else None
        user = enrol(context, {claims.sub: Enrolled(claims, role, number)})[claims.sub]
        if user.is_admin:
            raise forbidden(Text("An admin's account cannot be opened from a platform."))
        # A roster that this launch has asked for must already see that they came.
        User.objects.filter(pk=user.pk).update(last_login=timezone.now())
        if (link := _link(context, claims, claims.link)) is None:
            text = Text("This link names no problem, so it opens the course and sends no marks.")
            return Arrival(user, context.course.url, text if role == Role.TEACHER else None)
        if claims.grades and claims.grades.lineitem:
            set_line_item(link, claims.grades.lineitem)
        # Canvas gives each student their own date, which must not become the whole class's.
        notice = _take_due_date(link, claims, user) if role == Role.TEACHER else None
    return Arrival(user, link.assignment.url, notice)


def _context(platform: Platform, claims: Claims, place: Place, role: Role) -> Context:
    key = {"platform": platform, "deployment": claims.deployment, "key": str(place.id)}
    title, now = plain(place.title or place.label), timezone.now()
    if (context := Context.objects.filter(**key).select_related("course").first()) is None:
        name = new_name(place.label or title, "course")
        course = Course.objects.create(name=name, title=title or name, join_code=None)
        context = Context.objects.create(course=course, **key)
    elif title and title != context.course.title:
        Course.objects.filter(pk=context.course_id).update(title=title)
    changes: dict[str, object] = {}
    if claims.grades and claims.grades.lineitems:
        changes["line_items_url"] = claims.grades.lineitems
    if claims.roster and claims.roster.context_memberships_url:
        changes["roster_url"] = claims.roster.context_memberships_url
        is_old = not context.roster_read or now - context.roster_read > ROSTER_LASTS
        if role == Role.TEACHER and is_old and not context.roster_due:
            changes["roster_due"] = now
    Context.objects.filter(pk=context.pk).update(**changes)
    return context


def _link(context: Context, claims: Claims, place: Place) -> ResourceLink | None:
    """Parameters name a problem and never an assignment, so no link can lead out of its course."""
    links, problem = context.links.filter(key=str(place.id)), claims.parameter("problem")
    current = links.filter(is_current=True).first()
    if not problem or (current and current.problem == problem):
        return current
    # The work on an earlier problem stays in its assignment, should the teacher choose it again.
    links.update(is_current=False, line_item_url="")
    if links.filter(problem=problem).update(is_current=True):
        return links.get(problem=problem)
    start = slugify(problem)[:80].strip("-_") or "assignment"
    taken = set(context.course.assignments.values_list("name", flat=True))
    names = [start, *(f"{start}-{number}" for number in range(2, len(taken) + 2))]
    name = next(name for name in names if name not in taken)
    assignment = set_assignment(context.course, name, plan_from(claims), None)
    return context.links.create(key=str(place.id), assignment=assignment, problem=problem)


def set_line_item(link: ResourceLink, url: str) -> None:
    if url != link.line_item_url:
        with locked(link.assignment_id) as assignment:
            ResourceLink.objects.filter(pk=link.pk).update(line_item_url=url)
            send_again(assignment, everything=True)


def _take_due_date(link: ResourceLink, claims: Claims, teacher: User) -> Text | None:
    due: datetime | None = None
    with suppress(ValueError):
        due = parse_datetime(claims.parameter("due"))
    if not due or not due.tzinfo or not 1970 <= due.year < 9999 or due == link.due:
        return None
    with locked(link.assignment_id) as assignment:
        terms = {name: getattr(assignment, name) for name in Plan._fields[1:]}
        plan = Plan(assignment.version.name, **terms)._replace(due=due)
        try:
            set_assignment(assignment.course, assignment.name, plan, teacher)
        except Refusal as refusal:
            return Text("The platform's due date was not taken: {cause}", cause=refusal.text)
        ResourceLink.objects.filter(pk=link.pk).update(due=due)
    return Text("The due date was taken from the platform.")
