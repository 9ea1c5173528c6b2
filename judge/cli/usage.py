"""Translate Click's help headings and usage errors."""

import click

from judge.cli.options import helptext
from judge.language import Text

_HEADINGS = {"Options": Text("Options"), "Commands": Text("Commands")}


class Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, helptext(Text("Usage: ")))

    def write_heading(self, heading: str) -> None:
        super().write_heading(helptext(_HEADINGS[heading]) if heading in _HEADINGS else heading)


def usage_error(error: click.UsageError) -> Text:
    """Reword a usage error so that it can be translated. English keeps Click's more exact one."""
    parameter = getattr(error, "param", None)
    name = parameter.get_error_hint(error.ctx) if parameter and error.ctx else ""
    cause = Text("The command cannot be read: {cause}", cause=error.format_message())
    if isinstance(error, click.MissingParameter):
        cause = Text("{name} is missing.", name=name)
    elif isinstance(error, click.NoSuchOption):
        cause = Text("There is no option {name}.", name=error.option_name)
    elif isinstance(error, click.BadOptionUsage):
        cause = Text("{name} has too few or too many values.", name=error.option_name)
    elif error.ctx and isinstance(error.ctx.command, click.Group) and not parameter:
        cause = Text(
            "Give one of these commands: {names}.", names=", ".join(error.ctx.command.commands)
        )
    elif parameter and isinstance(parameter.type, click.Choice):
        choices = ", ".join(parameter.type.choices)
        cause = Text("{name} must be one of: {choices}.", name=name, choices=choices)
    command = error.ctx.command_path if error.ctx else "judge"
    return Text('{cause} See "{command} --help".', cause=cause, command=command)
