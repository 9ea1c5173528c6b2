"""Tries a problem that is not yet written, in the sandbox."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from judge.checkers.attempt import Attempt
from judge.feedback.explain import message_of
from judge.grading.grader import Grader, evaluator_of
from judge.loading.program import Unloadable
from judge.loading.submission import read_submission
from judge.problem import Case
from judge.running.credit import unmet_requirements
from judge.saving import save_all


class Tried(NamedTuple):
    """Holds how one notebook did in one case."""

    case: Case
    cause: str
    """Why it failed. It is empty for a pass."""
    earned: float = 0.0
    last_value: object = None
    """What the last step gave, if the case judges that."""


def try_problem(files: dict[str, bytes], submissions: list[str]) -> list[list[Tried]]:
    """Grade some of the problem's own files on all its cases."""
    with tempfile.TemporaryDirectory() as folder:
        save_all({Path(folder, name): content for name, content in files.items()})
        with Grader(folder, lang="en") as grader:
            return [_tried(grader, Path(folder, name)) for name in submissions]


def _tried(grader: Grader, path: Path) -> list[Tried]:
    evaluator = evaluator_of(grader)
    cases = evaluator.problem.cases
    try:
        attempts = evaluator.best(evaluator.load(read_submission(path)), cases).attempts
    except Unloadable as refusal:
        return [Tried(case, str(refusal.text)) for case in cases]
    unmet = unmet_requirements(evaluator.problem, {c: _passed(attempts.get(c)) for c in cases})
    return [_outcome(case, attempts.get(case), case.group in unmet) for case in cases]


def _passed(attempt: Attempt | None) -> bool:
    return attempt is not None and not attempt.failure


def _outcome(case: Case, attempt: Attempt | None, is_unmet: bool) -> Tried:
    if attempt is None:
        return Tried(case, "It was not run, since earlier cases ran out of time.")
    cause, values = "", attempt.run.outcomes[len(case.steps) - 1 :]
    if attempt.failure:
        cause = " ".join(str(message_of(case, attempt.failure)).split())
    if len(cause) > 500:
        cause = f"{cause[:150]} ... {cause[-345:]}"
    earned = 0.0 if is_unmet else case.points * attempt.credit
    return Tried(case, cause, earned, values[0] if values else None)
