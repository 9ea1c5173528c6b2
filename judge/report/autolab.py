"""Render a result as Autolab's feedback, whose last line is the score."""

import json

from judge.grading.result import Result, Verdict, for_student
from judge.language import Text
from judge.report.hosted import full_name, summary
from judge.report.phrases import headline, verdict_of


def render(result: Result) -> str:
    result = for_student(result)
    parts = [summary(result)]
    failed = [case for case in result.cases if case.verdict is not Verdict.AC]
    if len(failed) > 1 and result.score is not None and not result.message:
        names = (f"✗ {full_name(case)}  {verdict_of(case, result.lang)}" for case in failed)
        parts.append("\n".join([Text("All the failed cases").say(result.lang), *names]))
    # Autolab reads the last line but one as layout if it is JSON, so that is never a student's.
    if parts != [headline(result)]:
        parts.append(headline(result))
    # Autolab writes a zero when it finds no scores. A null leaves the score blank.
    scores = json.dumps({"scores": {result.problem: result.score}})
    return "\n\n".join(parts) + f"\n{scores}\n"
