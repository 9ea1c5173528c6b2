"""Name what went wrong for one student, in a form that can be counted across a class."""

import re
from typing import NamedTuple

from judge.language import Text
from judge.language.safe_text import one_line
from judge.report import phrases
from judge.report.fix_list import fix_list
from judge.result.model import CaseResult, Result, Verdict


class Cause(NamedTuple):
    """Holds one thing that went wrong for a student."""

    name: str
    """The same for every student who has it."""
    case: CaseResult | None = None
    """The case that shows it."""
    hint: str = ""


def load_failure(result: Result) -> str | None:
    """Return why a submission did not load, whatever its verdict. None if it did, or after a JE."""
    if result.score is None:
        return None
    return result.message or None


def banned_import(case: CaseResult) -> str | None:
    """Return the library for which a case was refused. Such a case says nothing of its topic."""
    if case.verdict is not Verdict.RV or not case.detail:
        return None
    # Of the rules, only this one quotes a name, and it ends whatever chain of causes led to it.
    quoted: list[str] = re.findall(r'"([^"]+)"', case.detail.outcome)
    return quoted[-1] if quoted else None


def causes_of(result: Result, lang: str) -> list[Cause]:
    """Return a student's distinct causes, the most basic first."""
    if result.score is None:
        return []
    fixes = fix_list(result)
    causes = []
    for item in fixes.items:
        if item.mistake:
            causes.append(Cause(item.mistake, item.case))
        else:
            causes.append(_unnamed(item.case, lang))
    causes += map(Cause, fixes.mistakes)
    if not causes and load_failure(result):
        causes = [Cause(phrases.VERDICTS[Verdict.CE].say(lang))]
    distinct: dict[str, Cause] = {}
    for cause in causes:
        name = one_line(cause.name)
        distinct.setdefault(name, cause._replace(name=name))
    return list(distinct.values())


def _unnamed(case: CaseResult, lang: str) -> Cause:
    """Return the cause of a failure that has no known name, with one made from how it failed."""
    outcome = case.detail.outcome if case.detail else ""
    verdict = phrases.VERDICTS[case.verdict]
    if library := banned_import(case):
        return Cause(Text('a banned import: "{library}"', library=library).say(lang), case)
    if case.verdict is Verdict.RV and outcome:
        return Cause(outcome, case)
    errors = re.findall(r"\b[A-Z]\w{0,40}(?:Error|Exception)\b", outcome)
    if case.verdict is Verdict.RE and errors:
        return Cause(f"{verdict.say(lang)}: {errors[0]}", case)
    if case.verdict is Verdict.WA:
        name = Text(
            'a wrong answer to "{case}" ({group})', case=case.name, group=case.group_label
        ).say(lang)
        return Cause(name, case, case.hint or "")
    return Cause(verdict.say(lang), case)
