"""Render a result as Autolab's feedback, whose last line is the score."""

import json

from judge.grading.result import Result, Verdict, first_to_fix, for_student
from judge.report.hosted import feedback, full_name, summary
from judge.report.phrases import headline


def render(result: Result) -> str:
    result = for_student(result)
    first = first_to_fix(result)
    parts = [summary(result)]
    if result.score is not None and not result.message:
        others = (c for c in result.cases if c.verdict is not Verdict.AC and c is not first)
        parts += [f"✗ {full_name(case)}  {feedback(case, result)}" for case in others]
    # Autolab reads the last line but one as layout if it is JSON, so that is never a student's.
    if parts != [headline(result)]:
        parts.append(headline(result))
    # Autolab writes a zero when it finds no scores. A null leaves the score blank.
    scores = json.dumps({"scores": {result.problem: result.score}})
    return "\n\n".join(parts) + f"\n{scores}\n"
