"""Render a class's results as one page for the instructor, written a student at a time."""

import base64
import hashlib
import itertools
import zlib
from collections.abc import Iterable, Iterator, Sequence
from importlib import resources

import msgspec

from judge.grading.result import CaseResult, Result, Verdict, first_to_fix
from judge.grading.show import escape_controls, one_line
from judge.language import Text
from judge.report import phrases
from judge.report.classtally import FULL_MARKS, Tally, band_of, has_case_results, percent
from judge.report.graded import Code, Graded
from judge.report.html import templates

_VERDICTS = {**phrases.VERDICTS, Verdict.JE: Text("the judge failed, so there is no score")}


def class_page(
    rows: Iterable[Graded], remarks: Sequence[str], lang: str, similar: str = ""
) -> Iterator[str]:
    """Yield the page in parts: the students, as data for its script, and then the figures.

    `similar` is trusted HTML without scripts, for the section on hand-ins that are alike.
    """
    rows = iter(rows)
    first = list(itertools.islice(rows, 1))
    title = one_line(first[0].result.title or first[0].result.problem) if first else ""
    style, script = _asset("class.css"), _asset("class.js")
    if (resources.files("judge.report") / "templates" / "similar.css").is_file():
        style += _asset("similar.css")
    head, body = map(templates().get_template, ("class-head.html", "class-body.html"))
    yield head.render(lang=lang, title=title, style=style, script=script, digest=_digest)

    tally = Tally()
    packer = _Packer(tally, lang)
    for row in itertools.chain(first, rows):
        tally.add(row.result)
        yield packer.student(row)

    yield body.render(
        lang=lang,
        title=title,
        script=script,
        remarks=[escape_controls(remark) for remark in remarks],
        tally=tally,
        similar=similar,
        shared=packer.shared(),
        percent=percent,
        FULL_MARKS=FULL_MARKS,
    )


class _Packer:
    """Packs students as class.js reads them. The problem's texts are kept once, by number."""

    def __init__(self, tally: Tally, lang: str) -> None:
        self._tally = tally
        self._lang = lang
        self._setups: dict[tuple[tuple[str, ...], str], int] = {}

    def student(self, row: Graded) -> str:
        student, result = row.student, row.result
        cases = result.cases if has_case_results(result) else []
        line = {
            "id": one_line(student.id),
            "name": one_line(student.name),
            "team": one_line(student.team or ""),
            "late": student.late,
            "verdict": result.verdict,
            "score": result.score,
            "shown": None if result.score is None else phrases.points(result.score),
            "band": band_of(result),
            "passed": sum(case.verdict is Verdict.AC for case in cases) if cases else None,
            "failed": [
                self._tally.case(position, case).number
                for position, case in enumerate(cases)
                if case.verdict not in (Verdict.AC, Verdict.SKIP)
            ],
            "mistakes": [one_line(mistake) for mistake in result.mistakes if cases],
            "details": zlib.compress(msgspec.json.encode(self._details(row))),
        }
        return _data("student", line)

    def shared(self) -> str:
        shared = {
            "cases": [(case.group, case.name, case.hidden) for case in self._tally.cases.values()],
            "setups": [
                (escape_controls("\n".join(code)), escape_controls(hint))
                for code, hint in self._setups
            ],
            "verdicts": {verdict: text.say(self._lang) for verdict, text in _VERDICTS.items()},
            "most": phrases.points(self._tally.max_score),
        }
        return _data("shared", shared)

    def _details(self, row: Graded) -> dict[str, object]:
        result = row.result
        return {
            "submission": one_line(result.submission),
            "message": escape_controls(result.message),
            "notes": [escape_controls(note) for note in result.notes],
            "failures": [self._failure(*each, row.code) for each in _failures(result)],
            "code": [(self._label(code), escape_controls(code.text)) for code in row.code],
        }

    def _failure(self, position: int, case: CaseResult, code: list[Code]) -> dict[str, object]:
        failure: dict[str, object] = {
            "number": self._tally.case(position, case).number,
            "verdict": case.verdict,
        }
        detail = case.detail
        if detail and detail.steps:
            data = (f"{name} = {value}" for name, value in detail.data.items())
            setup = (*data, *detail.steps), case.hint or ""
            failure["setup"] = self._setups.setdefault(setup, len(self._setups))
            failure["outcome"] = escape_controls(detail.outcome)
        else:
            failure["outcome"] = escape_controls(case.message)
        if detail and detail.prints:
            failure["prints"] = escape_controls(detail.prints)
        if detail and detail.trace:
            sources = {(each.file, each.cell): index for index, each in enumerate(code)}
            failure["trace"] = [
                (
                    one_line(phrases.where(place, self._lang)),
                    one_line(place.code),
                    sources.get((place.file, place.cell)),
                    place.line,
                )
                for place in detail.trace
            ]
        return failure

    def _label(self, code: Code) -> str:
        cell = Text("{file}, cell {cell}", file=code.file, cell=code.cell)
        return one_line(code.file if code.cell is None else cell.say(self._lang))


def _failures(result: Result) -> list[tuple[int, CaseResult]]:
    """Return the failed cases with their positions, starting with the one to fix first.

    Those that only repeat why nothing loaded are left out.
    """
    first = first_to_fix(result)
    failures = [
        (position, case)
        for position, case in enumerate(result.cases)
        if case.verdict is not Verdict.AC
        and (not result.message or (case.detail and (case.detail.steps or case is first)))
    ]
    return sorted(failures, key=lambda each: each[1] is not first)


def _data(kind: str, value: object) -> str:
    text = msgspec.json.encode(value).decode().replace("<", "\\u003c")
    return f'<script type="application/json" class="{kind}">{text}</script>\n'


def _asset(name: str) -> str:
    return (resources.files("judge.report") / "templates" / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
