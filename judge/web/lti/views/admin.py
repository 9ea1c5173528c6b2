"""Register platforms, which only an admin may do."""

from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from judge.language import Text
from judge.web.access import id_in
from judge.web.addresses import absolute_url
from judge.web.lti import keys, registration
from judge.web.lti.forms import InvitationForm, PlatformForm
from judge.web.models import User
from judge.web.models.lti import Platform
from judge.web.refusal import Refusal, not_found
from judge.web.templating import notify
from judge.web.views.guards import for_admin, posted


@for_admin
def platforms(request: HttpRequest, user: User) -> HttpResponse:
    """List the platforms, and make a link with which a new one registers itself."""
    form = InvitationForm(posted(request))
    link = None
    if form.is_valid():
        link = absolute_url(request, registration.invite(**form.cleaned_data))
    context = {
        "platforms": Platform.objects.annotate(courses=Count("contexts")).order_by("pk"),
        "form": form,
        "link": link,
        "days": registration.INVITATION_DAYS,
    }
    return render(request, "lti/platforms.html", context)


@for_admin
def details(request: HttpRequest, user: User) -> HttpResponse:
    """Add a platform by hand, or change or remove the one that `id` names."""
    platform: Platform | None = Platform()
    if wanted := request.GET.get("id"):
        platform = Platform.objects.filter(pk=id_in(wanted) or 0).first()
    if request.POST.get("action") == "delete":
        # A second click finds it gone already.
        if platform and platform.pk:
            Platform.objects.filter(pk=platform.pk).delete()
        return redirect("platforms")
    if platform is None:
        raise not_found()
    initial = {name: getattr(platform, name) for name in PlatformForm.base_fields}
    form = PlatformForm(posted(request), initial=initial)
    if form.is_valid():
        try:
            _save(platform.pk, form.cleaned_data)
            notify(request, Text("Saved."))
            return redirect("platforms")
        except Refusal as refusal:
            form.refuse(refusal)
    views = {
        "LAUNCH": "lti-launch",
        "LOGIN": "lti-login",
        "CHOOSE": "lti-choose",
        "KEYS": "lti-keys",
    }
    ours = {field: absolute_url(request, reverse(view)) for field, view in views.items()}
    context = {"platform": platform, "form": form, "ours": ours, "pem": keys.public_pem()}
    return render(request, "lti/platform.html", context)


def _save(pk: int | None, fields: dict[str, Any]) -> None:
    try:
        with transaction.atomic():
            # A platform that was waited for may have been mended just now.
            Platform(pk=pk, **fields).save()
    except IntegrityError:
        # A second click finds what the first one saved.
        if pk or not Platform.objects.filter(**fields).exists():
            raise registration.already_registered() from None
