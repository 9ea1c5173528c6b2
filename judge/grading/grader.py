"""Grade submissions to one problem in a warm sandbox, and decide when that is safe enough."""

import functools
import os
import threading
import warnings
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from judge.errors import Failure, JudgeError, UsageError
from judge.grading.evaluator import Evaluator
from judge.language import LANGUAGES, Text, joined
from judge.loading.siblings import with_siblings
from judge.loading.submission import SubmissionFiles, read_submission, submission_from
from judge.problem import Case, Problem, load_problem
from judge.result.model import CaseResult, Result, case_for_student, for_student
from judge.sandbox.sandbox import Sandbox

PathName = str | os.PathLike[str]


class Grader:
    """Grades submissions to one problem. Any number of threads may share one.

    A weak sandbox, or an answer that a submission could read, is passed to `warn`. With
    `for_marks` it is refused instead, and so is a readable path of `private`.
    """

    def __init__(
        self,
        problem: PathName | Problem,
        lang: str = "en",
        isolation: str | None = None,
        *,
        for_marks: bool = False,
        private: Iterable[PathName] = (),
        jobs: int | None = None,
        warn: Callable[[str], object] = warnings.warn,
    ) -> None:
        with errors_in(lang):
            if not isinstance(problem, Problem):
                problem = load_problem(problem)
            sandbox = Sandbox(problem.imports, isolation, files=problem.given)
            # A Grader that is never closed must not leave its fork server behind.
            self._release = weakref.finalize(self, sandbox.close)
            try:
                paths = [*answers_of(problem), *map(Path, private)]
                for weakness in _weaknesses(sandbox, paths, for_marks, isolation):
                    warn(weakness.say(lang))
            except BaseException:
                self._release()
                raise
        self.lang = lang
        self.isolation = sandbox.level
        self._evaluator: Evaluator | None = Evaluator(problem, sandbox, lang, jobs)
        self._for_marks = for_marks
        self._busy = 0
        """How many submissions are being graded. The last of them ends a closed sandbox."""
        self._lock = threading.Lock()

    def __enter__(self) -> "Grader":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Take no more submissions, and end the sandbox once those under way are graded."""
        with self._lock:
            self._evaluator = None
            if not self._busy:
                self._release()

    def grade(
        self,
        hand_in: PathName | Mapping[str, bytes] | SubmissionFiles,
        *,
        on_case: Callable[[CaseResult], object] | None = None,
        show_hidden: bool = False,
        cancel: threading.Event | None = None,
        cases: Iterable[str] | None = None,
    ) -> Result:
        """Grade a file, a folder or a zip, or files given by their names and contents.

        `on_case` gets each case's final result once, in the calling thread. Setting `cancel` raises
        `Cancelled`. `cases` holds the ids of the cases to run, where that is not all of them.
        """

        def report(case: CaseResult) -> None:
            if on_case and show_hidden:
                on_case(case)
            elif on_case:
                on_case(case_for_student(case))

        with errors_in(self.lang), self._in_use() as evaluator:
            problem = evaluator.problem
            submission = self._read(hand_in, problem)
            # Submissions that are graded at once share the cores.
            jobs = max(1, evaluator.jobs // self._busy)
            result = evaluator.grade(submission, _with_ids(problem, cases), report, cancel, jobs)
        if show_hidden:
            return result
        return for_student(result)

    def _read(
        self, source: PathName | Mapping[str, bytes] | SubmissionFiles, problem: Problem
    ) -> SubmissionFiles:
        if isinstance(source, SubmissionFiles):
            return source
        if isinstance(source, Mapping):
            return submission_from(source)
        submission = read_submission(Path(source))
        if self._for_marks:
            # Where marks count, the files beside a submission may be other students'.
            return submission
        return with_helpers(submission, Path(source), problem)

    @contextmanager
    def _in_use(self) -> Iterator[Evaluator]:
        with self._lock:
            if (evaluator := self._evaluator) is None:
                raise UsageError("This Grader is closed. Make a new one.")
            self._busy += 1
        try:
            yield evaluator
        finally:
            with self._lock:
                self._busy -= 1
                if not self._busy and self._evaluator is None:
                    self._release()


def evaluator_of(grader: Grader) -> Evaluator:
    """Return what an open grader works with, for the judge's own commands."""
    with grader._in_use() as evaluator:
        return evaluator


@contextmanager
def errors_in(lang: str) -> Iterator[None]:
    """Make a failure that reaches a Python caller read in their language."""
    if lang not in LANGUAGES:
        raise UsageError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}.")
    try:
        yield
    except Failure as failure:
        failure.args = (failure.say(lang),)
        raise


def with_helpers(submission: SubmissionFiles, path: Path, problem: Problem) -> SubmissionFiles:
    """Add the modules that a lone file imports from beside it, but never the problem's answers."""

    # Most files import nothing from beside them, and then no path need be resolved.
    @functools.cache
    def answers() -> list[Path]:
        found = [each.resolve() for each in (problem.reference, problem.samples) if each]
        # A sample, or the reference itself, may import what stands beside it.
        found = [each for each in found if not path.resolve().is_relative_to(each)]
        return [*found, *map(Path.resolve, (problem.folder / "generators.py", *problem.files))]

    return with_siblings(submission, path, lambda file: any(map(file.is_relative_to, answers())))


def answers_of(problem: Problem) -> list[Path]:
    """Return what a submission must not be able to read."""
    return [path for path in (problem.folder, problem.reference, problem.samples) if path]


def _weaknesses(
    sandbox: Sandbox, private: list[Path], for_marks: bool, asked_for: str | None
) -> list[Text]:
    """Return the warnings about weak isolation and about private files that can be read.

    Raise instead where marks count and a student could read or harm others.
    """
    warning = []
    if sandbox.warning:
        warning.append(sandbox.warning)
    if for_marks and sandbox.level == "none" and asked_for != "none":
        refusal = Text(
            "This machine gives no isolation, so students' code could do all that you can. "
            "Grade on Linux, or type --isolation none to accept that."
        )
        raise JudgeError(joined([*warning, refusal], "\n"))
    exposures = [
        Text(
            'At isolation "user", a submission can read {path}. Close it with chmod go-rwx.',
            path=path,
        )
        for path in sandbox.exposed(dict.fromkeys(private))
    ]
    if for_marks and exposures:
        raise UsageError(joined(exposures, "\n"))
    return warning + exposures


def _with_ids(problem: Problem, ids: Iterable[str] | None) -> list[Case]:
    if ids is None:
        return list(problem.cases)
    if isinstance(ids, str):
        ids = [ids]  # A lone id is not meant letter by letter.
    wanted = set(ids)
    unknown = wanted - {case.id for case in problem.cases}
    if unknown or not wanted:
        raise UsageError(f"The problem has no case with the id {min(unknown, default='')!r}.")
    return [case for case in problem.cases if case.id in wanted]
