"""Render a result as Gradescope's results.json."""

from judge.grading.result import Result, Verdict, for_student
from judge.report.hosted import as_json, feedback, full_name, summary

# Left to its default, the top-level output is rendered as HTML.
_AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")


def render(result: Result) -> str:
    result = for_student(result)
    document = {"output": summary(result), **_AS_TEXT, "stdout_visibility": "hidden"}
    if result.score is None:
        # With neither a score nor tests it is no valid result, and that is an autograder failure.
        return as_json(document)
    tests = [
        {
            "name": full_name(case),
            "score": round(case.earned, 4),
            "max_score": round(case.points, 4),
            "status": "passed" if case.verdict is Verdict.AC else "failed",
            "output": feedback(case, result),
            # Gradescope's own hiding would take the verdict away, and the student's total too.
            "visibility": "visible",
        }
        for case in result.cases
    ]
    extra = {"verdict": result.verdict, "isolation": result.isolation}
    return as_json({"score": result.score, **document, "extra_data": extra, "tests": tests})
