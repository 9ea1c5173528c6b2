"""Remember what the judge wrote for each student, to tell its own grades from a person's."""

from pathlib import Path

import msgspec

from judge.classroom.journal import refuse_newer_format
from judge.errors import UsageError
from judge.language import Text
from judge.saving import save_all

HISTORY = "history.json"
FORMAT = 1


class Past(msgspec.Struct, omit_defaults=True):
    """Holds what earlier runs did for one student."""

    scores: list[float | None] = []
    """What grades.csv may hold: the last run's score, then those of runs that were cut short."""
    filled: float | None = None
    """The override that the judge put in marks.csv."""
    given: tuple[float, float] | None = None
    """The last mark that a finished run gave, with its maximum."""
    has_handed_in: bool = False


class PastRow(msgspec.Struct, omit_defaults=True):
    """Holds what earlier runs did with one row of the gradebook."""

    written: list[tuple[float, float]] = []
    """Each grade that the judge gave or took as an override, with its maximum."""
    replaced: list[str] = []
    """The grades that the judge replaced, and said so."""
    cells: list[str] = []
    """What gradebook.csv may hold, likewise."""
    as_typed: str = ""
    """The letter or extra credit that the last run left in gradebook.csv."""


class History(msgspec.Struct):
    format: int = FORMAT
    problem: str = ""
    students: dict[str, Past] = {}
    assignment: str = ""
    """Which gradebook `rows` is about."""
    rows: dict[str, PastRow] = {}

    def save(self, folder: Path) -> None:
        save_all({folder / HISTORY: msgspec.json.encode(self)})

    def settle(self) -> None:
        """Forget what the outputs held before this run, now that they are all replaced."""
        for past in self.students.values():
            past.scores = past.scores[-1:]
        for row in self.rows.values():
            row.cells = row.cells[-1:]


def read_history(folder: Path) -> History:
    path = folder / HISTORY
    try:
        data = path.read_bytes()
        refuse_newer_format(data, FORMAT, path)
        return msgspec.json.decode(data, type=History)
    except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
        return History()  # Every grade that is then replaced is named.
    except OSError as error:
        text = Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
        raise UsageError(text) from None
