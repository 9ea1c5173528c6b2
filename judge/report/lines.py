"""Build the report as lines of styled pieces. A terminal colours them; other formats join them."""

from collections.abc import Iterator

from judge.language import Text
from judge.report import phrases
from judge.report.fix_list import FixList, Item, fix_list
from judge.result.model import CaseResult, Detail, Result, Verdict, groups_of

Line = list[tuple[str, str]]
"""Pieces of text, each with a style that rich knows."""

VERBATIM = "none"
"""The style of a line to be copied, which a terminal must not wrap."""

_MOST_LISTED = 12
_WIDTH = 96
_MARK_STYLES = {"✓": "green", "✗": "red", "!": "yellow"}


def plain(lines: list[Line]) -> str:
    return "".join("".join(text for text, _ in line).rstrip() + "\n" for line in lines)


def report_lines(result: Result, *, for_command: bool = True) -> list[Line]:
    lang, passed = result.lang, result.verdict is Verdict.AC
    lines: list[Line] = [[(result.title, "bold"), (f"  {result.submission}", "")], []]
    fixes = fix_list(result)
    if not result.message or fixes.items or fixes.unjudged:
        lines += [*_groups(result), []]
    lines += fix_lines(result)
    if for_command and any(item.folded or item.is_brief for item in fixes.items):
        tip = Text("To see every failed case, add --format html > report.html and open that file.")
        lines += [*block(tip.say(lang), "", "dim"), []]
    for note in result.notes:
        lines += block(Text("Note: {note}", note=note).say(lang), "", "yellow")
    return [*lines, [(phrases.headline(result), "bold green" if passed else "bold red")]]


def _groups(result: Result) -> Iterator[Line]:
    groups = groups_of(result)
    width = max((len(group.label) for group in groups), default=0)
    for group in groups:
        mark = phrases.mark(group)
        score = f"{phrases.points(group.score):>6} / {phrases.points(group.max_score):<5}"
        shown = score if result.score is not None else ""
        yield [
            (f"  {mark} ", _MARK_STYLES[mark]),
            (f"{group.label:<{width}} {shown}", ""),
            (f" {phrases.tally(group).say(result.lang)}", "dim"),
        ]


def fix_lines(result: Result) -> list[Line]:
    """Return what there is to fix, with an empty line after each paragraph."""
    fixes = fix_list(result)
    paragraphs = list(filter(None, _paragraphs(fixes, result.lang)))
    paragraphs = paragraphs or ([block(result.message, "", "red")] if result.message else [])
    return [line for paragraph in paragraphs for line in (*paragraph, [])]


def _paragraphs(fixes: FixList, lang: str) -> Iterator[list[Line]]:
    if fixes.unjudged:
        first, *others = fixes.unjudged
        more = phrases.more_unjudged(len(others)).say(lang) if others else ""
        yield case_lines(first, lang) + block(more, "  ", "dim")
    yield [_mistake_line(mistake, lang) for mistake in fixes.mistakes]
    headings = {1: Text("Fix this first"), 2: Text("Then fix these")}
    for item in (item for item in fixes.items if not item.is_brief):
        heading = headings[item.number].say(lang) if item.number in headings else ""
        lines = _item_lines(item, lang)
        lines = _numbered(item.number, lines) if len(fixes.items) > 1 else lines
        yield block(heading, "", "bold") + lines
    yield _brief_lines([item for item in fixes.items if item.is_brief], lang)
    yield _unseen_lines(fixes, lang)


def _item_lines(item: Item, lang: str) -> list[Line]:
    lines = [_mistake_line(item.mistake, lang)] if item.mistake else []
    if item.shown_under:
        lines.append(_title(item.case, lang))
        lines += block(phrases.same_case(item.shown_under).say(lang), "  ", "")
    else:
        lines += case_lines(item.case, lang)
    if item.folded:
        lines += block(phrases.more_cases(len(item.folded)).say(lang), "  ", "dim")
    return lines


def _numbered(number: int, lines: list[Line]) -> list[Line]:
    label = f"{number}. "
    return [[(label, "bold"), *lines[0]], *([(" " * len(label), ""), *x] for x in lines[1:])]


def _brief_lines(items: list[Item], lang: str) -> list[Line]:
    """Return a line for each named item, and for the first of the others."""
    listed = [item for at, item in enumerate(items) if item.mistake or at < _MOST_LISTED]
    lines: list[Line] = []
    for item in listed:
        line = _mistake_line(item.mistake, lang) if item.mistake else _title(item.case, lang)
        lines += _numbered(item.number, [line])
    return lines + _and_more(len(items) - len(listed), lang)


def _unseen_lines(fixes: FixList, lang: str) -> list[Line]:
    """Return the sums of the hidden and the skipped cases."""
    lines: list[Line] = []
    if fixes.hidden:
        lines += block(phrases.hidden_failures(fixes.hidden).say(lang), "", "")
    # Where only hidden cases fail, their names are all that a student has to go on.
    if all(item.case.hidden for item in fixes.items):
        lines += ([("  ", ""), *_title(case, lang)] for case in fixes.hidden[:_MOST_LISTED])
        lines += _and_more(len(fixes.hidden) - _MOST_LISTED, lang)
    if fixes.skipped:
        lines += block(phrases.skipped_cases(len(fixes.skipped)).say(lang), "", "")
    return lines


def _and_more(count: int, lang: str) -> list[Line]:
    return block(Text("and {count} more", count=count).say(lang), "  ", "dim") if count > 0 else []


def _mistake_line(mistake: str, lang: str) -> Line:
    return [(phrases.mistake_sentence(mistake).say(lang), "bold yellow")]


def _title(case: CaseResult, lang: str) -> Line:
    name = f"{case.group_label}: {case.name}"
    return [("✗ ", "red"), (name, "bold"), (f"  {phrases.verdict_of(case, lang)}", "dim")]


def case_lines(case: CaseResult, lang: str) -> list[Line]:
    return [_title(case, lang), *failure_lines(case, lang)]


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
        lines += [[(f"  {phrases.where(place, lang)}", "dim")], [(f"    {place.code}", "")]]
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


def block(text: str, indent: str, style: str) -> list[Line]:
    return [[(indent + line, style)] for line in text.split("\n")] if text else []
