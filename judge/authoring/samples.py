"""Read a problem's samples: whole solutions, and edits of a correct one."""

import io
import re
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.authoring.edits import EDIT_SUFFIXES, Edit, apply_replacements, read_edit
from judge.loading.archives import is_litter
from judge.loading.cells import pieces_of
from judge.loading.program import Unloadable
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem import Problem
from judge.problem.faults import Fault, Faults
from judge.problem.keys import PointRange, point_range
from judge.result.model import Verdict

FOLDERS = {
    "accepted": Verdict.AC,
    "wrong_answer": Verdict.WA,
    "time_limit": Verdict.TLE,
    "memory_limit": Verdict.MLE,
    "output_limit": Verdict.OLE,
    "runtime_error": Verdict.RE,
    "compile_error": Verdict.CE,
    "rule_violation": Verdict.RV,
}

_NOT_CODE = (tokenize.COMMENT, tokenize.NL)
_POINTS_LINE = (
    r"(?im)(^(?:\xef\xbb\xbf)?[ \t]*(?:r?[\"']+[ \t]*)?)"
    r"points[ \t]*:([^\r\n]*?)(?=[\"']|\r|$)"
)
"""Its groups are what opens the line, such as a BOM and quotes, and the range."""


class Sample(NamedTuple):
    """Hold a submission that an author wrote, and the verdict of the folder that it is in."""

    path: Path
    verdict: Verdict
    submission: SubmissionFiles
    edit: Edit | None = None
    points: PointRange | None = None

    @property
    def name(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}"

    @property
    def source(self) -> bytes:
        """Return the code of its first file, with any edit applied and no line of points."""
        name, code = next(iter(self.submission.files.items()), ("", b""))
        if self.points and not self.edit and name.endswith(".py"):
            return re.sub(_POINTS_LINE.encode(), rb"\1", code, count=1)
        return code


def read_samples(problem: Problem, *verdicts: Verdict) -> list[Sample]:
    """Return the samples of these verdicts, or all. Raise `ProblemError` for faulty ones."""
    faults = Faults()
    samples = []
    bases = _bases(problem)
    for path, verdict in _sample_paths(problem, *verdicts):
        if not _is_edit(path):
            submission = read_submission(path)
            with faults.of(path):
                samples.append(
                    Sample(path, verdict, submission, points=_declared_points(submission))
                )
        elif verdict is Verdict.AC:
            faults.add(path, 1, "only a wrong sample can be an edit. Write this one out in full.")
        elif edit := read_edit(path, bases, faults):
            submission = _edited(read_submission(bases[edit.base]), edit, path.stem, faults)
            samples.append(Sample(path, verdict, submission, edit, edit.points))
    faults.raise_any()
    return samples


def sample_sources(problem: Problem) -> dict[str, bytes]:
    """Return each one-file sample's code, under a name such as `wrong_answer/entropy`."""
    samples = read_samples(problem)
    return {f"{sample.path.parent.name}/{sample.path.stem}": sample.source for sample in samples}


def _sample_paths(problem: Problem, *verdicts: Verdict) -> Iterator[tuple[Path, Verdict]]:
    if problem.samples is None:
        return
    for name, verdict in FOLDERS.items():
        folder = problem.samples / name
        if folder.is_dir() and (not verdicts or verdict in verdicts):
            for path in sorted(folder.iterdir()):
                if not is_litter(path.name) and path.suffix != ".md":
                    yield path, verdict


def _declared_points(submission: SubmissionFiles) -> PointRange | None:
    """Return the range that a docstring's "points:" line gives, if there is one."""
    lines = [line for text in _docstrings(submission) for line in re.finditer(_POINTS_LINE, text)]
    if len(lines) > 1:
        raise Fault(0, '"points" is given more than once. Keep one.')
    if not lines:
        return None
    return point_range(lines[0][2], 0)


def _docstrings(submission: SubmissionFiles) -> Iterator[str]:
    """Yield the string that each file or cell starts with, even if its code does not compile."""
    for name, data in submission.files.items():
        with suppress(Unloadable):
            for piece in pieces_of(name, data):
                with suppress(SyntaxError, ValueError, tokenize.TokenError):
                    tokens = tokenize.generate_tokens(io.StringIO(piece.text).readline)
                    first = next(token for token in tokens if token.type not in _NOT_CODE)
                    if first.type == tokenize.STRING:
                        yield first.string


def _is_edit(path: Path) -> bool:
    return path.suffix.lower() in EDIT_SUFFIXES and path.is_file()


def _bases(problem: Problem) -> dict[str, Path]:
    """Return the correct solutions that an edit may start from, by the names that it gives them."""
    bases = {}
    if problem.reference:
        bases["reference"] = problem.reference
    for path, _ in _sample_paths(problem, Verdict.AC):
        if not _is_edit(path):
            bases[f"accepted/{path.name}"] = path
    return bases


def _edited(base: SubmissionFiles, edit: Edit, stem: str, faults: Faults) -> SubmissionFiles:
    files = apply_replacements(base.files, edit.replacements, faults)
    if list(files) != [base.name]:
        return base._replace(name=stem, files=files)
    # A traceback must not blame the base for a line that only the edit has.
    return SubmissionFiles(f"{stem}.py", {f"{stem}.py": files[base.name]})
