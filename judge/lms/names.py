"""Spell a person's or a team's name as a platform's download does, and compare names."""

import re
import unicodedata
from difflib import SequenceMatcher

from judge.language.accents import without_accents

_DROPPED = re.compile(r"""[\x00-\x1f\x7f-\x9f&<>"`|':\\/]""")
_BARE_AMPERSAND = re.compile("&(?![a-zA-Z0-9#]{1,8};)")
_TAG = re.compile(r"<(?!\s)[^>]*>?")
_GARBLED = re.compile("[?\x80-\xbf\u2500-\u25ff\ufffd]")


def moodle_spelling(name: str) -> str:
    """Return the name as Moodle cleans it for a file's name."""
    return unicodedata.normalize("NFC", _DROPPED.sub("", name.replace("_", " "))).strip()


def moodle_team_spelling(name: str) -> str:
    """Return a team's name, which Moodle makes HTML of before it cleans it: "&" ends as "amp;"."""
    html = _TAG.sub("", _BARE_AMPERSAND.sub("&amp;", name))
    return moodle_spelling(html.replace("<", "&lt;").replace(">", "&gt;"))


def canvas_spelling(name: str) -> str:
    """Return the name as Canvas writes it in a file's name."""
    return re.sub(r"\W", "", name.lower())


def is_garbled(name: str) -> bool:
    """Return whether a name holds what a zip tool's wrong encoding leaves behind."""
    return bool(_GARBLED.search(name))


def outlines(name: str) -> set[str]:
    """Return what is left of a name, in either Unicode form, once a zip tool has garbled it."""
    return {outline(unicodedata.normalize(form, name)) for form in ("NFC", "NFD")}


def outline(name: str) -> str:
    """Return the name with one "?" for each run of letters that are not ASCII."""
    return re.sub("[^ ->@-~]+", "?", name)


def is_same_person(in_download: str, name: str) -> bool:
    """Return whether Moodle's name has all of a person's, whatever its order and diacritics."""
    name = moodle_spelling(name)
    if is_garbled(in_download):
        return any(outline(in_download).endswith(each) for each in outlines(name))
    ours, theirs = _words(in_download), _words(name)
    # An older team download puts the team and a hyphen before the member.
    return ours == theirs or in_download.endswith(f"-{name}") or (len(theirs) > 1 and theirs < ours)


def resembles(name: str, other: str) -> bool:
    """Return whether two names are alike, allowing for garbling, lost diacritics and word order."""
    ours = _ascii_forms(name)
    theirs = _ascii_forms(re.sub(r"\d+$", "", other))
    shared = _words(name) & _words(other)
    if any(len(word) > 1 and word.isalpha() for word in shared) or "" in theirs:
        return True
    return any(SequenceMatcher(None, a, b).ratio() >= 0.7 for a in ours for b in theirs)


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", without_accents(name.lower())))


def _ascii_forms(name: str) -> set[str]:
    """Return the name with its accented letters dropped, and with them made plain."""
    return {_ascii_only(name), _ascii_only(without_accents(name.lower()))}


def _ascii_only(name: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFC", name).lower())
