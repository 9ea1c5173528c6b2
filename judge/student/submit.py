"""Send a submission to an assignment on a site, and wait for its result."""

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
    if not (address := _PAGE.fullmatch(page.strip())):
        example = "https://judge.example.edu/courses/ml/assignments/tree/"
        raise UsageError(Text("--to must be an assignment's page, such as {url}", url=example))
    site, assignment = address.groups()
    if not re.fullmatch(r"[!-~]+", token := token.strip()):
        raise UsageError(Text("Set JUDGE_TOKEN to a token from {url}", url=f"{site}/account/"))
    headers = {"Authorization": f"Bearer {token}", "Accept-Language": lang}
    kind, body = _multipart(*_file_of(path))
    url = f"{site}/api/v1{assignment}/submissions"
    taken = _call(urllib.request.Request(url, body, headers | {"Content-Type": kind}), "id")
    number = taken["id"]
    if taken["is_repeat"]:
        tell(SAME_AS_LATEST.say(lang))
    tell(Text("Submitted: {url}", url=f"{site}/submissions/{number}/").say(lang))
    asking = urllib.request.Request(f"{site}/api/v1/submissions/{number}", headers=headers)
    pause, heard = 0.05, time.monotonic()
    while True:
        time.sleep(pause := min(2, pause * 1.2))
        try:
            reply, heard = _call(asking, "result"), time.monotonic()
        except JudgeError:
            if time.monotonic() - heard > PATIENCE_SECONDS:
                raise
        else:
            if reply["result"]:
                return Result.from_json(json.dumps(reply["result"])), _worth(reply)


def _worth(reply: dict[str, Any]) -> list[Text]:
    try:
        return sentences(msgspec.convert(reply, Standing))
    except msgspec.ValidationError:
        # The site runs another release than this computer does.
        return [Text("The assignment's page has the mark that counts.")]


def _file_of(path: Path) -> tuple[str, bytes]:
    submission = with_siblings(read_submission(path), path, lambda _: False)
    if submission.refusal:
        raise UsageError(Text("Nothing was sent. {cause}", cause=submission.refusal))
    if path.is_file() and not submission.main:
        return path.name, path.read_bytes()
    return f"{Path(submission.name).stem}.zip", zipped(submission.files)


def _multipart(name: str, content: bytes) -> tuple[str, bytes]:
    boundary, name = secrets.token_hex(16), re.sub(r'["\\\r\n]', "_", name)
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    body = head.encode(errors="replace") + content + f"\r\n--{boundary}--\r\n".encode()
    return f"multipart/form-data; boundary={boundary}", body


def _call(request: urllib.request.Request, key: str) -> dict[str, Any]:
    try:
        with urllib.request.build_opener(_NoRedirects).open(request, timeout=60) as response:
            reply: dict[str, Any] = json.load(response)
        return reply | {key: reply[key], "is_repeat": "Judge-Repeat" in response.headers}
    except HTTPError as error:
        detail = f"{error.code} {error.reason}"
        with error, suppress(OSError, ValueError, KeyError, TypeError):
            detail = str(json.load(error)["detail"])
        text = Text("The site refused: {cause}", cause=one_line(detail))
        raise (JudgeError if error.code >= 500 else UsageError)(text) from None
    except (OSError, HTTPException, ValueError, KeyError, TypeError) as error:
        cause = one_line(str(getattr(error, "reason", error)))
        raise JudgeError(
            Text("No judge answers at {site}: {cause}", site=request.host, cause=cause)
        ) from None
