"""Define the verbs that students use."""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from judge.cli.options import helptext, isolation_option, lang_option, problem_option, show, tell
from judge.errors import Exit, JudgeError, UsageError
from judge.language import Text
from judge.report.formats import FORMATS, HOSTED, write_document, write_result


@click.command(help=helptext(Text("Grade one submission: a file, a notebook, a folder or a zip.")))
@click.argument("path", type=Path)
@problem_option
@click.option("--case", help=helptext(Text("Run only the cases whose name holds TEXT.")))
@click.option(
    "--repro", is_flag=True, help=helptext(Text("Print the case as a plain Python script."))
)
@click.option("--watch", is_flag=True, help=helptext(Text("Check again on every save.")))
@click.option("--json", "as_json", is_flag=True, help=helptext(Text("Print the result as JSON.")))
@click.option(
    "--format",
    "form",
    type=click.Choice(FORMATS),
    help=helptext(Text("Print the result in this format.")),
)
@lang_option
@isolation_option
def check(
    path: Path,
    problem: str | None,
    case: str | None,
    repro: bool,
    watch: bool,
    as_json: bool,
    form: str | None,
    lang: str,
    isolation: str | None,
) -> int:
    from judge.grading.grader import Grader, evaluator_of, with_helpers
    from judge.loading.submission import read_submission
    from judge.problem.locate import likeliest_problem, load_problem
    from judge.result.model import Verdict, for_student
    from judge.student.case_filter import pick_cases
    from judge.student.watch_files import saved_versions

    form = form or ("json" if as_json else "text")
    if repro + watch + (form != "text") > 1 or (as_json and form != "json"):
        raise UsageError(Text("Give only one of --repro, --watch, --json and --format."))
    first = read_submission(path)
    chosen = load_problem(problem or likeliest_problem(first.files.values()))
    first, cases = with_helpers(first, path, chosen), pick_cases(chosen, case)
    ids = [each.id for each in cases]
    statuses = {Verdict.AC: Exit.OK, Verdict.JE: Exit.JUDGE}
    if form in HOSTED:
        from judge.feedback.explain import result_from
        from judge.report.hosted.texts import summary

        try:
            with Grader(chosen, lang, isolation, warn=tell) as grader:
                result = grader.grade(first, show_hidden=True, cases=ids)
        except JudgeError as error:
            # Some platforms take silence for a zero, so even this failure gets a result.
            result = result_from(chosen, first.name, "", lang, [], error.text)
        # First, because Autolab merges the two streams and reads their last line.
        if result.verdict is Verdict.JE:
            tell(summary(for_student(result)))
        write_result(result, form, sys.stdout)
        return statuses.get(result.verdict, Exit.FOUND)
    with Grader(chosen, lang, isolation, warn=tell) as grader:
        if repro:
            from judge.student.repro import repro_script

            write_document(repro_script(evaluator_of(grader), first, path, cases), sys.stdout)
            return Exit.OK
        for submission in saved_versions(path, first, chosen) if watch else [first]:
            result = grader.grade(submission, cases=ids)
            if watch:
                click.clear()
            write_result(result, form, sys.stdout)
            if watch:
                show(Text("Watching {path}. Press Ctrl-C to stop.", path=path).say(lang), "")
    return statuses.get(result.verdict, Exit.FOUND)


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
    return Exit.JUDGE if all(finding.obstacle for finding in findings) else Exit.OK


COMMANDS = [check, show_result, list_problems, start, doctor]
