"""Take the solutions out of a cell by Otter's rules."""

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
    """Return the cell without the lines that neither students nor the grader get."""
    lines = without_regions(cell, _IGNORE, prefix=r"#\s*", is_strict=True).split("\n")
    kept = [line for line in lines if not line.rstrip().endswith("# IGNORE")]
    return replace(cell, text="\n".join(kept))


def without_solutions(cell: Cell) -> Cell:
    """Return the cell as students get it, with a gap for each solution."""
    text = without_regions(cell, _SOLUTION, _prompt_for, prefix=r"#\s*", is_strict=True)
    lines = []
    for line in text.split("\n"):
        if _DROPPED.search(line):
            continue
        if _ANSWER.search(line):
            line = _blank(line)
        lines.append(line)
    return replace(cell, text="\n".join(lines))


def _prompt_for(first_line: str) -> list[str]:
    if "NO PROMPT" in first_line:
        return []
    return ["..."]


def _blank(line: str) -> str:
    """Return a line of a solution as a gap to fill. An assignment keeps its left side."""
    for sign in re.finditer(r"=(?!=)", line):
        gap = f"{line[: sign.end()]} ..."
        try:
            match ast.parse(gap.strip()).body:
                case [ast.Assign() | ast.AnnAssign()]:
                    return gap
        except (SyntaxError, ValueError):
            # The sign is inside the left side, as in `b["="] = 1`.
            continue
        break
    return f"{indent_of(line)}..."
