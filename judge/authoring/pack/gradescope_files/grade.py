"""Grade submission/ into results/results.json. Only instructors see what this prints.

When the judge fails it writes no file, which Gradescope shows as a failure of the autograder.
"""

import logging
import os
import sys
from pathlib import Path

from judge.errors import Exit, Failure, JudgeError
from judge.grading.grader import Grader
from judge.report.hosted import gradescope
from judge.report.phrases import headline
from judge.result.model import Verdict
from judge.saving import save_all

SOURCE, SUBMISSION, RESULTS = Path("source"), Path("submission"), Path("results")


def grade(lang: str, isolation: str | None) -> None:
    heads = (SOURCE / "problem").rglob("problem.yaml")
    problem = min(heads, key=lambda head: len(head.parts))
    # The container sees all its host's cores, but has a share of one, and memory for one case.
    with Grader(
        problem, lang, isolation, for_marks=True, private=[SOURCE, RESULTS], jobs=1
    ) as grader:
        result = grader.grade(SUBMISSION, show_hidden=True)
    if result.verdict is Verdict.JE:
        broken = [case for case in result.cases if case.verdict is Verdict.JE]
        raise JudgeError("\n".join(f"{case.name}: {case.message}" for case in broken))
    save_all({RESULTS / "results.json": gradescope.render(result).encode()})
    print(f"{headline(result)}  isolation: {result.isolation}", file=sys.stderr)


if __name__ == "__main__":
    logging.basicConfig()
    try:
        grade(sys.argv[1], os.environ.get("JUDGE_ISOLATION") or None)
    except Failure as failure:
        print(f"Not graded. {failure.say('en')}", file=sys.stderr)
        sys.exit(Exit.JUDGE)
