"""Read the settings of a whole Otter assignment."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.authoring.importing.notebooks.assignment import Assignment
from judge.authoring.importing.notebooks.notebook import Cell
from judge.authoring.importing.notebooks.otter_tests import read_config

_CONFIG = re.compile(r"\s*#\s*ASSIGNMENT\s+CONFIG", re.IGNORECASE)
_READ_KEYS = {
    *("name", "config_file", "files", "autograder_files", "student_files", "tests", "seed"),
    *("generate", "generate.seed", "generate.seed_variable"),
}
_NEEDLESS_KEYS = {"init_cell", "check_all_cell", "run_tests", "strip_solutions_from_all_cells"}
_CHANGE_MARKS = {
    *("plugins", "generate.plugins", "generate.score_threshold", "generate.points_possible"),
    *("generate.grade_from_log", "generate.public_multiplier"),
}


def is_settings(cell: Cell) -> bool:
    return cell.kind == "raw" and bool(_CONFIG.match(cell.text))


def read_settings(cells: list[Cell], folder: Path) -> dict[str, Any]:
    """Return the settings. One inside another is also there by its dotted name."""
    settings: dict[str, Any] = {}
    for cell in filter(is_settings, cells):
        own = read_config(cell, cell.text)
        if name := own.get("config_file"):
            try:
                text = (folder / str(name)).read_text(encoding="utf-8-sig")
            except (OSError, ValueError):
                raise cell.fault(
                    f'its config_file "{name}" cannot be read. Put it there.'
                ) from None
            settings |= _dotted(read_config(cell, text))
        settings |= _dotted(own)
    return settings


def apply_settings(found: Assignment, settings: dict[str, Any]) -> None:
    """Follow the settings that the judge can follow, and name the others to the author."""
    found.title = str(settings.get("name") or "")
    found.files = _paths(settings.get("files"))
    found.private_files = _paths(settings.get("autograder_files"))
    found.student_files = _paths(settings.get("student_files"))
    _add_seed(found, settings)
    used = {key for key, value in settings.items() if value} - _READ_KEYS - _NEEDLESS_KEYS
    total = sum(question.points for question in found.questions if question.tests)
    if settings.get("generate.points_possible") == total:
        used.discard("generate.points_possible")
    for key in sorted(used & _CHANGE_MARKS):
        found.losses.append(f'The setting "{key}" has no effect here.')
    rest = [key for key in used - _CHANGE_MARKS if "." not in key or key.startswith("generate.")]
    if rest:
        found.notes.append(f"These settings have no effect here: {', '.join(sorted(rest))}.")


def _dotted(config: dict[str, Any]) -> dict[str, Any]:
    found = {str(key): value for key, value in config.items()}
    for key, section in config.items():
        if isinstance(section, dict):
            found |= {f"{key}.{name}": value for name, value in section.items()}
    return found


def _paths(value: object) -> list[str]:
    """Return the paths of a setting that has one or a list of them."""
    if not isinstance(value, list):
        value = [value]
    return [str(each) for each in value if each]


def _add_seed(found: Assignment, settings: dict[str, Any]) -> None:
    """Seed each cell as Otter's grader does, and give the starter the students' own seed."""
    if variable := settings.get("seed.variable"):
        seed = settings.get("seed.autograder_value")
        value = settings.get("seed.student_value")
        found.starter = [_with_value(cell, str(variable), value) for cell in found.starter]
    else:
        # Otter's older format has the seed itself under "seed".
        seed = settings.get("generate.seed", settings.get("seed"))
        variable = settings.get("generate.seed_variable")
    if type(seed) is not int:
        if any(re.search(r"(?m)# ?SEED\s*$", cell.text) for cell in found.reference):
            found.losses.append('The starter lacks the "# SEED" lines, and no seed replaces them.')
    elif variable:
        found.before_each_cell = f"{variable} = {seed}"
    else:
        found.before_each_cell = (
            f"__import__('numpy').random.seed({seed}); __import__('random').seed({seed})"
        )


def _with_value(cell: Cell, variable: str, value: object) -> Cell:
    """Return the cell with this value in each assignment to the variable."""
    pattern = rf"(?m)^([ \t]*{re.escape(variable)}) *=(?!=).*"
    return replace(cell, text=re.sub(pattern, lambda line: f"{line[1]} = {value}", cell.text))
