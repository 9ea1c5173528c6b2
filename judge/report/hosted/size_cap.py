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
_LONGEST_SUMMARY = 20_000
_LONGEST_FEEDBACK = 4_000
_LONGEST_LINE = 1_000
_LONGEST_NAME = 200


class Listed(NamedTuple):
    """Stands for one case in a document, or for all the cases that there was no room to list."""

    name: str
    verdict: str
    feedback: str
    passed: bool
    points: float
    earned: float
    indices: list[int]
    """Where the cases that it stands for are in the result."""
    cause: str = ""
    """Why it failed, in one sentence."""


def within(
    cap: int, result: Result, write: Callable[[str, list[Listed]], str], lists_all: bool = False
) -> str:
    """Return the fullest document of at most `cap` bytes that `write` makes of a summary and cases.

    Long texts lose their middles first. Then the least useful cases lose their feedback, and last
    they are summed up as one, unless `lists_all` is set.
    """
    summary_text = _shortened(summary(result), _LONGEST_SUMMARY)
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
    document = write(summary_text, whole)
    if len(document.encode()) <= cap:
        return document
    note = Text("This report was shortened to fit the platform. The score counts every case.")
    for cases in _shorter_lists(whole, result, lists_all):
        document = write(f"{summary_text}\n\n{note.say(result.lang)}", cases)
        if len(document.encode()) <= cap:
            break
    return document


def _shorter_lists(whole: list[Listed], result: Result, lists_all: bool) -> Iterator[list[Listed]]:
    """Yield ever shorter lists of the cases."""
    cases = [_with_short_texts(whole[index]) for index in _most_useful_first(result)]
    bare = [_without_feedback(case) for case in cases]
    for count in _halves(len(cases)):
        yield _in_order(cases[:count] + bare[count:])
    if lists_all:
        return
    cases[_FEWEST_CASES:] = bare[_FEWEST_CASES:]
    for count in list(_halves(len(cases)))[1:]:
        yield [*_in_order(cases[:count]), _summed(cases[count:], result.lang)]


def _most_useful_first(result: Result) -> list[int]:
    """Return the cases' indices: failed before passed, visible before hidden, and then by fix."""
    fix_numbers = {fix.cases[0]: number for number, fix in enumerate(result.fixes)}

    def rank(index: int) -> tuple[bool, bool, int]:
        case = result.cases[index]
        return case.verdict is Verdict.AC, case.hidden, fix_numbers.get(index, len(result.fixes))

    return sorted(range(len(result.cases)), key=rank)


def _with_short_texts(case: Listed) -> Listed:
    return case._replace(
        name=short_name(case.name),
        feedback=_shortened(case.feedback, _LONGEST_FEEDBACK),
        cause=_without_middle(case.cause, _LONGEST_LINE),
    )


def _without_feedback(case: Listed) -> Listed:
    return case._replace(feedback="" if case.passed else case.verdict, cause="")


def _halves(count: int) -> Iterator[int]:
    """Yield the count, its half and so on, down to the fewest cases that keep their feedback."""
    while count > _FEWEST_CASES:
        yield count
        count //= 2
    yield _FEWEST_CASES


def _in_order(cases: list[Listed]) -> list[Listed]:
    return sorted(cases, key=lambda case: case.indices)


def _summed(cases: list[Listed], lang: str) -> Listed:
    """Return one entry that stands for all of these cases."""
    failed = sum(not case.passed for case in cases)
    name = Text("The other cases: {count}", count=len(cases)).say(lang)
    verdict = ""
    if failed:
        verdict = Text("Not passed: {count}", count=failed).say(lang)
    return Listed(
        name=name,
        verdict=verdict,
        feedback=verdict,
        passed=not failed,
        points=total(case.points for case in cases),
        earned=total(case.earned for case in cases),
        indices=[case.indices[0] for case in cases],
    )


def short_name(name: str) -> str:
    """Return the name, without its middle if it is very long."""
    return _without_middle(name, _LONGEST_NAME)


def _shortened(text: str, most: int) -> str:
    """Return at most `most` characters, taking the middles out of long lines first."""
    if len(text) <= most:
        return text
    lines = (_without_middle(line, _LONGEST_LINE) for line in text.split("\n"))
    return _without_middle("\n".join(lines), most)


def _without_middle(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 4]} … {text[-most // 5 :]}"
