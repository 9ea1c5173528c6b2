"""Make fresh cases, by putting a generator's data in the steps of the case that names it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from judge.authoring.generator_host import Reply
from judge.authoring.inline_case import inline_case_yaml
from judge.authoring.workspace import Workspace, describe_failure, without_expectations
from judge.checkers.attempt import Attempt
from judge.errors import UsageError
from judge.problem import Absent, Case
from judge.problem.arrays import as_array, as_recorded
from judge.problem.faults import place, suggestion
from judge.problem.writing import Arrays, NotPlain, case_yaml
from judge.sandbox.watch import Limits
from judge.tables import holds_table

_LIMITS = Limits(time_ms=10_000, memory_mb=2048)


def cases_with_generator(workspace: Workspace) -> list[Case]:
    return [case for case in workspace.problem.cases if case.generator]


def draw_case(workspace: Workspace, pattern: Case, seed: int, number: int) -> Case:
    """Draw one case. The same seed and number always give the same one."""
    file = workspace.problem.folder.resolve() / "generators.py"
    entropy = [seed, cases_with_generator(workspace).index(pattern), number]
    run = workspace.evaluator.sandbox.call(
        "judge.authoring.generator_host:call",
        (workspace.generator_code, pattern.generator, entropy),
        _LIMITS,
        False,
    )
    silence = f"no result within {_LIMITS.time_ms} ms and 32 MB"
    reply = msgspec.convert(run.returned or Reply(data=None, error=silence, file="", line=0), Reply)
    where = place(Path(reply["file"] or file), reply["line"])
    at = f'{where}: the generator "{pattern.generator}"'
    if reply["error"]:
        raise UsageError(f"{at} failed: {reply['error']}")
    if not isinstance(values := reply["data"], dict):
        raise UsageError(f'{at} must return a dict of the case\'s data, such as {{"X": X}}.')
    known = [*pattern.data, *pattern.secret]
    for name in values.keys() - known:
        cure = suggestion(str(name), known)
        raise UsageError(f'{at} gave "{name}", which is not in the data of its case. {cure}')
    problem = workspace.problem
    if holds_table(values) and (problem.format < 2 or "pandas" not in problem.imports):
        cure = 'Write "format: 2" in problem.yaml, and add pandas to its "imports".'
        raise UsageError(f"{at} gave a DataFrame or a Series. {cure}")
    usual = pattern.data | pattern.secret
    case = with_values(pattern, {name: _in_form_of(v, usual[name]) for name, v in values.items()})
    try:
        shown = inline_case_yaml(without_expectations(case), "generated")
        attempt = workspace.attempt(workspace.reference, without_expectations(case))
        if attempt.failure:
            raise UsageError(
                f"{at} gave an input on which\n{describe_failure(case, attempt)}\n{shown}"
            )
        case_yaml(case := _with_answers(case, attempt), Arrays(""))
    except NotPlain as kind:
        raise UsageError(f"{at} leads to a {kind}, which is not a plain value.") from None
    return case


def with_values(case: Case, values: dict[str, Any]) -> Case:
    return replace(
        case,
        data={name: values.get(name, value) for name, value in case.data.items()},
        secret={name: values.get(name, value) for name, value in case.secret.items()},
    )


def with_reference_answers(workspace: Workspace, case: Case) -> Case | None:
    """Return the case with the reference's answers, or None if the reference fails on it."""
    attempt = workspace.attempt(workspace.reference, without_expectations(case))
    return None if attempt.failure else _with_answers(case, attempt)


def _with_answers(case: Case, attempt: Attempt) -> Case:
    steps = (replace(s, is_recorded=s.expected is not Absent.NO_VALUE) for s in case.steps)
    values = [as_recorded(value) for value in attempt.run.outcomes]
    return replace(case, steps=tuple(steps)).with_recorded(values)


def _in_form_of(value: Any, usual: Any) -> Any:
    """Convert a value to a list or an array, whichever the case's own value is."""
    if isinstance(value, dict):
        items = usual if isinstance(usual, dict) else {}
        return {key: _in_form_of(item, items.get(key)) for key, item in value.items()}
    if isinstance(usual, list) and isinstance(value, list | tuple | np.ndarray):
        return [_in_form_of(item, usual[0] if usual else None) for item in _items(value)]
    array = as_array(value)
    if array is not None:
        return array
    return list(value) if isinstance(value, tuple) else value


def _items(value: Any) -> list[Any]:
    return [item.item() if isinstance(item, np.generic) else item for item in value]
