"""Narrow a list of a course's members to those that a search names."""

from django.db.models import QuerySet
from django.http import HttpRequest

from judge.language.accents import without_accents
from judge.web.models import Member


def matching_members(request: HttpRequest, members: QuerySet[Member]) -> QuerySet[Member]:
    """Return the members who fit `q`. The databases cannot both ignore diacritics, so this does."""
    if not (words := without_accents(request.GET.get("q", "").casefold()).split()):
        return members
    rows = members.values_list("pk", "user__username", "user__name", "email", "student_number")
    texts = {pk: without_accents(" ".join(rest).casefold()) for pk, *rest in rows}
    return members.filter(
        pk__in=[pk for pk, text in texts.items() if all(w in text for w in words)]
    )
