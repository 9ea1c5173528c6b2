"""Write submissions that do no work: each entry gives a fixed value, whatever it is asked."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from judge.authoring.workspace import Workspace
from judge.checkers.compare import leaves, shape_of, unboxed
from judge.loading.program import SCRIPT
from judge.loading.submission import SubmissionFiles
from judge.problem import Problem
from judge.running.absent_entries import names_used

_VALUES_TRIED = 2
_MOST_ITEMS = 200
_FOR_EACH_ROW = " for each row"
_HEAD = """\
from numpy import array, full, inf, nan

def _for_each_row(value, arguments):
    tables = [each for each in arguments if getattr(each, "ndim", 0) == 2]
    return full(len(tables[-1] if tables else arguments[0]), value)
"""
_FUNCTION = """
def {name}(*arguments, **options):
    return {value}
"""
_CLASS = """
class {name}:
    def __init__(self, *arguments, **options):
        vars(self).update(dict.fromkeys({attributes}, {fixed}))

    def fit(self, *arguments, **options):
        return self

    def __call__(self, *arguments, **options):
        return {value}

    def __getattr__(self, name):
        return self
"""


class Constant(NamedTuple):
    answers: dict[str, str]
    """What each entry gives."""
    submission: SubmissionFiles


def constant_submissions(workspace: Workspace) -> list[Constant]:
    """Return submissions that give the commonest expected answers, 0, or one label on each row."""
    problem = workspace.problem
    entries = [*problem.entries, *[SCRIPT] * problem.has_scripts]
    # A variable has only one expected value, and to give that would be to solve the problem.
    choices = [
        _likely_answers([] if _is_variable(workspace, entry) else _expected_of(problem, entry))
        for entry in entries
    ]
    tries = (dict(zip(entries, x, strict=True)) for x in dict.fromkeys(zip(*choices, strict=True)))
    return [Constant(answers, _submission(workspace, answers)) for answers in tries]


def _is_variable(workspace: Workspace, entry: str) -> bool:
    return not (workspace.reference[0].entries or {}).get(entry, True)


def _likely_answers(expected: Iterable[tuple[Any, float]]) -> list[str]:
    wholes: dict[str, float] = defaultdict(float)
    items: dict[str, float] = defaultdict(float)
    for value, points in expected:
        parts = leaves(value, _MOST_ITEMS + 1)
        if len(parts) <= _MOST_ITEMS and all(map(_is_plain, parts)):
            wholes[_literal(value)] += points
            if isinstance(value, list | np.ndarray) and len(shape_of(value)) == 1:
                for part in parts:
                    items[_literal(part) + _FOR_EACH_ROW] += points / len(parts)
    commonest = sorted(wholes, key=wholes.__getitem__, reverse=True) + ["0"] * _VALUES_TRIED
    return [*commonest[:_VALUES_TRIED], "0", max(items, key=items.__getitem__, default="0")]


def _expected_of(problem: Problem, entry: str) -> Iterator[tuple[Any, float]]:
    """Yield each answer that is expected of the entry, with its share of its case's points."""
    for case in problem.cases:
        steps, latest = [], {SCRIPT} if case.stdin is not None else set()
        for step in case.steps:
            # A step that names no entry works on what an earlier one made.
            latest = set(problem.entries).intersection(names_used(step.code)) or latest
            steps += [step] * (step.has_expected and entry in latest)
        yield from ((step.expected, case.points / len(steps)) for step in steps)


def _is_plain(value: Any) -> bool:
    return isinstance(unboxed(value), int | float | str | None)


def _literal(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item)}" for key, item in value.items()) + "}"
    if isinstance(value := unboxed(value), np.ndarray):
        return f"array({value.tolist()!r})"
    if isinstance(value, list | tuple):
        text = f"[{', '.join(map(_literal, value))}]"
        return f"array({text})" if all(isinstance(x, int | float) for x in value) else text
    return repr(value)


def _submission(workspace: Workspace, answers: dict[str, str]) -> SubmissionFiles:
    reference = b"\n".join(workspace.reference_files.files.values()).decode(errors="replace")
    steps = "\n".join(step.code for case in workspace.problem.cases for step in case.steps)
    attributes = sorted(set(re.findall(r"\.([^\W\d]\w*)\b(?!\()", steps)) - {"fit"})
    source = _HEAD
    for name, answer in answers.items():
        fixed = answer.removesuffix(_FOR_EACH_ROW)
        value = fixed if fixed == answer else f"_for_each_row({fixed}, arguments)"
        if name == SCRIPT:
            source += f'\nif __name__ == "__main__":\n    print({fixed})\n'
        elif _is_variable(workspace, name):
            source += f"\n{name} = {fixed}\n"
        else:
            form = _CLASS if re.search(rf"class {name}[(:]", reference) else _FUNCTION
            source += form.format(name=name, value=value, fixed=fixed, attributes=attributes)
    return SubmissionFiles("constant.py", {"constant.py": source.encode()})
