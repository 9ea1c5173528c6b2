"""Render a result as Classroom 50's result.json."""

import itertools
import math
import os
from datetime import datetime, timezone
from functools import partial

from judge.report.hosted.size_cap import MEGABYTE, Listed, within
from judge.report.hosted.texts import as_json
from judge.result.model import Result, for_student

_CAP = 10 * MEGABYTE
"""Classroom 50 collects no file of more than 10 MiB."""

_OUTSIDE = "local"
"""Stands for a fact that only the runner knows. It matches no repository."""


def render(result: Result) -> str:
    """Return the text of result.json, or nothing if the judge failed."""
    result = for_student(result)
    if result.score is None:
        # Every valid document has a score. An autograder reports its failure by its exit status.
        return ""
    has_parts = any(case.share not in (0, 1) for case in result.cases)
    worths = _whole_numbers([case.points for case in result.cases], has_parts)
    scores = [round(worth * case.share) for case, worth in zip(result.cases, worths, strict=True)]
    return within(_CAP, result, partial(_document, result.problem, scores, worths))


def _document(
    problem: str, scores: list[int], worths: list[int], summary: str, cases: list[Listed]
) -> str:
    tests = [
        {
            "test-name": case.name,
            "passed": case.passed,
            "score": sum(scores[index] for index in case.indices),
            "max-score": sum(worths[index] for index in case.indices),
            "output": case.feedback,
        }
        for case in cases
    ]
    # The schema allows extra keys on a test only.
    tests[0]["summary"] = summary
    return as_json(
        {
            "schema": "classroom50/result/v1",
            **_repository_facts(problem),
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
    """Return the fields about the submission, from the variables that the runner sets."""
    setting = os.environ.get
    kind = setting("ASSIGNMENT_TYPE", "")
    if kind not in ("group", "team"):
        kind = "individual"
    commit = setting("COMMIT_URL") or _OUTSIDE
    return {
        "classroom": setting("CLASSROOM") or _OUTSIDE,
        "assignment": setting("ASSIGNMENT") or problem,
        "assignment_type": kind,
        "owner": setting("OWNER") or setting("USERNAME") or _OUTSIDE,
        "submission": "submit/" + (setting("SUBMISSION_TAG") or _OUTSIDE).removeprefix("submit/"),
        "commit": commit,
        "release": setting("RELEASE_URL") or _OUTSIDE,
        "review": setting("REVIEW_URL") or commit,
        # The runner replaces it with the commit's own date.
        "datetime": datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ"),
    }
