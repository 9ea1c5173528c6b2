"""Holds an assignment in terms that both tools share."""

from dataclasses import dataclass, field

from judge.authoring.importing.notebook import Cell

MOST_POINTS = 1_000_000


@dataclass(frozen=True)
class Test:
    name: str
    parts: tuple[Cell, ...]
    """Its code, in the order in which it runs."""
    points: float
    hidden: bool = False
    hint: str = ""
    is_doctest: bool = False
    """Each part must show what its cell showed when the notebook was saved."""


@dataclass(frozen=True)
class Question:
    name: str
    points: float
    tests: tuple[Test, ...] = ()
    """A question without tests is marked by a person."""


@dataclass
class Assignment:
    tool: str
    title: str = ""
    starter: list[Cell] = field(default_factory=list)
    reference: list[Cell] = field(default_factory=list)
    solutions: list[Cell] = field(default_factory=list)
    """The cells of the reference that students write."""
    questions: list[Question] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    private_files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What could not be carried over as it was."""

    @property
    def tests(self) -> list[Test]:
        return [test for question in self.questions for test in question.tests]


def read_points(value: object, cell: Cell) -> float:
    if isinstance(value, int | float) and 0 <= value <= MOST_POINTS:
        return float(value)
    raise cell.fault(f'its points are "{value}". Give a number from 0 to {MOST_POINTS:,}.')
