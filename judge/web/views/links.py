"""Make the links that set passwords, and show the same ones to a form that is sent again."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from judge.tables.spreadsheet import csv_bytes, escape_formulas
from judge.web.access import Visitor
from judge.web.addresses import absolute_url
from judge.web.models import User
from judge.web.people import accounts
from judge.web.people.receipts import form_secret, keep_receipt


def make_links(request: HttpRequest, users: list[User], visitor: Visitor | None) -> None:
    """Make a link for each user from the form's secret, so that the form can find them again."""
    # An admin's link does not depend on what a course's teachers may reset.
    course = None
    if visitor and not visitor.user.is_admin:
        course = visitor.course
    accounts.new_links(users, course, form_secret(request))


def links_of_form(request: HttpRequest, users: QuerySet[User]) -> dict[User, str]:
    """Return the paths of the open links that this very form made."""
    return accounts.links_made_with(form_secret(request), users)


def show_links(
    request: HttpRequest, paths: dict[User, str], visitor: Visitor | None
) -> HttpResponse:
    """Show the links, with a CSV file of them."""
    emails = {}
    if visitor:
        emails = dict(visitor.course.members.values_list("user_id", "email"))
    rows = [
        [user.username, user.name, emails.get(user.pk, ""), absolute_url(request, path)]
        for user, path in paths.items()
    ]
    sheet = csv_bytes(map(escape_formulas, [["username", "name", "email", "link"], *rows]))
    days = accounts.LINK_LASTS.days
    context = {"visitor": visitor, "rows": rows, "sheet": sheet, "days": days}
    return render(request, "people/links.html", context)


def reset_password(request: HttpRequest, user: User, visitor: Visitor | None) -> HttpResponse:
    """Make and show a link that sets one user's password."""
    with transaction.atomic():
        if keep_receipt(request, user, reverse("home"), accounts.LINK_LASTS):
            make_links(request, [user], visitor)
    return show_links(request, links_of_form(request, User.objects.filter(pk=user.pk)), visitor)
