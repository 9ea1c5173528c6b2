"""Finds what a submission earns with no work: the untouched starter, and a constant answer."""

import msgspec

from judge.authoring.audit.constants import constant_submissions
from judge.authoring.scores import score_of
from judge.authoring.workspace import Workspace
from judge.loading.submission import SubmissionFiles, read_submission
from judge.result.model import total


class Baselines(msgspec.Struct, frozen=True):
    max_score: float
    starter: float | None
    """None if the problem has no starter."""
    constant: float | None
    """None if the problem has no entry that could give a constant."""
    constant_answers: dict[str, str]
    """What each entry gives in the constant submission that earns most."""


def baselines(workspace: Workspace) -> Baselines:
    def score(submission: SubmissionFiles) -> float:
        solution = workspace.load(submission)
        attempts = workspace.evaluator.best(solution, problem.cases).attempts if solution else {}
        return score_of(problem, attempts)

    problem, constants = workspace.problem, constant_submissions(workspace)
    paths = (problem.folder / path for path in problem.starters or ["starter.py"])
    starters = [read_submission(path) for path in paths if path.exists()]
    scores = workspace.map(score, [*(each.submission for each in constants), *starters])
    best = max(range(len(constants)), key=scores.__getitem__, default=None)
    return Baselines(
        max_score=total(case.points for case in problem.cases),
        starter=max(scores[len(constants) :], default=None),
        constant=None if best is None else scores[best],
        constant_answers={} if best is None else constants[best].answers,
    )
