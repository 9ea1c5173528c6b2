"""Call a platform's services with an access token, and follow their pages."""

import json
import re
import secrets
import time
from collections.abc import Iterator
from urllib.parse import parse_qs, urlencode, urljoin

import msgspec

from judge.language import Text
from judge.web.lti import keys
from judge.web.lti.calls import CallFailed, Reply, Unavailable, call, origins_of, require_own
from judge.web.models.lti import Platform
from judge.web.operating import hold

MAX_PAGES = 2000
PAGING_SECONDS = 240


class _Granted(msgspec.Struct):
    access_token: str
    expires_in: float | str = 3600


_tokens: dict[tuple[str, str, str], tuple[str, float]] = {}
"""Each access token and when to stop using it, by its token URL, client id and scope."""


def _new_token(platform: Platform, scope: str) -> tuple[str, float]:
    """Ask for an access token. Return it, and when to stop using it."""
    us = {"iss": platform.client_id, "sub": platform.client_id}
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": keys.sign(
            us | {"aud": platform.token_url, "jti": secrets.token_hex(16)}
        ),
        "scope": scope,
    }
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    try:
        reply = call(platform.token_url, origins_of(platform), headers, urlencode(form).encode())
        granted = reply.read(_Granted)
    except CallFailed as failure:
        text = Text("The platform gave no access token. {cause}", cause=failure.text)
        raise Unavailable(text) from None
    seconds = 300 if isinstance(granted.expires_in, str) else granted.expires_in
    return granted.access_token, time.monotonic() + seconds - 60


def ask(platform: Platform, scope: str, url: str, media_type: str, body: object = None) -> Reply:
    """GET, or POST the body as JSON."""
    hold.refuse_while_held()
    origins = origins_of(platform)
    require_own(url, origins)
    key = (platform.token_url, platform.client_id, scope)
    token, until = _tokens.get(key, ("", 0.0))
    is_new = not token or until < time.monotonic()
    if is_new:
        token, until = _new_token(platform, scope)
        _tokens[key] = token, until
    headers = {"Authorization": f"Bearer {token}"}
    try:
        if body is None:
            return call(url, origins, headers | {"Accept": media_type})
        return call(url, origins, headers | {"Content-Type": media_type}, json.dumps(body).encode())
    except CallFailed as failure:
        if failure.answered != 401:
            raise
        _tokens.pop(key, None)
        if is_new:
            raise
    # The platform no longer takes the kept token, so the call is made once more with a new one.
    return ask(platform, scope, url, media_type, body)


def with_query(url: str, name: str, value: object) -> str:
    """Add a parameter to the address, unless the platform has set it already."""
    path, _, query = url.partition("?")
    if name in parse_qs(query):
        return url
    added = urlencode({name: value})
    if query:
        return f"{url}&{added}"
    return f"{path}?{added}"


def pages(platform: Platform, scope: str, url: str, media_type: str) -> Iterator[Reply]:
    """Yield each page of a list, and fail if they go round or never end."""
    seen: set[str] = set()
    deadline = time.monotonic() + PAGING_SECONDS
    while url not in seen and len(seen) < MAX_PAGES and time.monotonic() < deadline:
        seen.add(url)
        reply = ask(platform, scope, url, media_type)
        yield reply
        following = _next_link(reply.links)
        if not following:
            return
        if following.startswith(("/", "?")):
            following = urljoin(url, following)
        url = following
    raise CallFailed(Text("The platform's list of pages does not end."))


def _next_link(header: str) -> str | None:
    """Return the address that a Link header gives for the next page."""
    for url, parameters in re.findall(r"<([^<>]*)>([^<]*)", header):
        found = re.search(r';\s*rel\s*=\s*("[^"]*"|[^\s;,]+)', parameters, re.IGNORECASE)
        if found and "next" in found[1].strip('"').lower().split():
            return str(url)
    return None
