"""Reads an Otter master notebook."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from judge.authoring.importing.assignment import Assignment, Question, read_points
from judge.authoring.importing.helpers import HELPERS
from judge.authoring.importing.notebook import Cell
from judge.authoring.importing.otter_layout import in_raw_cells
from judge.authoring.importing.otter_starter import without_ignored, without_solutions
from judge.authoring.importing.otter_tests import read_config, read_tests

_BOUNDARY = re.compile(r"\s*#\s*(BEGIN|END)\s+(QUESTION|PROMPT|SOLUTION|TESTS)\b", re.IGNORECASE)
_CONFIG = re.compile(r"\s*#\s*ASSIGNMENT\s+CONFIG", re.IGNORECASE)
_IGNORED = re.compile(r"##?\s*ignore\b", re.IGNORECASE)
_ANSWER_STUB = "*Write your answer here.*"
_READ_KEYS = {"name", "files", "autograder_files", "tests", "seed", "generate"}
_NEEDLESS_KEYS = {"init_cell", "check_all_cell", "run_tests", "strip_solutions_from_all_cells"}


@dataclass
class _OpenQuestion:
    head: Cell
    block: str = ""
    has_answer_cell: bool = False
    tests: list[Cell] = field(default_factory=list)


def is_otter(cells: list[Cell]) -> bool:
    return any(_boundary(cell) == ("BEGIN", "QUESTION") for cell in in_raw_cells(cells))


def read_otter(cells: list[Cell]) -> Assignment:
    cells = [cell for cell in in_raw_cells(cells) if not _IGNORED.match(cell.text)]
    settings = [cell for cell in cells if cell.kind == "raw" and _CONFIG.match(cell.text)]
    config = {k: v for cell in settings for k, v in read_config(cell, cell.text).items()}
    found = Assignment("Otter", str(config.get("name") or ""))
    are_doctests = bool(_section(config, "tests").get("ok_format", True))
    question: _OpenQuestion | None = None
    for cell in (each for each in cells if each not in settings):
        edge, name = _boundary(cell)
        if not edge:
            _add_cell(found, cell, question)
        elif not question and (edge, name) == ("BEGIN", "QUESTION"):
            question = _OpenQuestion(cell)
        elif question and not question.block and (edge, name) == ("END", "QUESTION"):
            _add_question(found, question, are_doctests)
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
    found.files = _paths(config.get("files"))
    found.private_files = _paths(config.get("autograder_files"))
    _add_seeds(found, config)
    unread = [str(key) for key in config.keys() - _READ_KEYS - _NEEDLESS_KEYS if config[key]]
    unread += [f"generate.{key}" for key in _section(config, "generate") if key != "seed"]
    if unread:
        found.notes.append(f"These settings have no effect here: {', '.join(sorted(unread))}.")
    return found


def _boundary(cell: Cell) -> tuple[str, str]:
    match = _BOUNDARY.match(cell.text) if cell.kind == "raw" else None
    return (match[1].upper(), match[2].upper()) if match else ("", "")


def _section(config: dict[str, Any], key: str) -> dict[str, Any]:
    return config[key] if isinstance(config.get(key), dict) else {}


def _paths(value: object) -> list[str]:
    return [str(each) for each in (value if isinstance(value, list) else [value]) if each]


def _add_cell(found: Assignment, cell: Cell, question: _OpenQuestion | None) -> None:
    block = question.block if question else ""
    if question and block == "TESTS":
        question.tests += [cell] if cell.kind == "code" and cell.text.strip() else []
        return
    cell = without_ignored(cell)
    found.reference.append(cell)
    if cell.kind == "code":
        found.starter.append(blanked := without_solutions(cell))
        if block == "SOLUTION" or blanked != cell:
            found.solutions.append(cell)
        if block == "SOLUTION" and blanked == cell and cell.text.strip():
            found.notes.append(f"cell {cell.number}: it marks no solution, so students see it all.")
    elif block != "SOLUTION" or "otter_include" in str(cell.metadata.get("tags")):
        found.starter.append(cell)
    elif question and not question.has_answer_cell:
        found.starter.append(Cell(cell.number, "markdown", _ANSWER_STUB))
    if question and block:
        question.has_answer_cell = True


def _add_question(found: Assignment, question: _OpenQuestion, are_doctests: bool) -> None:
    head = question.head
    config = read_config(head, head.text)
    if not (name := str(config.get("name") or "")):
        raise head.fault('the question has no name. Add a line such as "name: q1".')
    if question.tests and not config.get("manual"):
        tests = read_tests(head, config, question.tests, are_doctests, found.notes)
        found.questions.append(Question(name, sum(test.points for test in tests), tests))
        return
    points = config.get("points")
    found.questions.append(Question(name, 1 if points is None else read_points(points, head)))
    if question.tests:
        found.notes.append(f'cell {head.number}: "{name}" is manual, so its tests are left out.')
    elif not config.get("manual"):
        found.notes.append(f'cell {head.number}: "{name}" has no test, so a person marks it.')


def _add_seeds(found: Assignment, config: dict[str, Any]) -> None:
    """Write the autograder's seed into both notebooks, since the judge rewrites no hand-in."""
    variable = _section(config, "seed").get("variable")
    seed = _section(config, "seed").get("autograder_value") if variable else None
    seed = _section(config, "generate").get("seed", config.get("seed")) if seed is None else seed
    if type(seed) is not int:
        if any(re.search(r"(?m)# ?SEED\s*$", cell.text) for cell in found.reference):
            found.notes.append('The starter lacks the "# SEED" lines, and no seed replaces them.')
        return

    def seeded(cell: Cell) -> Cell:
        if cell.kind != "code":
            return cell
        if variable:
            pattern = rf"(?m)^([ \t]*{re.escape(str(variable))} *=)(?!=).*"
            return replace(cell, text=re.sub(pattern, rf"\1 {seed}", cell.text))
        line = f"from {HELPERS} import seed_cell; seed_cell({seed})\n"
        at = cell.text.find("\n") + 1 if cell.text.startswith("%%") else 0
        is_python = not cell.text.startswith("%%") or cell.text.startswith(("%%time", "%%capture"))
        return replace(cell, text=cell.text[:at] + line + cell.text[at:]) if is_python else cell

    found.starter = list(map(seeded, found.starter))
    found.reference = list(map(seeded, found.reference))
    if not variable or _section(config, "seed").get("student_value") != seed:
        found.notes.append(
            f"The autograder's seed, {seed}, is written in the starter. A notebook from Otter's "
            "own release is not seeded with it, and fails the tests that depend on it."
        )
