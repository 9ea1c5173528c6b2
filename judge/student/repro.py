"""Write one case as a plain script, which needs numpy and nothing of the judge."""

import ast
import builtins
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from judge.checkers.compare import DTYPE_KINDS, leaves
from judge.errors import Rejected, UsageError
from judge.grading.evaluator import Evaluator
from judge.language import Text
from judge.language.safe_text import one_line
from judge.loading.program import Unloadable
from judge.loading.submission import SubmissionFiles
from judge.problem import Case, Problem, Step
from judge.running.loads import Load
from judge.student.repro_checks import comparison_lines, gradient_lines
from judge.student.repro_loading import (
    carrying_on,
    given_lines,
    loading_lines,
    notebook_lines,
    script_lines,
)
from judge.tables import Table
from judge.tables.to_pandas import pandas_source


def repro_script(
    evaluator: Evaluator, submission: SubmissionFiles, path: Path, cases: list[Case]
) -> str:
    """Return the script for the first of the cases that fails, or else for the first case."""
    if not (visible := [case for case in cases if not case.hidden]):
        raise UsageError(Text("This case is hidden, so only its verdict is shown."))
    try:
        solution = evaluator.load(submission)
    except Unloadable as refusal:
        raise Rejected(refusal.text) from None
    load, attempts, _ = evaluator.best(solution, visible)
    failing = (case for case, attempt in attempts.items() if attempt.failure)
    case, lang = next(failing, visible[0]), evaluator.lang
    failure = attempts[case].failure if case in attempts else None
    seed = failure.seed if failure else 0
    seeding = [f"random.seed({seed})", f"np.random.seed({seed})"]
    group = evaluator.problem.rules[case.group].title.say(lang)
    about = [f"{group}: {case.name.say(lang)}", *([case.hint.say(lang)] if case.hint else [])]
    remarks = [f"# {line}" for text in about for line in textwrap.wrap(one_line(text), 96)]
    given = given_lines(evaluator.problem, lang)
    if case.stdin is not None:
        script = script_lines(submission, path, evaluator.problem, case, lang)
        return "\n".join([*remarks, *given, *script]) + "\n"
    if evaluator.problem.is_imported_notebook:
        notebook = _notebook_up_to(case, submission, evaluator.problem, load)
        lines = ["import random", "", "import numpy as np", "", *given, *seeding, *notebook]
        return "\n".join([*lines, "", *remarks, *_case_lines(case, lang)]) + "\n"
    loading, naming = loading_lines(submission, path, evaluator.problem, load, lang)
    body = [*naming, *seeding, *_case_lines(case, lang)]
    lines = [
        # The judge also forgives an annotation that cannot be evaluated.
        "from __future__ import annotations",
        "",
        "import random",
        "",
        "import numpy as np",
        "",
        *given,
        # Variables that the cells compute depend on the seeds too.
        *(seeding if evaluator.problem.runs_all else []),
        *loading,
        "",
        "",
        *remarks,
        "def run_case():",
        textwrap.indent("\n".join(body), "    "),
        "",
        "",
        "run_case()",
    ]
    return "\n".join(lines) + "\n"


def _notebook_up_to(
    case: Case, submission: SubmissionFiles, problem: Problem, load: Load
) -> list[str]:
    """Return the cells and the visible tests that run ahead of the case, which may rest on them."""
    at_place: dict[str, list[str]] = {}
    is_past = False
    for other in problem.cases:
        is_past = is_past or other is case
        tests = at_place.setdefault(other.place or "", [])
        if not other.hidden and not (is_past and other.place == case.place):
            data = [f"{name} = {_literal(value)}" for name, value in other.data.items()]
            tests.append(carrying_on([*data, *(step.run for step in other.steps)]))
    return notebook_lines(submission, problem, load, at_place, case.place or "")


def _case_lines(case: Case, lang: str) -> list[str]:
    return [
        *(f"{name} = {_literal(value)}" for name, value in case.data.items()),
        *(line for step in case.steps for line in ("", *_all_lines(step, lang))),
    ]


def _all_lines(step: Step, lang: str) -> list[str]:
    """Return a step's earlier statements as they are, and then the lines that judge its last."""
    *earlier, last = [step.run] if step.raises else step.parts
    return [*earlier, *_step_lines(replace(step, run=last, split=()), lang)]


def _step_lines(step: Step, lang: str) -> Iterator[str]:
    if step.raises:
        wanted = f"{step.raises}({step.message!r})" if step.message else step.raises
        yield from ("try:", textwrap.indent(step.run, "    "))
        yield f"except {step.raises if hasattr(builtins, step.raises) else 'Exception'} as error:"
        yield "    print(repr(error))"
        if step.message:
            yield f"    assert str(error) == {step.message!r}"
        nothing = Text("raised nothing, expected {wanted}", wanted=wanted).say(lang)
        yield from ("else:", f"    raise AssertionError({nothing!r})")
        return
    if not step.needs_value:
        yield step.run
        return
    if step.gradient:
        yield from gradient_lines(step, lang)
        return
    yield f"got = {ast.unparse(ast.parse(step.run))}"
    yield f"print({step.run!r}, '->', got)"
    if step.dtype:
        kinds = DTYPE_KINDS[step.dtype]
        yield f"assert isinstance(got, np.ndarray) and got.dtype.kind in {kinds!r}"
    if step.score:
        yield f"print({Text('Only the judge has the labels that score this.').say(lang)!r})"
    if not step.has_expected:
        return
    yield f"expected = {_literal(step.expected)}"
    if step.compare:
        yield from comparison_lines(step, lang)
    elif step.check and step.is_recorded:
        yield f"print({Text('One right answer, of several:').say(lang)!r}, expected)"
    elif _is_float_array(step.expected):
        yield "assert np.shape(got) == np.shape(expected)"
        yield f"np.testing.assert_allclose(got, expected, {step.tolerance}, {step.tolerance})"
    elif any(isinstance(leaf, float) for leaf in leaves(step.expected)):
        yield f"print({Text('Expected, up to rounding:').say(lang)!r}, expected)"
    else:
        yield "np.testing.assert_equal(got, expected)"


def _is_float_array(value: Any) -> bool:
    try:
        return np.asarray(value).dtype.kind == "f"
    except ValueError:
        return False


def _literal(value: Any) -> str:
    if isinstance(value, Table):
        return pandas_source(value, _literal)
    if isinstance(value, np.ndarray):
        shape = "" if value.size else f".reshape({value.shape})"
        return f"np.array({_literal(value.tolist())}, dtype={str(value.dtype)!r}){shape}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    is_special = isinstance(value, float) and not np.isfinite(value)
    return f"float('{value}')" if is_special else repr(value)
