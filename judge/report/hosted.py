"""Write the parts that hosted graders' formats share, all in plain text for a student to read."""

import json

from judge.errors import JudgeError
from judge.grading.explain import result_from
from judge.grading.result import CaseResult, Result, Verdict, first_to_fix
from judge.grading.show import escape_controls, one_line
from judge.language import Text
from judge.problem import Problem
from judge.report.lines import case_lines, failure_lines, plain
from judge.report.phrases import VERDICTS, headline, mistake_sentence


def early_failure_result(problem: Problem, submission: str, error: JudgeError, lang: str) -> Result:
    """Return the result of a judge that failed early. Some platforms take silence for a zero."""
    return result_from(problem, submission, "", lang, [], error.text)


def summary(result: Result) -> str:
    """Return the verdict, the first thing to fix, and the notes."""
    lang, first = result.lang, first_to_fix(result)
    parts = [
        headline(result),
        *(mistake_sentence(mistake).say(lang) for mistake in result.mistakes),
    ]
    if result.message and not (first and first.detail):
        parts.append(result.message)
    elif first:
        title = "" if result.verdict is Verdict.JE else f"{Text('Fix this first').say(lang)}\n"
        parts.append(title + plain(case_lines(first, lang)).rstrip())
    parts += [Text("Note: {note}", note=note).say(lang) for note in result.notes]
    return escape_controls("\n\n".join(parts))


def full_name(case: CaseResult) -> str:
    return one_line(f"{case.group_label}: {case.name}")


def verdict_of(case: CaseResult, lang: str) -> str:
    return f"{case.verdict} ({VERDICTS[case.verdict].say(lang)})"


def cause_of(case: CaseResult, result: Result) -> str:
    """Return why a visible case failed. One that never ran takes the result's message."""
    return "" if case.hidden else escape_controls(case.message or result.message)


def feedback(case: CaseResult, result: Result) -> str:
    """Return the case's verdict and how it failed, or nothing for a case that passed."""
    if case.verdict is Verdict.AC:
        return ""
    told = plain(failure_lines(case, result.lang)) or cause_of(case, result)
    return escape_controls(f"{verdict_of(case, result.lang)}\n{told}".rstrip())


def as_json(document: object) -> str:
    return json.dumps(document, indent=1) + "\n"
