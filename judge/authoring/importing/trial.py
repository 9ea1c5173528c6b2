"""Try a problem that is not yet saved, in the sandbox."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from judge.authoring.scores import earns_full_marks, points_by_case
from judge.checkers.attempt import Attempt
from judge.feedback.explain import message_of
from judge.grading.evaluator import Evaluator
from judge.grading.grader import Grader, evaluator_of
from judge.language.safe_text import escape_controls
from judge.loading.program import Unloadable
from judge.loading.submission import read_submission, submission_from
from judge.problem import Case
from judge.saving import save_all

_NOT_RUN = "It was not run, since earlier cases ran out of time."


class Tried(NamedTuple):
    """Hold how a submission did in one case."""

    case: Case
    message: str = ""
    """Why it failed, as a whole sentence. It is empty for a pass."""
    outcome: str = ""
    """The message without the code of the step that failed."""
    earned: float = 0.0
    last_value: object = None
    """What the last step gave, if the case judges that."""

    @property
    def brief_message(self) -> str:
        """Return the message on one line, without the middle of a long one."""
        line = " ".join(self.message.split())
        if len(line) > 500:
            return f"{line[:150]} ... {line[-345:]}"
        return line


class Trial(NamedTuple):
    """Hold how a submission did in all the cases."""

    cases: list[Tried]
    has_full_marks: bool

    @property
    def failures(self) -> list[Tried]:
        return [tried for tried in self.cases if tried.message]

    @property
    def earning(self) -> list[Case]:
        """Return the cases in which it earned something."""
        return [tried.case for tried in self.cases if tried.earned]


class DraftProblem(NamedTuple):
    """Hold a problem in a temporary folder, ready to grade its own reference and starter."""

    folder: Path
    evaluator: Evaluator

    def grade(self, path: str, renamed: str = "") -> Trial:
        """Grade one of the problem's files or folders. A file may be given another name."""
        if renamed:
            submission = submission_from({renamed: (self.folder / path).read_bytes()})
        else:
            submission = read_submission(self.folder / path)
        problem = self.evaluator.problem
        try:
            solution = self.evaluator.load(submission)
            attempts = self.evaluator.best(solution, problem.cases).attempts
        except Unloadable as refusal:
            cause = escape_controls(str(refusal.text))
            return Trial([Tried(case, cause, cause) for case in problem.cases], False)
        earned = points_by_case(problem, attempts)
        cases = [_tried(case, attempts.get(case), earned[case]) for case in problem.cases]
        return Trial(cases, earns_full_marks(problem, attempts))


@contextmanager
def draft_problem(files: Mapping[str, bytes]) -> Iterator[DraftProblem]:
    """Open the problem that has these files, and delete it afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        save_all({Path(folder, name): content for name, content in files.items()})
        with Grader(folder, lang="en") as grader:
            yield DraftProblem(Path(folder), evaluator_of(grader))


def _tried(case: Case, attempt: Attempt | None, earned: float) -> Tried:
    if attempt is None:
        return Tried(case, _NOT_RUN, _NOT_RUN)
    message = outcome = ""
    if attempt.failure:
        message = str(message_of(case, attempt.failure))
        outcome = escape_controls(str(attempt.failure.outcome))
    last_value = None
    if len(attempt.run.outcomes) >= len(case.steps):
        last_value = attempt.run.outcomes[len(case.steps) - 1]
    return Tried(case, message, outcome, earned, last_value)
