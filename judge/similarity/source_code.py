"""Read a submission's code as text, and parse as much of it as can be parsed."""

import ast
import itertools
import re
import textwrap
import warnings
from collections.abc import Iterator

from judge.loading.cells import pieces_of
from judge.loading.magics import with_magics_set_aside
from judge.loading.program import Source, Unloadable
from judge.loading.submission import SubmissionFiles

MAX_CHARACTERS = 200_000
"""How much of one submission's code is compared."""

_LONGEST_LINE = 1000
_MOST_MENDS = 20
_MOST_REPARSED = 1_000_000
_TOO_DEEP = (RecursionError, MemoryError, ValueError)
TOP_LEVEL = re.compile(r"(?m)^(?=(?!(?:else|elif|except|finally)\b)\w)")


def code_of(submission: SubmissionFiles) -> tuple[list[Source], bool]:
    """Return the submission's files and cells, and whether some had to be left out.

    Small files come first, so that a library in the submission cannot crowd out the solution.
    """
    files = []
    is_partial = False
    for name, data in submission.files.items():
        try:
            sources = dict.fromkeys(piece.source for piece in pieces_of(name, data))
        except (Unloadable, RecursionError):
            is_partial = True
        else:
            files.append([each._replace(text=_without_data(each.text)) for each in sources])
    files.sort(key=lambda sources: sum(len(each.text) for each in sources))
    found = []
    room = MAX_CHARACTERS
    for source in itertools.chain.from_iterable(files):
        if room > 0 and source.text.strip():
            found.append(source._replace(text=source.text[:room]))
        room -= len(source.text)
    return found, is_partial or room < 0


def _without_data(text: str) -> str:
    """Return the text with each very long line, which is pasted data, cut down to its target."""
    lines = text.encode(errors="replace").decode().split("\n")
    for index, line in enumerate(lines):
        if len(line) > _LONGEST_LINE:
            lines[index] = re.split(r"[^\w\s=.]", line[:80])[0] + "..."
    return "\n".join(lines)


def statements_in(text: str) -> list[ast.stmt]:
    """Parse the text. A syntax error costs its own line, or at worst its top-level statement."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(text).body
        except (SyntaxError, *_TOO_DEEP):
            return list(_mended(with_magics_set_aside(textwrap.dedent(text.expandtabs(4)))))


def is_python(text: str) -> bool:
    """Return whether the text parses whole, once a notebook's magics are set aside."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _parse_around_errors(with_magics_set_aside(text), 1) is not None


def _mended(text: str) -> Iterator[ast.stmt]:
    """Yield the statements of broken text: from the whole if it can be mended, or else in parts."""
    whole = _parse_around_errors(text, min(_MOST_MENDS, _MOST_REPARSED // len(text)))
    if whole is not None:
        yield from whole
        return
    above = 0
    for part in TOP_LEVEL.split(text):
        for statement in _parse_around_errors(part, 3) or ():
            yield ast.increment_lineno(statement, above)
        above += part.count("\n")


def _parse_around_errors(text: str, tries: int) -> list[ast.stmt] | None:
    """Parse the text, and after each error replace its line. Return None if the tries run out."""
    lines = text.split("\n")
    for _ in range(tries):
        try:
            return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            lines[at] = _stand_in(lines, at)
        except _TOO_DEEP:
            break
    return None


def _stand_in(lines: list[str], at: int) -> str:
    """Return a line that can take the place of a broken one, and keeps the block below it."""
    line = lines[at].partition("#")[0].rstrip()
    # A stand-in that failed in its turn is dropped.
    if line.strip() in ("pass", "if _:"):
        return ""
    below = next((each for each in lines[at + 1 :] if each.partition("#")[0].strip()), "")
    indent = len(line) - len(line.lstrip())
    if len(below) - len(below.lstrip()) <= indent:
        return " " * indent + "pass"
    if header := re.match(r"\s*(def|class) +\w+", line):
        closed = line.endswith(")") or (header[1] == "class" and header[0] == line)
        if closed:
            return f"{line}:"
        return f"{header[0]}():"
    return " " * indent + "if _:"
