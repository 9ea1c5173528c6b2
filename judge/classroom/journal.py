"""Store each result as it comes, as a line of JSON, so that a run can go on where it stopped."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

import filelock
import msgspec

from judge.errors import UsageError
from judge.language import Text
from judge.result.graded import Code
from judge.result.model import Result, Verdict, overall, total
from judge.saving import unwritable

FILE = "journal.jsonl"
FORMAT = 1


class Hashes(msgspec.Struct, frozen=True):
    """Holds the digests of all that a result depends on."""

    submission: str
    problem: str


class Record(msgspec.Struct, frozen=True):
    """Holds one line of the journal."""

    format: int
    judge: str
    """The version that graded it."""
    hashes: Hashes
    result: Result
    code: list[Code]


class _Versioned(msgspec.Struct):
    format: int


def refuse_newer_format(document: bytes, known: int, path: Path) -> None:
    """Raise `UsageError` if the JSON's `format` is above the one that this judge knows."""
    if msgspec.json.decode(document, type=_Versioned).format > known:
        raise UsageError(Text('A newer judge wrote "{path}". Upgrade scratch-judge.', path=path))


class Stored(NamedTuple):
    """Says where a record is in the journal, and under which isolation it was graded."""

    place: int
    isolation: str


class Journal:
    """Appends and finds records, keeping only each record's place in memory."""

    def __init__(self, file: BinaryIO, path: Path) -> None:
        self._file, self._path = file, path
        self._places: dict[tuple[Hashes, str, str], Stored] = {}
        self._end = 0
        with path.open("rb") as lines:
            for line in lines:
                if not line.endswith(b"\n"):
                    break
                if record := self._decoded(line):
                    self._note(record)
                self._end += len(line)
        # What a kill or a full disk cut short would spoil the next line.
        file.truncate(self._end)
        self.opened_at = self._end
        """The records before this place are from earlier runs."""

    def find(self, hashes: Hashes, judge: str, lang: str) -> Stored | None:
        """Return where a result of this judge and language is that is not a JE, or None."""
        return self._places.get((hashes, judge, lang))

    def add(self, record: Record) -> int:
        """Put a record safely on the disk, and return its place."""
        place = self._end
        line = msgspec.json.encode(record) + b"\n"
        try:
            # The file has no buffer, so one call may write only a part.
            left = memoryview(line)
            while left:
                left = left[self._file.write(left) :]
            os.fsync(self._file.fileno())
        except OSError as error:
            raise unwritable(self._path, error) from None
        self._note(record)
        self._end += len(line)
        return place

    def read(self, place: int) -> Record:
        with self._path.open("rb") as lines:
            lines.seek(place)
            return msgspec.json.decode(lines.readline(), type=Record)

    def _note(self, record: Record) -> None:
        if record.result.verdict is not Verdict.JE:
            stored = Stored(self._end, record.result.isolation)
            for lang in (record.result.lang, *record.result.translations):
                self._places[record.hashes, record.judge, lang] = stored

    def _decoded(self, line: bytes) -> Record | None:
        try:
            refuse_newer_format(line, FORMAT, self._path)
            record = msgspec.json.decode(line, type=Record)
        except (msgspec.DecodeError, UnicodeError):
            return None  # That submission is graded again.
        if not _follows_from_cases(record.result):
            return None
        return record


def _follows_from_cases(result: Result) -> bool:
    """Return whether a stored result adds up, which a damaged or edited one may not."""
    cases = result.cases
    return (
        bool(cases)
        and all(case.points >= 0 and 0 <= case.share <= 1 for case in cases)
        and result.verdict is overall(case.verdict for case in cases)
        and result.score == total(case.earned for case in cases)
        and result.max_score == total(case.points for case in cases)
    )


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    """Open the folder's journal, and lock the whole folder for as long as it is open."""
    path = folder / FILE
    with ExitStack() as stack:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(folder / ".lock", timeout=0))
            journal = Journal(stack.enter_context(path.open("ab", buffering=0)), path)
        except filelock.Timeout:
            text = Text('Another "judge grade" is writing to "{path}". Let it finish.', path=folder)
            raise UsageError(text) from None
        except OSError as error:
            raise unwritable(folder, error) from None
        yield journal
