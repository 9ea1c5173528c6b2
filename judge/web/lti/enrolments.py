"""Keep a member's role steady although a platform's launches and its roster disagree.

Moodle asks one question of a person at a launch and another for the roster, so a non-editing
teacher is an instructor in one and a learner in the other. Canvas's roster cannot tell that an
assistant is also a teacher. So each source's last word is kept, and only news changes a role.
"""

from enum import Enum

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from judge.web.models import Member, Role
from judge.web.models.lti import ROLES_DIFFER, Context, Enrolment


class Source(Enum):
    """Name a source of roles by the field of `Enrolment` that holds its last word."""

    LAUNCH = "at_launch"
    ROSTER = "in_roster"


def reconcile_role(enrolment: Enrolment, source: Source, said: Role, current: int) -> int:
    """Note the role that a source has given, and return the one that the member now has."""
    other = Source.ROSTER if source is Source.LAUNCH else Source.LAUNCH
    said_before: int | None = getattr(enrolment, source.value)
    other_said: int | None = getattr(enrolment, other.value)
    setattr(enrolment, source.value, said)
    if source is Source.LAUNCH:
        enrolment.launched = timezone.now()
    if other_said is None or other_said == said:
        return said
    if said_before is None:
        return max(said, other_said)
    if said_before == said:
        # They disagree as they did before, so a teacher's choice of role lasts.
        return current
    # The platform has changed the role, so what the other source said is out of date.
    setattr(enrolment, other.value, None)
    return said


def members_of(context: Context) -> QuerySet[Member]:
    """Return the course's members who came from its platform."""
    return context.course.members.filter(user__lti_identity__platform=context.platform_id)


def in_doubt(context: Context) -> QuerySet[Member]:
    """Return the members who are given two roles, and the staff who are given none."""
    differing = Enrolment.objects.filter(ROLES_DIFFER).values("member")
    unconfirmed_staff = context.course.members.filter(role__gt=Role.STUDENT, lti_enrolment=None)
    # These few are found first, each kind by its index, so that the class is not read.
    found = Member.objects.filter(pk__in=differing.union(unconfirmed_staff.values("pk")))
    return found.filter(Exists(members_of(context).filter(pk=OuterRef("pk"))))
