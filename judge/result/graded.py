"""Define one student's part of a class's results."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from judge.result.marks import Mark
from judge.result.model import Result


class Student(msgspec.Struct, frozen=True, omit_defaults=True):
    """Holds who submitted, as a course platform's download tells it."""

    id: str
    name: str
    team: str | None = None
    late: bool = False
    draft: bool = False
    status: str = ""
    """What the platform says of a late or draft submission, in its own words."""


class Code(msgspec.Struct, frozen=True):
    """Holds a file or a notebook's cell, named as a `Place` names it."""

    file: str
    cell: int | None
    text: str


class Written(NamedTuple):
    """Holds one text or one picture from a notebook."""

    file: str
    cell: int
    group: str | None
    """The manual group that it answers, where the notebook shows that."""
    text: str = ""
    image: str = ""
    """A PNG or JPEG picture, as a `data:` address."""
    is_cut: bool = False
    """Whether the cell holds more, which is past a limit or is no PNG or JPEG."""


class Graded(NamedTuple):
    """Holds one student's result, with the code and the written answers behind it."""

    student: Student
    result: Result
    """The instructor's view. After a JE it may have no cases."""
    code: list[Code]
    mark: Mark | None = None
    """The total with the marks given by hand. Without it, the result's score is the total."""
    written: Sequence[Written] = ()
