"""Define one student's part of a class's results."""

from typing import NamedTuple

import msgspec

from judge.grading.result import Result


class Student(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    team: str | None = None
    late: bool = False


class Code(msgspec.Struct, frozen=True):
    """Holds a file or a notebook's cell, named as a `Place` names it."""

    file: str
    cell: int | None
    text: str


class Graded(NamedTuple):
    student: Student
    result: Result
    """The instructor's view. After a JE it may have no cases."""
    code: list[Code]
