"""Name what went wrong for one student, in a form that can be counted across a class."""

from judge.grading.result import Result


def load_failure(result: Result) -> str | None:
    """Return why a hand-in did not load, whatever its verdict. None if it did, or after a JE."""
    return result.message if result.message and result.score is not None else None
