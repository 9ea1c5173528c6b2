"""Begin a launch, verify the token that ends it, and let it be used once.

The state is signed, so nothing is stored until a platform has vouched for someone. The platform's
POST is cross-site and brings no cookie. It is answered with a ticket, and the next request must
bring both that ticket and the cookie of the browser that began.
"""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

import jwt
from django.core import signing
from django.db import IntegrityError, transaction
from django.utils import timezone

from judge.language import Text, joined
from judge.web.lti.claims import CHOOSE_CONTENT, OPEN_LINK, VERSION, Claims, plain, read_claims
from judge.web.lti.platform_keys import key_of
from judge.web.models.lti import Launch, Platform
from judge.web.people.accounts import digest_of
from judge.web.refusal import Refusal, forbidden

STATE_LASTS = timedelta(minutes=10)
TICKET_LASTS = timedelta(hours=1)
CLOCK_SKEW_SECONDS = 60

_SALT = "judge.web.lti"


def _refused(cause: Text) -> Refusal:
    text = joined([cause, Text("Open the link on your course's page again.")])
    return Refusal(text, HTTPStatus.FORBIDDEN)


def _spent() -> Refusal:
    return _refused(Text("This launch has been used or has run out."))


def platform_for(login: Mapping[str, Any]) -> Platform:
    """Return the one registered platform that a login request can come from."""
    issuer, client_id = plain(login.get("iss"), 500), plain(login.get("client_id"), 255)
    found = Platform.objects.filter(issuer=issuer)
    if client_id:
        found = found.filter(client_id=client_id)
    if len(found) != 1 or not login.get("login_hint"):
        text = Text(
            'No platform is registered here with the issuer "{issuer}" and the client id '
            '"{client}", or it named no user.',
            issuer=issuer,
            client=client_id,
        )
        raise Refusal(text)
    return found[0]


def authorization_url(login: Mapping[str, Any], launch_url: str, cookie: str) -> str:
    """Return the address at which the platform vouches for the user of this browser."""
    platform = platform_for(login)
    nonce = secrets.token_hex(16)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "state": signing.dumps([platform.pk, nonce, digest_of(cookie)], salt=_SALT),
        "nonce": nonce,
    }
    query |= {name: login[name] for name in ("login_hint", "lti_message_hint") if name in login}
    separator = "&" if "?" in platform.login_url else "?"
    return platform.login_url + separator + urlencode(query)


def accept(state: str, token: str) -> tuple[str, Claims]:
    """Verify a launch, and return its ticket and what it says."""
    try:
        platform_id, nonce, browser = signing.loads(state, salt=_SALT, max_age=STATE_LASTS)
        platform = Platform.objects.get(pk=platform_id)
    except (signing.BadSignature, Platform.DoesNotExist):
        raise _refused(Text("This launch did not begin here, or took too long.")) from None
    claims = read_claims(_verified(platform, token))
    if claims.nonce != nonce:
        raise _refused(Text("The platform's token belongs to another launch."))
    if claims.deployment not in platform.deployments:
        text = Text(
            'The deployment "{id}" is not registered. An admin of this site can add it.',
            id=claims.deployment,
        )
        raise forbidden(text)
    needed = {OPEN_LINK: claims.link, CHOOSE_CONTENT: claims.choosing}.get(claims.message_type)
    if claims.version != VERSION or not needed:
        raise Refusal(Text("The launch is neither a resource link nor Deep Linking, of LTI 1.3."))
    ticket = secrets.token_urlsafe(32)
    now = timezone.now()
    try:
        with transaction.atomic():
            Launch.objects.filter(expires__lt=now).delete()
            platform.launches.create(
                nonce=nonce,
                subject=claims.sub,
                ticket=digest_of(ticket),
                browser=browser,
                token=token,
                expires=now + TICKET_LASTS,
            )
    except IntegrityError:
        # A nonce is stored only once, so this launch is a replay.
        raise _spent() from None
    return ticket, claims


def _verified(platform: Platform, token: str) -> dict[str, Any]:
    """Return the token's payload if the platform signed it for this site, or else refuse it."""
    try:
        payload = jwt.decode(
            token,
            key_of(platform, jwt.get_unverified_header(token).get("kid")).key,
            algorithms=["RS256"],
            options={"require": ["exp", "iat"]},
            audience=platform.client_id,
            issuer=platform.issuer,
            leeway=CLOCK_SKEW_SECONDS,
        )
        is_shared = isinstance(payload["aud"], list) and len(payload["aud"]) > 1
        # A token for several tools must name the one that it was issued to.
        if (is_shared or "azp" in payload) and payload.get("azp") != platform.client_id:
            raise jwt.InvalidAudienceError
        return payload
    except (jwt.ExpiredSignatureError, jwt.ImmatureSignatureError):
        cause = Text("The platform's token has run out, or one of the two clocks is wrong.")
    except (jwt.InvalidAudienceError, jwt.InvalidIssuerError):
        cause = Text("The platform's token is from another issuer, or is meant for another tool.")
    except jwt.MissingRequiredClaimError as error:
        cause = Text("The launch is not valid LTI 1.3: {cause}", cause=f"{error}.")
    except (jwt.PyJWTError, ValueError):
        cause = Text("The token is not signed with one of the platform's keys.")
    raise _refused(cause)


def with_ticket(ticket: str, message_type: str) -> tuple[Launch, Claims]:
    """Return the launch that has this ticket, and what it says. The ticket stays usable."""
    usable = Launch.objects.filter(expires__gt=timezone.now()).exclude(token="")
    if (launch := usable.filter(ticket=digest_of(ticket)).first()) is None:
        raise _spent()
    # The token was verified before it was stored.
    claims = read_claims(jwt.decode(launch.token, options={"verify_signature": False}))
    if claims.message_type != message_type:
        raise _spent()
    return launch, claims


def use_up(ticket: str, cookie: str | None) -> tuple[Platform, Claims]:
    """Return what a resource link's launch says, once, to the browser that began it."""
    launch, claims = with_ticket(ticket, OPEN_LINK)
    if not Launch.objects.filter(pk=launch.pk).exclude(token="").update(token=""):
        raise _spent()
    if not cookie or not secrets.compare_digest(digest_of(cookie), launch.browser):
        raise _refused(Text("This launch began in another browser, or cookies are blocked."))
    return launch.platform, claims
