"""Render a result as PrairieLearn's results.json. PrairieLearn escapes every text itself."""

from judge.grading.result import Result, Verdict, for_student
from judge.report.hosted import as_json, feedback, full_name, summary


def render(result: Result) -> str:
    result = for_student(result)
    if result.score is None:
        return as_json({"gradable": False, "message": summary(result)})
    share = result.score / result.max_score if result.max_score else result.verdict is Verdict.AC
    # Only code that never ran is spared its attempt: any other could probe hidden cases for free.
    never_ran = result.message and not any(case.detail for case in result.cases)
    tests = [
        {
            "name": full_name(case),
            "points": case.earned,
            "max_points": case.points,
            "message": feedback(case, result),
        }
        for case in result.cases
    ]
    return as_json(
        {
            "gradable": not never_ran,
            "score": round(float(share), 10),
            "message": summary(result),
            "tests": tests,
        }
    )
