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
from judge.student.repro_copies import carrying_on, notebook_lines
from judge.student.repro_loading import (
    given_lines,
    loading_lines,
    script_lines,
)
from judge.tables import Table
from judge.tables.to_pandas import pandas_source


def repro_script(
    evaluator: Evaluator, submission: SubmissionFiles, path: Path, cases: list[Case]
) -> str:
    """Return the script for the first of the cases that fails, or else for the first case."""
    visible = [case for case in cases if not case.hidden]
    if not visible:
        raise UsageError(Text("This case is hidden, so only its verdict is shown."))
    try:
        solution = evaluator.load(submission)
    except Unloadable as refusal:
        raise Rejected(refusal.text) from None
    load, attempts, _ = evaluator.best(solution, visible)
    failing = (case for case, attempt in attempts.items() if attempt.failure)
    case = next(failing, visible[0])
    seed = 0
    if case in attempts and (failure := attempts[case].failure):
        seed = failure.seed
    problem = evaluator.problem
    lang = evaluator.lang
    seeding = [f"random.seed({seed})", f"np.random.seed({seed})"]
    remarks = _remarks(problem, case, lang)
    given = given_lines(problem, lang)
    if case.stdin is not None:
        script = script_lines(submission, path, problem, case, lang)
        return "\n".join([*remarks, *given, *script]) + "\n"
    if problem.is_imported_notebook:
        notebook = _notebook_up_to(case, submission, problem, load)
        lines = ["import random", "", "import numpy as np", "", *given, *seeding, *notebook]
        return "\n".join([*lines, "", *remarks, *_case_lines(case, lang)]) + "\n"
    loading, naming = loading_lines(submission, path, problem, load, lang)
    if problem.runs_all:
        # Variables that the cells compute depend on the seeds too.
        loading = [*seeding, *loading]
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


def _remarks(problem: Problem, case: Case, lang: str) -> list[str]:
    """Return the comments that give the case's name and its hint."""
    group = problem.rules[case.group].title.say(lang)
    texts = [f"{group}: {case.name.say(lang)}"]
    if case.hint:
        texts.append(case.hint.say(lang))
    return [f"# {line}" for text in texts for line in textwrap.wrap(one_line(text), 96)]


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
            tests.append(carrying_on([*_data_lines(other), *(step.run for step in other.steps)]))
    return notebook_lines(submission, problem, load, at_place, case.place or "")


def _data_lines(case: Case) -> list[str]:
    return [f"{name} = {_literal(value)}" for name, value in case.data.items()]


def _case_lines(case: Case, lang: str) -> list[str]:
    lines = _data_lines(case)
    for step in case.steps:
        lines += ["", *_step_lines(step, lang)]
    return lines


def _step_lines(step: Step, lang: str) -> Iterator[str]:
    """Yield a step's earlier statements as they are, and then the lines that judge its last."""
    if step.raises:
        yield from _raising_lines(step, step.raises, lang)
        return
    *earlier, last = step.parts
    yield from earlier
    step = replace(step, run=last, split=())
    if not step.needs_value:
        yield step.run
    elif step.gradient:
        yield from gradient_lines(step, lang)
    else:
        yield from _value_lines(step, lang)


def _raising_lines(step: Step, error: str, lang: str) -> Iterator[str]:
    """Yield the lines that run a step, and fail unless it raises the error."""
    # The script has no name for an error that is not built in.
    caught = error if hasattr(builtins, error) else "Exception"
    yield "try:"
    yield textwrap.indent(step.run, "    ")
    yield f"except {caught} as error:"
    yield "    print(repr(error))"
    wanted = error
    if step.message:
        wanted = f"{error}({step.message!r})"
        yield f"    assert str(error) == {step.message!r}"
    nothing = Text("raised nothing, expected {wanted}", wanted=wanted).say(lang)
    yield "else:"
    yield f"    raise AssertionError({nothing!r})"


def _value_lines(step: Step, lang: str) -> Iterator[str]:
    """Yield the lines that print a step's value, and check it as far as a plain script can."""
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
    """Return Python source that gives the value."""
    if isinstance(value, Table):
        return pandas_source(value, _literal)
    if isinstance(value, np.ndarray):
        array = f"np.array({_literal(value.tolist())}, dtype={str(value.dtype)!r})"
        if value.size == 0:
            # An empty list does not show how many columns it has.
            return f"{array}.reshape({value.shape})"
        return array
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, float) and not np.isfinite(value):
        return f"float('{value}')"
    return repr(value)
