"""Let a platform that an admin invited register itself: LTI Dynamic Registration."""

import json
import secrets
from datetime import timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone

from judge.language import Text
from judge.web.lti.calls import call, require_own
from judge.web.lti.claims import (
    CHOOSE_CONTENT,
    LINE_ITEM_SCOPE,
    ROSTER_SCOPE,
    SCORE_SCOPE,
    Id,
    Url,
)
from judge.web.lti.roles import ASKED_OF_CANVAS
from judge.web.models.lti import Invitation, Platform
from judge.web.people.accounts import digest_of
from judge.web.refusal import Refusal

INVITATION_DAYS = 7

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"


class _Configuration(msgspec.Struct):
    issuer: Id
    authorization_endpoint: Url
    token_endpoint: Url
    jwks_uri: Url
    registration_endpoint: Url


class _Deployed(msgspec.Struct, kw_only=True):
    deployment_id: Id | None = None


class _Registered(_Deployed, kw_only=True):
    client_id: Id
    tool: _Deployed | None = msgspec.field(name=_TOOL, default=None)


def invite(name: str, origins: list[str]) -> str:
    """Return the path of a one-time link."""
    code = secrets.token_urlsafe(24)
    now = timezone.now()
    Invitation.objects.filter(expires__lt=now).delete()
    expires = now + timedelta(days=INVITATION_DAYS)
    Invitation.objects.create(digest=digest_of(code), name=name, origins=origins, expires=expires)
    return reverse("lti-register", args=[code])


def _no_invitation() -> Refusal:
    text = Text("This link has been used or has run out. Ask for a new one.")
    return Refusal(text, HTTPStatus.NOT_FOUND)


def register(code: str, configuration_url: str, token: str, site_url: str) -> Platform:
    """Read the platform's configuration, register the site there, and store the platform."""
    usable = Invitation.objects.filter(digest=digest_of(code), expires__gt=timezone.now())
    if (invitation := usable.first()) is None:
        raise _no_invitation()
    if not configuration_url:
        raise Refusal(Text("Paste this link where the platform registers a tool."))
    # Hosted Canvas's issuer is not where its configuration is, so the admin's list is the check.
    origins = invitation.origins
    headers = {}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    configuration = call(configuration_url, origins, headers).read(_Configuration)
    for url in (
        configuration.authorization_endpoint,
        configuration.token_endpoint,
        configuration.jwks_uri,
    ):
        require_own(url, origins)
    headers["Content-Type"] = "application/json"
    body = json.dumps(_tool_description(site_url)).encode()
    registered = call(configuration.registration_endpoint, origins, headers, body).read(_Registered)
    deployment = registered.deployment_id or (registered.tool and registered.tool.deployment_id)
    try:
        with transaction.atomic():
            deleted, _ = usable.delete()
            if not deleted:
                raise _no_invitation()
            return Platform.objects.create(
                name=invitation.name,
                issuer=configuration.issuer,
                client_id=registered.client_id,
                deployments=[deployment] if deployment else [],
                login_url=configuration.authorization_endpoint,
                token_url=configuration.token_endpoint,
                keys_url=configuration.jwks_uri,
                other_origins=origins,
            )
    except IntegrityError:
        raise already_registered() from None


def already_registered() -> Refusal:
    text = Text("A platform with this issuer and this client id is registered already.")
    return Refusal(text, HTTPStatus.CONFLICT)


def _tool_description(site_url: str) -> dict[str, object]:
    """Return what the site tells a platform about itself."""
    choosing = {
        "type": CHOOSE_CONTENT,
        "target_link_uri": site_url + reverse("lti-choose"),
        "label": "scratch-judge",
        "placements": ["assignment_selection"],
    }
    return {
        "application_type": "web",
        "client_name": "scratch-judge",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": site_url + reverse("lti-login"),
        "redirect_uris": [site_url + reverse("lti-launch")],
        "jwks_uri": site_url + reverse("lti-keys"),
        "scope": " ".join([SCORE_SCOPE, LINE_ITEM_SCOPE, ROSTER_SCOPE]),
        _TOOL: {
            "domain": urlsplit(site_url).netloc,
            "target_link_uri": site_url + reverse("lti-launch"),
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [choosing],
            "custom_parameters": ASKED_OF_CANVAS,
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    }
