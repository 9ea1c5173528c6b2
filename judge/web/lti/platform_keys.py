"""Find the key that signed a launch among those that its platform publishes."""

import math
import time
from dataclasses import dataclass, field
from typing import Any

import jwt
import msgspec

from judge.web.lti.calls import call, origins_of
from judge.web.models.lti import Platform

KEEP_SECONDS = 600
MISS_SECONDS = 10
"""After a fetch that did not find a key, forged tokens cause no other for this long."""


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


@dataclass
class _Known:
    keys: list[dict[str, Any]] = field(default_factory=list)
    fetched: float = -math.inf
    missed: float = -math.inf

    def named(self, kid: str | None) -> dict[str, Any] | None:
        found = [key for key in self.keys if kid is None or key.get("kid") == kid]
        return found[0] if len(found) == 1 else None


_known: dict[tuple[int, str], _Known] = {}


def key_of(platform: Platform, kid: str | None) -> jwt.PyJWK:
    known, now = _known.setdefault((platform.pk, platform.keys_url), _Known()), time.monotonic()
    is_new = not known.named(kid) and now - known.missed > MISS_SECONDS
    if is_new or now - known.fetched > KEEP_SECONDS:
        known.keys = call(platform.keys_url, origins_of(platform), {}).read(_KeySet).keys
        known.fetched = now
        if not known.named(kid):
            known.missed = now
    if (key := known.named(kid)) is None:
        raise jwt.InvalidKeyError
    return jwt.PyJWK(key, "RS256")
