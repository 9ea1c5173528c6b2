"""Write commands.md from the `judge` command's own help, or write it to the path that is given."""

import inspect
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click

INTRODUCTION = """\
<!-- Written by "python docs/write_commands.py". Change the help in judge/cli/, and run that. -->

# Commands

`python -m judge` is the same as `judge`. Every command takes `-h` or `--help`, and
`judge --version` gives the version. `P` is a bundled problem's name, a problem's folder or a
bundle.

| Exit status | Means |
|---|---|
| 0 | It is done. A submission that was checked is accepted. |
| 1 | The submission is not accepted, or the command found a fault in what it examined. |
| 2 | The command, a file or the problem is wrong, or a grade is in doubt. |
| 3 | The judge failed. This is never a score. |
| 130 | It was stopped by Ctrl+C. |
"""


def commands_under(context: click.Context) -> Iterator[click.Context]:
    """Yield a context for each command of a group, and for each command of those."""
    group = context.command
    if not isinstance(group, click.Group):
        return
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if command and not command.hidden:
            child = click.Context(command, parent=context, info_name=name)
            yield child
            yield from commands_under(child)


def index_row(context: click.Context) -> str:
    name = context.command_path
    summary = context.command.get_short_help_str(limit=200)
    return f"| [`{name}`](#{name.replace(' ', '-')}) | {summary} |"


def section(context: click.Context) -> str:
    command = context.command
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    lines = [f"## {context.command_path}", "", f"```text\n{usage}\n```", ""]
    lines.append(with_code_spans(inspect.cleandoc(command.help or "")))
    rows = [
        f"| `{spelling(option)}` | {meaning(option)} |"
        for option in command.params
        if isinstance(option, click.Option) and not option.hidden and option.name != "help"
    ]
    if rows:
        lines += ["", "| Option | Means |", "|---|---|", *rows]
    return "\n".join(lines) + "\n"


def spelling(option: click.Option) -> str:
    names = ", ".join([*option.opts, *option.secondary_opts])
    if option.is_flag:
        return names
    if isinstance(option.type, click.Choice):
        return f"{names} NAME"
    if isinstance(option.type, click.IntRange):
        return f"{names} N"
    return f"{names} {option.metavar or 'TEXT'}"


def meaning(option: click.Option) -> str:
    """Return an option's help, followed by what Click knows of its values."""
    sentences = []
    if option.required:
        sentences.append("Required.")
    if option.help:
        sentences.append(with_code_spans(option.help))
    if isinstance(option.type, click.Choice):
        choices = ", ".join(f"`{choice}`" for choice in option.type.choices)
        sentences.append(f"One of {choices}.")
    if isinstance(option.type, click.IntRange) and option.type.max is not None:
        sentences.append(f"From {option.type.min} to {option.type.max}.")
    has_plain_default = isinstance(option.default, str | int) and not option.is_flag
    if has_plain_default and "default" not in (option.help or ""):
        sentences.append(f"The default is `{option.default}`.")
    if option.envvar:
        sentences.append(f"Or set `{option.envvar}`.")
    return " ".join(sentences)


def with_code_spans(text: str) -> str:
    return re.sub(r"--\w[\w-]*", r"`\g<0>`", text)


def page() -> str:
    # The help is translated as the commands are imported.
    os.environ["LANGUAGE"] = "en"
    from judge.cli.app import judge

    contexts = list(commands_under(click.Context(judge, info_name="judge")))
    index = "\n".join(["| Command | Does |", "|---|---|", *map(index_row, contexts), ""])
    return "\n".join([INTRODUCTION, index, *map(section, contexts)])


if __name__ == "__main__":
    target = Path(__file__).with_name("commands.md")
    if len(sys.argv) > 1:
        target = Path(sys.argv[1])
    target.write_text(page(), encoding="utf-8", newline="\n")
