"""Notice each save of a file or folder."""

import time
from collections.abc import Iterator
from pathlib import Path

from judge.errors import UsageError
from judge.grading.grader import with_helpers
from judge.loading.submission import SubmissionFiles, read_submission
from judge.problem import Problem

_POLL_SECONDS = 0.15


def saved_versions(
    path: Path, first: SubmissionFiles, problem: Problem
) -> Iterator[SubmissionFiles]:
    """Yield the submission as it is now, and then again each time that it changes, for ever."""
    graded = first
    yield graded
    seen: SubmissionFiles | None = first
    last_stamp = None
    while True:
        time.sleep(_POLL_SECONDS)
        previous = seen
        try:
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            # The stamp shows no change to the files in a folder, or to a file's helpers.
            if path.is_dir() or graded.main:
                seen = with_helpers(read_submission(path), path, problem)
            elif stamp != last_stamp:
                last_stamp = stamp
                seen = with_helpers(read_submission(path), path, problem)
        except (OSError, UsageError):
            # Many editors save by removing the file and renaming another.
            seen = last_stamp = None
        # It is graded once it has stopped changing, so never half written.
        if seen and _same(seen, previous) and not _same(seen, graded):
            graded = seen
            yield graded


def _same(one: SubmissionFiles, other: SubmissionFiles | None) -> bool:
    return other is not None and (one.files, str(one.refusal)) == (other.files, str(other.refusal))
