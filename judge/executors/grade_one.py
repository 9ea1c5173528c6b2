"""Grade one submission of a class, here or on a cluster's worker."""

import threading
from collections.abc import Callable, Sequence

from judge.errors import Cancelled, Failure
from judge.feedback.explain import result_from
from judge.grading.grader import Grader
from judge.language import Text
from judge.language.safe_text import escape_controls, one_line
from judge.loading.cells import pieces_of
from judge.loading.program import Unloadable
from judge.loading.submission import SubmissionFiles
from judge.log import logger
from judge.problem import Problem
from judge.result.graded import Code
from judge.result.model import CaseResult, Result

MOST_CODE_SHOWN = 200_000
"""The most characters of one student's code that the class's report shows."""

GradedSubmission = tuple[Result, list[Code]]
OnCase = Callable[[CaseResult], object]


def grade_one(
    grader: Grader,
    problem: Problem,
    submission: SubmissionFiles,
    cancel: threading.Event | None = None,
    cases: Sequence[str] | None = None,
    on_case: OnCase | None = None,
) -> GradedSubmission:
    """Grade a submission. A failure of the judge becomes its result, so that the others go on."""
    try:
        result = grader.grade(
            submission, show_hidden=True, cancel=cancel, cases=cases, on_case=on_case
        )
        return result, _code(submission)
    except Cancelled:
        raise
    except Exception as error:
        return judge_error_result(
            problem, grader.lang, submission.name, error, grader.isolation
        ), []


def judge_error_result(
    problem: Problem, lang: str, name: str, error: BaseException, level: str = ""
) -> Result:
    """Log the judge's failure on a submission, and return the result that says so."""
    logger.error("The judge failed on %r.", name, exc_info=error)
    cause = error.text if isinstance(error, Failure) else f"{type(error).__name__}: {error}"
    message = Text("The judge failed, through no fault of yours: {cause}", cause=cause)
    return result_from(problem, name, level, lang, [], message)


def _code(submission: SubmissionFiles) -> list[Code]:
    shown, room = [], MOST_CODE_SHOWN
    for file, data in submission.files.items():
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
