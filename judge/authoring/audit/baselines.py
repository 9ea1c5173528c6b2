"""Find what a submission earns with no work: the untouched starter, and a constant answer."""

import msgspec

from judge.authoring.audit.constants import constant_submissions
from judge.authoring.scores import score_of
from judge.authoring.workspace import Workspace
from judge.loading.submission import SubmissionFiles, read_submission
from judge.result.model import total


class Baselines(msgspec.Struct, frozen=True):
    """Hold the scores of the submissions that do no work."""

    max_score: float
    starter: float | None
    """None if the problem has no starter."""
    constant: float | None
    """None if the problem has no entry that could give a constant."""
    constant_answers: dict[str, str]
    """What each entry gives in the constant submission that earns most."""


def baselines(workspace: Workspace) -> Baselines:
    """Grade the starters and the constant submissions, and return the best score of each kind."""
    problem = workspace.problem

    def score(submission: SubmissionFiles) -> float:
        return score_of(problem, workspace.grade(submission))

    constants = constant_submissions(workspace)
    starters = [read_submission(path) for path in workspace.starters()]
    scores = workspace.map(score, [*(each.submission for each in constants), *starters])
    constant_scores, starter_scores = scores[: len(constants)], scores[len(constants) :]
    best = max(constant_scores, default=None)
    answers = {}
    if best is not None:
        answers = constants[constant_scores.index(best)].answers
    return Baselines(
        max_score=total(case.points for case in problem.cases),
        starter=max(starter_scores, default=None),
        constant=best,
        constant_answers=answers,
    )
