"""Run the `judge` command's verbs. This is the one place where an error becomes an exit status."""

import contextlib
import io
import os
import sys
from pathlib import Path

import click

from judge import __version__
from judge.cli import author, classroom, similar, student, usage, website
from judge.cli.options import helptext, language_of, show, tell
from judge.errors import Exit, Failure
from judge.language import LANGUAGES, Text


class _Context(click.Context):
    formatter_class = usage.Formatter


@click.group(help=helptext(Text("Grade machine-learning-from-scratch exercises.")))
@click.version_option(
    __version__, prog_name="scratch-judge", help=helptext(Text("Show the version."))
)
@click.option("--lang", type=click.Choice(LANGUAGES), hidden=True)
@click.pass_context
def judge(context: click.Context, lang: str | None) -> None:
    if lang:
        context.default_map = {verb: {"lang": lang} for verb in judge.commands}
        context.default_map["admin"] = {verb: {"lang": lang} for verb in website.admin.commands}


def _help(context: click.Context, _: click.Parameter, asked: bool) -> None:
    # Click's own would fail on a terminal that cannot show Vietnamese.
    if asked:
        show(context.get_help())
        context.exit()


for command in (
    *student.COMMANDS,
    *author.COMMANDS,
    classroom.grade,
    similar.similar,
    *website.COMMANDS,
):
    judge.add_command(command)
for command in (judge, *judge.commands.values(), *website.admin.commands.values()):
    command.context_class = _Context
    click.help_option("-h", "--help", help=helptext(Text("Show this help.")), callback=_help)(
        command
    )


def run(arguments: list[str]) -> int:
    lang = language_of(arguments)
    try:
        return int(judge.main(arguments, "judge", standalone_mode=False) or Exit.OK)
    except click.UsageError as error:
        if not arguments and error.ctx:
            tell(error.ctx.get_help())
        elif lang == "en":
            error.show(shown := io.StringIO())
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
