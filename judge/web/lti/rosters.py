"""Keep a course's members in step with the platform's: Names and Role Provisioning Services."""

import time
from datetime import datetime, timedelta

import msgspec
from django.db.models import Q
from django.utils import timezone

from judge.language import Text, joined
from judge.web.lti.claims import ROSTER_SCOPE, Id, Person, Place
from judge.web.lti.people import Enrolled, alone_with, enrol
from judge.web.lti.roles import role_from
from judge.web.lti.services import pages
from judge.web.models import Role
from judge.web.models.lti import Context
from judge.web.refusal import Refusal
from judge.web.roster import MAX_ROWS

CLAIM_LASTS = timedelta(minutes=10)
STAFF_LAUNCH_LASTS = timedelta(days=1)
"""A roster leaves alone staff who came this lately, since it lists no platform's admins."""

_AT_ONCE, _SUBJECT = 500, "user__lti_identity__subject"
_MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"


class _Listed(Person, kw_only=True):
    user_id: Id | int
    status: str | None = None
    lis_person_sourcedid: str | None = None


class _Page(msgspec.Struct):
    members: list[_Listed]
    context: Place | None = None


def read_next() -> bool:
    """Read one roster that is due, and return whether there was one."""
    now = timezone.now()
    due = Context.objects.filter(roster_due__lte=now)
    if (context := due.select_related("platform", "course").order_by("roster_due").first()) is None:
        return False
    if due.filter(pk=context.pk).update(roster_due=now + CLAIM_LASTS):
        held = Context.objects.filter(pk=context.pk, roster_due=now + CLAIM_LASTS)
        try:
            _apply(context, _fetch(context), now)
            held.update(roster_due=None, roster_read=now, roster_cause=None)
        except Refusal as failure:
            held.update(roster_due=None, roster_cause=joined([failure.text]).to_plain())
    return True


def _fetch(context: Context) -> dict[str, Enrolled]:
    """Return the whole roster or fail, since whoever is missing from it is removed."""
    people = {}
    for reply in pages(context.platform, ROSTER_SCOPE, context.roster_url, _MEDIA_TYPE):
        page = reply.read(_Page)
        if page.context and str(page.context.id) != context.key:
            raise Refusal(Text("The platform sent another course's roster."))
        for each in page.members:
            if (role := role_from(each.roles)) and (each.status or "Active") == "Active":
                people[str(each.user_id)] = Enrolled(each, role, each.lis_person_sourcedid)
        if len(people) > MAX_ROWS:
            break
    if not 0 < len(people) <= MAX_ROWS:
        raise Refusal(Text("A roster must have from 1 to {limit} people.", limit=MAX_ROWS))
    return people


def _apply(context: Context, people: dict[str, Enrolled], began: datetime) -> None:
    """Work in short transactions, so that a large roster keeps no submission waiting."""
    members = context.course.members.filter(user__lti_identity__platform=context.platform)
    is_fresher = Q(user__last_login__gte=began) | Q(
        role__gt=Role.STUDENT, user__last_login__gte=began - STAFF_LAUNCH_LASTS
    )
    subjects = list(dict.fromkeys([*people, *members.values_list(_SUBJECT, flat=True)]))
    for start in range(0, len(subjects), _AT_ONCE):
        with alone_with(context.platform):
            kept = set(members.filter(is_fresher).values_list(_SUBJECT, flat=True))
            some = [each for each in subjects[start : start + _AT_ONCE] if each not in kept]
            enrol(context, {each: people[each] for each in some if each in people})
            gone = [each for each in some if each not in people]
            members.filter(user__lti_identity__subject__in=gone).delete()
        # SQLite has no queue for its lock. Those who wait for it look this often.
        time.sleep(0.1)
