"""Define the options and the output functions that several commands share."""

import re
import sys

import click

from judge.language import LANGUAGES, Text, locale_language
from judge.sandbox.unavailable import LEVELS


def language_of(arguments: list[str]) -> str:
    """Return the language that --lang or else the locale asks for.

    It reads the raw arguments, because help and usage errors need it before Click has parsed them.
    """
    asked = re.findall(
        rf"\0--lang[\0=]({'|'.join(LANGUAGES)})(?=\0)", "\0".join(["", *arguments, ""])
    )
    return str(asked[-1]) if asked else locale_language()


def helptext(text: Text) -> str:
    return text.say(language_of(sys.argv))


def show(*lines: str) -> None:
    from judge.report.terminal import write_text

    write_text("\n".join(lines), sys.stdout)


def tell(message: str) -> None:
    from judge.report.terminal import write_text

    write_text(message, sys.stderr)


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES),
    default=locale_language,
    help=helptext(Text("The language of the report. The default follows your locale.")),
)
isolation_option = click.option(
    "--isolation",
    type=click.Choice(LEVELS),
    help=helptext(Text("The sandbox to use. The default is the strongest that works.")),
)
problem_option = click.option(
    "--problem",
    metavar="P",
    help=helptext(Text("A bundled problem's name, a problem folder or a bundle.")),
)
