"""Reads a notebook's cells, and writes cells as a notebook without outputs."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


class Unfit(Exception):
    """The notebook cannot be imported. The message gives the cause and the way out."""


@dataclass(frozen=True)
class Cell:
    number: int
    kind: str
    text: str
    metadata: dict[str, Any] = field(default_factory=dict)
    attachments: dict[str, Any] = field(default_factory=dict)
    printed: str = ""
    result: str = ""
    """What was saved as the value of its last expression."""

    def fault(self, message: str) -> Unfit:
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
        outputs = raw.get("outputs", ())
        return Cell(
            number,
            {"code": "code", "markdown": "markdown", "raw": "raw"}[raw["cell_type"]],
            _joined(raw["source"]),
            dict(raw.get("metadata") or {}),
            dict(raw.get("attachments") or {}),
            "".join(_joined(each["text"]) for each in outputs if each.get("name") == "stdout"),
            "".join(
                _joined(each["data"].get("text/plain", ""))
                for each in outputs
                if each["output_type"] == "execute_result"
            ),
        )
    except (KeyError, TypeError, AttributeError, ValueError):
        raise Unfit(f"cell {number} is damaged. Save the notebook again from Jupyter.") from None


def _joined(lines: Any) -> str:
    return re.sub("\r\n?", "\n", "".join(lines)).encode(errors="replace").decode()


def notebook_bytes(cells: list[Cell]) -> bytes:
    """Return a notebook without outputs and metadata, either of which may hold an answer."""
    written = []
    for cell in cells:
        source = cell.text.splitlines(keepends=True)
        raw: dict[str, Any] = {"cell_type": cell.kind, "metadata": {}, "source": source}
        if cell.kind == "code":
            raw |= {"execution_count": None, "outputs": []}
        elif shown := {n: x for n, x in cell.attachments.items() if f"attachment:{n}" in cell.text}:
            raw["attachments"] = shown
        written.append(raw)
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    whole = {"cells": written, "metadata": {"kernelspec": kernel}, "nbformat": 4}
    text = json.dumps(whole | {"nbformat_minor": 4}, indent=1, ensure_ascii=False)
    return f"{text}\n".encode(errors="replace")
