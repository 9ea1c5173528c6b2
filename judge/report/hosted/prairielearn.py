"""Render a result as PrairieLearn's results.json. PrairieLearn escapes every text itself."""

from functools import partial

from judge.report.hosted.size_cap import MEGABYTE, Listed, within
from judge.report.hosted.texts import as_json
from judge.result.model import Result, Verdict, for_student

_CAP = MEGABYTE
"""PrairieLearn scores 0 for a file of more than 1 MiB."""


def render(result: Result) -> str:
    """Return the text of results.json."""
    result = for_student(result)
    return within(_CAP, result, partial(_document, result))


def _document(result: Result, summary: str, cases: list[Listed]) -> str:
    if result.score is None:
        return as_json({"gradable": False, "message": summary})
    # Only code that never ran is spared its attempt: any other could probe hidden cases for free.
    never_ran = result.message and not any(case.detail for case in result.cases)
    tests = [
        {
            "name": case.name,
            "points": case.earned,
            "max_points": case.points,
            "message": case.feedback,
        }
        for case in cases
    ]
    return as_json(
        {
            "gradable": not never_ran,
            "score": round(_share(result.score, result), 10),
            "message": summary,
            "tests": tests,
        }
    )


def _share(score: float, result: Result) -> float:
    """Return the score as a share from 0 to 1. With no points to earn, the verdict decides."""
    if result.max_score:
        return score / result.max_score
    return 1.0 if result.verdict is Verdict.AC else 0.0
