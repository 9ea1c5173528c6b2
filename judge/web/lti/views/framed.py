"""Let a platform post to a view and show it in a frame."""

import functools
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt

from judge.web.middleware import POLICY
from judge.web.refusal import Refusal
from judge.web.views.guards import View

# A form goes to the platform, which may pass it on to another of its hosts.
_POLICY = POLICY.replace("ancestors 'none'", "ancestors *").replace("action 'self'", "action *")


def framed(view: View) -> View:
    """Let any page frame the view, which must therefore do nothing on the strength of a session."""

    @functools.wraps(view)
    def guarded(request: HttpRequest, **named: Any) -> HttpResponse:
        try:
            response = view(request, **named)
        except Refusal as refusal:
            shown = {"text": refusal.text}
            response = render(request, "lti/refusal.html", shown, status=refusal.http_status)
        response["Content-Security-Policy"] = _POLICY
        # A platform that opened a window waits for a message from it.
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return csrf_exempt(xframe_options_exempt(guarded))
