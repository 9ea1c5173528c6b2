"""Render a result as Classroom 50's result.json."""

import itertools
import math
import os
from datetime import datetime, timezone

from judge.grading.result import Result, Verdict, for_student
from judge.report.hosted import as_json, feedback, full_name, summary

_OUTSIDE = "local"
"""Stands for a fact that only the runner knows. It matches no repository."""


def render(result: Result) -> str:
    result = for_student(result)
    if result.score is None:
        # Every valid document has a score. An autograder reports its failure by its exit status.
        return ""
    worths = _whole_numbers(
        [case.points for case in result.cases], any(c.share % 1 for c in result.cases)
    )
    scores = [round(w * c.share) for c, w in zip(result.cases, worths, strict=True)]
    tests = [
        {
            "test-name": full_name(case),
            "passed": case.verdict is Verdict.AC,
            "score": score,
            "max-score": worth,
            "output": feedback(case, result),
        }
        for case, score, worth in zip(result.cases, scores, worths, strict=True)
    ]
    # The schema allows extra keys on a test only.
    tests[0]["summary"] = summary(result)
    return as_json(
        {
            "schema": "classroom50/result/v1",
            **_repository_facts(result.problem),
            "score": sum(scores),
            "max-score": sum(worths),
            "tests": tests,
        }
    )


def _whole_numbers(points: list[float], has_parts: bool) -> list[int]:
    """Return the points as integers.

    They stay as they are if all are whole and earned whole. Otherwise they are in hundredths,
    or in a finer unit until no case is worth nothing.
    """
    are_whole = all(math.isclose(worth, round(worth)) for worth in points)
    scale = 1 if are_whole and not has_parts else 100
    while any(0 < worth * scale < 1 - 1e-9 for worth in points):
        scale *= 10
    # Rounding the running total keeps each group's sum, and the whole.
    marks = [round(so_far * scale) for so_far in itertools.accumulate(points, initial=0.0)]
    return [after - before for before, after in itertools.pairwise(marks)]


def _repository_facts(problem: str) -> dict[str, str]:
    setting = os.environ.get
    kind, commit = setting("ASSIGNMENT_TYPE", ""), setting("COMMIT_URL") or _OUTSIDE
    return {
        "classroom": setting("CLASSROOM") or _OUTSIDE,
        "assignment": setting("ASSIGNMENT") or problem,
        "assignment_type": kind if kind in ("group", "team") else "individual",
        "owner": setting("OWNER") or setting("USERNAME") or _OUTSIDE,
        "submission": "submit/" + (setting("SUBMISSION_TAG") or _OUTSIDE).removeprefix("submit/"),
        "commit": commit,
        "release": setting("RELEASE_URL") or _OUTSIDE,
        "review": setting("REVIEW_URL") or commit,
        # The runner replaces it with the commit's own date.
        "datetime": datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
    }
