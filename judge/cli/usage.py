"""Translate Click's help headings and usage errors."""

import click

from judge.cli.options import helptext, show
from judge.language import Text

_HEADINGS = {"Options": Text("Options"), "Commands": Text("Commands")}


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, helptext(Text("Usage: ")))

    def write_heading(self, heading: str) -> None:
        if heading in _HEADINGS:
            heading = helptext(_HEADINGS[heading])
        super().write_heading(heading)


class _Context(click.Context):
    formatter_class = _Formatter


def translate_help(command: click.Command) -> None:
    """Give a command a -h and a --help that speak the user's language."""
    command.context_class = _Context
    add_option = click.help_option(
        "-h", "--help", help=helptext(Text("Show this help.")), callback=_show_help
    )
    add_option(command)


def _show_help(context: click.Context, _: click.Parameter, is_asked: bool) -> None:
    # Click's own would fail on a terminal that cannot show Vietnamese.
    if is_asked:
        show(context.get_help())
        context.exit()


def usage_error(error: click.UsageError) -> Text:
    """Reword a usage error so that it can be translated. English keeps Click's more exact one."""
    command = error.ctx.command_path if error.ctx else "judge"
    return Text('{cause} See "{command} --help".', cause=_cause_of(error), command=command)


def _cause_of(error: click.UsageError) -> Text:
    parameter = getattr(error, "param", None)
    name = ""
    if parameter and error.ctx:
        name = parameter.get_error_hint(error.ctx)
    if isinstance(error, click.MissingParameter):
        return Text("{name} is missing.", name=name)
    if isinstance(error, click.NoSuchOption):
        return Text("There is no option {name}.", name=error.option_name)
    if isinstance(error, click.BadOptionUsage):
        return Text("{name} has too few or too many values.", name=error.option_name)
    if error.ctx and isinstance(error.ctx.command, click.Group) and not parameter:
        verbs = ", ".join(error.ctx.command.commands)
        return Text("Give one of these commands: {names}.", names=verbs)
    if parameter and isinstance(parameter.type, click.Choice):
        choices = ", ".join(parameter.type.choices)
        return Text("{name} must be one of: {choices}.", name=name, choices=choices)
    return Text("The command cannot be read: {cause}", cause=error.format_message())
