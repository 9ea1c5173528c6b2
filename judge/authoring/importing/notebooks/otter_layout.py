"""Rewrite Otter's other ways to mark a question as the raw cells of its current format."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from judge.authoring.importing.notebooks.notebook import Cell

_FENCED = re.compile(r"^ *```otter *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
_OLD_BLOCK = re.compile(
    r"^ *``` *\n\s*BEGIN (QUESTION|ASSIGNMENT) *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL
)
_OLD_TEST = re.compile(r"\s*#+ *(hidden *)?test *#* *(\n|$)|.*BEGIN TEST CONFIG", re.IGNORECASE)
_OLD_SEED = re.compile(r"## *seed *##", re.IGNORECASE)
_OLD_ANSWER = re.compile(r"(?:<strong>|\*\*)solution:?(?:</strong>|\*\*)", re.IGNORECASE)


def in_raw_cells(cells: list[Cell]) -> list[Cell]:
    """Return the cells with a raw cell for each boundary and each block of settings."""
    if any(cell.kind == "markdown" and _OLD_BLOCK.search(cell.text) for cell in cells):
        return list(_from_older_format(cells))
    return [part for cell in cells for part in _unfenced(cell)]


def _unfenced(cell: Cell) -> list[Cell]:
    """Split a Markdown cell at its fenced `otter` blocks, each of which becomes a raw cell."""
    if cell.kind != "markdown" or not _FENCED.search(cell.text):
        return [cell]
    # Splitting gives the prose and the blocks in turn.
    parts = zip(cycle(("markdown", "raw")), _FENCED.split(cell.text))
    return [replace(cell, kind=kind, text=text.strip()) for kind, text in parts if text.strip()]


def _from_older_format(cells: list[Cell]) -> Iterator[Cell]:
    """Yield the cells of a notebook in which a question is followed by an answer and its tests."""
    waiting = deque(cells)
    while waiting:
        cell = waiting.popleft()
        if _is_old_test(cell):
            raise cell.fault("this test follows no answer. Move it below its question's.")
        if cell.kind != "markdown":
            yield cell
        elif block := _OLD_BLOCK.search(cell.text):
            if prose := _OLD_BLOCK.sub("", cell.text).strip():
                yield replace(cell, text=prose)
            if block[1] == "ASSIGNMENT":
                yield _raw(cell, f"ASSIGNMENT CONFIG\n{block[2]}")
            else:
                yield _raw(cell, f"BEGIN QUESTION\n{block[2]}")
                yield from _old_question(cell, waiting)
                yield _raw(cell, "END QUESTION")
        elif not _OLD_ANSWER.search(cell.text):
            yield cell


def _old_question(head: Cell, waiting: deque[Cell]) -> Iterator[Cell]:
    """Take a question's seed, prompt, answer and tests from the waiting cells, and yield them."""
    if waiting and _OLD_SEED.match(waiting[0].text):
        yield waiting.popleft()
    if waiting and not _OLD_TEST.match(waiting[0].text):
        is_before_answer = len(waiting) > 1 and _OLD_ANSWER.search(waiting[1].text)
        if is_before_answer and not _OLD_ANSWER.search(waiting[0].text):
            kind = "PROMPT" if waiting[0].kind == "markdown" else "SOLUTION"
            yield from _block(head, kind, [waiting.popleft()])
        if not _OLD_BLOCK.search(waiting[0].text):
            yield from _block(head, "SOLUTION", [waiting.popleft()])
    tests = []
    while waiting and _is_old_test(waiting[0]):
        tests.append(waiting.popleft())
    yield from _block(head, "TESTS", tests)


def _is_old_test(cell: Cell) -> bool:
    return cell.kind == "code" and bool(_OLD_TEST.match(cell.text))


def _block(at: Cell, name: str, cells: list[Cell]) -> list[Cell]:
    return [_raw(at, f"BEGIN {name}"), *cells, _raw(at, f"END {name}")]


def _raw(at: Cell, text: str) -> Cell:
    return Cell(at.number, "raw", f"# {text}")
