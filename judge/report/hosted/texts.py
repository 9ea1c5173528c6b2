"""Write the parts that hosted graders' formats share, all in plain text for a student to read."""

import json

from judge.language import Text
from judge.language.safe_text import escape_controls, one_line
from judge.report.lines import failure_lines, fix_lines, plain
from judge.report.phrases import headline, verdict_of
from judge.result.model import CaseResult, Result, Verdict


def summary(result: Result) -> str:
    """Return the verdict, the things to fix, and the notes."""
    notes = (Text("Note: {note}", note=note).say(result.lang) for note in result.notes)
    parts = [headline(result), plain(fix_lines(result)).rstrip(), *notes]
    return escape_controls("\n\n".join(filter(None, parts)))


def full_name(case: CaseResult) -> str:
    """Return the case's name, after that of its group."""
    return one_line(f"{case.group_label}: {case.name}")


def cause_of(case: CaseResult, result: Result) -> str:
    """Return why a visible case failed. One that never ran takes the result's message."""
    if case.hidden:
        return ""
    return escape_controls(case.message or result.message)


def feedback(case: CaseResult, result: Result) -> str:
    """Return the case's verdict and how it failed, or nothing for a case that passed."""
    if case.verdict is Verdict.AC:
        return ""
    told = plain(failure_lines(case, result.lang)) or cause_of(case, result)
    return escape_controls(f"{verdict_of(case, result.lang)}\n{told}".rstrip())


def as_json(document: object) -> str:
    return json.dumps(document, indent=1) + "\n"
