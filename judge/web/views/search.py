"""Narrow a list of a course's members to those that a search names."""

from django.db.models import QuerySet
from django.http import HttpRequest

from judge.web.models import Member
from judge.web.people.roster.spelling import without_marks


def matching_members(request: HttpRequest, members: QuerySet[Member]) -> QuerySet[Member]:
    """Return the members who fit `q`. The databases cannot both ignore diacritics, so this does."""
    if not (words := without_marks(request.GET.get("q", "")).split()):
        return members
    rows = members.values_list("pk", "user__username", "user__name", "email", "student_number")
    texts = {pk: without_marks(" ".join(rest)) for pk, *rest in rows}
    return members.filter(
        pk__in=[pk for pk, text in texts.items() if all(w in text for w in words)]
    )
