"""Define the verb with which an instructor finds submissions that are alike."""

import sys
from pathlib import Path

import click

from judge.cli.options import helptext, lang_option, problem_option, show, tell
from judge.errors import Exit, UsageError
from judge.language import Text


@click.command(help=helptext(Text("Find the submissions of a class that are alike.")))
@click.argument("path", type=Path)
@problem_option
@click.option(
    "--against",
    metavar="PATH",
    type=Path,
    multiple=True,
    help=helptext(Text("An earlier class, or a known source. You can give several.")),
)
@click.option(
    "--top",
    metavar="N",
    type=click.IntRange(1),
    default=100,
    help=helptext(Text("How many pairs to list. The default is 100.")),
)
@click.option("--json", "as_json", is_flag=True, help=helptext(Text("Print the pairs as JSON.")))
@click.option(
    "--html",
    metavar="FILE",
    type=Path,
    help=helptext(Text("Write a page that shows the pairs side by side.")),
)
@lang_option
def similar(
    path: Path,
    problem: str | None,
    against: tuple[Path, ...],
    top: int,
    as_json: bool,
    html: Path | None,
    lang: str,
) -> int:
    from judge.classroom.similar import compare_download
    from judge.report import similar as report
    from judge.saving import save_all

    if html and html.suffix.lower() not in (".html", ".htm"):
        raise UsageError(Text("Give --html a file name that ends in .html."))
    comparison = compare_download(path, problem, against, top, html)
    if html:
        save_all({html: report.page(comparison, lang).encode()})
    if as_json:
        sys.stdout.write(report.as_json(comparison))
    else:
        show(*report.lines(comparison, lang))
    if html:
        tell(Text("Open {path}", path=html).say(lang))
    elif not as_json and (comparison.groups or comparison.sources):
        tell(Text("Add --html FILE.html to read the pairs side by side.").say(lang))
    return Exit.OK
