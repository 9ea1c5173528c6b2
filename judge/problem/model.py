"""Define a problem, its cases and their steps, as the rest of the judge sees them."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from judge.language import Wording

DEFAULT_LOAD_MS = 60_000
MOST_CREDIT_STEPS = 10
TOOLS = ("nbgrader", "otter", "pytest")
EQUIVALENTS_FILE = "audit.yaml"
MISTAKES_FILE = "mistakes.json"
COMPARISONS = ("any_order", "clusters", "rows_up_to_sign", "columns_up_to_sign")
LABEL_METRICS = ("accuracy", "f1")
ERROR_METRICS = ("mse", "rmse", "mae")
"""The metrics of which less is better."""
METRICS = (*LABEL_METRICS, "r2", *ERROR_METRICS)


class Absent(Enum):
    """Marks a step that has no value. None cannot, since `null` is a value."""

    NO_VALUE = "no value is expected"
    UNFILLED = "`recorded:` is still empty"


class Gradient(NamedTuple):
    """Names an expression, and what its gradient is taken by."""

    of: str
    by: str


class Score(NamedTuple):
    """Says how predictions are scored, and which scores earn nothing and everything."""

    metric: str
    labels: str
    """A name in the case's `secret`."""
    zero: float
    full: float


@dataclass(frozen=True)
class Step:
    """Holds a piece of Python that a case runs, and what is expected of it."""

    run: str
    line: int = 0
    expected: Any = Absent.NO_VALUE
    is_recorded: bool = False
    tolerance: float = 1e-9
    dtype: str | None = None
    raises: str | None = None
    message: str | None = None
    check: str | None = None
    any_shape: bool = False
    keep_as: str | None = None
    example: Any = Absent.NO_VALUE
    split: tuple[str, ...] = ()
    """For a step of several statements, the earlier ones and the last."""
    compare: str | None = None
    gradient: Gradient | None = None
    score: Score | None = None

    @property
    def code(self) -> str:
        """Return all the Python that the step runs."""
        if self.gradient:
            return f"{self.run}\n{self.gradient.of}"
        return self.run

    @property
    def parts(self) -> tuple[str, ...]:
        """Return the pieces of code that are run in turn. The last gives the value."""
        return self.split or (self.run,)

    @property
    def has_expected(self) -> bool:
        return not isinstance(self.expected, Absent)

    @property
    def needs_value(self) -> bool:
        """Return whether anything judges or keeps the step's value."""
        judged = self.dtype or self.check or self.keep_as or self.is_recorded
        return bool(judged or self.gradient or self.score) or self.expected is not Absent.NO_VALUE


@dataclass(frozen=True, eq=False)
class Case:
    """Holds the steps that pass or fail together, and their data."""

    name: Wording
    group: str
    steps: tuple[Step, ...]
    data: dict[str, Any] = field(default_factory=dict)
    secret: dict[str, Any] = field(default_factory=dict)
    hint: Wording | None = None
    hidden: bool = False
    generator: str | None = None
    points: float = 0.0
    file: Path = Path()
    line: int = 0
    weight: float = 1.0
    group_title: Wording | None = None
    forbid: tuple[str, ...] = ()
    stdin: str | None = None
    """The input of a case that runs a script. Its one step expects what the script prints."""
    hint_for: str | None = None
    """The one verdict that the hint is about."""
    hint_covers: tuple[str, ...] = ()
    """The samples, by file name with no suffix, that the author holds the hint to fit."""
    place: str | None = None
    """Where in a notebook it runs. Without one, or if the notebook lacks it, that is the end."""
    one_seed: bool = False
    credit_steps: int = MOST_CREDIT_STEPS

    @property
    def id(self) -> str:
        """Return the name by which results know the case, whatever their language."""
        return f"{self.group}/{self.name.en}"

    def with_recorded(self, values: Sequence[Any]) -> "Case":
        """Return the case with new recorded values. `values` has one for each step."""
        pairs = zip(self.steps, values, strict=True)
        steps = (replace(step, expected=new) if step.is_recorded else step for step, new in pairs)
        return replace(self, steps=tuple(steps))


class Group(NamedTuple):
    """Holds a group's points and rules."""

    title: Wording
    points: float
    requires: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    is_manual: bool = False
    line: int = 0


class Module(NamedTuple):
    """Holds one of a problem's Python files, as it was when the problem was loaded."""

    file: Path
    source: bytes


@dataclass(frozen=True, eq=False)
class Problem:
    """Holds all that one loading read from a problem's files."""

    name: str
    folder: Path
    title: Wording
    entries: tuple[str, ...]
    reference: Path | None
    samples: Path | None
    time_ms: int
    memory_mb: int
    imports: tuple[str, ...]
    rules: dict[str, Group]
    cases: tuple[Case, ...]
    listed_modules: tuple[Path, ...]
    """The files under `modules`, whether or not anything imports them."""
    checker_modules: dict[str, Module]
    """`checkers` and the problem's modules that it imports, by name."""
    generator_modules: dict[str, Module]
    """The same for `generators`, whose imports are followed only for an authoring command."""
    mistakes: bytes
    """The content of `mistakes.json`; empty without one."""
    digests: dict[Path, bytes]
    """For each of `files`, the SHA-256 of the bytes that were loaded."""
    format: int = 1
    runs_all: bool = False
    load_ms: int = DEFAULT_LOAD_MS
    slips_cost_once: bool = False
    marks_as: str | None = None
    """The tool whose rules an imported assignment follows."""
    before_each_cell: str = ""
    given: dict[str, bytes] | None = None
    """What `files` lets a submission read, by relative path. None in format 1."""
    helpers: Module | None = None
    starter: Wording | None = None
    """The relative path of the `starter`, for each language."""
    starters: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """The files at each of those paths."""
    storage: object = None
    """What keeps a bundle's folder on the disk."""

    @property
    def groups(self) -> dict[str, float]:
        """Return the points of each group that has cases."""
        return {name: group.points for name, group in self.rules.items() if not group.is_manual}

    @property
    def is_imported_notebook(self) -> bool:
        return self.runs_all and self.marks_as in ("nbgrader", "otter")

    @property
    def forbidden(self) -> list[str]:
        return sorted({name for group in self.rules.values() for name in group.forbid})

    @functools.cached_property
    def has_scripts(self) -> bool:
        return any(case.stdin is not None for case in self.cases)

    @functools.cached_property
    def words_in_steps(self) -> frozenset[str] | None:
        """Return every word that the cases may call, or None if helpers could call anything."""
        if self.helpers:
            return None
        code = "\n".join(step.code for case in self.cases for step in case.steps)
        return frozenset(re.findall(r"\w+", code))

    @property
    def checkers(self) -> bytes:
        """Return the source of `checkers.py`, which is empty without one."""
        if not self.checker_modules:
            return b""
        return self.checker_modules["checkers"].source

    @property
    def files(self) -> tuple[Path, ...]:
        """Return every file that a result depends on."""
        return tuple(self.digests)
