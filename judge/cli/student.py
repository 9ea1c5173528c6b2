"""Define the small verbs that students use beside `check` and `submit`."""

import sys
from typing import BinaryIO

import click

from judge.cli.options import helptext, lang_option, show
from judge.errors import Exit
from judge.language import Text
from judge.report.formats import FORMATS, write_result


@click.command("show", help=helptext(Text("Show a result that was stored as JSON.")))
@click.argument("file", type=click.File("rb"))
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS),
    default="text",
    help=helptext(Text("Print the result in this format.")),
)
@lang_option
def show_result(file: BinaryIO, form: str, lang: str) -> None:
    from judge.result.model import Result

    write_result(Result.from_json(file.read()).in_language(lang), form, sys.stdout)


@click.command("list", help=helptext(Text("Name the bundled problems.")))
@lang_option
def list_problems(lang: str) -> None:
    from judge.student.start import problem_list_lines

    show(*problem_list_lines(lang))


@click.command(help=helptext(Text("Write a problem's statement and a starter file here.")))
@click.argument("problem", metavar="P")
@lang_option
def start(problem: str, lang: str) -> None:
    from judge.problem import load_problem
    from judge.student import start

    for done in start.start(load_problem(problem), problem, lang):
        show(done.say(lang))


@click.command(help=helptext(Text("Say which isolation this machine gives, by trying it.")))
@lang_option
def doctor(lang: str) -> int:
    from judge.cli.doctor_report import doctor_lines
    from judge.report.terminal import write_lines
    from judge.sandbox.doctor import try_levels

    findings = try_levels()
    write_lines(doctor_lines(findings, lang), sys.stdout)
    if all(finding.obstacle for finding in findings):
        return Exit.JUDGE
    return Exit.OK
