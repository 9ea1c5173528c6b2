"""Arrange a result's failures as the list that every report shows, each cause once."""

from typing import NamedTuple

from msgspec.structs import replace

from judge.result.model import CaseResult, Fix, Result, Verdict, first_to_fix

_MOST_IN_FULL = 8


class Item(NamedTuple):
    """Holds one thing to fix."""

    number: int
    mistake: str | None
    case: CaseResult
    folded: list[CaseResult]
    """The other cases that it explains."""
    shown_under: int | None = None
    """The number of an earlier item that has the same case."""

    @property
    def is_brief(self) -> bool:
        return self.number > _MOST_IN_FULL


class FixList(NamedTuple):
    unjudged: list[CaseResult]
    """The cases on which the judge itself failed."""
    mistakes: list[str]
    """The known mistakes that belong to no item, as in a result from version 0.1."""
    items: list[Item]
    hidden: list[CaseResult]
    """The failed hidden cases that are in no item."""
    skipped: list[CaseResult]


def fix_list(result: Result) -> FixList:
    if result.message:
        # Nothing loaded, so all the cases fail alike.
        first = first_to_fix(result)
        cases = [first] if first and first.detail else []
        if result.verdict is Verdict.JE or not cases:
            return FixList(cases, [], [], [], [])
        return FixList([], result.mistakes, [Item(1, None, c, []) for c in cases], [], [])
    failed = {
        index: case
        for index, case in enumerate(result.cases)
        if case.verdict not in (Verdict.AC, Verdict.SKIP, Verdict.JE)
    }
    fixes = [
        Fix(indices, fix.mistake)
        for fix in result.fixes
        if (indices := [index for index in fix.cases if index in failed])
    ]
    listed = {index for fix in fixes for index in fix.cases}
    fixes += _alike({i: case for i, case in failed.items() if i not in listed and not case.hidden})
    hidden = [index for index, case in failed.items() if case.hidden and index not in listed]
    if hidden and not fixes:
        fixes = [Fix([hidden.pop(0)])]
    items = _numbered(fixes, result)
    return FixList(
        [case for case in result.cases if case.verdict is Verdict.JE],
        [name for name in result.mistakes if all(item.mistake != name for item in items)],
        items,
        [failed[index] for index in hidden],
        [case for case in result.cases if case.verdict is Verdict.SKIP],
    )


def _numbered(fixes: list[Fix], result: Result) -> list[Item]:
    names: dict[int | None, str] = dict(enumerate(result.mistakes))
    shown: dict[int, int] = {}
    items = []
    for number, fix in enumerate(fixes, 1):
        case, *folded = (result.cases[index] for index in fix.cases)
        if not result.fixes:
            # Such a result has every case's hint, whether or not it fits what happened.
            folded = [replace(each, hint=None) for each in folded]
        items.append(Item(number, names.get(fix.mistake), case, folded, shown.get(fix.cases[0])))
        shown.setdefault(fix.cases[0], number)
    return items


def _alike(cases: dict[int, CaseResult]) -> list[Fix]:
    """Return fixes for cases that were stored with none, by what the cases themselves show."""
    causes: dict[object, list[int]] = {}
    for index, case in cases.items():
        cause: object = case.message
        if case.verdict is Verdict.WA:
            cause = case.hint or index
        elif case.detail:
            stopped_at = case.detail.trace[-1:] if case.verdict is Verdict.RE else None
            cause = stopped_at or case.detail.outcome
        causes.setdefault((case.verdict, cause), []).append(index)
    return [Fix(indices) for indices in causes.values()]
