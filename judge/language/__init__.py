"""Keep messages as templates, and translate them when they are shown."""

import locale
import os
from collections.abc import Iterable
from typing import Any, NamedTuple

LANGUAGES = ("en", "vi")


class Text:
    """Holds an English template and its values. The template is the key of its translation."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def say(self, lang: str) -> str:
        """Return the text in the language, with its values filled in."""
        template = self.template
        if lang in LANGUAGES[1:]:
            from judge.language.catalogue import translate

            template = translate(template, lang)
        return template.format_map({name: say(v, lang) for name, v in self.values.items()})

    def __str__(self) -> str:
        return self.say("en")

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def to_plain(self) -> list[Any]:
        """Return the text as lists and dicts, which a child process can send as JSON."""
        values = dict(self.values)
        for name, value in self.values.items():
            if isinstance(value, Text):
                values[name] = value.to_plain()
        return [self.template, values]

    @classmethod
    def from_plain(cls, plain: list[Any]) -> "Text":
        """Return the text that `to_plain` gave this for."""
        template, values = plain
        nested = {
            name: cls.from_plain(value) for name, value in values.items() if isinstance(value, list)
        }
        return cls(template, **{**values, **nested})


class Wording(NamedTuple):
    """Holds a problem author's text in English and in Vietnamese."""

    en: str
    vi: str

    def say(self, lang: str) -> str:
        return self.vi if lang == "vi" else self.en


def say(text: object, lang: str) -> str:
    """Return a text in the language, or any other value as `str` gives it."""
    if isinstance(text, Text | Wording):
        return text.say(lang)
    return str(text)


def joined(parts: Iterable[object], separator: str = " ") -> Text:
    """Return one text of several parts, each of which is still translated."""
    values = {f"p{i}": part for i, part in enumerate(parts)}
    return Text(separator.join(f"{{{name}}}" for name in values), **values)


def locale_language() -> str:
    """Return the language of the user's locale, or English if it has no catalogue."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return next((lang for lang in LANGUAGES if name.lower().startswith(lang)), "en")
