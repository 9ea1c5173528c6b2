"""Build the phrases that several renderers share."""

from collections import Counter

from judge.language import Text
from judge.result.model import CaseResult, Group, Place, Result, Verdict, line_place

VERDICTS = {
    Verdict.AC: Text("accepted"),
    Verdict.WA: Text("wrong answer"),
    Verdict.TLE: Text("time limit exceeded"),
    Verdict.MLE: Text("memory limit exceeded"),
    Verdict.OLE: Text("too much output"),
    Verdict.RE: Text("runtime error"),
    Verdict.CE: Text("could not be loaded"),
    Verdict.RV: Text("uses something that is not allowed"),
    Verdict.SKIP: Text("skipped"),
    Verdict.JE: Text("the judge failed; this is not your fault, and not a score"),
}


def points(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def is_withheld(group: Group) -> bool:
    """Return whether cases of the group pass and earn nothing, since a required group failed."""
    return any(case.verdict is Verdict.AC and not case.share for case in group.cases)


def mark(group: Group) -> str:
    if group.passed < len(group.cases):
        return "✗"
    return "!" if is_withheld(group) else "✓"


def tally(group: Group) -> Text:
    count = Text("{passed} of {total} cases", passed=group.passed, total=len(group.cases))
    if is_withheld(group):
        return Text("{count}, but no points yet: see the note", count=count)
    return count


def more_cases(count: int) -> Text:
    if count == 1:
        return Text("This may explain 1 more failed case.")
    return Text("This may explain {count} more failed cases.", count=count)


def same_case(number: int) -> Text:
    return Text("Its case is shown under item {number}.", number=number)


def more_unjudged(count: int) -> Text:
    return Text("Other cases that could not be judged: {count}.", count=count)


def hidden_failures(cases: list[CaseResult]) -> Text:
    counts = Counter(case.verdict for case in cases)
    verdicts = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    return Text("Hidden cases that also fail: {verdicts}.", verdicts=verdicts)


def skipped_cases(count: int) -> Text:
    return Text("Cases not run, after two in their group ran out of time: {count}.", count=count)


def mistake_sentence(mistake: str) -> Text:
    return Text("This looks like a known mistake: {mistake}", mistake=mistake)


def verdict_of(graded: CaseResult | Result, lang: str) -> str:
    return f"{graded.verdict} ({VERDICTS[graded.verdict].say(lang)})"


def score_of(graded: Group | Result) -> str:
    return "" if graded.score is None else f"{points(graded.score)} / {points(graded.max_score)}"


def headline(result: Result) -> str:
    return f"{verdict_of(result, result.lang)}  {score_of(result)}".rstrip()


def where(place: Place, lang: str) -> str:
    at = line_place(place.file, place.cell, place.line)
    if place.function.startswith("<"):
        return at.say(lang)
    return Text("{place}, in {function}", place=at, function=place.function).say(lang)
