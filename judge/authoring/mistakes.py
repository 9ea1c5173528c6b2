"""Learn from the wrong samples how each mistake fails the visible cases."""

import ast
import warnings
from collections.abc import Sequence

import msgspec

from judge.authoring.samples import Sample
from judge.authoring.workspace import Workspace
from judge.feedback.judged_steps import judged_steps
from judge.feedback.known_mistakes import Mistake
from judge.feedback.signatures import mistake_of
from judge.language import Wording
from judge.problem import Case
from judge.result.model import Verdict


def mistake_name(sample: Sample) -> Wording | None:
    """Return an edit's name, a docstring's line with no full stop, or a wrong answer's file name.

    Call it outside `Workspace.map`: in Python 3.11, two threads in ast.parse can raise SystemError.
    """
    if sample.verdict not in (Verdict.WA, Verdict.RE):
        return None
    if sample.edit:
        return sample.edit.name
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            docstring = ast.get_docstring(ast.parse(sample.source))
    except (SyntaxError, ValueError):
        docstring = None
    first, *rest = [line.strip() for line in (docstring or "").split("\n")]
    if first and not first.endswith("."):
        for line in rest:
            if line.startswith("vi:"):
                return Wording(first, line.removeprefix("vi:").strip())
        return Wording(first, first)
    if sample.verdict is Verdict.WA:
        words = sample.path.stem.replace("_", " ").replace("-", " ")
        return Wording(words, words)
    return None


def learn_mistakes(workspace: Workspace, cases: Sequence[Case]) -> list[Mistake]:
    """Return how each wrong sample that has a name fails the visible ones of these cases."""

    def learn(sample: Sample) -> Mistake | None:
        name = names[sample.path]
        if name is None:
            return None
        solution = workspace.load(sample.submission)
        if solution is None:
            return None
        attempts = workspace.attempts(solution, [case for case in cases if not case.hidden])
        return mistake_of(name, attempts, judged_steps(attempts, solution[0].program))

    samples = workspace.samples()
    names = {sample.path: mistake_name(sample) for sample in samples}
    return [mistake for mistake in workspace.map(learn, samples) if mistake]


def mistakes_json(mistakes: list[Mistake]) -> bytes:
    """Encode the mistakes one to a line, so that a change shows well in a diff."""
    lines = b",\n".join(map(msgspec.json.encode, mistakes))
    return b'{"format": 2, "mistakes": [\n' + lines + b"\n]}\n"
