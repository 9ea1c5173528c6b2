"""Reads an nbgrader source notebook."""

import ast
import re
from dataclasses import replace
from typing import Any

from judge.authoring.importing.assignment import Assignment, Question, Test, read_points
from judge.authoring.importing.code import names_read, readable_statements, statements
from judge.authoring.importing.notebook import Cell, Unfit
from judge.authoring.importing.regions import without_regions
from judge.loading.names import names_in

_CODE_STUB = ["# YOUR CODE HERE", "raise NotImplementedError()"]
_TEXT_STUB = ["YOUR ANSWER HERE"]
_GENERATED = re.compile(r"^\s*#+ *(?:HASHED )?AUTOTEST\b", re.MULTILINE)


def is_nbgrader(cells: list[Cell]) -> bool:
    return any(_marks(cell).get(key) for cell in cells for key in ("grade", "solution", "task"))


def read_nbgrader(cells: list[Cell]) -> Assignment:
    if any("checksum" in _marks(c) for c in cells) and any(map(_is_unanswered, cells)):
        raise Unfit('is the students\' copy, without solutions. Import the one in "source".')
    found = Assignment("nbgrader")
    hidden_setup: list[ast.stmt] = []
    for cell in cells:
        marks = _marks(cell)
        public = replace(cell, text=without_regions(cell, "HIDDEN TESTS"))
        found.reference.append(public)
        found.starter.append(_for_students(public))
        if marks.get("solution") or "BEGIN SOLUTION" in cell.text:
            found.solutions.append(public)
        if not (marks.get("grade") or marks.get("task")):
            if public.text != cell.text:
                found.notes.append(f"cell {cell.number}: it has no points, so its tests are gone.")
            continue
        name = str(marks.get("grade_id") or f"cell-{cell.number}")
        points = _points(cell)
        if marks.get("solution") or marks.get("task") or cell.kind != "code":
            found.questions.append(Question(name, points))
            continue
        found.notes += _lost_features(cell)
        tests = _tests(cell, public, points, hidden_setup)
        found.questions.append(Question(name, points, tests))
        if not tests:
            found.notes.append(f'cell {cell.number}: "{name}" has no test, so a person marks it.')
    return found


def _marks(cell: Cell) -> dict[str, Any]:
    marks = cell.metadata.get("nbgrader", {})
    if not isinstance(marks, dict):
        raise cell.fault("its nbgrader metadata is damaged. Set the cell's type again.")
    return marks


def _points(cell: Cell) -> float:
    points = _marks(cell).get("points", "")
    # The first versions of nbgrader stored the points as they were typed.
    is_typed = isinstance(points, str) and re.fullmatch(r"\d+\.?\d*", points)
    return read_points(float(points) if is_typed else points, cell)


def _is_unanswered(cell: Cell) -> bool:
    lines = [line.strip() for line in cell.text.split("\n")]
    has_stub = _CODE_STUB[0] in lines or _TEXT_STUB[0] in lines
    return bool(_marks(cell).get("solution")) and has_stub and "BEGIN SOLUTION" not in cell.text


def _for_students(cell: Cell) -> Cell:
    stub = _CODE_STUB if cell.kind == "code" else _TEXT_STUB
    cell = replace(cell, text=without_regions(cell, "MARK SCHEME"))
    text = without_regions(cell, "SOLUTION", lambda line: stub)
    is_all_answer = _marks(cell).get("solution") and text == cell.text
    return replace(cell, text="\n".join(stub) if is_all_answer else text)


def _tests(cell: Cell, public: Cell, points: float, setup: list[ast.stmt]) -> tuple[Test, ...]:
    """Return a cell's tests, and add to `setup` what its hidden lines define for later cells.

    A cell earns all its points or none, so they go to the test that holds all of it.
    """
    whole, shown = statements(cell), [ast.dump(each) for each in statements(public)]
    hidden = [each for each in whole if ast.dump(each) not in shown]
    has_hidden = len(whole) > len(shown) or bool(hidden)
    tests = [Test("visible tests", (public,), 0 if has_hidden else points)] if shown else []
    if has_hidden:
        earlier = replace(cell, text="\n".join(map(ast.unparse, _needed(setup, whole))))
        tests.append(Test("hidden tests", (earlier, cell), points, hidden=True))
    # A name that the notebook itself sets again no longer has its hidden value.
    rebound = names_in(readable_statements([public])).binds
    setup[:] = [each for each in setup if rebound.isdisjoint(names_in([each]).binds)] + hidden
    return tuple(tests)


def _needed(setup: list[ast.stmt], body: list[ast.stmt]) -> list[ast.stmt]:
    wanted: set[str] = set()
    needed = []
    for each in reversed(body):
        wanted = (wanted - names_in([each]).binds) | names_read([each])
    for each in reversed(setup):
        if wanted & names_in([each]).binds:
            wanted |= names_read([each])
            needed.append(each)
    return needed[::-1]


def _lost_features(cell: Cell) -> list[str]:
    lost = []
    if _GENERATED.search(cell.text):
        lost.append("its AUTOTEST lines make no tests. Write them out as asserts.")
    match statements(cell)[-1:]:
        case [ast.Expr(ast.Name() | ast.BinOp() | ast.Constant(int() | float()))]:
            is_score = True
        case _:
            is_score = bool(re.fullmatch(r"\d+\.?\d*", cell.result))
    if is_score:
        lost.append("its last value gives no partial credit. It earns all if nothing raises.")
    return [f"cell {cell.number}: {each}" for each in lost]
