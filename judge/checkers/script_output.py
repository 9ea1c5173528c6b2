"""Compare what a script printed with what it should, word by word."""

import re
import unicodedata
from itertools import zip_longest

from judge.checkers.compare import first_difference
from judge.checkers.show import show
from judge.language import Text

_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,300}\.?[0-9]{0,300}|\.[0-9]{1,300})(?:[eE][-+]?[0-9]{1,4})?")


def wrong_output(printed: object, expected: str, tolerance: float) -> Text | None:
    """Return how the output differs from the expected one, or None if it does not."""
    text = ""
    if isinstance(printed, bytes):
        text = printed.decode(errors="replace")
    shown = {"got": show(text.strip(), 200), "expected": show(expected.strip(), 200)}
    for number, (got, wanted) in enumerate(zip_longest(_words(text), _words(expected)), 1):
        if got == wanted:
            continue
        if got is None:
            return Text("printed {got}, which ends too soon. Expected {expected}", **shown)
        if wanted is None:
            return Text("printed {got}, which goes on too long. Expected {expected}", **shown)
        if first_difference(_value(got), _value(wanted), tolerance):
            return Text(
                "printed {got}, expected {expected}. Word {number} is {a} instead of {b}",
                number=number,
                a=show(got, 60),
                b=show(wanted, 60),
                **shown,
            )
    return None


def _words(text: str) -> list[str]:
    # An accented letter may be one character or two, and both look the same.
    return unicodedata.normalize("NFC", text).split()


def _value(word: str) -> object:
    """Return the number that a word spells, or else the word."""
    if not _NUMBER.fullmatch(word):
        return word
    if word.lstrip("+-").isdigit():
        return int(word)
    return float(word)
