"""Build the phrases that several renderers share."""

from judge.grading.result import Group, Place, Result, Verdict
from judge.language import Text
from judge.submission.program import Source

VERDICTS = {
    Verdict.AC: Text("accepted"),
    Verdict.WA: Text("wrong answer"),
    Verdict.TLE: Text("time limit exceeded"),
    Verdict.MLE: Text("memory limit exceeded"),
    Verdict.OLE: Text("too much output"),
    Verdict.RE: Text("runtime error"),
    Verdict.CE: Text("could not be loaded"),
    Verdict.RV: Text("uses a library that is not allowed"),
    Verdict.SKIP: Text("skipped"),
    Verdict.JE: Text("the judge failed; this is not your fault, and not a score"),
}


def points(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".")


def tally(group: Group) -> Text:
    return Text("{passed} of {total} cases", passed=group.passed, total=len(group.cases))


def mistake_sentence(mistake: str) -> Text:
    return Text("This looks like a known mistake: {mistake}", mistake=mistake)


def headline(result: Result) -> str:
    verdict = f"{result.verdict} ({VERDICTS[result.verdict].say(result.lang)})"
    if result.score is None:
        return verdict
    return f"{verdict}  {points(result.score)} / {points(result.max_score)}"


def where(place: Place, lang: str) -> str:
    at = Source(place.file, place.cell, "").place(place.line)
    if place.function.startswith("<"):
        return at.say(lang)
    return Text("{place}, in {function}", place=at, function=place.function).say(lang)
