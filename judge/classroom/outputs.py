"""Write a class's results, from the journal and one student at a time."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import msgspec

from judge.classroom.gradebook import Gradebook
from judge.classroom.journal import Journal, Record
from judge.classroom.roster_matching import Match
from judge.grading.result import Result, Verdict, groups_of
from judge.language import Text
from judge.report.classpage import class_page
from judge.report.graded import Graded, Student
from judge.saving import replacing

RESULTS, GRADES, GRADEBOOK, REPORT = "results.jsonl", "grades.csv", "gradebook.csv", "report.html"

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


class Outcomes(NamedTuple):
    matches: list[Match]
    places: list[int]
    journal: Journal
    lang: str

    def records(self) -> Iterator[tuple[Match, Record]]:
        for match, place in zip(self.matches, self.places, strict=True):
            record = self.journal.read(place)
            yield (
                match,
                msgspec.structs.replace(record, result=record.result.in_language(self.lang)),
            )

    def students(self) -> Iterator[tuple[Student, Record]]:
        return (
            (student, record) for match, record in self.records() for student in match.students()
        )


def write_results(folder: Path, outcomes: Outcomes) -> None:
    with replacing(folder / RESULTS) as file:
        for student, record in outcomes.students():
            line = {
                **msgspec.to_builtins(record.result),
                "student": student,
                "hashes": record.hashes,
            }
            file.write(json.dumps(msgspec.to_builtins(line)).encode() + b"\n")


def write_grades(folder: Path, outcomes: Outcomes, groups: Sequence[str]) -> None:
    with replacing(folder / GRADES) as file:
        # Without the BOM, Excel garbles diacritics.
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(
            _escape_formulas(
                ["id", "name", "verdict", "score", "max_score", *groups, "team", "late", "note"]
            )
        )
        for student, record in outcomes.students():
            result = record.result
            earned = {g.name: g.score for g in groups_of(result) if result.score is not None}
            head = [student.id, student.name, result.verdict.value, result.score, result.max_score]
            tail = [
                student.team,
                "late" * student.late,
                why_ungraded(result) or "; ".join(result.mistakes),
            ]
            writer.writerow(_escape_formulas([*head, *map(earned.get, groups), *tail]))
        text.detach()


def write_gradebook(folder: Path, outcomes: Outcomes, book: Gradebook) -> None:
    shares = {
        row: Decimal(str(result.score)) / Decimal(str(result.max_score + result.manual_points or 1))
        for match, record in outcomes.records()
        for row in match.rows
        if (result := record.result).score is not None and not row.is_excused
    }
    with replacing(folder / GRADEBOOK) as file:
        file.write(book.filled(shares))


def write_report(folder: Path, outcomes: Outcomes, remarks: Sequence[Text], lang: str) -> None:
    rows = (Graded(student, record.result, record.code) for student, record in outcomes.students())
    with replacing(folder / REPORT) as file:
        for chunk in class_page(rows, [remark.say(lang) for remark in remarks], lang):
            file.write(chunk.encode())


def why_ungraded(result: Result) -> str:
    faults = (case.message for case in result.cases if case.verdict is Verdict.JE)
    return next(faults, result.message)


def _escape_formulas(cells: Iterable[object]) -> list[object]:
    return [
        f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in cells
    ]
