"""Render the site's Jinja templates, in which a `Text` is shown in the visitor's language."""

import base64
import functools
from datetime import datetime
from http import HTTPStatus

import jinja2
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from markupsafe import Markup

from judge import __version__
from judge.language import LANGUAGES, Text, Wording
from judge.report import phrases
from judge.report.html import line_anchor
from judge.web.assignments import packages
from judge.web.operating import hold


def language() -> str:
    lang = translation.get_language()
    return lang if lang in LANGUAGES else "en"


def absolute_url(request: HttpRequest, path: str) -> str:
    return (
        f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)
    )


def html_of(request: HttpRequest, template: str, /, **values: object) -> str:
    def csrf() -> Markup:
        field = Markup('<input type="hidden" name="csrfmiddlewaretoken" value="{}">')
        return field.format(get_token(request))

    shared = {"request": request, "lang": language(), "csrf": csrf, "is_bare": False}
    return _environment().get_template(template).render(shared | values)


def render(
    request: HttpRequest, template: str, status: int = HTTPStatus.OK, /, **values: object
) -> HttpResponse:
    return HttpResponse(html_of(request, template, **values), status=status)


def notify(request: HttpRequest, text: Text) -> None:
    """Show the text at the top of the next page."""
    messages.info(request, text.say(language()))


def download(name: str, content: bytes) -> HttpResponse:
    response = HttpResponse(content, content_type="application/octet-stream")
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response


def _said(value: object) -> object:
    return value.say(language()) if isinstance(value, Text | Wording) else value


def _when(moment: datetime | None) -> Markup | str:
    """Return a time in the visitor's zone. The page's script words it as their browser does."""
    if moment is None:
        return "–"
    local = timezone.localtime(moment)
    tag = Markup('<time datetime="{}">{}</time>')
    return tag.format(local.isoformat(), local.strftime("%Y-%m-%d %H:%M %Z"))


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("judge.web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # With a context to pass, Jinja does not finalise constants in one language for good.
        finalize=jinja2.pass_context(lambda _, value: _said(value)),
    )
    environment.globals.update(
        Text=Text,
        VERDICTS=phrases.VERDICTS,
        LANGUAGES=settings.LANGUAGES,
        notices=messages.get_messages,
        hold=hold,
        line_anchor=line_anchor,
        now=timezone.now,
        obstacles=packages.obstacles,
        static=lambda path: f"{settings.STATIC_URL}{path}?v={__version__}",
    )
    environment.filters.update(
        when=_when,
        points=lambda number: "–" if number is None else phrases.points(number),
        as_csv_link=lambda data: f"data:text/csv;base64,{base64.b64encode(data).decode()}",
    )
    return environment
