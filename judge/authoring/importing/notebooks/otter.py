"""Read an Otter master notebook."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from judge.authoring.importing.notebooks.assignment import Assignment, Question, Style, read_points
from judge.authoring.importing.notebooks.notebook import Cell
from judge.authoring.importing.notebooks.otter_layout import in_raw_cells
from judge.authoring.importing.notebooks.otter_settings import (
    apply_settings,
    is_settings,
    read_settings,
)
from judge.authoring.importing.notebooks.otter_starter import without_ignored, without_solutions
from judge.authoring.importing.notebooks.otter_tests import read_config, read_tests
from judge.loading.tool_rules import CHECK_REMARK

_BOUNDARY = re.compile(r"\s*#\s*(BEGIN|END)\s+(QUESTION|PROMPT|SOLUTION|TESTS)\b", re.IGNORECASE)
_IGNORED = re.compile(r"##[ \t]*ignore[ \t]*##|#[ \t]*ignore", re.IGNORECASE)
_ANSWER_STUB = "*Write your answer here.*"


@dataclass
class _OpenQuestion:
    """Hold what has been read of a question. `block` is the part of it that is now open."""

    head: Cell
    block: str = ""
    has_answer_cell: bool = False
    tests: list[Cell] = field(default_factory=list)


def is_otter(cells: list[Cell]) -> bool:
    kept = in_raw_cells(_without_ignored_cells(cells, []))
    return any(_boundary(cell) == ("BEGIN", "QUESTION") for cell in kept)


def read_otter(cells: list[Cell], folder: Path) -> Assignment:
    """Return the assignment in a master notebook, which is in this folder."""
    found = Assignment("Otter")
    cells = in_raw_cells(_without_ignored_cells(cells, found.notes))
    settings = read_settings(cells, folder)
    style = Style.FUNCTION
    if settings.get("tests.ok_format", True):
        style = Style.DOCTEST
    question: _OpenQuestion | None = None
    closed: dict[str, _OpenQuestion] = {}
    for cell in cells:
        if is_settings(cell):
            continue
        edge, name = _boundary(cell)
        if not edge:
            _add_cell(found, cell, question)
        elif missing := _missing_boundary(question, edge, name):
            raise cell.fault(f'"# {edge} {name}" needs a raw cell "# {missing}" above it.')
        elif question is None:
            question = _OpenQuestion(cell)
        elif name == "QUESTION":
            _close(found, question, closed)
            question = None
        elif edge == "BEGIN":
            question.block = name
        else:
            question.block = ""
    if question:
        raise question.head.fault('the question never ends. Add a raw cell "# END QUESTION".')
    found.questions = [_question(name, each, style, found.notes) for name, each in closed.items()]
    apply_settings(found, settings)
    return found


def _missing_boundary(question: _OpenQuestion | None, edge: str, name: str) -> str | None:
    """Return the boundary that has to come before this one, or None if this one is in its place."""
    if question is None:
        if (edge, name) != ("BEGIN", "QUESTION"):
            return "BEGIN QUESTION"
    elif question.block:
        if (edge, name) != ("END", question.block):
            return f"END {question.block}"
    elif (edge, name) == ("BEGIN", "QUESTION"):
        return "END QUESTION"
    elif edge == "END" and name != "QUESTION":
        return f"BEGIN {name}"
    return None


def _without_ignored_cells(cells: list[Cell], notes: list[str]) -> list[Cell]:
    kept = []
    for cell in cells:
        if not (match := _IGNORED.match(cell.text)):
            kept.append(cell)
        elif cell.text[match.end() :].partition("\n")[0].strip("# "):
            notes.append(f'cell {cell.number}: it is left out, as Otter leaves out "# Ignore...".')
    return kept


def _boundary(cell: Cell) -> tuple[str, str]:
    """Return a boundary's two words, such as BEGIN and TESTS. For another cell they are empty."""
    if cell.kind == "raw" and (match := _BOUNDARY.match(cell.text)):
        return match[1].upper(), match[2].upper()
    return "", ""


def _add_cell(found: Assignment, cell: Cell, question: _OpenQuestion | None) -> None:
    """Give a cell to its question's tests, or else to the reference and the starter."""
    block = question.block if question else ""
    if question and block == "TESTS":
        if cell.kind == "code" and cell.text.strip():
            question.tests.append(cell)
        return
    cell = without_ignored(cell)
    found.reference.append(cell)
    if cell.kind == "code":
        blanked = without_solutions(cell)
        found.starter.append(blanked)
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
    written_name = read_config(head, head.text).get("name") or ""
    name = " ".join(str(written_name).split())
    if not name:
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
    if points is None:
        return Question(name, 1)
    return Question(name, read_points(points, head))
