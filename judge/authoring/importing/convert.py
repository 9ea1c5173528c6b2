"""Imports a notebook: reads it, tries the problem that it makes, and writes that."""

import shlex
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.authoring.importing.assignment import Assignment
from judge.authoring.importing.code import imported_names, names_read, readable_statements
from judge.authoring.importing.helpers import without_nose
from judge.authoring.importing.nbgrader import is_nbgrader, read_nbgrader
from judge.authoring.importing.needs import Needs, needs_of
from judge.authoring.importing.notebook import Unfit, read_cells
from judge.authoring.importing.otter import is_otter, read_otter
from judge.authoring.importing.problem_files import REFERENCE, STARTER, problem_files
from judge.authoring.plural import counted
from judge.errors import UsageError
from judge.grading.grader import Grader
from judge.grading.result import CaseResult, Verdict
from judge.loading.names import names_in
from judge.problem.faults import place
from judge.saving import save_all


class Imported(NamedTuple):
    lines: list[str]
    is_sound: bool
    """The reference passes, and the starter does not."""


def import_notebook(notebook: Path, out: Path) -> Imported:
    _refuse_to_overwrite(out)
    try:
        assignment = _read(notebook)
        needs = needs_of(assignment, notebook)
        files, faults, notes = _tried(assignment, needs)
    except Unfit as error:
        raise UsageError(f"{place(notebook)}: {error}") from None
    except RecursionError:
        raise UsageError(f"{place(notebook)}: its code is nested too deeply.") from None
    _refuse_to_overwrite(out)
    save_all({out / name: content for name, content in files.items()})
    notes = [*assignment.notes, *needs.notes, *_reused_names(assignment), *notes]
    lines = [f"Wrote {place(out)} from this {assignment.tool} notebook: {_totals(assignment)}."]
    lines += [f"Students also get: {', '.join(sorted(needs.files))}"] if needs.files else []
    for heading, items in (("Not carried over as it was:", notes), ("To be mended:", faults)):
        lines += [heading, *(f"  {each}" for each in items)] if items else []
    lines.append(f"Read {STARTER} for answers, then run: judge verify {shlex.quote(str(out))}")
    return Imported(lines, not faults)


def _refuse_to_overwrite(out: Path) -> None:
    try:
        is_taken = out.exists() and (not out.is_dir() or any(out.iterdir()))
    except OSError as error:
        raise UsageError(f'"{out}" cannot be used: {error.strerror}.') from None
    if is_taken:
        raise UsageError(f'"{out}" is already there and is not empty. Choose a new folder.')


def _read(notebook: Path) -> Assignment:
    cells = [
        replace(cell, text=without_nose(cell.text)) if cell.kind == "code" else cell
        for cell in read_cells(notebook)
    ]
    if is_otter(cells):
        assignment = read_otter(cells)
    elif is_nbgrader(cells):
        assignment = read_nbgrader(cells)
    else:
        raise Unfit(
            'has neither a cell that nbgrader grades nor Otter\'s raw cell "# BEGIN QUESTION". '
            "Give the instructor's notebook, with its solutions and tests."
        )
    if not assignment.tests:
        raise Unfit("has no test, so the judge would have nothing to grade. Add one.")
    return replace(assignment, title=assignment.title.strip() or notebook.stem)


def _tried(assignment: Assignment, needs: Needs) -> tuple[dict[str, bytes], list[str], list[str]]:
    """Return the files, their faults and notes. Only running shows where `equals` is too strict."""
    files = problem_files(assignment, needs)
    reference, starter = _grade(files)
    if failed := _failed(reference):
        plain = problem_files(assignment, needs, failed)
        if plain != files and (cured := failed - _failed(_grade(plain)[0])):
            files = problem_files(assignment, needs, cured)
            reference, starter = _grade(files)
    faults = [
        f"The reference fails {case.group}, {case.name}: {' '.join(case.message.split())[:300]}"
        for case in reference
        if case.verdict is not Verdict.AC
    ]
    free = [f"{x.group}, {x.name}" for x in starter if x.verdict is Verdict.AC and x.points]
    if not _failed(starter):
        return files, [*faults, "The untouched starter passes. Mark the solutions in it."], []
    return files, faults, [f"The untouched starter earns the points of {x}." for x in free]


def _grade(files: dict[str, bytes]) -> list[list[CaseResult]]:
    with tempfile.TemporaryDirectory() as folder:
        save_all({Path(folder, name): content for name, content in files.items()})
        with Grader(folder, lang="en") as grader:
            return [
                list(grader.grade({"notebook.ipynb": files[name]}, show_hidden=True).cases)
                for name in (REFERENCE, STARTER)
            ]


def _failed(cases: list[CaseResult]) -> set[tuple[str, str]]:
    return {(case.group, case.name) for case in cases if case.verdict is not Verdict.AC}


def _reused_names(assignment: Assignment) -> list[str]:
    """Return a note for each test that reads a name to which a later cell gives a new value."""
    modules = dict(imported_names(readable_statements(assignment.reference))).keys()
    # A cell that deletes a name sets it again only to put it back.
    binds = [
        (cell.number, {name for name in names if f"del {name}" not in cell.text} - modules)
        for cell in assignment.reference
        if (names := names_in(readable_statements([cell])).binds)
    ]
    notes = []
    for test in assignment.tests:
        body, at = readable_statements(test.parts), test.parts[-1].number
        used = names_read(body) - names_in(body).binds
        notes += [
            f'cell {at}: its tests run at the end, when cell {number} has set "{name}" again.'
            for number, names in binds
            for name in (sorted(used & names) if number > at else ())
        ]
    return list(dict.fromkeys(notes))


def _totals(assignment: Assignment) -> str:
    questions, tests = assignment.questions, assignment.tests
    manual = sum(not question.tests for question in questions)
    return (
        f"{counted(len(questions), 'question')} ({manual} manual), "
        f"{counted(len(tests), 'case')} ({sum(test.hidden for test in tests)} hidden), "
        f"worth {sum(question.points for question in questions):g}"
    )
