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
    """Hold what a reader sees of a cell, apart from code, and its nbgrader metadata."""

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
    text = _markdown_of(cell)
    pictures = [*_PASTED.findall(text), *_stored_pictures(cell)]
    metadata = (cell.get("metadata") or {}).get("nbgrader")
    if not isinstance(metadata, dict):
        metadata = {}
    text = _PASTED.sub("…", text)[:_MAX_CHARACTERS]
    return ProseCell(number, _paragraphs(text), pictures, metadata)


def _markdown_of(cell: Any) -> str:
    if cell["cell_type"] == "code":
        return ""
    text = "".join(cell["source"])
    # Format 3 has a kind of cell for headings.
    if cell["cell_type"] == "heading":
        return f"{'#' * min(cell.get('level', 1), 6)} {text}"
    return text


def _stored_pictures(cell: Any) -> list[str]:
    """Return the picture of each output and attachment, in the first of its forms that is known."""
    bundles = [output.get("data", output) for output in cell.get("outputs") or ()]
    bundles += (cell.get("attachments") or {}).values()
    pictures = []
    for bundle in bundles:
        forms = ["".join(bundle[key]) for key in _PICTURE_KEYS if key in bundle]
        pictures += forms[:1]
    return pictures


def _paragraphs(text: str) -> list[str]:
    """Split Markdown at blank lines and around headings, but not inside a block of code."""
    found: list[list[str]] = [[]]
    is_fenced = False
    for line in unicodedata.normalize("NFC", text).splitlines():
        if line.count("```") == 1:
            is_fenced = not is_fenced
        if is_fenced or (line.strip() and not heading_level(line)):
            found[-1].append(line)
        else:
            found += [[line], []]
    paragraphs = ["\n".join(lines).rstrip() for lines in found]
    return [paragraph for paragraph in paragraphs if paragraph]


def heading_level(line: str) -> int | None:
    """Return the level of a heading in Markdown or HTML, or None for any other line."""
    if markdown := re.match(r" {0,3}(#{1,6})(?!#)\s*\S", line):
        return len(markdown[1])
    if html := re.match(r"<h([1-6])\b", line):
        return int(html[1])
    return None
