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
class _KnownKeys:
    """Hold a platform's keys, when they were fetched, and when a fetch last gave none of use."""

    keys: list[dict[str, Any]] = field(default_factory=list)
    fetched: float = -math.inf
    missed: float = -math.inf
    failure: Text | None = None

    def named(self, kid: str | None) -> dict[str, Any] | None:
        """Return the one key with this id. A token with no id needs a set of one key."""
        found = [key for key in self.keys if kid is None or key.get("kid") == kid]
        return found[0] if len(found) == 1 else None


_known: dict[tuple[int, str], _KnownKeys] = {}


def key_of(platform: Platform, kid: str | None) -> jwt.PyJWK:
    """Return the platform's key with this id, and fetch its keys again if need be."""
    known = _known.setdefault((platform.pk, platform.keys_url), _KnownKeys())
    now = time.monotonic()
    key = None
    if now - known.fetched < KEEP_SECONDS:
        key = known.named(kid)
    if not key and now - known.missed > MISS_SECONDS:
        try:
            known.keys = call(platform.keys_url, origins_of(platform), {}).read(_KeySet).keys
        except CallFailed as failure:
            known.failure = Text("The platform's keys cannot be read. {cause}", cause=failure.text)
        else:
            known.fetched = now
            known.failure = None
            key = known.named(kid)
        if not key:
            known.missed = time.monotonic()
    if key is not None:
        return jwt.PyJWK(key, "RS256")
    if known.failure:
        raise CallFailed(known.failure)
    raise jwt.InvalidKeyError
