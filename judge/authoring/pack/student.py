"""Pack a problem as the zip that students are given."""

from dataclasses import replace
from typing import Any

from judge.authoring.pack.model_answers import with_examples, with_seeds_marked
from judge.checkers.compare import first_difference
from judge.errors import UsageError
from judge.problem import Case, Problem
from judge.problem.bundle import problem_files, zipped


def for_student(problem: Problem) -> tuple[bytes, list[str]]:
    """Return the zip, and warnings for its author."""
    visible = [case for case in problem.cases if not case.hidden]
    if not visible:
        raise UsageError("Every case is hidden, so students would have nothing to run.")
    labels = [c.secret[s.score.labels] for c in problem.cases for s in c.steps if s.score]
    public = {case: _without_labels(case, labels) for case in visible}
    warnings = [
        f'"{case.id}" is left out, since it needs held-out labels.'
        for case in visible
        if not public[case]
    ]
    if not (visible := [case for case in public.values() if case]):
        raise UsageError(
            "Every visible case needs held-out labels, so students would have nothing to run. "
            'Add a case with no "score".'
        )
    problem = with_seeds_marked(with_examples(replace(problem, cases=tuple(visible))))
    files = problem_files(problem, list(problem.cases))
    if "checkers.py" in files:
        warnings += [
            f"Warning: {name}.py ships readable. See that it gives no solution away."
            for name in problem.checker_modules
        ]
    if any(case.secret for case in visible):
        warnings.append('Warning: the "secret" data of visible cases ships readable.')
    return zipped({f"{problem.name}/{name}": data for name, data in files.items()}), warnings


def _without_labels(case: Case, labels: list[Any]) -> Case | None:
    """Return the case with no held-out labels in its `secret`, or None if it needs them."""
    secret = {
        name: value
        for name, value in case.secret.items()
        if all(first_difference(value, held_out, 0) for held_out in labels)
    }
    if len(secret) == len(case.secret):
        return case
    return None if any(s.score or s.check for s in case.steps) else replace(case, secret=secret)
