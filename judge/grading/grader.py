"""Set a grader up with a sandbox of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.grading.evaluator import Evaluator
from judge.language import Text
from judge.problem import Problem
from judge.sandbox.sandbox import Sandbox
from judge.submission.handin import HandIn
from judge.submission.siblings import with_siblings


def answers_of(problem: Problem) -> list[Path]:
    """What a submission must not be able to read."""
    return [path for path in (problem.folder, problem.reference, problem.samples) if path]


def with_helpers(hand_in: HandIn, path: Path, problem: Problem) -> HandIn:
    """Add the modules that a lone file imports from beside it, but never the problem's answers."""
    code = [problem.folder / name for name in ("checkers.py", "generators.py")]
    answers = [each.resolve() for each in (problem.reference, problem.samples, *code) if each]
    answers = [each for each in answers if not path.resolve().is_relative_to(each)]
    return with_siblings(hand_in, path, lambda file: any(map(file.is_relative_to, answers)))


def exposure(path: Path) -> Text:
    return Text(
        'At isolation "user", a submission can read {path}. Close it with chmod go-rwx.', path=path
    )


@contextmanager
def open_grader(
    problem: Problem, lang: str, isolation: str | None, warn: Callable[[str], object]
) -> Iterator[Evaluator]:
    """It first warns of each weakness of the sandbox."""
    with Sandbox(problem.imports, isolation) as sandbox:
        if sandbox.warning:
            warn(sandbox.warning.say(lang))
        for path in sandbox.exposed(answers_of(problem)):
            warn(exposure(path).say(lang))
        yield Evaluator(problem, sandbox, lang)
