"""Imports a notebook: reads it, tries the problem that it makes, and writes that."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.authoring.importing.notebooks import nbgrader_markers
from judge.authoring.importing.notebooks.assignment import Assignment, Style
from judge.authoring.importing.notebooks.autotest import with_generated_tests
from judge.authoring.importing.notebooks.nbgrader import has_nbgrader_marks, read_nbgrader, whole_notebook
from judge.authoring.importing.notebooks.nbgrader_config import read_config
from judge.authoring.importing.notebooks.needs import Needs, needs_of, with_whole_folder
from judge.authoring.importing.notebooks.notebook import Cell, Unfit, read_cells
from judge.authoring.importing.notebooks.otter import is_otter, read_otter
from judge.authoring.importing.report import Imported, refuse_to_overwrite
from judge.authoring.importing.notebooks.problem_files import STARTER, problem_files, reference_path
from judge.authoring.importing.notebooks.steps import CHECKER
from judge.authoring.importing.trial import Tried, try_problem
from judge.authoring.plural import counted
from judge.errors import UsageError
from judge.problem.faults import place
from judge.saving import save_all


class _Trial(NamedTuple):
    needs: Needs
    files: dict[str, bytes]
    reference: list[Tried]
    starter: list[Tried]

    @property
    def failures(self) -> list[Tried]:
        return [each for each in self.reference if each.cause]


def import_notebook(notebook: Path, out: Path) -> Imported:
    refuse_to_overwrite(out)
    try:
        assignment = _read(notebook)
        needs = needs_of(assignment, notebook)
        _hide_tests_of_private_files(assignment, needs)
        trial = _best_trial(assignment, needs, notebook)
    except Unfit as error:
        raise UsageError(f"{place(notebook)}: {error}") from None
    except RecursionError:
        raise UsageError(f"{place(notebook)}: its code is nested too deeply.") from None
    refuse_to_overwrite(out)
    save_all({out / name: content for name, content in trial.files.items()})
    return _report(assignment, trial, out)


def _read(notebook: Path) -> Assignment:
    cells = read_cells(notebook)
    if is_otter(cells):
        assignment = read_otter(cells, notebook.parent)
    else:
        assignment = _read_nbgrader(cells, notebook)
    if not assignment.tests:
        raise Unfit("has no test, so the judge would have nothing to grade. Add one.")
    return replace(assignment, title=assignment.title.strip() or notebook.stem)


def _read_nbgrader(cells: list[Cell], notebook: Path) -> Assignment:
    config = read_config(notebook)
    has_markers_only = nbgrader_markers.has_markers_only(cells, config)
    if has_markers_only:
        cells = nbgrader_markers.with_tests_marked(cells, config)
    elif not has_nbgrader_marks(cells):
        raise Unfit(
            f'has neither "{config.solution.begin}", a cell that nbgrader grades, nor Otter\'s raw '
            'cell "# BEGIN QUESTION". Give the instructor\'s notebook, with its solutions.'
        )
    cells = with_generated_tests(whole_notebook(cells, config), config, notebook)
    assignment = read_nbgrader(cells, config)
    if has_markers_only:
        assignment.starter = nbgrader_markers.without_line_solutions(assignment.starter)
        assignment.notes.append(nbgrader_markers.NOTE)
    return assignment


def _hide_tests_of_private_files(assignment: Assignment, needs: Needs) -> None:
    """Hide each of Otter's public tests that names a file which students do not get."""
    for index, question in enumerate(assignment.questions):
        tests = list(question.tests)
        for at, test in enumerate(tests):
            is_needy = needs.private_of.get(test.cell.number) and test.style is not Style.CELL
            if is_needy and not test.hidden:
                tests[at] = replace(test, hidden=True)
                note = "its test is now hidden, since it names one of the autograder_files."
                assignment.notes.append(f"cell {test.cell.number}: {note}")
        assignment.questions[index] = replace(question, tests=tuple(tests))


def _best_trial(assignment: Assignment, needs: Needs, notebook: Path) -> _Trial:
    """Try the problem, and mend the faults that only running it shows."""
    trial = _trial(assignment, needs)
    if trial.failures and assignment.tool == "nbgrader":
        wider = with_whole_folder(needs, notebook)
        if wider.files != needs.files:
            trial = min(trial, _trial(assignment, wider), key=lambda each: len(each.failures))
    if _drop_worthless_failures(assignment, trial):
        return _trial(assignment, trial.needs)
    return trial


def _drop_worthless_failures(assignment: Assignment, trial: _Trial) -> bool:
    """Drop each test that the reference fails at no cost, if it passes the rest of the question.

    Such is the visible part of an nbgrader cell, where that needs hidden lines.
    """
    failed = {(each.case.place, each.case.name.en) for each in trial.failures}
    has_dropped = False
    for index, question in enumerate(assignment.questions):
        dropped = [test for test in question.tests if (question.name, test.name) in failed]
        kept = tuple(test for test in question.tests if test not in dropped)
        is_free = not question.is_all_or_nothing and not any(test.points for test in dropped)
        if dropped and kept and is_free:
            assignment.questions[index] = replace(question, tests=kept)
            has_dropped = True
            for test in dropped:
                note = f'"{test.name}" is left out: it has no points, and the reference fails it.'
                assignment.notes.append(f"cell {test.cell.number}: {note}")
    return has_dropped


def _trial(assignment: Assignment, needs: Needs) -> _Trial:
    files = problem_files(assignment, needs)
    return _Trial(needs, files, *try_problem(files, [reference_path(needs), STARTER]))


def _report(assignment: Assignment, trial: _Trial, out: Path) -> Imported:
    needs = trial.needs
    notes, losses = [*assignment.notes, *needs.notes], [*assignment.losses, *needs.losses]
    _add_coarse_credit(trial.reference, notes, losses)
    faults = [f"The reference fails {_name(each)}: {each.cause}" for each in trial.failures]
    if trial.failures and any(test.style is Style.DOCTEST for test in assignment.tests):
        faults.append("A doctest expects its saved output, so run the notebook here and save it.")
    if _has_full_marks(trial.starter):
        faults.append("The untouched starter earns full marks. Mark the solutions in it.")
    else:
        free = [_name(each) for each in trial.starter if each.earned]
        notes += [f"The untouched starter earns points in {name}." for name in free]
    lines = [f"Wrote {place(out)} from this {assignment.tool} notebook: {_totals(assignment)}."]
    if needs.files:
        lines.append(f"Students also get: {', '.join(sorted(needs.files))}")
    if needs.private:
        lines.append(f"Only hidden tests get: {', '.join(sorted(needs.private))}")
    sections = {
        "Not carried over as it was:": notes,
        "Not carried over, and could change a mark:": losses,
        "To be mended:": faults,
    }
    for heading, items in sections.items():
        if items:
            lines += [heading, *(f"  {each}" for each in items)]
    lines.append(f"Read {STARTER} for answers, then run: judge verify {shlex.quote(str(out))}")
    return Imported(lines, not faults and not losses)


def _add_coarse_credit(reference: list[Tried], notes: list[str], losses: list[str]) -> None:
    """Name each hidden cell that shows its own mark, since hidden credit comes in steps."""
    for case, _, _, value in reference:
        if case.hidden and case.steps[-1].check == CHECKER and isinstance(value, int | float):
            step = case.points / case.credit_steps
            line = (
                f'"{case.group}" is hidden, so its mark is rounded down to a multiple of {step:g}.'
            )
            if isinstance(value, int) and case.credit_steps % case.points == 0:
                notes.append(line)
            else:
                losses.append(line)


def _has_full_marks(results: list[Tried]) -> bool:
    counted_ones = [each for each in results if each.case.points] or results
    return all(not each.cause and each.earned == each.case.points for each in counted_ones)


def _name(tried: Tried) -> str:
    return f"{tried.case.group}, {tried.case.name.en}"


def _totals(assignment: Assignment) -> str:
    questions, tests = assignment.questions, assignment.tests
    manual = sum(not question.tests for question in questions)
    return (
        f"{counted(len(questions), 'question')} ({manual} manual), "
        f"{counted(len(tests), 'case')} ({sum(test.hidden for test in tests)} hidden), "
        f"worth {sum(question.points for question in questions):g}"
    )
