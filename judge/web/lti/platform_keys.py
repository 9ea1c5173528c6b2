"""Find the key that signed a launch among those that its platform publishes."""

import math
import time
from dataclasses import dataclass, field
from typing import Any

import jwt
import msgspec

from judge.language import Text
from judge.web.lti.calls import CallFailed, call, origins_of
from judge.web.models.lti import Platform

KEEP_SECONDS = 600
MISS_SECONDS = 10
"""After a fetch that failed or lacked a key, no launch waits for another for this long."""


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


@dataclass
class _Known:
    keys: list[dict[str, Any]] = field(default_factory=list)
    fetched: float = -math.inf
    missed: float = -math.inf
    failure: Text | None = None

    def named(self, kid: str | None) -> dict[str, Any] | None:
        found = [key for key in self.keys if kid is None or key.get("kid") == kid]
        return found[0] if len(found) == 1 else None


_known: dict[tuple[int, str], _Known] = {}


def key_of(platform: Platform, kid: str | None) -> jwt.PyJWK:
    known, now = _known.setdefault((platform.pk, platform.keys_url), _Known()), time.monotonic()
    is_fresh = now - known.fetched < KEEP_SECONDS
    if not (is_fresh and known.named(kid)) and now - known.missed > MISS_SECONDS:
        try:
            known.keys = call(platform.keys_url, origins_of(platform), {}).read(_KeySet).keys
            known.fetched, known.failure, is_fresh = now, None, True
        except CallFailed as failure:
            known.failure = Text("The platform's keys cannot be read. {cause}", cause=failure.text)
        if not (is_fresh and known.named(kid)):
            known.missed = time.monotonic()
    if not is_fresh or (key := known.named(kid)) is None:
        raise CallFailed(known.failure) if known.failure else jwt.InvalidKeyError
    return jwt.PyJWK(key, "RS256")
