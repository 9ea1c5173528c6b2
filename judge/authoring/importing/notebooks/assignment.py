"""Hold an assignment in terms that nbgrader and Otter share."""

from dataclasses import dataclass, field
from enum import Enum

from judge.authoring.importing.notebooks.notebook import Cell

MOST_POINTS = 1_000_000


class Style(Enum):
    """Say by which rules a test's code is run and judged."""

    CELL = "an nbgrader cell"
    DOCTEST = "an Otter doctest, which must show what its cell showed when it was saved"
    FUNCTION = "an Otter function, whose parameters name the notebook's variables"


@dataclass(frozen=True)
class Test:
    """Hold one test cell, which becomes a case."""

    name: str
    cell: Cell
    style: Style
    points: float
    hidden: bool = False
    hint: str = ""


@dataclass(frozen=True)
class Question:
    """Hold one question, which becomes a group."""

    name: str
    """It is also the name of the place where its tests run."""
    points: float
    tests: tuple[Test, ...] = ()
    """A question without tests is marked by a person."""
    is_all_or_nothing: bool = False


@dataclass
class Assignment:
    """Hold all that was read from an instructor's notebook."""

    tool: str
    title: str = ""
    starter: list[Cell] = field(default_factory=list)
    reference: list[Cell] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    before_each_cell: str = ""
    seconds: float = 30
    """The time that a test may take. This default is nbgrader's."""
    files: list[str] = field(default_factory=list)
    private_files: list[str] = field(default_factory=list)
    """The paths that only the grader gets."""
    student_files: list[str] = field(default_factory=list)
    """The paths that students write themselves, and submit beside the notebook."""
    notes: list[str] = field(default_factory=list)
    """What could not be carried over as it was, but changes no mark."""
    losses: list[str] = field(default_factory=list)
    """What could not be carried over, and could change a mark."""

    @property
    def tests(self) -> list[Test]:
        return [test for question in self.questions for test in question.tests]


def read_points(value: object, cell: Cell) -> float:
    """Return the points that a cell states, or raise `Unfit` if they are no such number."""
    if isinstance(value, int | float) and 0 <= value <= MOST_POINTS:
        return float(value)
    raise cell.fault(f'its points are "{value}". Give a number from 0 to {MOST_POINTS:,}.')
