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
    """Hold a submission that does no work."""

    answers: dict[str, str]
    """What each entry gives."""
    submission: SubmissionFiles


def constant_submissions(workspace: Workspace) -> list[Constant]:
    """Return submissions that give the commonest expected answers, 0, or one label on each row."""
    problem = workspace.problem
    entries = list(problem.entries)
    if problem.has_scripts:
        entries.append(SCRIPT)
    choices = []
    for entry in entries:
        if workspace.is_variable(entry):
            # A variable has only one expected value, and to give it would be to solve the problem.
            choices.append(_likely_answers([]))
        else:
            choices.append(_likely_answers(_expected_of(problem, entry)))
    # The first submission takes each entry's first choice, the second the second, and so on.
    constants = []
    for chosen in dict.fromkeys(zip(*choices, strict=True)):
        answers = dict(zip(entries, chosen, strict=True))
        constants.append(Constant(answers, _submission(workspace, answers)))
    return constants


def _likely_answers(expected: Iterable[tuple[Any, float]]) -> list[str]:
    """Return the code of the answers to try, from expected values and their points."""
    wholes: dict[str, float] = defaultdict(float)
    items: dict[str, float] = defaultdict(float)
    for value, points in expected:
        parts = leaves(value, _MOST_ITEMS + 1)
        if len(parts) <= _MOST_ITEMS and all(map(_is_plain, parts)):
            wholes[_literal(value)] += points
            if isinstance(value, list | np.ndarray) and len(shape_of(value)) == 1:
                for part in parts:
                    items[_literal(part) + _FOR_EACH_ROW] += points / len(parts)
    commonest = sorted(wholes, key=wholes.__getitem__, reverse=True)[:_VALUES_TRIED]
    # Every entry must have the same number of answers.
    while len(commonest) < _VALUES_TRIED:
        commonest.append("0")
    return [*commonest, "0", max(items, key=items.__getitem__, default="0")]


def _expected_of(problem: Problem, entry: str) -> Iterator[tuple[Any, float]]:
    """Yield each answer that is expected of the entry, with its share of its case's points."""
    for case in problem.cases:
        steps = []
        latest = set()
        if case.stdin is not None:
            latest = {SCRIPT}
        for step in case.steps:
            # A step that names no entry works on what an earlier one made.
            latest = set(problem.entries).intersection(names_used(step.code)) or latest
            if step.has_expected and entry in latest:
                steps.append(step)
        yield from ((step.expected, case.points / len(steps)) for step in steps)


def _is_plain(value: Any) -> bool:
    return isinstance(unboxed(value), int | float | str | None)


def _literal(value: Any) -> str:
    """Return code that gives the value, with an array for each list of numbers."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {_literal(item)}" for key, item in value.items()) + "}"
    value = unboxed(value)
    if isinstance(value, np.ndarray):
        return f"array({value.tolist()!r})"
    if isinstance(value, list | tuple):
        text = f"[{', '.join(map(_literal, value))}]"
        if all(isinstance(item, int | float) for item in value):
            return f"array({text})"
        return text
    return repr(value)


def _submission(workspace: Workspace, answers: dict[str, str]) -> SubmissionFiles:
    reference = b"\n".join(workspace.reference_files.files.values()).decode(errors="replace")
    steps = "\n".join(step.code for case in workspace.problem.cases for step in case.steps)
    # These are the attributes that the steps read, and do not call.
    attributes = sorted(set(re.findall(r"\.([^\W\d]\w*)\b(?!\()", steps)) - {"fit"})
    source = _HEAD
    for name, answer in answers.items():
        fixed = answer.removesuffix(_FOR_EACH_ROW)
        value = fixed
        if answer.endswith(_FOR_EACH_ROW):
            value = f"_for_each_row({fixed}, arguments)"
        if name == SCRIPT:
            source += f'\nif __name__ == "__main__":\n    print({fixed})\n'
        elif workspace.is_variable(name):
            source += f"\n{name} = {fixed}\n"
        elif re.search(rf"class {name}[(:]", reference):
            source += _CLASS.format(name=name, value=value, fixed=fixed, attributes=attributes)
        else:
            source += _FUNCTION.format(name=name, value=value)
    return SubmissionFiles("constant.py", {"constant.py": source.encode()})
