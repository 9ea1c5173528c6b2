"""Takes the solutions out of a cell by Otter's rules."""

import ast
import re
from dataclasses import replace

from judge.authoring.importing.notebooks.notebook import Cell
from judge.authoring.importing.notebooks.regions import Markers, indent_of, without_regions

_IGNORE = Markers("BEGIN IGNORE", "END IGNORE")
_SOLUTION = Markers("BEGIN SOLUTION", "END SOLUTION")
_DROPPED = re.compile(r"# ?(?:SOLUTION NO PROMPT|BEGIN PROMPT|END PROMPT|SEED)\s*$")
_ANSWER = re.compile(r"# ?SOLUTION\b")


def without_ignored(cell: Cell) -> Cell:
    lines = without_regions(cell, _IGNORE, prefix=r"#\s*", is_strict=True).split("\n")
    return replace(cell, text="\n".join(x for x in lines if not x.rstrip().endswith("# IGNORE")))


def without_solutions(cell: Cell) -> Cell:
    text = without_regions(cell, _SOLUTION, _prompt_for, prefix=r"#\s*", is_strict=True)
    lines = [line for line in text.split("\n") if not _DROPPED.search(line)]
    return replace(cell, text="\n".join(_blank(x) if _ANSWER.search(x) else x for x in lines))


def _prompt_for(first_line: str) -> list[str]:
    return [] if "NO PROMPT" in first_line else ["..."]


def _blank(line: str) -> str:
    """Return a line of a solution as a gap to fill. An assignment keeps its left side."""
    for sign in re.finditer(r"=(?!=)", line):
        gap = f"{line[: sign.end()]} ..."
        try:
            match ast.parse(gap.strip()).body:
                case [ast.Assign() | ast.AnnAssign()]:
                    return gap
        except (SyntaxError, ValueError):
            continue
        break
    return f"{indent_of(line)}..."
