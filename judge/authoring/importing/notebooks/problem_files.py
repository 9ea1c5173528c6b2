"""Writes an assignment as the files of a problem."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from judge.authoring.importing.notebooks.assignment import Assignment, Question, Test
from judge.authoring.importing.notebooks.helpers import HELPERS, helpers_source, runtime_source
from judge.authoring.importing.group_names import group_name
from judge.authoring.importing.notebooks.needs import Needs
from judge.authoring.importing.notebooks.notebook import Unfit, notebook_bytes
from judge.authoring.importing.notebooks.steps import may_give_points, steps_of
from judge.authoring.new.schema import schema_comment, schema_files
from judge.language import Wording
from judge.problem import Case, Step
from judge.problem.model import MOST_CREDIT_STEPS
from judge.problem.writing import Arrays, case_yaml

STARTER, REFERENCE = "starter.ipynb", "reference.ipynb"


class _Group(NamedTuple):
    question: Question
    requires: str = ""


def reference_path(needs: Needs) -> str:
    """Return where the reference is: in a folder, if students submit more than the notebook."""
    return "reference" if needs.own else REFERENCE


def problem_files(assignment: Assignment, needs: Needs) -> dict[str, bytes]:
    groups, arrays = _groups(assignment), Arrays("hidden-files", most_inline=0)
    texts = {
        f"{name}.yaml": _cases(name, group.question, needs, arrays)
        for name, group in groups.items()
        if group.question.tests
    }
    texts["problem.yaml"] = _head(assignment, needs, groups)
    files = {name: text.encode(errors="replace") for name, text in texts.items()} | arrays.files
    files[STARTER] = notebook_bytes(assignment.starter)
    reference = {REFERENCE: notebook_bytes(assignment.reference)}
    if needs.own:
        reference = {f"reference/{name}": each for name, each in (reference | needs.own).items()}
    files |= reference
    files |= {f".schema/{name}": content for name, content in schema_files().items()}
    files[f"{HELPERS}.py"] = helpers_source(assignment.tool)
    if any(map(may_give_points, assignment.tests)):
        files["checkers.py"] = runtime_source("checkers")
    for name in sorted(needs.files.keys() & {*files, "checkers.py", "generators.py"}):
        raise Unfit(f'it uses "{name}", and a problem has a file of that name. Rename it.')
    return files | needs.files


def _groups(assignment: Assignment) -> dict[str, _Group]:
    groups: dict[str, _Group] = {}
    taken: set[str] = set()
    for question in assignment.questions:
        required = ""
        if question.is_all_or_nothing and len(question.tests) > 1:
            # The last test has the points, and earns them only if all the others pass.
            *others, last = question.tests
            required = group_name(f"{question.name}-tests", "question", taken)
            groups[required] = _Group(replace(question, points=0, tests=tuple(others)))
            question = replace(question, tests=(last,))
        groups[group_name(question.name, "question", taken)] = _Group(question, required)
    return groups


def _head(assignment: Assignment, needs: Needs, groups: dict[str, _Group]) -> str:
    head = {
        "format": "3",
        "title": _yaml(assignment.title),
        "run": "all",
        "marks_as": assignment.tool.lower(),
        "before_each_cell": assignment.before_each_cell and _yaml(assignment.before_each_cell),
        "starter": STARTER,
        "reference": reference_path(needs),
        "files": _yaml(sorted(needs.files)) if needs.files else "",
        "helpers": f"{HELPERS}.py",
        "imports": _yaml(["numpy", *needs.imports]),
        "limits": f"{{time_ms: {assignment.seconds * 1000:.0f}, memory_mb: 2048}}",
    }
    lines = [*(f"{key}: {value}" for key, value in head.items() if value), "groups:"]
    lines += [f"  {_yaml(name)}: {_group_keys(group)}" for name, group in groups.items()]
    return schema_comment("problem") + "\n".join(lines) + "\n"


def _group_keys(group: _Group) -> str:
    points = f"{group.question.points:.10g}"
    if not group.question.tests:
        return f"{{points: {points}, manual: true}}"
    if group.requires:
        return f"{{points: {points}, requires: {_yaml([group.requires])}}}"
    return points


def _cases(group: str, question: Question, needs: Needs, arrays: Arrays) -> str:
    is_even = len({test.points for test in question.tests}) == 1
    cases = []
    for test in question.tests:
        case = replace(_case(test, group, needs), place=question.name)
        cases.append(case if is_even else replace(case, weight=test.points))
    return schema_comment("cases") + "\n".join(case_yaml(case, arrays) for case in cases)


def _case(test: Test, group: str, needs: Needs) -> Case:
    data: dict[str, object] = {}
    steps = steps_of(test, data)
    private = sorted(needs.private_of.get(test.cell.number, ())) if test.hidden else []
    if private:
        data["grading_files"] = [np.frombuffer(needs.private[x], np.uint8) for x in private]
        steps.insert(0, Step(f"put_grading_files({private!r}, grading_files)"))
    case = Case(
        name=Wording(test.name, test.name),
        group=group,
        steps=tuple(steps),
        data=data,
        hint=Wording(test.hint, test.hint) if test.hint else None,
        hidden=test.hidden,
    )
    if may_give_points(test):
        case = replace(case, secret={"points": test.points})
    if may_give_points(test) and test.hidden:
        case = replace(case, credit_steps=_credit_steps(test.points))
    return case


def _credit_steps(points: float) -> int:
    """Return the most steps that keep half points exact, or failing that, whole points."""
    for parts in (2 * points, points):
        if parts == int(parts) and parts <= MOST_CREDIT_STEPS:
            return int(MOST_CREDIT_STEPS // parts * parts)
    return MOST_CREDIT_STEPS


def _yaml(value: str | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    is_plain = re.fullmatch(r"[A-Za-z_][\w./-]*", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)
