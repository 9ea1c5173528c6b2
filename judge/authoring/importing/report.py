"""Holds what importing a notebook and importing a suite have in common."""

from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError


class Imported(NamedTuple):
    lines: list[str]
    is_sound: bool
    """The reference passes, the starter lacks full marks, and nothing lost could change a mark."""


def refuse_to_overwrite(out: Path) -> None:
    try:
        is_taken = out.exists() and (not out.is_dir() or any(out.iterdir()))
    except OSError as error:
        raise UsageError(f'"{out}" cannot be used: {error.strerror}.') from None
    if is_taken:
        raise UsageError(f'"{out}" is already there and is not empty. Choose a new folder.')
