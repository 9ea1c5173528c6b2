"""Define the verb with which an instructor grades a class."""

from pathlib import Path
from typing import Any

import click

from judge.cli.options import helptext, isolation_option, lang_option, problem_option, show, tell
from judge.errors import Exit, UsageError
from judge.language import Text


@click.command(help=helptext(Text("Grade a class: a Moodle or Canvas zip, or a folder.")))
@click.argument("path", type=Path)
@click.option(
    "--out", metavar="DIR", type=Path, required=True, help=helptext(Text("Where the results go."))
)
@problem_option
@click.option(
    "--gradebook",
    metavar="CSV",
    type=Path,
    help=helptext(Text("A Moodle worksheet or a Canvas gradebook to fill in.")),
)
@click.option("--column", help=helptext(Text("The title of the gradebook's assignment.")))
@click.option(
    "--keep-grades",
    is_flag=True,
    help=helptext(Text("Keep the grades that a person may have given, as overrides.")),
)
@click.option(
    "--replace-grades",
    is_flag=True,
    help=helptext(Text("Replace those grades, each once its mark is final.")),
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 1024),
    help=helptext(Text("How many submissions to grade at once. The default is one for each core.")),
)
@click.option("--cluster", metavar="ADDRESS", help=helptext(Text("Grade on this Dask scheduler.")))
@lang_option
@isolation_option
def grade(keep_grades: bool, replace_grades: bool, **options: Any) -> int:
    from judge.classroom.grade import Request, grade_class

    request = Request(**options)
    if request.column and not request.gradebook:
        raise UsageError(Text("--column needs --gradebook."))
    if keep_grades and replace_grades:
        raise UsageError(Text("Choose --keep-grades or --replace-grades, not both."))
    if keep_grades:
        request = request._replace(grades_in_doubt="keep")
    elif replace_grades:
        request = request._replace(grades_in_doubt="replace")
    try:
        lines, status = grade_class(request, tell)
    except KeyboardInterrupt:
        tell(Text("Stopped. The same command goes on from here.").say(request.lang))
        return Exit.INTERRUPTED
    show(*lines)
    return status
