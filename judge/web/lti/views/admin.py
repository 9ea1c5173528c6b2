"""Register platforms, which only an admin may do."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from judge.language import Text
from judge.web.lti import keys, registration
from judge.web.lti.forms import InvitationForm, PlatformForm
from judge.web.models import User
from judge.web.models.lti import Platform
from judge.web.refusal import Refusal, not_found
from judge.web.templating import absolute_url, notify, render
from judge.web.views.guards import for_admin, posted


@for_admin
def platforms(request: HttpRequest, user: User) -> HttpResponse:
    form, link = InvitationForm(posted(request)), None
    if form.is_valid():
        link = absolute_url(request, registration.invite(**form.cleaned_data))
    return render(
        request,
        "lti_platforms.html",
        platforms=Platform.objects.annotate(courses=Count("contexts")).order_by("pk"),
        form=form,
        link=link,
        days=registration.INVITATION_DAYS,
    )


@for_admin
def details(request: HttpRequest, user: User) -> HttpResponse:
    known = {str(each.pk): each for each in Platform.objects.all()} | {"": Platform()}
    platform = known.get(request.GET.get("id", ""))
    if request.POST.get("action") == "delete":
        # A second click finds it gone already.
        if platform and platform.pk:
            Platform.objects.filter(pk=platform.pk).delete()
        return HttpResponseRedirect("/admin/platforms/")
    if platform is None:
        raise not_found()
    initial = {name: getattr(platform, name) for name in PlatformForm.base_fields}
    form = PlatformForm(posted(request), initial=initial)
    if form.is_valid():
        try:
            _save(platform.pk, form.cleaned_data)
            notify(request, Text("Saved."))
            return HttpResponseRedirect("/admin/platforms/")
        except Refusal as refusal:
            form.refuse(refusal)
    paths = {name: getattr(registration, name) for name in ("LAUNCH", "LOGIN", "CHOOSE", "KEYS")}
    ours = {name: absolute_url(request, path) for name, path in paths.items()}
    values = {"platform": platform, "form": form, "ours": ours, "pem": keys.public_pem()}
    return render(request, "lti_platform.html", **values)


def _save(pk: int | None, fields: dict[str, Any]) -> None:
    try:
        with transaction.atomic():
            # A platform that was waited for may have been mended just now.
            Platform(pk=pk, **fields).save()
    except IntegrityError:
        # A second click finds what the first one saved.
        if pk or not Platform.objects.filter(**fields).exists():
            raise registration.already_registered() from None
