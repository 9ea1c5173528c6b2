"""Grades submission/ into results/results.json. Only instructors see what it prints.

When the judge fails it writes no file, which Gradescope shows as a failure of the autograder.
"""

import os
import sys
from pathlib import Path

from judge.errors import Exit, Failure, JudgeError
from judge.grading.evaluator import Evaluator
from judge.grading.grader import exposure
from judge.grading.result import Verdict
from judge.problem import load_problem
from judge.report import gradescope
from judge.report.phrases import headline
from judge.sandbox.sandbox import Sandbox
from judge.saving import save_all
from judge.submission.handin import read_hand_in

SOURCE, SUBMISSION, RESULTS = Path("source"), Path("submission"), Path("results")


def grade(lang: str, isolation: str | None) -> None:
    heads = (SOURCE / "problem").rglob("problem.yaml")
    problem = load_problem(min(heads, key=lambda head: len(head.parts)))
    with Sandbox(problem.imports, isolation) as sandbox:
        if sandbox.level == "none" and not isolation:
            raise JudgeError(f"{sandbox.warning} A submission could read the answers.")
        for path in sandbox.exposed([SOURCE, RESULTS]):
            raise JudgeError(exposure(path))
        # The container sees all its host's cores, but has a share of one, and memory for one case.
        result = Evaluator(problem, sandbox, lang, jobs=1).grade(read_hand_in(SUBMISSION))
    if result.verdict is Verdict.JE:
        causes = (f"{c.name}: {c.message}" for c in result.cases if c.verdict is Verdict.JE)
        raise JudgeError("\n".join(causes))
    save_all({RESULTS / "results.json": gradescope.render(result).encode()})
    print(f"{headline(result)}  isolation: {result.isolation}", file=sys.stderr)


if __name__ == "__main__":
    try:
        grade(sys.argv[1], os.environ.get("JUDGE_ISOLATION") or None)
    except Failure as failure:
        print(f"Not graded. {failure.say('en')}", file=sys.stderr)
        sys.exit(Exit.JUDGE)
