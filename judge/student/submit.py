"""Send a submission to an assignment on a site, and wait for its result.

It uses urllib, so that a student's install needs no package for this one verb.
"""

import json
import re
import secrets
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

import msgspec

from judge.errors import JudgeError, UsageError
from judge.language import Text
from judge.language.safe_text import one_line
from judge.loading.siblings import with_siblings
from judge.loading.submission import read_submission
from judge.problem.bundle import zipped
from judge.report.standing import Standing, sentences
from judge.result.model import Result

PATIENCE_SECONDS = 120
"""How long the site may be away while a result is awaited."""

SAME_AS_LATEST = Text("This is the same as your latest attempt, so it used no new one.")

_PAGE = re.compile(
    r"(https?://[^/?#@\s]+)(/courses/[\w.-]+/assignments/[\w.-]+)/?(?:[?#].*)?", re.A
)


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *arguments: object) -> None:
        """Follow none, since the token would go along."""


def submit(
    path: Path, page: str, token: str, lang: str, tell: Callable[[str], object]
) -> tuple[Result, list[Text]]:
    """Return the result, and what the site says of the penalty and the mark that counts."""
    address = _PAGE.fullmatch(page.strip())
    if not address:
        example = "https://judge.example.edu/courses/ml/assignments/tree/"
        raise UsageError(Text("--to must be an assignment's page, such as {url}", url=example))
    site, assignment = address.groups()
    token = token.strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise UsageError(Text("Set JUDGE_TOKEN to a token from {url}", url=f"{site}/account/"))
    headers = {"Authorization": f"Bearer {token}", "Accept-Language": lang}
    media_type, body = _multipart(*_file_of(path))
    upload = urllib.request.Request(
        f"{site}/api/v1{assignment}/submissions", body, headers | {"Content-Type": media_type}
    )
    receipt = _call(upload, "id")
    number = receipt["id"]
    if receipt["is_repeat"]:
        tell(SAME_AS_LATEST.say(lang))
    tell(Text("Submitted: {url}", url=f"{site}/submissions/{number}/").say(lang))
    poll = urllib.request.Request(f"{site}/api/v1/submissions/{number}", headers=headers)
    reply = _wait_for_result(poll)
    return Result.from_json(json.dumps(reply["result"])), _standing_in(reply)


def _wait_for_result(poll: urllib.request.Request) -> dict[str, Any]:
    """Ask ever less often until the reply has a result, through a short outage of the site."""
    pause = 0.05
    last_heard = time.monotonic()
    while True:
        pause = min(2, pause * 1.2)
        time.sleep(pause)
        try:
            reply = _call(poll, "result")
        except JudgeError:
            if time.monotonic() - last_heard > PATIENCE_SECONDS:
                raise
            continue
        if reply["result"]:
            return reply
        last_heard = time.monotonic()


def _standing_in(reply: dict[str, Any]) -> list[Text]:
    try:
        return sentences(msgspec.convert(reply, Standing))
    except msgspec.ValidationError:
        # The site runs another release than this computer does.
        return [Text("The assignment's page has the mark that counts.")]


def _file_of(path: Path) -> tuple[str, bytes]:
    """Return the name and content to send: the file itself, or a zip with its helpers."""
    submission = with_siblings(read_submission(path), path, lambda _: False)
    if submission.refusal:
        raise UsageError(Text("Nothing was sent. {cause}", cause=submission.refusal))
    if path.is_file() and not submission.main:
        return path.name, path.read_bytes()
    return f"{Path(submission.name).stem}.zip", zipped(submission.files)


def _multipart(name: str, content: bytes) -> tuple[str, bytes]:
    """Return the media type and the body of a form that holds one file."""
    boundary = secrets.token_hex(16)
    name = re.sub(r'["\\\r\n]', "_", name)
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    body = head.encode(errors="replace") + content + f"\r\n--{boundary}--\r\n".encode()
    return f"multipart/form-data; boundary={boundary}", body


def _call(request: urllib.request.Request, key: str) -> dict[str, Any]:
    """Return the site's JSON and `is_repeat`. A reply without `key` is not from a judge."""
    try:
        with urllib.request.build_opener(_NoRedirects).open(request, timeout=60) as response:
            reply: dict[str, Any] = json.load(response)
        return reply | {key: reply[key], "is_repeat": "Judge-Repeat" in response.headers}
    except HTTPError as error:
        detail = f"{error.code} {error.reason}"
        with error, suppress(OSError, ValueError, KeyError, TypeError):
            detail = str(json.load(error)["detail"])
        text = Text("The site refused: {cause}", cause=one_line(detail))
        if error.code >= 500:
            raise JudgeError(text) from None
        raise UsageError(text) from None
    except (OSError, HTTPException, ValueError, KeyError, TypeError) as error:
        cause = one_line(str(getattr(error, "reason", error)))
        raise JudgeError(
            Text("No judge answers at {site}: {cause}", site=request.host, cause=cause)
        ) from None
