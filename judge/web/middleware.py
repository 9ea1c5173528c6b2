"""Give every request its limits and time zone, and every response its policy and its error page."""

import secrets
import zoneinfo
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timezone, tzinfo
from http import HTTPStatus
from urllib.parse import unquote

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.http.multipartparser import MultiPartParserError
from django.shortcuts import render
from django.urls import reverse
from django.utils.timezone import override

from judge.errors import UsageError
from judge.language import Text, say
from judge.log import logger
from judge.web.people.receipts import receipt_for
from judge.web.refusal import Refusal, forbidden, not_found
from judge.web.submissions.submitting import MAX_UPLOAD_MB, too_large
from judge.web.templating import language

ARRIVED = "judge.arrived"
MAX_PROBLEM_MB = 256
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def arrival(request: HttpRequest) -> datetime:
    """Return when the request had come in whole, however long it then waited for its turn."""
    if stamp := request.META.get(ARRIVED):
        return datetime.fromtimestamp(stamp, timezone.utc)
    return datetime.now(timezone.utc)


def zone_named(name: str) -> tzinfo:
    """Return the time zone that a browser names, or UTC if it is not known."""
    with suppress(ValueError, KeyError, OSError):
        return zoneinfo.ZoneInfo(name)
    return zoneinfo.ZoneInfo("UTC")


class SiteMiddleware:
    """Refuse what is too large or malformed, set the time zone, and add the security headers."""

    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        limit = MAX_PROBLEM_MB if request.path == reverse("problems") else MAX_UPLOAD_MB
        with override(zone_named(unquote(request.COOKIES.get("judge_zone", "UTC")))):
            if int(request.META.get("CONTENT_LENGTH") or 0) > (limit + 1) << 20:
                response = refused(request, too_large(limit))
            elif "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
                response = refused(request, not_found())
            else:
                response = self._respond(request)
        if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED and _wants_json(request):
            text = Text("This address does not take that method.")
            response.content = JsonResponse({"detail": text.say(language())}).content
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        if request.method == "POST" and "Content-Disposition" in response:
            # A page has no other way to learn that its form was answered with a file.
            response.set_cookie("judge_download", secrets.token_hex(4), max_age=60, samesite="Lax")
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse:
        return response_to(request, error)


def response_to(request: HttpRequest, error: Exception) -> HttpResponse:
    """Return the page or the JSON for an error, and log it if it is the site's own fault."""
    if isinstance(error, Refusal):
        return refused(request, error)
    if isinstance(error, UsageError):
        return refused(request, Refusal(Text("{cause}", cause=error.say(language()))))
    if isinstance(error, Http404):
        return refused(request, not_found())
    if isinstance(error, RequestDataTooBig):
        return refused(request, too_large(8))
    if isinstance(error, SuspiciousOperation | MultiPartParserError):
        return bad_request(request, error)
    # The route is logged and not the path, which may hold a link's secret.
    route = request.resolver_match.route if request.resolver_match else ""
    logger.error("%s /%s failed.", request.method, route, exc_info=error)
    if isinstance(error, OperationalError | InterfaceError | OSError):
        text = Text("The site cannot store or read its data just now. Try again in a minute.")
        return refused(request, Refusal(text, HTTPStatus.SERVICE_UNAVAILABLE))
    return server_error(request)


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Return a refusal as JSON or as a page, whichever the client wants."""
    status = refusal.http_status
    if _wants_json(request):
        return JsonResponse({"detail": say(refusal.text, language())}, status=status)
    # Naming the user would need the database, which may be what failed.
    context = {"text": refusal.text, "is_bare": status >= 500}
    return render(request, "refusal.html", context, status=status)


def _wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or request.headers.get("Accept") == "application/json"


def page_not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, not_found())


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = Text("The request is malformed, too large, or for another host than the site's --url.")
    return refused(request, Refusal(text))


def server_error(request: HttpRequest) -> HttpResponse:
    text = Text("The site failed, through no fault of yours. Try again.")
    return refused(request, Refusal(text, HTTPStatus.INTERNAL_SERVER_ERROR))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Answer a form whose CSRF token is wrong."""
    receipt = receipt_for(request)
    if receipt and receipt.user_id == request.user.pk:
        # The form's first arrival signed the visitor in, which changed the token.
        return HttpResponseRedirect(receipt.url)
    text = Text("This page was open too long, or cookies are blocked. Reload it and try again.")
    return refused(request, forbidden(text))
