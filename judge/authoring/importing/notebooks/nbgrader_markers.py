"""Find the tests of a notebook that marks its solutions, but gives no cell any points."""

import ast
from dataclasses import replace

from judge.authoring.importing.notebooks.code import called_name, readable_statements
from judge.authoring.importing.notebooks.nbgrader import nbgrader_metadata
from judge.authoring.importing.notebooks.nbgrader_config import Config
from judge.authoring.importing.notebooks.notebook import Cell
from judge.authoring.importing.notebooks.otter_starter import without_solutions

NOTE = "No cell has points, so each cell with an assertion or hidden tests is worth 1."


def has_markers_only(cells: list[Cell], config: Config) -> bool:
    """Return whether the notebook marks a solution, but has no cell that nbgrader grades."""
    if any(nbgrader_metadata(cell).get("grade") for cell in cells):
        return False
    return any(_is_answer(cell, config) for cell in cells)


def with_tests_marked(cells: list[Cell], config: Config) -> list[Cell]:
    """Return the cells as if their author had given a point to each test below an answer."""
    found: list[Cell] = []
    is_below_an_answer = False
    for cell in cells:
        if _is_answer(cell, config):
            is_below_an_answer = True
            answer, cell = _split(cell, config)
            found.append(answer)
            if not cell.text:
                continue
        if is_below_an_answer and _is_test(cell, config):
            name = nbgrader_metadata(cell).get("grade_id")
            marks = {"grade": True, "grade_id": name, "locked": True, "points": 1}
            cell = replace(cell, metadata={"nbgrader": marks})
        found.append(cell)
    return found


def without_line_solutions(cells: list[Cell]) -> list[Cell]:
    """Return the starter's cells without the answers that are marked in Otter's way."""
    found = []
    for cell in cells:
        if cell.kind == "code":
            cell = without_solutions(cell)
        found.append(cell)
    return found


def _is_answer(cell: Cell, config: Config) -> bool:
    is_marked = config.solution.begin in cell.text or "# SOLUTION" in cell.text
    return cell.kind == "code" and (is_marked or bool(nbgrader_metadata(cell).get("solution")))


def _is_test(cell: Cell, config: Config) -> bool:
    words = (config.hidden.begin, config.values["InstantiateTests.autotest_delimiter"])
    if cell.kind == "code" and any(word in cell.text for word in words):
        return True
    body = readable_statements([cell])
    if all(isinstance(each, ast.FunctionDef | ast.ClassDef | ast.Import) for each in body):
        return False
    return any(map(_asserts, body))


def _asserts(statement: ast.stmt) -> bool:
    return any(
        isinstance(node, ast.Assert) or called_name(node).startswith("assert")
        for node in ast.walk(statement)
    )


def _split(cell: Cell, config: Config) -> tuple[Cell, Cell]:
    """Return an answer, and apart from it the tests that follow it in its own cell."""
    lines = cell.text.split("\n")
    answer_end = len(lines)
    test_starts = []
    for index, line in enumerate(lines):
        if config.solution.end in line or "# SOLUTION" in line:
            answer_end = index
        if line.startswith("#") and config.hidden.begin in line:
            test_starts.append(index)
    for statement in readable_statements([cell]):
        if _asserts(statement) and not isinstance(statement, ast.FunctionDef | ast.ClassDef):
            test_starts.append(statement.lineno - 1)
    at = min((start for start in test_starts if start > answer_end), default=len(lines))
    answer = replace(cell, text="\n".join(lines[:at]))
    return answer, Cell(cell.number, "code", "\n".join(lines[at:]))
