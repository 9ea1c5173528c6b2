"""Fill the `recorded:` values from the reference."""

from pathlib import Path
from typing import Any

from judge.authoring.mistakes import learn_mistakes, mistakes_json
from judge.authoring.reference_answers import is_current, stable_answers
from judge.authoring.save_cases import save_with_arrays
from judge.authoring.workspace import Workspace
from judge.authoring.yaml_editor import Document
from judge.problem import Case
from judge.problem.faults import Faults
from judge.problem.model import MISTAKES_FILE
from judge.problem.writing import Arrays, expected_yaml


def record(workspace: Workspace) -> list[str]:
    """Store the values and the mistakes, and return a summary. A failure writes no file."""
    problem = workspace.problem
    cases = [case for case in problem.cases if any(step.is_recorded for step in case.steps)]
    answers = stable_answers(workspace, cases)
    arrays, faults, files, changed = Arrays("recorded"), Faults(), {}, 0
    for file in dict.fromkeys(case.file for case in cases):
        with faults.of(file):
            files[file], count = _filled(file, workspace, answers, arrays)
            changed += count
    faults.raise_any()

    filled = [
        case.with_recorded(answers[case]) if case in answers else case for case in problem.cases
    ]
    mistakes = learn_mistakes(workspace, filled)
    if mistakes or (problem.folder / MISTAKES_FILE).exists():
        files[problem.folder / MISTAKES_FILE] = mistakes_json(mistakes)
    save_with_arrays(problem, arrays, files)
    total = sum(step.is_recorded for case in cases for step in case.steps)
    done = [f"Recorded values: {changed} written, {total - changed} already up to date."]
    return done + [f"Mistakes that feedback can name: {len(mistakes)}."] * bool(mistakes)


def _filled(
    file: Path, workspace: Workspace, answers: dict[Case, tuple[Any, ...]], arrays: Arrays
) -> tuple[bytes, int]:
    document, count = Document(file), 0
    cases = [case for case in workspace.problem.cases if case.file == file]
    slots = [
        (step_node, step, value)
        for case, node in zip(cases, document.root.items or (), strict=True)
        if case in answers and (steps := node.get("steps"))
        for step_node, step, value in zip(steps.items or (), case.steps, answers[case], strict=True)
        if step.is_recorded
    ]
    # An alias can make two cases share one place, which then must suit both.
    stale = {id(node.get("recorded")) for node, step, value in slots if not is_current(step, value)}
    for node, _, value in slots:
        if id(node.get("recorded")) in stale:
            document.set(node, "recorded", expected_yaml(value, arrays))
            count += 1
    return document.edited(), count
