"""Fill the `recorded:` values from the reference."""

import functools
from pathlib import Path
from typing import Any

from judge.authoring.bench import Bench, described, unjudged
from judge.authoring.datafolder import save_with_arrays
from judge.authoring.editing import Document
from judge.authoring.teaching import learn_mistakes, mistakes_json
from judge.errors import Rejected
from judge.grading.compare import first_difference
from judge.grading.evaluator import Evaluator
from judge.grading.show import show
from judge.problem import Case, Step
from judge.problem.faults import Faults, place
from judge.problem.model import MISTAKES_FILE
from judge.problem.writing import Arrays, NotPlain, as_recorded, expected_yaml
from judge.sandbox.sandbox import Sandbox

_OTHER_SEEDS = range(1, 9)


def record(bench: Bench) -> list[str]:
    """Raises before any file is written. Returns what it did."""
    problem = bench.problem
    cases = [case for case in problem.cases if any(step.is_recorded for step in case.steps)]
    answers = steady_answers(bench, cases)
    arrays, faults, files, changed = Arrays("recorded"), Faults(), {}, 0
    for file in dict.fromkeys(case.file for case in cases):
        with faults.of(file):
            files[file], count = _filled(file, bench, answers, arrays)
            changed += count
    faults.raise_any()

    filled = [
        case.with_recorded(answers[case]) if case in answers else case for case in problem.cases
    ]
    mistakes = learn_mistakes(bench, filled)
    if mistakes or (problem.folder / MISTAKES_FILE).exists():
        files[problem.folder / MISTAKES_FILE] = mistakes_json(mistakes)
    save_with_arrays(problem, arrays, files)
    total = sum(step.is_recorded for case in cases for step in case.steps)
    done = [f"Recorded values: {changed} written, {total - changed} already up to date."]
    return done + [f"Mistakes that feedback can name: {len(mistakes)}."] * bool(mistakes)


def steady_answers(bench: Bench, cases: list[Case]) -> dict[Case, tuple[Any, ...]]:
    """The reference's value for each step. Raises `Rejected` if one is unfit to be stored."""
    with Sandbox(bench.problem.imports, hash_seed=1) as reseeded:
        ask = functools.partial(_answers, bench, Evaluator(bench.problem, reseeded))
        found = dict(zip(cases, bench.each(ask, cases), strict=True))
    if refusals := [answers for answers in found.values() if isinstance(answers, str)]:
        raise Rejected("\n".join([*dict.fromkeys(refusals), "Nothing was written."]))
    return {case: values for case, values in found.items() if not isinstance(values, str)}


def is_current(step: Step, value: Any) -> bool:
    return step.has_expected and not first_difference(value, step.expected, step.tolerance)


def _answers(bench: Bench, reseeded: Evaluator, case: Case) -> tuple[Any, ...] | str:
    """The reference's value for each step, or why they cannot be recorded."""
    attempt = bench.attempt(bench.reference, unjudged(case))
    if attempt.failure:
        return described(case, attempt)
    values = tuple(map(as_recorded, attempt.run.outcomes))
    for step, value in zip(case.steps, values, strict=True):
        try:
            expected_yaml(value if step.is_recorded else None, Arrays(""))
        except NotPlain as kind:
            return (
                f"{place(case.file, step.line)}: {step.run} gave a {kind}, which is not a plain "
                "value. Record an expression that gives numbers, text, lists or dicts."
            )
    steady = [i for i, step in enumerate(case.steps) if step.is_recorded and not step.check]
    for seed in _OTHER_SEEDS if steady else ():
        again = reseeded.run(bench.reference, case, seed).outcomes
        for index in steady:
            step = case.steps[index]
            if index < len(again) and first_difference(again[index], values[index], step.tolerance):
                return (
                    f"{place(case.file, step.line)}: {step.run} changes with the random seed: "
                    f"{show(values[index], 40)}, then {show(again[index], 40)}. A correct solution "
                    'could give either, so add a "check" that accepts them all.'
                )
    return values


def _filled(
    file: Path, bench: Bench, answers: dict[Case, tuple[Any, ...]], arrays: Arrays
) -> tuple[bytes, int]:
    document, count = Document(file), 0
    cases = [case for case in bench.problem.cases if case.file == file]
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
