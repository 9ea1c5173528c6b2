"""Reduce names and numbers to what stays the same however a list spells them."""

import re

from judge.language.accents import without_accents


def letters_of(text: str) -> str:
    """Return the letters and digits, without case or diacritics."""
    return re.sub(r"[\W_]", "", without_accents(text.casefold()))


def words_of(name: str) -> tuple[str, ...]:
    """Return a name's words in sorted order, since lists put the family name first or last."""
    return tuple(sorted(re.findall(r"[^\W\d_]+", without_accents(name.casefold()))))


def as_a_number(text: str) -> str:
    """Return an identifier as it would be after a spreadsheet had taken it for a number."""
    if digits := re.fullmatch(r"0*([0-9]+)(?:[.,]0{1,2})?", text):
        return digits[1]
    if re.fullmatch(r"[0-9]{1,3}(?:[., ][0-9]{3})+", text):
        return letters_of(text).lstrip("0")
    return text.casefold()
