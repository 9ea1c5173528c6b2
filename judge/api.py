"""`judge.check`."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from judge.errors import Failure, UsageError
from judge.grading.grader import open_grader, with_helpers
from judge.grading.result import Result, for_student
from judge.language import LANGUAGES, locale_language
from judge.problem import load_problem
from judge.problem.locate import likeliest_problem
from judge.report.lines import plain, report_lines
from judge.student.notebook import hand_in_of
from judge.submission.handin import read_hand_in


class _Displayed(Result, frozen=True):
    """A result that a notebook shows as the report."""

    def _repr_html_(self) -> str:
        from judge.report.html import fragment

        return fragment(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __str__(self) -> str:
        return plain(report_lines(self, for_command=False))


def check(
    path: str | os.PathLike[str] | Callable[..., object],
    problem: str | os.PathLike[str] | None = None,
    *,
    lang: str | None = None,
    isolation: str | None = None,
) -> Result:
    """Grade one submission, as `judge check` does.

    `path` is a file, a folder or a zip. In a notebook, give the class or function itself.
    """
    lang = lang or locale_language()
    if lang not in LANGUAGES:
        raise UsageError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}.")
    try:
        return _graded(path, problem, lang, isolation)
    except Failure as failure:
        failure.args = (failure.say(lang),)
        raise


def _graded(
    path: str | os.PathLike[str] | Callable[..., object],
    problem: str | os.PathLike[str] | None,
    lang: str,
    isolation: str | None,
) -> Result:
    if isinstance(path, str | os.PathLike):
        hand_in, given = read_hand_in(Path(path)), None
    else:
        hand_in, given = hand_in_of(path), path.__name__
    chosen = load_problem(problem or likeliest_problem(hand_in.files.values(), given))
    if isinstance(path, str | os.PathLike):
        hand_in = with_helpers(hand_in, Path(path), chosen)
    with open_grader(chosen, lang, isolation, warnings.warn) as grader:
        return _Displayed(**asdict(for_student(grader.grade(hand_in))))
