"""Find the lines of a cell that stand between two markers."""

import re
from collections.abc import Callable
from typing import NamedTuple

from judge.authoring.importing.notebooks.notebook import Cell


class Markers(NamedTuple):
    """Hold the words that begin and end a region."""

    begin: str
    end: str


def without_regions(
    cell: Cell,
    markers: Markers,
    stub: Callable[[str], list[str]] = lambda line: [],
    prefix: str = "",
    is_strict: bool = False,
) -> str:
    """Return the text without the regions between the markers.

    `stub` gives the lines that replace a region, from its first line. `prefix` is a pattern that
    must stand before each marker. Unless `is_strict`, an end with no beginning is only dropped.
    """
    begin, end = markers
    kept, is_inside = [], False
    for line in cell.text.split("\n"):
        if re.search(prefix + re.escape(begin), line):
            if is_inside:
                raise cell.fault(f'"{begin}" comes twice. Add "{end}" between them.')
            is_inside = True
            kept += [indent_of(line) + each for each in stub(line)]
        elif re.search(prefix + re.escape(end), line):
            if not is_inside and is_strict:
                raise cell.fault(f'"{end}" has no "{begin}" above it. Add that.')
            is_inside = False
        elif not is_inside:
            kept.append(line)
    if is_inside:
        raise cell.fault(f'"{begin}" has no "{end}" below it. Add that.')
    return "\n".join(kept)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
