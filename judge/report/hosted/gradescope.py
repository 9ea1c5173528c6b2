"""Render a result as Gradescope's results.json."""

from functools import partial

from judge.report.hosted.size_cap import MEGABYTE, Listed, within
from judge.report.hosted.texts import as_json
from judge.result.model import Result, for_student

_CAP = MEGABYTE
"""Gradescope publishes no cap, so this is the smallest of the other platforms'."""

# Left to its default, the top-level output is rendered as HTML.
_AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")


def render(result: Result) -> str:
    """Return the text of results.json."""
    result = for_student(result)
    return within(_CAP, result, partial(_document, result))


def _document(result: Result, summary: str, cases: list[Listed]) -> str:
    document = {"output": summary, **_AS_TEXT, "stdout_visibility": "hidden"}
    if result.score is None:
        # With neither a score nor tests it is no valid result, and that is an autograder failure.
        return as_json(document)
    tests = [
        {
            "name": case.name,
            "score": round(case.earned, 4),
            "max_score": round(case.points, 4),
            "status": "passed" if case.passed else "failed",
            "output": case.feedback,
            # Gradescope's own hiding would take the verdict away, and the student's total too.
            "visibility": "visible",
        }
        for case in cases
    ]
    extra = {"verdict": result.verdict, "isolation": result.isolation}
    return as_json({"score": result.score, **document, "extra_data": extra, "tests": tests})
