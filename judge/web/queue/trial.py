"""Grade a right answer to a tiny problem, to tell a fault of the machines from one of a problem."""

import io
from concurrent.futures import Future

from judge.classroom.outputs import why_ungraded
from judge.errors import JudgeError
from judge.executors.grade_one import GradedSubmission
from judge.executors.local import NEARLY_FULL_BYTES, Executor
from judge.language import Text
from judge.loading.submission import submission_from
from judge.problem import Problem
from judge.problem.bundle import load_bundle, zipped
from judge.result.model import Verdict

_PROBLEM = {
    # With `files`, it needs a scratch folder, as the most demanding problems do.
    "problem.yaml": b"format: 3\nentry: fill\nfiles: [given.txt]\ngroups: {main: 1}\n",
    "main.yaml": b"- {name: fills, steps: [{run: fill(), equals: true}]}\n",
    "given.txt": b"given\n",
}
_ANSWER = f"""
def fill():
    with open("filled", "wb") as file:
        return file.write(bytes({NEARLY_FULL_BYTES})) > 0
"""


def trial_problem() -> Problem:
    return load_bundle(io.BytesIO(zipped(_PROBLEM)), "trial")


def start_trial(executor: Executor) -> Future[GradedSubmission]:
    return executor.submit(submission_from({"trial.py": _ANSWER.encode()}))


def require_passed(trial: Future[GradedSubmission]) -> None:
    result, _ = trial.result()
    if result.verdict is not Verdict.AC:
        cause = why_ungraded(result) or result.cases[0].message
        raise JudgeError(Text("A right answer cannot be graded here: {cause}", cause=cause))
