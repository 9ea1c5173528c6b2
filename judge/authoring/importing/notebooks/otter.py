"""Reads an Otter master notebook."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from judge.authoring.importing.notebooks.assignment import Assignment, Question, Style, read_points
from judge.authoring.importing.notebooks.notebook import Cell
from judge.authoring.importing.notebooks.otter_layout import in_raw_cells
from judge.authoring.importing.notebooks.otter_settings import apply_settings, is_settings, read_settings
from judge.authoring.importing.notebooks.otter_starter import without_ignored, without_solutions
from judge.authoring.importing.notebooks.otter_tests import read_config, read_tests
from judge.loading.tool_rules import CHECK_REMARK

_BOUNDARY = re.compile(r"\s*#\s*(BEGIN|END)\s+(QUESTION|PROMPT|SOLUTION|TESTS)\b", re.IGNORECASE)
_IGNORED = re.compile(r"##[ \t]*ignore[ \t]*##|#[ \t]*ignore", re.IGNORECASE)
_ANSWER_STUB = "*Write your answer here.*"


@dataclass
class _OpenQuestion:
    head: Cell
    block: str = ""
    has_answer_cell: bool = False
    tests: list[Cell] = field(default_factory=list)


def is_otter(cells: list[Cell]) -> bool:
    kept = in_raw_cells(_without_ignored_cells(cells, []))
    return any(_boundary(cell) == ("BEGIN", "QUESTION") for cell in kept)


def read_otter(cells: list[Cell], folder: Path) -> Assignment:
    found = Assignment("Otter")
    cells = in_raw_cells(_without_ignored_cells(cells, found.notes))
    settings = read_settings(cells, folder)
    style = Style.DOCTEST if settings.get("tests.ok_format", True) else Style.FUNCTION
    question: _OpenQuestion | None = None
    closed: dict[str, _OpenQuestion] = {}
    for cell in (each for each in cells if not is_settings(each)):
        edge, name = _boundary(cell)
        if not edge:
            _add_cell(found, cell, question)
        elif not question and (edge, name) == ("BEGIN", "QUESTION"):
            question = _OpenQuestion(cell)
        elif question and not question.block and (edge, name) == ("END", "QUESTION"):
            _close(found, question, closed)
            question = None
        elif question and name != "QUESTION" and question.block == (name if edge == "END" else ""):
            question.block = name if edge == "BEGIN" else ""
        else:
            missing = f"END {question.block or 'QUESTION'}" if question else "BEGIN QUESTION"
            if question and edge == "END" and not question.block:
                missing = f"BEGIN {name}"
            raise cell.fault(f'"# {edge} {name}" needs a raw cell "# {missing}" above it.')
    if question:
        raise question.head.fault('the question never ends. Add a raw cell "# END QUESTION".')
    found.questions = [_question(name, each, style, found.notes) for name, each in closed.items()]
    apply_settings(found, settings)
    return found


def _without_ignored_cells(cells: list[Cell], notes: list[str]) -> list[Cell]:
    kept = []
    for cell in cells:
        if not (match := _IGNORED.match(cell.text)):
            kept.append(cell)
        elif cell.text[match.end() :].partition("\n")[0].strip("# "):
            notes.append(f'cell {cell.number}: it is left out, as Otter leaves out "# Ignore...".')
    return kept


def _boundary(cell: Cell) -> tuple[str, str]:
    match = _BOUNDARY.match(cell.text) if cell.kind == "raw" else None
    return (match[1].upper(), match[2].upper()) if match else ("", "")


def _add_cell(found: Assignment, cell: Cell, question: _OpenQuestion | None) -> None:
    block = question.block if question else ""
    if question and block == "TESTS":
        if cell.kind == "code" and cell.text.strip():
            question.tests.append(cell)
        return
    cell = without_ignored(cell)
    found.reference.append(cell)
    if cell.kind == "code":
        found.starter.append(blanked := without_solutions(cell))
        if block == "SOLUTION" and blanked == cell and cell.text.strip():
            found.notes.append(f"cell {cell.number}: it marks no solution, so students see it all.")
    elif block != "SOLUTION" or "otter_include" in str(cell.metadata.get("tags")):
        found.starter.append(cell)
    elif question and not question.has_answer_cell:
        found.starter.append(Cell(cell.number, "markdown", _ANSWER_STUB))
    if question and block:
        question.has_answer_cell = True


def _close(found: Assignment, question: _OpenQuestion, closed: dict[str, _OpenQuestion]) -> None:
    """End a question with the cell at which its tests run."""
    head = question.head
    if not (name := " ".join(str(read_config(head, head.text).get("name") or "").split())):
        raise head.fault('the question has no name. Add a line such as "name: q1".')
    # To Otter, questions that share a name are one, with the settings of the last.
    if name in closed:
        question.tests[:0] = closed[name].tests
    closed[name] = question
    if question.tests:
        locks = {"deletable": False, "editable": False}
        check = Cell(head.number, "code", CHECK_REMARK.format(name), locks)
        found.starter.append(check)
        found.reference.append(check)


def _question(name: str, question: _OpenQuestion, style: Style, notes: list[str]) -> Question:
    head = question.head
    config = read_config(head, head.text)
    points = config.get("points")
    if question.tests:
        if config.get("manual"):
            notes.append(f'cell {head.number}: "{name}" is manual, but its tests give its points.')
        tests = read_tests(head, config, question.tests, style, notes)
        total = sum(test.points for test in tests)
        return Question(name, total, tests, bool(config.get("all_or_nothing")))
    if config.get("manual"):
        return Question(name, read_points(points or 0, head))
    notes.append(f'cell {head.number}: "{name}" has no test, so a person marks it.')
    return Question(name, 1 if points is None else read_points(points, head))
