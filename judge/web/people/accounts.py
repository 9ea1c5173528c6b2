"""Make users, tokens and one-time links, and slow down the guessing of passwords."""

import base64
import hashlib
import re
import secrets
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta
from http import HTTPStatus

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from judge.language import Text
from judge.language.safe_text import one_line
from judge.web.access import resettable
from judge.web.addresses import url_maker
from judge.web.models import Course, Link, SignInTry, Token, User
from judge.web.models.accounts import username_key
from judge.web.refusal import Refusal

LINK_LASTS = timedelta(days=14)
MAX_TOKENS = 50
THROTTLE_MINUTES = 10
TRIES_FOR_ACCOUNT_FROM_ADDRESS = 5
TRIES_FOR_ACCOUNT = 50
TRIES_FROM_ADDRESS = 500


def digest_of(secret: str) -> str:
    """Hash a random secret. It is too long to guess, so it needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _secret_from(seed: str, user_id: int | None, moment: datetime) -> str:
    """Return the secret of a token or a link, which its row and the seed give again.

    Only its digest is stored. The seed is that of the form that asked for it, so sending the form
    again shows the same secret. Once the row is deleted, its moment is lost, and the secret too.
    """
    signed = salted_hmac("secret", f"{seed} {user_id} {moment.timestamp()}", algorithm="sha256")
    return base64.urlsafe_b64encode(signed.digest()[:24]).decode()


def is_username(typed: str) -> bool:
    return bool(re.fullmatch(r"\w[\w.@+-]{0,149}", unicodedata.normalize("NFKC", typed).strip()))


def unfit_username(typed: str) -> Text:
    return Text(
        '"{name}" cannot be a username. Use letters, digits and . @ + - _ with no spaces.',
        name=one_line(typed[:60]),
    )


def clean_username(typed: str) -> str:
    """Return the username as it is stored, or refuse it."""
    if not is_username(typed):
        raise Refusal(unfit_username(typed))
    return unicodedata.normalize("NFKC", typed).strip()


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


def _lock(user_ids: Sequence[int]) -> None:
    """Make others who would change these users' tokens or links wait for this transaction."""
    users = User.objects.filter(pk__in=user_ids).order_by("pk")
    list(users.select_for_update(no_key=True).values_list("pk"))


def new_token(user: User, seed: str = "") -> str:
    """Make an API token for the user, and return its secret."""
    now = timezone.now()
    secret = f"judge_{_secret_from(seed or secrets.token_hex(), user.pk, now)}"
    Token.objects.create(user=user, digest=digest_of(secret), created=now)
    return secret


@transaction.atomic
def token_for_form(user: User, seed: str) -> str:
    """Return the token that this form has made, or else a new one."""
    _lock([user.pk])
    tokens = list(user.tokens.all())
    for token in tokens:
        secret = f"judge_{_secret_from(seed, user.pk, token.created)}"
        if digest_of(secret) == token.digest:
            return secret
    if len(tokens) >= MAX_TOKENS:
        raise Refusal(Text("You have {count} tokens. Revoke one.", count=MAX_TOKENS))
    return new_token(user, seed)


def user_with_token(secret: str) -> User | None:
    return User.objects.filter(tokens__digest=digest_of(secret)).first()


@transaction.atomic
def new_links(
    users: Sequence[User | None], course: Course | None = None, seed: str = ""
) -> list[str]:
    """Return the path of a one-time link for each user, in place of any earlier one."""
    seed = seed or secrets.token_hex()
    expires = timezone.now() + LINK_LASTS
    codes = [_secret_from(seed, user.pk if user else None, expires) for user in users]
    user_ids = [user.pk for user in users if user]
    _lock(user_ids)
    Link.objects.filter(user__in=user_ids).delete()
    Link.objects.bulk_create(
        Link(digest=digest_of(code), user=user, course=course, expires=expires)
        for code, user in zip(codes, users, strict=True)
    )
    welcome_url = url_maker("welcome")
    return [welcome_url(code) for code in codes]


def links_made_with(seed: str, users: QuerySet[User]) -> dict[User, str]:
    """Return the paths of those of the users' links that came from the seed and are still open."""
    links = Link.objects.filter(user__in=users, expires__gt=timezone.now())
    welcome_url = url_maker("welcome")
    paths = {}
    for link in links.select_related("user").order_by("pk"):
        code = _secret_from(seed, link.user_id, link.expires)
        if link.user and digest_of(code) == link.digest:
            paths[link.user] = welcome_url(code)
    return paths


def link_is_spent() -> Refusal:
    text = Text("This link has been used or has run out. Ask for a new one.")
    return Refusal(text, HTTPStatus.NOT_FOUND)


def usable_link(code: str) -> Link:
    """Return the one-time link with this code, or refuse it."""
    links = Link.objects.filter(digest=digest_of(code), expires__gt=timezone.now())
    link = links.select_related("user", "course").first()
    if link is None:
        raise link_is_spent()
    # A link with no user makes the first admin.
    if link.user is None and User.objects.filter(is_admin=True).exists():
        raise link_is_spent()
    # An account may have become more than a student's since a teacher made its link.
    if link.course and not resettable(link.course).filter(links=link).exists():
        raise link_is_spent()
    return link


def use_up(link: Link) -> None:
    """Delete the link, or refuse if another request has just used it."""
    if link.user_id:
        _lock([link.user_id])
    deleted, _ = Link.objects.filter(pk=link.pk).delete()
    if not deleted:
        raise link_is_spent()


def still_has_password(user: User) -> bool:
    """Return whether the password is as it was read, and keep it so until the transaction ends."""
    _lock([user.pk])
    return User.objects.filter(pk=user.pk, password=user.password).exists()


@transaction.atomic
def replace_password(user: User, hashed: str) -> bool:
    """Store the password and void the user's links, unless another request has just changed it."""
    if not still_has_password(user):
        return False
    user.password = hashed
    user.save(update_fields=["password"])
    user.links.all().delete()
    # A receipt would let a form with the old password sign in again.
    user.receipts.all().delete()
    return True


def count_sign_in_try(username: str, address: str) -> None:
    """Refuse after too many failures. A try is counted first, so that many at once gain nothing."""
    account = digest_of(username_key(username))
    since = timezone.now() - timedelta(minutes=THROTTLE_MINUTES)
    SignInTry.objects.filter(at__lt=since).delete()
    own = SignInTry.objects.create(account=account, address=address[:64])
    tries = SignInTry.objects.filter(pk__lte=own.pk)
    # The tight limit is for the pair, so that a stranger cannot lock a student out so easily.
    if (
        tries.filter(account=account, address=own.address).count() > TRIES_FOR_ACCOUNT_FROM_ADDRESS
        or tries.filter(account=account).count() > TRIES_FOR_ACCOUNT
        or tries.filter(address=own.address).count() > TRIES_FROM_ADDRESS
    ):
        own.delete()
        text = Text("Too many tries. Wait {minutes} minutes.", minutes=THROTTLE_MINUTES)
        raise Refusal(text, HTTPStatus.TOO_MANY_REQUESTS)


def forget_sign_in_tries(user: User) -> None:
    SignInTry.objects.filter(account=digest_of(user.key)).delete()
