"""Load a language's translations, with the standard library alone.

A wheel holds a .mo file that was compiled when it was built. A checkout has none, and the .po file
is read instead, so an edit takes effect at once and no compiled copy can go stale.
"""

import functools
import gettext
import re
from pathlib import Path

FOLDER = Path(__file__).parent

_STRINGS = r'((?:[ \t]*".*"\s*)+)'
# Lines that start with "#~" are an obsolete entry, whose flags must not pass to the next one.
_ENTRY = rf"(?m)^((?:#(?!~).*\n\s*)*)msgid{_STRINGS}msgstr{_STRINGS}"


def translate(template: str, lang: str) -> str:
    """Return the template in the language, or in English if it has no translation."""
    # gettext keeps the catalogue's header under the empty template.
    return template and _catalogue(lang).gettext(template)


@functools.cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    compiled = FOLDER / f"{lang}.mo"
    if compiled.exists():
        with compiled.open("rb") as file:
            return gettext.GNUTranslations(file)
    return _SourceCatalogue(FOLDER / f"{lang}.po")


class _SourceCatalogue(gettext.NullTranslations):
    """Holds the finished translations of a .po file that has no plurals or contexts."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        entries = re.findall(_ENTRY, path.read_text(encoding="utf-8").lstrip("\ufeff"))
        self._translations = {
            _unquote(template): _unquote(translation)
            for comments, template, translation in entries
            if not ("fuzzy" in comments and re.search(r"(?m)^#,.*\bfuzzy\b", comments))
        }

    def gettext(self, message: str) -> str:
        return self._translations.get(message) or message


def _unquote(strings: str) -> str:
    """Join quoted lines into one text. A .po file's escapes are also Python's."""
    text = "".join([line.strip()[1:-1] for line in strings.split("\n")])
    if "\\" not in text:
        return text
    # The codec reads Latin-1, so other letters pass through it as escapes.
    return text.encode("latin-1", "backslashreplace").decode("unicode_escape")
