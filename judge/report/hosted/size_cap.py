"""Shorten a hosted grader's document until it is within the platform's cap. No score changes."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.language import Text
from judge.report.hosted.texts import cause_of, feedback, full_name, summary
from judge.report.phrases import verdict_of
from judge.result.model import Result, Verdict, total

MEGABYTE = 1_000_000

# JSON spends up to 12 bytes on a character, so the shortest form is always under a megabyte.
_FEWEST_CASES = 10
_SUMMARY, _FEEDBACK, _LINE, _NAME = 20_000, 4_000, 1_000, 200


class Listed(NamedTuple):
    """Stands for one case in a document, or for all the cases that there was no room to list."""

    name: str
    verdict: str
    feedback: str
    passed: bool
    points: float
    earned: float
    indices: list[int]
    cause: str = ""


def within(
    cap: int, result: Result, write: Callable[[str, list[Listed]], str], lists_all: bool = False
) -> str:
    """Return the fullest document of at most `cap` bytes that `write` makes of a summary and cases.

    Long texts lose their middles first. Then the least useful cases lose their feedback, and last
    they are summed up as one, unless `lists_all` is set.
    """
    said = _shortened(summary(result), _SUMMARY)
    whole = [
        Listed(
            full_name(case),
            verdict_of(case, result.lang),
            feedback(case, result),
            case.verdict is Verdict.AC,
            case.points,
            case.earned,
            [index],
            cause_of(case, result),
        )
        for index, case in enumerate(result.cases)
    ]
    if len((document := write(said, whole)).encode()) <= cap:
        return document
    note = Text("This report was shortened to fit the platform. The score counts every case.")
    for cases in _shorter_lists(whole, result, lists_all):
        document = write(f"{said}\n\n{note.say(result.lang)}", cases)
        if len(document.encode()) <= cap:
            break
    return document


def _shorter_lists(whole: list[Listed], result: Result, lists_all: bool) -> Iterator[list[Listed]]:
    shown = {fix.cases[0]: at for at, fix in enumerate(result.fixes)}
    useful = sorted(
        range(len(whole)),
        key=lambda i: (whole[i].passed, result.cases[i].hidden, shown.get(i, len(result.fixes))),
    )
    cases = [
        case._replace(
            name=short_name(case.name),
            feedback=_shortened(case.feedback, _FEEDBACK),
            cause=_without_middle(case.cause, _LINE),
        )
        for case in (whole[index] for index in useful)
    ]
    bare = [case._replace(feedback="" if case.passed else case.verdict, cause="") for case in cases]
    for count in _halves(len(cases)):
        yield _in_order(cases[:count] + bare[count:])
    if lists_all:
        return
    cases[_FEWEST_CASES:] = bare[_FEWEST_CASES:]
    for count in list(_halves(len(cases)))[1:]:
        yield [*_in_order(cases[:count]), _summed(cases[count:], result.lang)]


def _halves(count: int) -> Iterator[int]:
    while count > _FEWEST_CASES:
        yield count
        count //= 2
    yield _FEWEST_CASES


def _in_order(cases: list[Listed]) -> list[Listed]:
    return sorted(cases, key=lambda case: case.indices)


def _summed(cases: list[Listed], lang: str) -> Listed:
    failed = sum(not case.passed for case in cases)
    name = Text("The other cases: {count}", count=len(cases)).say(lang)
    verdict = Text("Not passed: {count}", count=failed).say(lang) if failed else ""
    points, earned = total(c.points for c in cases), total(c.earned for c in cases)
    return Listed(name, verdict, verdict, not failed, points, earned, [c.indices[0] for c in cases])


def short_name(name: str) -> str:
    return _without_middle(name, _NAME)


def _shortened(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    lines = (_without_middle(line, _LINE) for line in text.split("\n"))
    return _without_middle("\n".join(lines), most)


def _without_middle(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most * 3 // 4]} … {text[-most // 5 :]}"
