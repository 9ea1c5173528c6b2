"""Gather the faults in a problem's files, so that the author sees them all at once."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.errors import UsageError

MOST_LISTED = 50


class Fault(Exception):
    """Names one fault, at a line of the file that is being read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class DataFileError(Exception):
    """Says why a data file cannot be read. The line is 0 where the file has none."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class ProblemError(UsageError):
    """Lists a problem's faults, with one line for each."""


class Faults:
    """Collects the faults of one loading."""

    def __init__(self) -> None:
        self._found: list[tuple[Path, int, str]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, file: Path, line: int, message: str) -> None:
        self._found.append((file, line, message))

    def of(self, file: Path) -> "_Noting":
        """Return a context that notes a `Fault` of its block, and carries on after the block."""
        return _Noting(self, file)

    def raise_any(self) -> None:
        """Raise a `ProblemError` that lists the faults by file and line, if there are any."""
        if not self._found:
            return
        files = list(dict.fromkeys(file for file, _, _ in self._found))
        found = list(dict.fromkeys(self._found))
        found.sort(key=lambda fault: (files.index(fault[0]), fault[1]))
        lines = [f"{place(file, line)}: {message}" for file, line, message in found[:MOST_LISTED]]
        if len(found) > MOST_LISTED:
            lines.append(f"... and {len(found) - MOST_LISTED} more.")
        raise ProblemError("\n".join(lines))


class _Noting:
    """Notes a block's `Fault`. Every key enters one, and `contextmanager` is slower."""

    def __init__(self, faults: Faults, file: Path) -> None:
        self._faults, self._file = faults, file

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Fault):
            return False
        self._faults.add(self._file, error.line, str(error))
        return True


def place(file: Path, line: int = 0) -> str:
    """Return `file:line`, with the path as the user would type it."""
    shown = Path(os.path.abspath(file))
    if shown.is_relative_to(Path.cwd()):
        shown = shown.relative_to(Path.cwd())
    if line:
        return f"{shown}:{line}"
    return str(shown)


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the nearest known word, or else all of them."""
    from difflib import get_close_matches

    choices = list(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    if not choices:
        return "There are none to choose from."
    return f"Choose from: {', '.join(choices)}."
