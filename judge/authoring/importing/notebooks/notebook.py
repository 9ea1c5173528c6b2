"""Read a notebook's cells, and write cells as a notebook without outputs."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.loading.tool_rules import is_ignored_by_otter

_NBGRADER_KEYS = ("grade", "grade_id", "locked", "points", "schema_version", "solution", "task")


class Unfit(Exception):
    """Say why the notebook cannot be imported. The message gives the cause and the way out."""


@dataclass(frozen=True)
class Cell:
    """Hold one cell of a notebook. Its number counts from 1, and is 0 for a cell from elsewhere."""

    number: int
    kind: str
    text: str
    metadata: dict[str, Any] = field(default_factory=dict)
    attachments: dict[str, Any] = field(default_factory=dict)
    shown: str = ""
    """The text of its saved outputs."""

    def fault(self, message: str) -> Unfit:
        """Return an error that names this cell."""
        return Unfit(f"cell {self.number}: {message}")


def read_cells(path: Path) -> list[Cell]:
    try:
        notebook = json.loads(path.read_bytes())
    except OSError as error:
        raise Unfit(f"cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise Unfit(f"is not a notebook, or is damaged ({error}). Save it from Jupyter.") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise Unfit("has no list of cells. Save it from Jupyter, in notebook format 4.")
    try:
        language = notebook["metadata"]["kernelspec"]["language"].lower()
    except (KeyError, TypeError, AttributeError):
        language = "python"
    if not language.startswith("python"):
        raise Unfit(f'is written in "{language}". The judge grades only Python.')
    return [_cell(number, raw) for number, raw in enumerate(notebook["cells"], 1)]


def _cell(number: int, raw: Any) -> Cell:
    try:
        return Cell(
            number,
            {"code": "code", "markdown": "markdown", "raw": "raw"}[raw["cell_type"]],
            _joined(raw["source"]),
            dict(raw.get("metadata") or {}),
            dict(raw.get("attachments") or {}),
            "".join(map(_text_of, raw.get("outputs", ()))),
        )
    except (KeyError, TypeError, AttributeError, ValueError):
        raise Unfit(f"cell {number} is damaged. Save the notebook again from Jupyter.") from None


def _text_of(output: Any) -> str:
    return _joined(output.get("text", "")) + _joined(output.get("data", {}).get("text/plain", ""))


def _joined(lines: Any) -> str:
    """Return a notebook's text or list of lines as one text, with plain line ends."""
    return re.sub("\r\n?", "\n", "".join(lines)).encode(errors="replace").decode()


def notebook_bytes(cells: list[Cell]) -> bytes:
    """Return a notebook without outputs or needless metadata, since those may hold an answer."""
    written = []
    for cell in cells:
        source = cell.text.splitlines(keepends=True)
        raw: dict[str, Any] = {
            "cell_type": cell.kind,
            "metadata": _metadata(cell),
            "source": source,
        }
        if cell.kind == "code":
            raw |= {"execution_count": None, "outputs": []}
        elif shown := _shown_attachments(cell):
            raw["attachments"] = shown
        written.append(raw)
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    whole = {"cells": written, "metadata": {"kernelspec": kernel}, "nbformat": 4}
    text = json.dumps(whole | {"nbformat_minor": 4}, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="replace")


def _shown_attachments(cell: Cell) -> dict[str, Any]:
    return {
        name: picture
        for name, picture in cell.attachments.items()
        if f"attachment:{name}" in cell.text
    }


def _metadata(cell: Cell) -> dict[str, Any]:
    """Return the metadata by which a submission's cells are known again, and kept from slips."""
    locks = ("deletable", "editable")
    kept: dict[str, Any] = {key: value for key, value in cell.metadata.items() if key in locks}
    if isinstance(marks := cell.metadata.get("nbgrader"), dict):
        kept["nbgrader"] = {key: marks[key] for key in _NBGRADER_KEYS if key in marks}
    if is_ignored_by_otter(cell.metadata):
        kept["tags"] = ["otter_ignore"]
    return kept
