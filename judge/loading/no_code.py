"""Tell whether a submission gives the judge any code to grade. None of it is parsed or run."""

import re

from judge.language import Text
from judge.loading import file_kinds
from judge.loading.cells import TooMuchCode
from judge.loading.program import Unloadable
from judge.loading.project import Project
from judge.loading.submission import SubmissionFiles

_NO_COMMENT = re.compile(r"^[^\S\n]*[^\s#]", re.MULTILINE)
_LIKE_PYTHON = re.compile(
    r"^[ \t]*(?:(?:def|class) +\w+ *[(:]|import \w|from [\w.]+ import|[\w.]+(?:\(| *=[^=]))",
    re.MULTILINE,
)


def why_no_code(submission: SubmissionFiles) -> Text | None:
    """Return why none of the files has code that can be read, or None if one has."""
    if submission.refusal:
        return submission.refusal
    project = Project(submission.files, [])
    unreadable = []
    for path in submission.files:
        try:
            if _has_code(project, path):
                return None
        except Unloadable as refusal:
            unreadable.append(refusal.text)
    if unreadable:
        return unreadable[0]
    first = next(iter(submission.files))
    if file_kinds.module_stem(first) is None:
        return file_kinds.no_code([first])
    return Text('"{file}" has no code in it. Save your work, and send it again.', file=first)


def _has_code(project: Project, path: str) -> bool:
    try:
        pieces = project.pieces(path)
    except TooMuchCode:
        return True
    is_notebook = any(piece.source.cell is not None for piece in pieces)
    if is_notebook or file_kinds.module_stem(path) is not None:
        return any(_NO_COMMENT.search(piece.text) for piece in pieces)
    # A lone file is read whatever it is called, so this may be notes or a table of data.
    return any(_LIKE_PYTHON.search(piece.text) for piece in pieces)
