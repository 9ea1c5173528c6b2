"""Find the accounts that a row of a roster may mean, and say what leaves each in doubt."""

from collections.abc import Container
from difflib import SequenceMatcher
from typing import NamedTuple

from judge.language import Text, joined
from judge.web.models import Role
from judge.web.people.roster.directory import Account, Directory
from judge.web.people.roster.reading import Listed
from judge.web.people.roster.spelling import as_a_number, words_of

_MOST_OFFERED = 5
_SELF_MADE = Text("Someone made this account for themselves, by a course's link.")


class Match(NamedTuple):
    """Hold an account that a row may mean, and the reason to doubt that, if there is one."""

    account: Account
    by: list[Text]
    """What the row and the account have in common."""
    doubt: Text | None


class _Agreement(NamedTuple):
    """Holds, for each thing that a row and an account both have, whether it is the same."""

    username: bool | None
    number: bool | None
    email: bool | None
    name: bool | None


def matches_for(person: Listed, directory: Directory) -> list[Match]:
    """Return the accounts that have the row's own username, number or email."""
    found = []
    if person.username and (account := directory.with_username(person.username)):
        found.append(account)
    holders = [
        *directory.by_number.get(as_a_number(person.number), ()),
        *directory.by_email.get(person.email.casefold(), ())[: 4 * _MOST_OFFERED],
    ]
    for account in holders:
        same = _agreement(person, account)
        # Pupils of one family, or all who gave no address, may share an email.
        if same.number is False and not same.name:
            continue
        # Another course may number its people in another way.
        is_likely = not person.username and (same.email or _shares_a_word(person, account))
        if account.is_known_here or is_likely or _has_wanted_username(person, account):
            found.append(account)
    found = list(dict.fromkeys(found))
    # Once the course has this person, an account outside it adds no doubt.
    if not person.username and any(account.is_known_here for account in found):
        found = [account for account in found if account.is_known_here]
    return [_match(person, account) for account in found[:_MOST_OFFERED]]


def lookalikes_for(person: Listed, directory: Directory, listed: Container[Account]) -> list[Match]:
    """Return the accounts that only resemble the row. Those that other rows mean are left out."""
    found = {}
    for account in directory.by_name.get(words_of(person.name), ())[: 4 * _MOST_OFFERED]:
        same = _agreement(person, account)
        if account not in listed and same.number is not False:
            found[account] = Text("Only the name is the same.")
    wanted = person.wanted_username
    for account in directory.by_numeric_username.get(as_a_number(wanted), ()):
        if account not in listed:
            found[account] = Text('Its username looks like "{name}".', name=wanted)
    if (holder := directory.with_username(wanted)) and holder not in listed:
        found[holder] = Text(
            'Its username is "{name}", but that does not make it this person\'s.', name=wanted
        )
    for account, doubt in found.items():
        if account.is_self_made:
            found[account] = joined([doubt, _SELF_MADE])
    return [Match(account, [], doubt) for account, doubt in found.items()][-_MOST_OFFERED:]


def _has_wanted_username(person: Listed, account: Account) -> bool:
    return as_a_number(account.username) == as_a_number(person.wanted_username)


def _shares_a_word(person: Listed, account: Account) -> bool:
    return not set(words_of(person.name)).isdisjoint(words_of(account.name))


def _has_near_name(person: Listed, account: Account) -> bool:
    """Return whether the names differ only by added words or by a few letters."""
    shorter, longer = sorted([words_of(person.name), words_of(account.name)], key=len)
    if set(shorter) <= set(longer):
        return True
    return SequenceMatcher(None, " ".join(shorter), " ".join(longer)).ratio() > 0.85


def _agreement(person: Listed, account: Account) -> _Agreement:
    username = number = email = name = None
    if person.username:
        username = person.username.casefold() == account.username.casefold()
    if person.number and account.numbers:
        number = as_a_number(person.number) in account.numbers
    if person.email and account.emails:
        email = person.email.casefold() in account.emails
    if person.name and account.name:
        name = words_of(person.name) == words_of(account.name)
    return _Agreement(username, number, email, name)


def _match(person: Listed, account: Account) -> Match:
    same = _agreement(person, account)
    by = []
    if same.username:
        by.append(Text("username"))
    if same.number:
        by.append(Text("student number"))
    if same.email:
        by.append(Text("email"))
    doubt = _doubt_of_owner(person, account, same) or _doubt_of_details(person, account, same)
    return Match(account, by, doubt)


def _doubt_of_owner(person: Listed, account: Account, same: _Agreement) -> Text | None:
    """Doubt an account whose username its owner chose, since anyone can choose any."""
    if account.is_self_made is False or account.is_confirmed:
        return None
    if account.is_self_made:
        return _SELF_MADE
    # An earlier roster has joined the two, and this one would give the account nothing more.
    is_as_before = same.name is not False and person.role in (None, account.role)
    if account.role and is_as_before and (same.number or same.email):
        return None
    return Text("This account is older than the site's records of who made each one.")


def _doubt_of_details(person: Listed, account: Account, same: _Agreement) -> Text | None:
    """Doubt an account whose number, email or name is not the row's."""
    if same.number is False:
        return Text("It has another student number.")
    if same.email is False and not (same.number or same.name):
        return Text("It has another email.")
    if not account.is_known_here:
        return _doubt_of_outsider(person, account, same)
    agreed = [same.username, same.number, same.email].count(True)
    if same.name is False and agreed == 1 and not _is_corrected_name(person, account, same):
        return Text("It has another name.")
    return None


def _is_corrected_name(person: Listed, account: Account, same: _Agreement) -> bool:
    """Return whether a row that one identifier matches is the same person under another name."""
    if person.role and person.role > (account.role or Role.STUDENT):
        return False
    if same.username:
        return True
    # A mistyped number finds someone else, who may well have the same family name.
    is_exact = bool(same.email) or person.number == account.number
    return is_exact and _has_near_name(person, account)


def _doubt_of_outsider(person: Listed, account: Account, same: _Agreement) -> Text | None:
    """Doubt an account that has never been in this course."""
    if same.name is False and not same.email:
        return Text("It has another name.")
    if not _has_wanted_username(person, account):
        return Text("Another course made it, under another username.")
    if person.role not in (None, Role.STUDENT) and not (same.number or same.email):
        return Text("It would become staff, and only its username says who it is.")
    return None
