"""Take the accents off letters, so that a text is found however it was typed."""

import unicodedata


def without_accents(text: str) -> str:
    """Return the text with plain letters in place of accented, joined or full-width ones."""
    if text.isascii():
        return text
    # Unicode counts the stroke of a "đ" as a part of the letter, so it does not come apart.
    letters = unicodedata.normalize("NFKD", text).replace("đ", "d").replace("Đ", "D")
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])
