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
    arrays = Arrays("recorded")
    faults = Faults()
    files = {}
    changed = 0
    for file in dict.fromkeys(case.file for case in cases):
        with faults.of(file):
            files[file], count = _filled(file, workspace, answers, arrays)
            changed += count
    faults.raise_any()

    mistakes = learn_mistakes(workspace, [_with_answers(case, answers) for case in problem.cases])
    if mistakes or (problem.folder / MISTAKES_FILE).exists():
        files[problem.folder / MISTAKES_FILE] = mistakes_json(mistakes)
    save_with_arrays(problem, arrays, files)
    recorded = [step for case in cases for step in case.steps if step.is_recorded]
    lines = [f"Recorded values: {changed} written, {len(recorded) - changed} already up to date."]
    if mistakes:
        lines.append(f"Mistakes that feedback can name: {len(mistakes)}.")
    return lines


def _with_answers(case: Case, answers: dict[Case, tuple[Any, ...]]) -> Case:
    if case in answers:
        return case.with_recorded(answers[case])
    return case


def _filled(
    file: Path, workspace: Workspace, answers: dict[Case, tuple[Any, ...]], arrays: Arrays
) -> tuple[bytes, int]:
    """Return a file of cases with its stale values written anew, and how many those were."""
    document = Document(file)
    cases = [case for case in workspace.problem.cases if case.file == file]
    slots = []
    for case, case_node in zip(cases, document.root.items or (), strict=True):
        steps = case_node.get("steps")
        if case in answers and steps:
            for node, step, value in zip(steps.items or (), case.steps, answers[case], strict=True):
                if step.is_recorded:
                    slots.append((node, step, value))
    # An alias can make two cases share one place, which then must suit both.
    stale = {id(node.get("recorded")) for node, step, value in slots if not is_current(step, value)}
    count = 0
    for node, _, value in slots:
        if id(node.get("recorded")) in stale:
            document.set(node, "recorded", expected_yaml(value, arrays))
            count += 1
    return document.edited(), count
