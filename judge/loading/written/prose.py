"""Read the text and the pictures of a notebook's cells, passing over whatever is damaged."""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.loading.cells import cells_of

_MAX_CHARACTERS = 200_000
_DAMAGE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)
_PASTED = re.compile(r"data:image/[\w+]{1,20};base64,([\w+/=]*)")
# Format 3 names a picture's type without "image/". An SVG is found only to be reported as left out.
_PICTURE_KEYS = ("image/png", "image/jpeg", "image/jpg", "png", "jpeg", "image/svg+xml", "svg")


class ProseCell(NamedTuple):
    number: int
    paragraphs: list[str]
    """Empty for a code cell. A heading is a paragraph of its own."""
    pictures: list[str]
    """As they are stored, unchecked."""
    nbgrader: dict[str, Any]


def prose_cells(data: bytes) -> Iterator[ProseCell]:
    """Yield a notebook's cells, and none for any other file."""
    try:
        stored = list(cells_of(json.loads(data)))
    except _DAMAGE:
        return
    for number, cell in enumerate(stored, 1):
        try:
            yield _cell(number, cell)
        except _DAMAGE:
            continue


def _cell(number: int, cell: Any) -> ProseCell:
    text = "" if cell["cell_type"] == "code" else "".join(cell["source"])
    if cell["cell_type"] == "heading":
        text = f"{'#' * min(cell.get('level', 1), 6)} {text}"
    bundles = [output.get("data", output) for output in cell.get("outputs") or ()]
    bundles += (cell.get("attachments") or {}).values()
    pictures = _PASTED.findall(text)
    for bundle in bundles:
        pictures += ["".join(bundle[key]) for key in _PICTURE_KEYS if key in bundle][:1]
    marks = (cell.get("metadata") or {}).get("nbgrader")
    text = _PASTED.sub("…", text)[:_MAX_CHARACTERS]
    return ProseCell(number, _paragraphs(text), pictures, marks if isinstance(marks, dict) else {})


def _paragraphs(text: str) -> list[str]:
    found: list[list[str]] = [[]]
    is_fenced = False
    for line in unicodedata.normalize("NFC", text).splitlines():
        is_fenced ^= line.count("```") == 1
        if is_fenced or (line.strip() and not heading_level(line)):
            found[-1].append(line)
        else:
            found += [[line], []]
    return [paragraph for lines in found if (paragraph := "\n".join(lines).rstrip())]


def heading_level(line: str) -> int | None:
    heading = re.match(r" {0,3}(#{1,6})(?!#)\s*\S|<h([1-6])\b", line)
    return (len(heading[1]) if heading[1] else int(heading[2])) if heading else None
