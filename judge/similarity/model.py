"""Define what a comparison takes and gives. All of it is plain, frozen data."""

from dataclasses import dataclass
from typing import NamedTuple

from judge.language import Text
from judge.loading.handin import HandIn


class Work(NamedTuple):
    """Holds a hand-in or a known source, and says whose it is."""

    id: str
    name: str
    hand_in: HandIn


class Author(NamedTuple):
    id: str
    name: str


class Line(NamedTuple):
    number: int
    text: str
    matches: bool


class Excerpt(NamedTuple):
    """Holds the lines that are shown of one file or cell."""

    file: str
    cell: int | None
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Evidence:
    a: tuple[Excerpt, ...]
    b: tuple[Excerpt, ...]
    comments: tuple[str, ...]
    """The comments and texts that both have, and few others."""
    names: tuple[str, ...]
    """The names that both chose, and few others."""
    is_same_text: bool


@dataclass(frozen=True)
class Pair:
    """Holds two hand-ins, or a hand-in `a` and a source `b`."""

    a: Author
    b: Author
    score: float
    flagged: bool
    evidence: Evidence | None = None
    """Only the pairs that a report shows side by side have it."""


@dataclass(frozen=True)
class Group:
    """Holds hand-ins that flagged pairs link, directly or through one another."""

    members: tuple[Author, ...]
    pairs: tuple[Pair, ...]
    """Each member with the one that it is most like, the highest score first."""


@dataclass(frozen=True)
class Comparison:
    compared: int
    has_problem: bool
    pairs: tuple[Pair, ...]
    """The highest scores, flagged or not."""
    groups: tuple[Group, ...]
    sources: tuple[Pair, ...]
    """The flagged matches of hand-ins with the reference and the known sources."""
    too_short: tuple[Author, ...]
    """Those with too little code of their own for any pair to be flagged."""
    unread: tuple[Author, ...]
    """The hand-ins and sources in which no code was found."""
    partly_read: tuple[Author, ...]


REFERENCE = "reference"
"""The id of the problem's reference among the sources."""
REFERENCE_NAME = Text("the reference solution")
