"""Hold a problem's known mistakes, as its mistakes.json stores them."""

from typing import Literal

import msgspec

from judge.problem.model import Problem


class Mistake(msgspec.Struct, frozen=True, omit_defaults=True):
    """Holds the name of a wrong sample's mistake, and how that sample fails."""

    en: str
    vi: str
    fails: dict[str, str]
    """By each failed case's key, "index=signature" for its failed steps, with spaces between.

    For what an older file has here, see `format_1.py`.
    """
    slips: list[str] = []
    """The keys of its slips in form."""


class Mistakes(msgspec.Struct, frozen=True):
    """Holds the whole file. Only format 2 is written."""

    format: Literal[1, 2] = 1
    mistakes: list[Mistake] = []


def stored_mistakes(problem: Problem) -> list[Mistake]:
    """Return the problem's known mistakes, whatever the format of their file."""
    return stored_file(problem).mistakes


def stored_file(problem: Problem) -> Mistakes:
    """Return the problem's known mistakes, or none if their file is missing or damaged.

    Such a file then costs a remark, and never a grade.
    """
    try:
        return msgspec.json.decode(problem.mistakes, type=Mistakes)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return Mistakes()
