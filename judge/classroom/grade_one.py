"""Grade one hand-in of a class, here or on a cluster's worker."""

from collections.abc import Iterable
from pathlib import Path

from judge.errors import Failure, JudgeError, UsageError
from judge.grading.evaluator import Evaluator
from judge.grading.grader import exposure
from judge.grading.result import Result, Verdict, total
from judge.grading.show import escape_controls, one_line
from judge.language import Text, joined
from judge.problem import Problem
from judge.report.graded import Code
from judge.sandbox.sandbox import Sandbox
from judge.submission.cells import pieces_of
from judge.submission.handin import HandIn
from judge.submission.program import Unloadable

MOST_CODE_SHOWN = 200_000
"""Characters, for each student."""

GradedHandIn = tuple[Result, list[Code]]


def class_grader(
    problem: Problem, lang: str, isolation: str | None, private: Iterable[Path]
) -> Evaluator:
    """Unlike `check`, it refuses a sandbox in which one student could read or harm the rest."""
    sandbox = Sandbox(problem.imports, isolation)
    try:
        if sandbox.level == "none" and isolation != "none":
            refusal = Text(
                "This machine gives no isolation, so students' code could do all that you can. "
                "Grade on Linux, or type --isolation none to accept that."
            )
            raise JudgeError(joined(filter(None, [sandbox.warning, refusal]), "\n"))
        if open_paths := sandbox.exposed(private):
            raise UsageError(joined(map(exposure, open_paths), "\n"))
    except BaseException:
        sandbox.close()
        raise
    return Evaluator(problem, sandbox, lang, jobs=1)


def grade_one(grader: Evaluator, hand_in: HandIn) -> GradedHandIn:
    try:
        return grader.grade(hand_in), _code(hand_in)
    except Exception as error:
        return failed(grader.problem, grader.lang, hand_in.name, error, grader.sandbox.level), []


def failed(problem: Problem, lang: str, name: str, error: BaseException, level: str = "") -> Result:
    cause = error.say(lang) if isinstance(error, Failure) else f"{type(error).__name__}: {error}"
    message = Text("The judge failed, through no fault of yours: {cause}", cause=cause)
    return Result(
        problem=problem.name,
        submission=one_line(name),
        verdict=Verdict.JE,
        score=None,
        max_score=total(case.points for case in problem.cases),
        isolation=level,
        message=escape_controls(message.say(lang)),
        title=one_line(problem.title.say(lang)),
        lang=lang,
    )


def _code(hand_in: HandIn) -> list[Code]:
    shown, room = [], MOST_CODE_SHOWN
    for file, data in hand_in.files.items():
        try:
            pieces = pieces_of(file, data) if room > 0 else []
            texts = {piece.source.cell: piece.source.text for piece in pieces}
        except (Unloadable, RecursionError):
            texts = {None: data[:room].decode(errors="replace")}
        for cell, text in texts.items():
            if room > 0:
                shown.append(
                    Code(
                        one_line(file),
                        cell,
                        escape_controls(text[:room]) + "\n..." * (len(text) > room),
                    )
                )
            room -= len(text)
    return shown
