"""Render a result as Autolab's feedback, whose last line is the score."""

import json
from functools import partial

from judge.language import Text
from judge.report.hosted.size_cap import MEGABYTE, Listed, within
from judge.report.phrases import headline
from judge.result.model import Result, for_student

_CAP = MEGABYTE
"""By default Autolab cuts a job's output to 1,000 KiB."""


def render(result: Result) -> str:
    """Return what an Autolab job prints for the result."""
    result = for_student(result)
    return within(_CAP, result, partial(_document, result))


def _document(result: Result, summary: str, cases: list[Listed]) -> str:
    parts = [summary]
    failed = [case for case in cases if not case.passed]
    if len(failed) > 1 and result.score is not None and not result.message:
        names = (f"✗ {case.name}  {case.verdict}" for case in failed)
        parts.append("\n".join([Text("All the failed cases").say(result.lang), *names]))
    # Autolab reads the last line but one as layout if it is JSON, so that is never a student's.
    if parts != [headline(result)]:
        parts.append(headline(result))
    # Autolab writes a zero when it finds no scores. A null leaves the score blank.
    scores = json.dumps({"scores": {result.problem: result.score}})
    return "\n\n".join(parts) + f"\n{scores}\n"
