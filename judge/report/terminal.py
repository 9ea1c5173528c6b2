"""Write lines to a terminal, within what it can show."""

import os
from typing import TextIO

from judge.language.accents import without_accents
from judge.language.safe_text import escape_controls
from judge.report.lines import VERBATIM, Line, plain

_SUBSTITUTES = {"✓": "+", "✗": "x", "≤": "<=", "→": "->", "…": "..."}


def write_lines(lines: list[Line], stream: TextIO) -> None:
    """Write the lines with control characters escaped, and in colour on a terminal."""
    lines = [
        [(_encodable(escape_controls(text), stream), style) for text, style in line]
        for line in lines
    ]
    if not stream.isatty() or os.environ.get("NO_COLOR"):
        stream.write(plain(lines))
        stream.flush()
    else:
        _write_in_colour(lines, stream)


def _write_in_colour(lines: list[Line], stream: TextIO) -> None:
    # Rich is slow to import, and output to a pipe or a file has no use for it.
    from rich.console import Console
    from rich.text import Text

    console = Console(file=stream, highlight=False)
    for line in lines:
        text = Text.assemble(*line)
        if line and line[0][1] == VERBATIM:
            console.print(text, soft_wrap=True)
            continue
        indent = len(text.plain) - len(text.plain.lstrip(" "))
        # Wrapped here, so that what runs over keeps its line's indentation.
        for part in text[indent:].wrap(console, max(console.width - indent, 20)):
            console.print(Text(" " * indent) + part, soft_wrap=True)


def write_text(text: str, stream: TextIO, style: str = "") -> None:
    """Write a text of one or more lines, all in one style."""
    write_lines([[(line, style)] for line in text.split("\n")], stream)


def _encodable(text: str, stream: TextIO) -> str:
    """Return the text with substitutes for the characters that the stream cannot encode.

    Vietnamese without its marks is still readable; question marks are not.
    """
    if text.isascii():
        return text
    encoding = stream.encoding or "ascii"

    def substitute(character: str) -> str:
        if character.encode(encoding, "ignore"):
            return character
        bare = without_accents(character).encode("ascii", "ignore").decode()
        return _SUBSTITUTES.get(character) or bare or "?"

    return "".join(map(substitute, text))
