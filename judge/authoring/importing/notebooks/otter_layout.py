"""Rewrites Otter's other ways to mark a question as the raw cells of its current format."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.authoring.importing.notebooks.notebook import Cell

_FENCED = re.compile(r"^ *```otter *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
_OLD_BLOCK = re.compile(
    r"^ *``` *\n\s*BEGIN (QUESTION|ASSIGNMENT) *\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL
)
_OLD_TEST = re.compile(r"\s*#+ *(hidden *)?test *#* *(\n|$)|.*BEGIN TEST CONFIG", re.IGNORECASE)
_OLD_SEED = re.compile(r"## *seed *##", re.IGNORECASE)
_OLD_ANSWER = re.compile(r"(?:<strong>|\*\*)solution:?(?:</strong>|\*\*)", re.IGNORECASE)


def in_raw_cells(cells: list[Cell]) -> list[Cell]:
    if any(cell.kind == "markdown" and _OLD_BLOCK.search(cell.text) for cell in cells):
        return list(_from_older_format(cells))
    return [part for cell in cells for part in _unfenced(cell)]


def _unfenced(cell: Cell) -> list[Cell]:
    if cell.kind != "markdown" or len(parts := _FENCED.split(cell.text)) == 1:
        return [cell]
    return [
        replace(cell, kind="raw" if index % 2 else "markdown", text=text.strip())
        for index, text in enumerate(parts)
        if text.strip()
    ]


def _from_older_format(cells: list[Cell]) -> Iterator[Cell]:
    """Yield the cells of a notebook in which a question is followed by an answer and its tests."""
    waiting = cells[::-1]
    while waiting:
        cell = waiting.pop()
        if not (block := cell.kind == "markdown" and _OLD_BLOCK.search(cell.text)):
            is_answer = cell.kind == "markdown" and _OLD_ANSWER.search(cell.text)
            if cell.kind == "code" and _OLD_TEST.match(cell.text):
                raise cell.fault("this test follows no answer. Move it below its question's.")
            yield from [] if is_answer else [cell]
            continue
        prose = replace(cell, text=_OLD_BLOCK.sub("", cell.text).strip())
        yield from [prose] if prose.text else []
        if block[1] == "ASSIGNMENT":
            yield _raw(cell, f"ASSIGNMENT CONFIG\n{block[2]}")
            continue
        yield _raw(cell, f"BEGIN QUESTION\n{block[2]}")
        if waiting and _OLD_SEED.match(waiting[-1].text):
            yield waiting.pop()
        if waiting and not _OLD_TEST.match(waiting[-1].text):
            has_prompt = len(waiting) > 1 and _OLD_ANSWER.search(waiting[-2].text)
            if has_prompt and not _OLD_ANSWER.search(waiting[-1].text):
                kind = "PROMPT" if waiting[-1].kind == "markdown" else "SOLUTION"
                yield from _block(cell, kind, [waiting.pop()])
            if not _OLD_BLOCK.search(waiting[-1].text):
                yield from _block(cell, "SOLUTION", [waiting.pop()])
        tests = []
        while waiting and waiting[-1].kind == "code" and _OLD_TEST.match(waiting[-1].text):
            tests.append(waiting.pop())
        yield from _block(cell, "TESTS", tests)
        yield _raw(cell, "END QUESTION")


def _block(at: Cell, name: str, cells: list[Cell]) -> list[Cell]:
    return [_raw(at, f"BEGIN {name}"), *cells, _raw(at, f"END {name}")]


def _raw(at: Cell, text: str) -> Cell:
    return Cell(at.number, "raw", f"# {text}")
