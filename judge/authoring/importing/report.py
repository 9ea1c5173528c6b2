"""Save an imported problem, and tell its author what became of the original."""

import shlex
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.saving import save_all


class Imported(NamedTuple):
    """Hold what `judge import` prints, and whether it found nothing to mend."""

    lines: list[str]
    is_sound: bool
    """The reference passes, the starter lacks full marks, and nothing lost could change a mark."""


@dataclass
class Remarks:
    """Hold what the author must be told, by how much it matters."""

    notes: list[str] = field(default_factory=list)
    """What could not be carried over as it was, but changes no mark."""
    losses: list[str] = field(default_factory=list)
    """What could not be carried over, and could change a mark."""
    faults: list[str] = field(default_factory=list)
    """What must be mended before the problem is used."""


def refuse_to_overwrite(out: Path) -> None:
    """Raise `UsageError` unless the folder is new or empty."""
    try:
        is_taken = out.exists() and (not out.is_dir() or any(out.iterdir()))
    except OSError as error:
        raise UsageError(f'"{out}" cannot be used: {error.strerror}.') from None
    if is_taken:
        raise UsageError(f'"{out}" is already there and is not empty. Choose a new folder.')


def save_problem(files: Mapping[str, bytes], out: Path) -> None:
    # Trying the problem takes a while, and the folder may have been filled meanwhile.
    refuse_to_overwrite(out)
    save_all({out / name: content for name, content in files.items()})


def report(summary: list[str], remarks: Remarks, to_read: str, out: Path) -> Imported:
    """Return the report. `to_read` names the files in which an answer could reach students."""
    lines = list(summary)
    sections = {
        "Not carried over as it was:": remarks.notes,
        "Not carried over, and could change a mark:": remarks.losses,
        "To be mended:": remarks.faults,
    }
    for heading, items in sections.items():
        if items:
            lines.append(heading)
        for item in items:
            # An item's later lines stand two columns deeper than its first.
            lines += textwrap.indent(item, "    ")[2:].split("\n")
    lines.append(f"Read {to_read} for answers, then run: judge verify {shlex.quote(str(out))}")
    return Imported(lines, is_sound=not remarks.faults and not remarks.losses)
