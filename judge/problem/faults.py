"""Gathers the faults in a problem's files, so that the author sees them all at once."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from judge.errors import UsageError

MOST_LISTED = 50


class Fault(Exception):
    """One fault, at a line of the file that is being read."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class DataFileError(Exception):
    """A data file cannot be read. The line is 0 where the file has none."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class ProblemError(UsageError):
    """A problem has faults. The message has one line for each."""


class Faults:
    def __init__(self) -> None:
        self._found: list[tuple[Path, int, str]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, file: Path, line: int, message: str) -> None:
        self._found.append((file, line, message))

    @contextmanager
    def of(self, file: Path) -> Iterator[None]:
        """Note a `Fault` that the block raises, and carry on after the block."""
        try:
            yield
        except Fault as fault:
            self.add(file, fault.line, str(fault))

    def raise_any(self) -> None:
        if not self._found:
            return
        files = list(dict.fromkeys(file for file, _, _ in self._found))
        found = sorted(dict.fromkeys(self._found), key=lambda f: (files.index(f[0]), f[1]))
        lines = [f"{place(file, line)}: {message}" for file, line, message in found[:MOST_LISTED]]
        if len(found) > MOST_LISTED:
            lines.append(f"... and {len(found) - MOST_LISTED} more.")
        raise ProblemError("\n".join(lines))


def place(file: Path, line: int = 0) -> str:
    """Return `file:line`, with the path as the user would type it."""
    full, here = Path(os.path.abspath(file)), Path.cwd()
    shown = full.relative_to(here) if full.is_relative_to(here) else full
    return f"{shown}:{line}" if line else str(shown)


def suggestion(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    choices = list(known)
    if close := get_close_matches(word.lower(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Choose from: {', '.join(choices)}." if choices else "There are none to choose from."
