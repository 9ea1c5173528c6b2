"""Packs a problem as the zip that students are given."""

from dataclasses import replace

from judge.authoring.pack.model_answers import with_examples
from judge.errors import UsageError
from judge.problem import Problem
from judge.problem.bundle import problem_files, zipped


def for_student(problem: Problem) -> tuple[bytes, list[str]]:
    """Return the zip, and warnings for its author."""
    visible = [case for case in problem.cases if not case.hidden]
    if not visible:
        raise UsageError("Every case is hidden, so students would have nothing to run.")
    problem = with_examples(replace(problem, cases=tuple(visible)))
    files = problem_files(problem, list(problem.cases))
    warnings = []
    if "checkers.py" in files:
        warnings += [
            f"Warning: {name}.py ships readable. See that it gives no solution away."
            for name in problem.checker_modules
        ]
    if any(case.secret for case in visible):
        warnings.append('Warning: the "secret" data of visible cases ships readable.')
    return zipped({f"{problem.name}/{name}": data for name, data in files.items()}), warnings
