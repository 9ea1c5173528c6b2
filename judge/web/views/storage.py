"""Show staff how much the site stores for each of a course's people, and raise a quota."""

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from judge.language import Text
from judge.web import access
from judge.web.access import Visitor
from judge.web.models import Role, User
from judge.web.refusal import Refusal
from judge.web.submissions import quota
from judge.web.templating import notify
from judge.web.views.guards import in_course
from judge.web.views.paging import page_of
from judge.web.views.search import matching_members


class _QuotaForm(forms.Form):
    person = forms.IntegerField(min_value=0)
    quota_mb = forms.IntegerField(min_value=quota.DEFAULT_MB, max_value=quota.MOST_MB)


@in_course(Role.ASSISTANT)
def storage(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """List what each member stores beside their quota, and take a new quota."""
    if request.method == "POST":
        return _set_quota(request, visitor)
    members = visitor.course.members.select_related("user").order_by("user_key")
    page = page_of(request, matching_members(request, members))
    used = quota.bytes_used([member.user_id for member in page])
    rows = [(each.user, used[each.user_id] / (1 << 20), quota.quota_mb(each.user)) for each in page]
    context = {
        "visitor": visitor,
        "page": page,
        "rows": rows,
        "least": quota.DEFAULT_MB,
        "most": quota.MOST_MB,
    }
    return render(request, "course/storage.html", context)


def _set_quota(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    form = _QuotaForm(request.POST)
    if not form.is_valid():
        text = Text(
            "Give the quota as a whole number of MB, from {least} to {most}.",
            least=quota.DEFAULT_MB,
            most=quota.MOST_MB,
        )
        raise Refusal(text)
    member = access.member_of(visitor.course, form.cleaned_data["person"])
    User.objects.filter(pk=member.user_id).update(quota_mb=form.cleaned_data["quota_mb"])
    notify(request, Text("Saved."))
    return HttpResponseRedirect(request.get_full_path())
