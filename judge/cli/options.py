"""Define the options and the output functions that several commands share."""

import sys
from itertools import pairwise

import click

from judge.language import LANGUAGES, Text, locale_language
from judge.sandbox.unavailable import LEVELS


def language_of(arguments: list[str]) -> str:
    """Return the language that --lang or else the locale asks for.

    It reads the raw arguments, because help and usage errors need it before Click has parsed them.
    """
    asked = None
    for previous, argument in pairwise(["", *arguments]):
        for lang in LANGUAGES:
            if argument == f"--lang={lang}" or (previous, argument) == ("--lang", lang):
                asked = lang
    return asked or locale_language()


def helptext(text: Text) -> str:
    """Return a help text in the language that this run of the command asks for."""
    return text.say(language_of(sys.argv))


def show(*lines: str) -> None:
    """Print lines on standard output."""
    from judge.report.terminal import write_text

    write_text("\n".join(lines), sys.stdout)


def tell(message: str) -> None:
    """Print a message on standard error."""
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
