"""Build the report as lines of styled pieces. A terminal colours them; other formats join them."""

from collections.abc import Iterator

from judge.grading.result import CaseResult, Detail, Result, Verdict, first_to_fix, groups_of
from judge.language import Text
from judge.report.phrases import VERDICTS, headline, mistake_sentence, points, tally, where

Line = list[tuple[str, str]]
"""Pieces of text, each with a style that rich knows."""

VERBATIM = "none"
"""The style of a line to be copied, which a terminal must not wrap."""

_MOST_LISTED = 12
_WIDTH = 96


def plain(lines: list[Line]) -> str:
    return "".join("".join(text for text, _ in line).rstrip() + "\n" for line in lines)


def report_lines(result: Result, *, for_command: bool = True) -> list[Line]:
    lang, passed = result.lang, result.verdict is Verdict.AC
    lines: list[Line] = [[(result.title, "bold"), (f"  {result.submission}", "")], []]
    first = first_to_fix(result)
    if result.message and not (first and first.detail):
        lines += [*block(result.message, "", "red"), []]
    else:
        lines += [*_groups(result), []]
        if result.mistakes:
            lines += [
                *(
                    block(mistake_sentence(m).say(lang), "", "bold yellow")[0]
                    for m in result.mistakes
                ),
                [],
            ]
        if first:
            lines += [[(Text("Fix this first").say(lang), "bold")], *case_lines(first, lang), []]
            lines += _others(result, first, for_command) if not result.message else []
    for note in result.notes:
        lines += block(Text("Note: {note}", note=note).say(lang), "", "yellow")
    isolation = Text("isolation: {level}", level=result.isolation).say(lang)
    lines.append(
        [(headline(result), "bold green" if passed else "bold red"), (f"  {isolation}", "dim")]
    )
    return lines


def _groups(result: Result) -> Iterator[Line]:
    groups = groups_of(result)
    width = max((len(group.label) for group in groups), default=0)
    for group in groups:
        mark = ("  ✓ ", "green") if group.passed == len(group.cases) else ("  ✗ ", "red")
        score = f"{points(group.score):>6} / {points(group.max_score):<5}"
        count = tally(group)
        shown = score if result.score is not None else ""
        yield [mark, (f"{group.label:<{width}} {shown}", ""), (f" {count.say(result.lang)}", "dim")]


def case_lines(case: CaseResult, lang: str) -> list[Line]:
    verdict = f"  {case.verdict} ({VERDICTS[case.verdict].say(lang)})"
    title: Line = [("✗ ", "red"), (f"{case.group_label}: {case.name}", "bold"), (verdict, "dim")]
    return [title, *failure_lines(case, lang)]


def failure_lines(case: CaseResult, lang: str) -> list[Line]:
    if case.detail is None:
        hidden = Text("This case is hidden, so only its verdict is shown.").say(lang)
        return block(hidden if case.hidden else case.message, "  ", "")
    detail = case.detail
    lines = [*_data(detail)]
    for step in detail.steps:
        lines += block(step, "    ", "")
    outcome = detail.outcome if detail.steps else case.message
    if detail.steps and len(lines[-1][0][0] + outcome) < _WIDTH and "\n" not in outcome:
        lines[-1].append((f"   {outcome}", "bold red"))
    else:
        lines += block(outcome, "      " if detail.steps else "    ", "bold red")
    for place in detail.trace:
        lines += [[(f"  {where(place, lang)}", "dim")], [(f"    {place.code}", "")]]
    if detail.prints:
        lines.append([(f"  {Text('Your code printed:').say(lang)}", "dim")])
        lines += block(detail.prints, "    | ", "")
    return lines + block(case.hint or "", "  ", "yellow")


def _data(detail: Detail) -> Iterator[Line]:
    row = ""
    for name, value in detail.data.items():
        item = f"{name} = {value}"
        if row and len(row + item) > _WIDTH - 8:
            yield [(f" {row}", "cyan")]
            row = ""
        row += f"   {item}"
    if row:
        yield [(f" {row}", "cyan")]


def _others(result: Result, first: CaseResult, for_command: bool) -> list[Line]:
    others = [c for c in result.cases if c.verdict is not Verdict.AC and c is not first]
    if not others:
        return []
    lines: list[Line] = [[(Text("Also failing").say(result.lang), "bold")]]
    for case in others[:_MOST_LISTED]:
        lines.append([(f"  {case.verdict:<4} ", "red"), (f"{case.group_label}: {case.name}", "")])
    if len(others) > _MOST_LISTED:
        more = Text("and {count} more", count=len(others) - _MOST_LISTED)
        lines.append([(f"  {more.say(result.lang)}", "dim")])
    tip = Text("To look at one of them, add --case and a part of its name.")
    if for_command:
        lines.append([(f"  {tip.say(result.lang)}", "dim")])
    return [*lines, []]


def block(text: str, indent: str, style: str) -> list[Line]:
    return [[(indent + line, style)] for line in text.split("\n")] if text else []
