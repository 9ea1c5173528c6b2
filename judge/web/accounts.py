"""Make users, tokens and one-time links, and slow down the guessing of passwords."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from judge.grading.show import one_line
from judge.language import Text
from judge.web.access import resettable
from judge.web.models import Course, Link, SignInTry, Token, User
from judge.web.models.accounts import username_key
from judge.web.refusal import Refusal

LINK_DAYS = 14
MAX_TOKENS = 50
THROTTLE_MINUTES = 10
TRIES_FROM_ONE_ADDRESS, TRIES_FOR_ONE_ACCOUNT, TRIES_FOR_ALL_ACCOUNTS = 5, 50, 500


def digest_of(secret: str) -> str:
    """Hash a random secret. It is too long to guess, so it needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def clean_username(typed: str) -> str:
    username = unicodedata.normalize("NFKC", typed).strip()
    if not re.fullmatch(r"\w[\w.@+-]{0,149}", username):
        raise Refusal(
            Text(
                '"{name}" cannot be a username. Use letters, digits and . @ + - _ with no spaces.',
                name=one_line(typed[:60]),
            )
        )
    return username


def new_user(username: str, name: str = "", created_by: Course | None = None) -> User:
    """Return an unsaved user who has no password yet."""
    username = clean_username(username)
    return User(
        username=username,
        key=username_key(username),
        name=name,
        created_by=created_by,
        password=make_password(None),
    )


def find_or_make_user(username: str, created_by: Course | None = None) -> User:
    new = new_user(username, created_by=created_by)
    fields = {"username": new.username, "password": new.password, "created_by": created_by}
    return User.objects.get_or_create(key=new.key, defaults=fields)[0]


def new_token(user: User, label: str = "") -> str:
    secret = f"judge_{secrets.token_urlsafe(32)}"
    Token.objects.create(user=user, digest=digest_of(secret), label=label)
    return secret


def user_with_token(secret: str) -> User | None:
    return User.objects.filter(tokens__digest=digest_of(secret)).first()


@transaction.atomic
def new_links(users: Sequence[User | None], course: Course | None = None) -> list[str]:
    """Return the path of a one-time link for each user, in place of any earlier one."""
    expires = timezone.now() + timedelta(days=LINK_DAYS)
    codes = [secrets.token_urlsafe(24) for _ in users]
    Link.objects.filter(user__in=[user for user in users if user]).delete()
    Link.objects.bulk_create(
        Link(digest=digest_of(code), user=user, course=course, expires=expires)
        for code, user in zip(codes, users, strict=True)
    )
    return [f"/welcome/{code}/" for code in codes]


def usable_link(code: str) -> Link:
    links = Link.objects.filter(digest=digest_of(code), expires__gt=timezone.now())
    link = links.select_related("user", "course").first()
    # An account may have become more than a student's since a teacher made its link.
    if (
        link is None
        or (link.user is None and User.objects.filter(is_admin=True).exists())
        or (link.course and not resettable(link.course).filter(links=link).exists())
    ):
        text = Text("This link has been used or has run out. Ask for a new one.")
        raise Refusal(text, HTTPStatus.NOT_FOUND)
    return link


def count_sign_in_try(username: str, address: str) -> None:
    """Refuse after too many failures. A try is counted first, so that many at once gain nothing."""
    account = digest_of(username_key(username))
    since = timezone.now() - timedelta(minutes=THROTTLE_MINUTES)
    SignInTry.objects.filter(at__lt=since).delete()
    own = SignInTry.objects.create(account=account, address=address[:64])
    tries = SignInTry.objects.filter(pk__lte=own.pk)
    # The tight limit is for the pair, so that a stranger cannot lock a student out so easily.
    if (
        tries.filter(account=account, address=own.address).count() > TRIES_FROM_ONE_ADDRESS
        or tries.filter(account=account).count() > TRIES_FOR_ONE_ACCOUNT
        or tries.filter(address=own.address).count() > TRIES_FOR_ALL_ACCOUNTS
    ):
        own.delete()
        text = Text("Too many tries. Wait {minutes} minutes.", minutes=THROTTLE_MINUTES)
        raise Refusal(text, HTTPStatus.TOO_MANY_REQUESTS)


def forget_sign_in_tries(user: User) -> None:
    SignInTry.objects.filter(account=digest_of(user.key)).delete()
