"""List a course's people, add them, and give them links to set a password."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_POST

from judge.language import Text
from judge.spreadsheet import csv_bytes, escape_formulas
from judge.web import access, accounts, courses
from judge.web.access import Visitor
from judge.web.models import Course, Role, User
from judge.web.models.accounts import username_key
from judge.web.models.courses import new_join_code
from judge.web.refusal import Refusal, forbidden
from judge.web.roster import add_roster, read_roster
from judge.web.submitting import one_file
from judge.web.templating import absolute_url, notify, render
from judge.web.views.guards import in_course, page_of
from judge.web.views.search import matching_members


def show_links(request: HttpRequest, users: list[User], visitor: Visitor | None) -> HttpResponse:
    """Make the links and show them, this once: only their hashes are kept."""
    course = visitor.course if visitor and not visitor.user.is_admin else None
    links = [absolute_url(request, path) for path in accounts.new_links(users, course)]
    emails = dict(visitor.course.members.values_list("user_id", "email")) if visitor else {}
    rows = [
        [user.username, user.name, emails.get(user.pk, ""), link]
        for user, link in zip(users, links, strict=True)
    ]
    sheet = csv_bytes(map(escape_formulas, [["username", "name", "email", "link"], *rows]))
    return render(
        request, "links.html", visitor=visitor, rows=rows, sheet=sheet, days=accounts.LINK_DAYS
    )


def _back(course: Course) -> HttpResponseRedirect:
    return HttpResponseRedirect(f"{course.url}people/")


def _role(request: HttpRequest) -> Role:
    return Role.__members__.get(request.POST.get("role", "").upper(), Role.STUDENT)


def _refuse_own_role(visitor: Visitor, username: str) -> None:
    if username_key(username) == visitor.user.key and not visitor.user.is_admin:
        raise Refusal(Text("Ask another teacher or an admin to change your own role."))


@in_course(Role.ASSISTANT)
def people(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    course = visitor.course
    members = course.members.select_related("user").order_by("-role", "user__key")
    page = page_of(request, matching_members(request, members))
    allowed = access.resettable(course).filter(pk__in=[member.user_id for member in page])
    return render(
        request,
        "people.html",
        visitor=visitor,
        page=page,
        resettable=set(allowed.values_list("pk", flat=True)),
        join_url=course.join_code and absolute_url(request, f"/join/{course.join_code}/"),
    )


@in_course(Role.TEACHER)
@require_POST
def add_people(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    course, unused = (
        visitor.course,
        access.resettable(visitor.course).filter(
            password__startswith=UNUSABLE_PASSWORD_PREFIX, last_login=None
        ),
    )
    action = request.POST.get("action")
    if action == "roster":
        listed = read_roster(one_file(request.FILES.getlist("file")[:1])[1])
        invited = add_roster(course, listed, visitor.user)
        text = Text(
            "People in the roster: {count}. New accounts: {new}.",
            count=len(listed),
            new=len(invited),
        )
        notify(request, text)
    elif action == "one":
        username = request.POST.get("username", "")
        _refuse_own_role(visitor, username)
        member = courses.set_member(course, username, _role(request))
        invited = list(unused.filter(pk=member.user_id))
        notify(request, Text("Saved."))
    else:
        invited = list(unused.order_by("key"))
        if not invited:
            notify(request, Text("No account of this course is waiting for its first password."))
    return show_links(request, invited, visitor) if invited else _back(course)


@in_course(Role.TEACHER)
@require_POST
def join_link(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.course.join_code = None if request.POST.get("action") == "close" else new_join_code()
    visitor.course.save(update_fields=["join_code"])
    return _back(visitor.course)


@in_course(Role.TEACHER)
@require_POST
def change_member(request: HttpRequest, visitor: Visitor, person: str) -> HttpResponse:
    member, action = access.member_of(visitor.course, int(person)), request.POST.get("action")
    if action == "link":
        if not access.resettable(visitor.course).filter(pk=member.user_id).exists():
            raise forbidden(
                Text("Only an admin can reset an account that is not this course's own student's.")
            )
        return show_links(request, [member.user], visitor)
    _refuse_own_role(visitor, member.user.username)
    if action == "remove":
        member.delete()
        notify(
            request,
            Text("{name} is removed. Their work is kept, should they return.", name=member.user),
        )
    else:
        courses.set_member(visitor.course, member.user.username, _role(request))
        notify(request, Text("Saved."))
    return _back(visitor.course)
