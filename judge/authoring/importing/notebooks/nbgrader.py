"""Read an nbgrader source notebook."""

import ast
import re
from dataclasses import replace
from typing import Any

from judge.authoring.importing.notebooks.assignment import (
    Assignment,
    Question,
    Style,
    Test,
    read_points,
)
from judge.authoring.importing.notebooks.code import readable_statements, statements
from judge.authoring.importing.notebooks.helpers import without_nose
from judge.authoring.importing.notebooks.nbgrader_config import Config
from judge.authoring.importing.notebooks.notebook import Cell, Unfit, read_cells
from judge.authoring.importing.notebooks.regions import without_regions
from judge.loading.tool_rules import is_locked


def has_nbgrader_cells(cells: list[Cell]) -> bool:
    return any(
        nbgrader_metadata(cell).get(key) for cell in cells for key in ("grade", "solution", "task")
    )


def nbgrader_metadata(cell: Cell) -> dict[str, Any]:
    """Return the cell's nbgrader metadata."""
    metadata = cell.metadata.get("nbgrader", {})
    if not isinstance(metadata, dict):
        raise cell.fault("its nbgrader metadata is damaged. Set the cell's type again.")
    return metadata


def whole_notebook(cells: list[Cell], config: Config) -> list[Cell]:
    """Return the cells between the course's header and footer, each with an id if it needs one."""
    has_checksums = any("checksum" in nbgrader_metadata(cell) for cell in cells)
    if has_checksums and any(_is_unanswered(cell, config) for cell in cells):
        raise Unfit('is the students\' copy, without solutions. Import the one in "source".')
    found, taken = [], set()
    for cell in [*_included(config, "header"), *cells, *_included(config, "footer")]:
        metadata = dict(nbgrader_metadata(cell))
        if any(metadata.get(key) for key in ("grade", "solution", "task", "locked")):
            name = str(metadata.get("grade_id") or f"cell-{cell.number}").strip()
            metadata["grade_id"] = name
            if name in taken:
                raise cell.fault(f'an earlier cell also has the id "{name}". Change one of them.')
            taken.add(name)
            locks = {"deletable": False, "editable": not is_locked(metadata)}
            cell = replace(cell, metadata={"nbgrader": metadata, **locks})
        if cell.kind == "code":
            cell = replace(cell, text=without_nose(cell.text))
        found.append(cell)
    return found


def read_nbgrader(cells: list[Cell], config: Config) -> Assignment:
    """Return the assignment in the cells that `whole_notebook` gives."""
    found = Assignment("nbgrader", seconds=config.seconds, losses=list(config.losses))
    own_files = config.values["Autograde.exclude_overwriting"].get(config.folders[0].name, [])
    found.student_files = list(map(str, own_files))
    for cell in cells:
        metadata = nbgrader_metadata(cell)
        public = replace(cell, text=without_regions(cell, config.hidden))
        found.reference.append(public)
        found.starter.append(_for_students(public, config))
        for begin, end in (config.solution, config.hidden, config.mark_scheme):
            if cell.text.count(end) > cell.text.count(begin):
                note = f'an "{end}" has no "{begin}", so students may see the lines above it.'
                found.notes.append(f"cell {cell.number}: {note}")
        has_hidden = config.hidden.begin in cell.text
        if metadata.get("task") or (metadata.get("grade") and not is_test(cell)):
            found.questions.append(Question(metadata["grade_id"], _points(cell)))
        elif metadata.get("grade"):
            found.questions.append(_question(cell, _points(cell), config))
        elif has_hidden and is_test(cell):
            # nbgrader runs a read-only cell whole, and later tests may need what it hides.
            found.questions.append(_question(cell, 0, config))
        elif has_hidden and cell.kind == "code":
            found.notes.append(f"cell {cell.number}: it is no test, so its hidden lines never run.")
    return found


def is_test(cell: Cell) -> bool:
    """Return whether the grader runs its own copy of the cell, and not the student's."""
    return cell.kind == "code" and is_locked(nbgrader_metadata(cell))


def _included(config: Config, which: str) -> list[Cell]:
    """Return the cells of the course's "header" or "footer"."""
    name = config.values[f"IncludeHeaderFooter.{which}"]
    if not name:
        return []
    if file := config.find(name):
        return [replace(cell, number=0) for cell in read_cells(file)]
    config.losses.append(f'The course\'s {which}, "{name}", is not there.')
    return []


def _points(cell: Cell) -> float:
    points = nbgrader_metadata(cell).get("points", "")
    # The first versions of nbgrader stored the points as they were typed.
    if isinstance(points, str) and re.fullmatch(r"\d+\.?\d*", points):
        points = float(points)
    return read_points(points, cell)


def _is_unanswered(cell: Cell, config: Config) -> bool:
    """Return whether an answer cell holds the stub that nbgrader gives to students."""
    lines = [line.strip() for line in cell.text.split("\n")]
    has_stub = all(line.strip() in lines for line in config.stub(cell.kind))
    is_answer = bool(nbgrader_metadata(cell).get("solution"))
    return is_answer and has_stub and config.solution.begin not in cell.text


def _for_students(cell: Cell, config: Config) -> Cell:
    """Return the cell without its mark scheme, and with stubs in place of its solutions."""
    stub = config.stub(cell.kind)
    cell = replace(cell, text=without_regions(cell, config.mark_scheme))
    text = without_regions(cell, config.solution, lambda line: stub)
    if nbgrader_metadata(cell).get("solution") and config.solution.begin not in cell.text:
        # An answer cell with no markers is a solution from its first line to its last.
        text = "\n".join(stub)
    return replace(cell, text=text)


def _question(cell: Cell, points: float, config: Config) -> Question:
    """Return a test cell as a question. Its points go to the test that holds all of it."""
    name = nbgrader_metadata(cell)["grade_id"]
    whole = replace(
        cell, text=without_regions(cell, config.solution, lambda _: config.stub("code"))
    )
    public = replace(whole, text=without_regions(whole, config.hidden))
    shown = readable_statements([public])
    if list(map(ast.dump, shown)) == list(map(ast.dump, statements(whole))):
        return Question(name, points, (Test("visible tests", whole, Style.CELL, points),))
    hidden = Test("hidden tests", whole, Style.CELL, points, hidden=True)
    if not shown:
        return Question(name, points, (hidden,))
    return Question(name, points, (Test("visible tests", public, Style.CELL, 0), hidden))
