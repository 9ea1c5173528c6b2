"""Remember what earlier runs into a folder saw and wrote, to tell that from a person's edits."""

from pathlib import Path

import msgspec

from judge.saving import save_all

HISTORY = "history.json"
FORMAT = 2


class PastStudent(msgspec.Struct, omit_defaults=True):
    """Holds what earlier runs did for one student."""

    scores: list[float | None] = []
    """What grades.csv may hold: the last run's score, then those of runs that were cut short."""
    group_scores: list[dict[str, float]] = []
    """The same for the manual groups."""
    override: float | None = None
    """What marks.csv held at the last run."""
    filled: float | None = None
    """The override that the judge put in marks.csv."""
    given: tuple[float, float] | None = None
    """The last mark that a finished run gave, with its maximum."""
    has_handed_in: bool = False
    hand_in: str = ""
    """The digest of the hand-in that the last finished run showed."""
    points: dict[str, tuple[float, str]] = {}
    """Each manual group's points, with the digest of the hand-in that they were given for."""
    comments: list[str] = []
    """The comments that the judge has put in the gradebook, as plain words."""


class PastRow(msgspec.Struct, omit_defaults=True):
    """Holds what earlier runs did with one row of the gradebook."""

    written: list[tuple[float, float]] = []
    """Each grade that the judge wrote, with its maximum. The latest is last."""
    seen: str = ""
    """The platform's grade at the last run that had this student's work."""
    seen_maximum: float | None = None
    settled_in: list[str] = []
    """The digests of the gradebooks whose grade here was in doubt, and was settled."""
    cells: list[str] = []
    """What gradebook.csv may hold, as with `PastStudent.scores`."""
    as_typed: str = ""
    """A person's letter or extra credit, which goes into gradebook.csv in place of the mark."""
    seen_comments: list[str] = []
    """The comments that the platform has held, as plain words."""

    @property
    def is_new(self) -> bool:
        return not self.cells


class History(msgspec.Struct):
    format: int = FORMAT
    problem: str = ""
    problem_folder: str = ""
    entries: tuple[str, ...] = ()
    students: dict[str, PastStudent] = {}
    assignment: str = ""
    """Which gradebook `rows` is about."""
    rows: dict[str, PastRow] = {}

    def student(self, student_id: str) -> PastStudent:
        return self.students.setdefault(student_id, PastStudent())

    def row(self, row_id: str) -> PastRow:
        return self.rows.setdefault(row_id, PastRow())

    def save(self, folder: Path) -> None:
        save_all({folder / HISTORY: msgspec.json.encode(self)})

    def forget_replaced_outputs(self) -> None:
        for student in self.students.values():
            student.scores = student.scores[-1:]
            student.group_scores = student.group_scores[-1:]
        for row in self.rows.values():
            row.cells = row.cells[-1:]
