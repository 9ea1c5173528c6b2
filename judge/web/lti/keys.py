"""Keep the site's own keys, publish them, and sign with the newest."""

import functools
import secrets
import time
from collections.abc import Mapping
from datetime import timedelta

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from jwt.algorithms import RSAAlgorithm

from judge.web.models.lti import SigningKey

OVERLAP = timedelta(days=1)
"""How long a replaced key is still published, for what it signed that is under way."""

_VALID_SECONDS = 300


def _current() -> SigningKey:
    return SigningKey.objects.order_by("-pk").first() or _new_key()


def _new_key() -> SigningKey:
    pem = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    return SigningKey.objects.create(kid=secrets.token_hex(8), private_pem=pem.decode())


@functools.lru_cache(8)
def _loaded(pem: str) -> rsa.RSAPrivateKey:
    key = serialization.load_pem_private_key(pem.encode(), None)
    assert isinstance(key, rsa.RSAPrivateKey)
    return key


@transaction.atomic
def rotate(revoke: bool) -> str:
    """Sign with a new key from now on, and return its id."""
    key = _new_key()
    now = timezone.now()
    older = SigningKey.objects.filter(pk__lt=key.pk)
    if revoke:
        older.delete()
    else:
        older.filter(published_until__lt=now).delete()
    older.filter(published_until=None).update(published_until=now + OVERLAP)
    return key.kid


def key_set() -> dict[str, object]:
    """Return the public keys that platforms should trust, as a JSON Web Key Set."""
    _current()  # A new site makes its first key here.
    keys = SigningKey.objects.filter(
        Q(published_until=None) | Q(published_until__gt=timezone.now())
    )
    return {"keys": [_published(key) for key in keys.order_by("-pk")]}


def _published(key: SigningKey) -> dict[str, str]:
    numbers = RSAAlgorithm.to_jwk(_loaded(key.private_pem).public_key(), as_dict=True)
    about = {"kty": "RSA", "kid": key.kid, "alg": "RS256", "use": "sig"}
    return about | {"n": numbers["n"], "e": numbers["e"]}


def public_pem() -> str:
    key = _loaded(_current().private_pem).public_key()
    form = serialization.PublicFormat.SubjectPublicKeyInfo
    return key.public_bytes(serialization.Encoding.PEM, form).decode()


def sign(claims: Mapping[str, object]) -> str:
    """Return the claims as a signed token that lasts five minutes."""
    key = _current()
    # A platform whose clock is a little behind would refuse a token from its future.
    issued = int(time.time()) - 10
    payload = {"iat": issued, "exp": issued + _VALID_SECONDS, **claims}
    return jwt.encode(payload, _loaded(key.private_pem), "RS256", {"kid": key.kid})
