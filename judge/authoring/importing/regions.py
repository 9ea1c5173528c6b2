"""Finds the lines of a cell that stand between two markers."""

import re
from collections.abc import Callable

from judge.authoring.importing.notebook import Cell


def without_regions(
    cell: Cell, name: str, stub: Callable[[str], list[str]] = lambda line: [], prefix: str = ""
) -> str:
    """Return the text without its `BEGIN name` to `END name` regions.

    `stub` gives the lines that replace a region, from its first line. `prefix` is a pattern that
    must stand before each marker.
    """
    kept, is_inside = [], False
    for line in cell.text.split("\n"):
        if re.search(f"{prefix}BEGIN {name}", line):
            if is_inside:
                raise cell.fault(f'"BEGIN {name}" comes twice. Add "END {name}" between them.')
            is_inside = True
            kept += [indent_of(line) + each for each in stub(line)]
        elif re.search(f"{prefix}END {name}", line):
            if not is_inside:
                raise cell.fault(f'"END {name}" has no "BEGIN {name}" above it. Add that.')
            is_inside = False
        elif not is_inside:
            kept.append(line)
    if is_inside:
        raise cell.fault(f'"BEGIN {name}" has no "END {name}" below it. Add that.')
    return "\n".join(kept)


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
