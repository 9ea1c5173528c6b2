"""Name a line of code, in the one wording that messages use and reports turn into links."""

from judge.language import Text


def line_place(file: str, cell: int | None, line: int) -> Text:
    """Return the words that name a line of a file, or of a notebook's cell."""
    if cell is None:
        return Text("{file}, line {line}", file=file, line=line)
    return Text("{file}, cell {cell}, line {line}", file=file, cell=cell, line=line)
