"""Call a platform: only at its own origins, with no redirects, and within limits."""

import codecs
import ipaddress
import re
import time
import urllib.request
from collections.abc import Collection, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

import msgspec

from judge import __version__
from judge.language import Text
from judge.web.lti.claims import plain
from judge.web.models.lti import Platform
from judge.web.refusal import Refusal

TIMEOUT_SECONDS = 10
MAX_REPLY_MB = 16

T = TypeVar("T")


class CallFailed(Refusal):
    """Report a useless call. `answered` and `said` are the platform's status and words."""

    def __init__(self, text: Text, status: int = 0, said: str = "") -> None:
        super().__init__(text, HTTPStatus.BAD_GATEWAY)
        self.answered, self.said = status, said


class Unavailable(CallFailed):
    """Report that the platform can take no call just now, whatever it is about."""


class Reply(NamedTuple):
    """Hold a successful answer's body and its Link headers."""

    body: bytes
    links: str

    def read(self, kind: type[T]) -> T:
        """Return the body's JSON as this type, or fail the call."""
        try:
            return msgspec.json.decode(self.body, type=kind)
        except (ValueError, RecursionError) as error:
            text = Text("The platform's answer is not valid LTI: {cause}", cause=plain(str(error)))
            raise CallFailed(text) from None


def origin_of(url: str) -> str:
    """Return the scheme, host and port of an HTTPS or a loopback address, and refuse any other."""
    with suppress(ValueError):
        parts = urlsplit(url)
        host = parts.hostname or ""
        is_printable = re.fullmatch(r"[!-~]{1,2000}", url)
        # This leaves no room for a user name or a password before the host.
        is_plain_host = host and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc)
        is_safe = parts.scheme == "https" or _is_local(parts.scheme, host)
        if is_printable and is_plain_host and is_safe:
            return _origin(parts.scheme, host, parts.port)
    shown = plain(url.partition("?")[0])
    raise Refusal(Text('"{url}" is not an address that starts with https://.', url=shown))


def _origin(scheme: str, host: str, port: int | None) -> str:
    if ":" in host:
        host = f"[{host}]"
    usual_port = 443 if scheme == "https" else 80
    if port in (None, usual_port):
        return f"{scheme}://{host}"
    return f"{scheme}://{host}:{port}"


def _is_local(scheme: str, host: str) -> bool:
    return scheme == "http" and (host == "localhost" or ipaddress.ip_address(host).is_loopback)


def origins_of(platform: Platform) -> set[str]:
    """Return the origins at which the site may call the platform."""
    urls = platform.login_url, platform.token_url, platform.keys_url
    return {*map(origin_of, urls), *platform.other_origins}


def require_own(url: str, origins: Collection[str]) -> str:
    """Return the address's origin, or refuse it if that is not one of these."""
    if (origin := origin_of(url)) not in origins:
        text = Text(
            "{origin} is not among the platform's addresses. If it is the platform's own, an "
            "admin of this site can add it.",
            origin=origin,
        )
        raise Refusal(text)
    return origin


class _AsAnswered(urllib.request.HTTPErrorProcessor):
    """Hand back every answer as it is, so that no redirect is followed."""

    def http_response(self, request: Any, response: Any) -> Any:
        return response

    https_response = http_response


def call(
    url: str, origins: Collection[str], headers: Mapping[str, str], body: bytes | None = None
) -> Reply:
    """GET, or POST the body. Raise a `Refusal` unless the platform answers with success."""
    origin = require_own(url, origins)
    usual = {"User-Agent": f"scratch-judge/{__version__}", "Accept": "application/json"}
    request = urllib.request.Request(url, body, usual | dict(headers))
    try:
        opener = urllib.request.build_opener(_AsAnswered)
        with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
            content = _read(response)
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, OSError):
            told = plain(str(cause))
        else:
            # Its words may quote the request's headers.
            told = type(cause).__name__
        text = Text("{origin} did not answer: {cause}", origin=origin, cause=told)
        raise Unavailable(text) from None
    is_success = 200 <= response.status < 300
    if is_success and not _is_page(content, response.headers.get_content_type()):
        return Reply(content, ", ".join(response.headers.get_all("Link", ())))
    said = _words(content, headers.get("Authorization", ""), response.reason)
    if is_success:
        # A proxy's sign-in page or a notice of maintenance: the call never reached the service.
        text = Text(
            "{origin} answered with a web page, which is not valid LTI: {said}",
            origin=origin,
            said=said,
        )
        raise Unavailable(text, response.status, said)
    raise _failure(origin, response.status, said)


def _is_page(content: bytes, media_type: str) -> bool:
    """Return whether an answer is a web page. PHP calls even JSON or no body at all HTML."""
    start = content[:4000].removeprefix(codecs.BOM_UTF8).lstrip()[:1]
    if media_type == "text/html":
        return start not in (b"", b"{", b"[")
    return start == b"<"


def _read(response: HTTPResponse) -> bytes:
    """Read an answer's body, within the limits of size and of total time."""
    content = bytearray()
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while piece := response.read1(1 << 16):
        content += piece
        if len(content) > MAX_REPLY_MB << 20:
            text = Text("The platform's answer is larger than {limit} MB.", limit=MAX_REPLY_MB)
            raise CallFailed(text)
        if time.monotonic() > deadline:
            raise TimeoutError("timed out")
    return bytes(content)


def _words(content: bytes, authorization: str, reason: str) -> str:
    """Return an answer's words for a teacher, without the tokens that an error page may repeat."""
    said = f"{reason} {content[:4000].decode(errors='replace')}"
    if authorization:
        said = said.replace(authorization.removeprefix("Bearer "), "…")
    return plain(re.sub(r"<[^<>]*>|eyJ[\w.-]+", " ", said), 300)


def _failure(origin: str, status: int, said: str) -> CallFailed:
    """Return the error for a status, as `Unavailable` if any other call would fail too."""
    text = Text("{origin} answered {status}: {said}", origin=origin, status=status, said=said)
    is_throttled = status == 429 or (status == 403 and "rate limit" in said.lower())
    if is_throttled or status in (502, 503, 504):
        return Unavailable(text, status, said)
    return CallFailed(text, status, said)
