"""Run the `judge` command's verbs. This is the one place where an error becomes an exit status."""

import contextlib
import io
import os
import sys
from pathlib import Path
from typing import cast

import click

from judge import __version__
from judge.cli import usage
from judge.cli.options import helptext, language_of, tell
from judge.cli.verbs import Verbs
from judge.errors import Exit, Failure
from judge.language import LANGUAGES, Text


@click.group(
    commands=cast(dict[str, click.Command], Verbs()),
    help=helptext(Text("Grade machine-learning-from-scratch exercises.")),
)
@click.version_option(
    __version__, prog_name="scratch-judge", help=helptext(Text("Show the version."))
)
@click.option("--lang", type=click.Choice(LANGUAGES), hidden=True)
@click.pass_context
def judge(context: click.Context, lang: str | None) -> None:
    # "judge --lang vi check" means the same as "judge check --lang vi".
    if lang and (verb := context.invoked_subcommand):
        context.default_map = {verb: _defaults_with(lang, judge.commands[verb])}


usage.translate_help(judge)


def _defaults_with(lang: str, command: click.Command) -> dict[str, object]:
    """Return Click's map of defaults that gives a command, or each in a group, this language."""
    if isinstance(command, click.Group):
        return {name: _defaults_with(lang, each) for name, each in command.commands.items()}
    return {"lang": lang}


def run(arguments: list[str]) -> int:
    """Run the verb that the arguments name, and return the exit status."""
    lang = language_of(arguments)
    try:
        return int(judge.main(arguments, "judge", standalone_mode=False) or Exit.OK)
    except click.UsageError as error:
        if not arguments and error.ctx:
            tell(error.ctx.get_help())
        elif lang == "en":
            shown = io.StringIO()
            error.show(shown)
            tell(shown.getvalue().rstrip())
        else:
            tell(usage.usage_error(error).say(lang))
        return Exit.USAGE
    except click.Abort:
        return Exit.INTERRUPTED
    except Failure as failure:
        tell(failure.say(lang))
        return failure.status
    except Exception as error:
        if os.environ.get("JUDGE_DEBUG"):
            raise
        text = Text(
            "The judge failed, through no fault of yours: {cause}",
            cause=f"{type(error).__name__}: {error}",
        )
        tell(text.say(lang))
        with contextlib.suppress(OSError):
            tell(Text("The details are in {path}.", path=_write_traceback(error)).say(lang))
        return Exit.JUDGE
    finally:
        sys.stderr.flush()


def _write_traceback(error: Exception) -> Path:
    """Write the error's traceback to a new file, and return its path."""
    import tempfile

    from judge.log import logger, logging_to

    handle, name = tempfile.mkstemp(prefix="judge-", suffix=".log")
    os.close(handle)
    with logging_to(Path(name)):
        logger.error("judge %s failed.", __version__, exc_info=error)
    return Path(name)
