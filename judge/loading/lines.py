"""Split text into logical lines, and tell IPython's commands from Python.

Python's own tokenizer would give up at the first stray quote of a shell line.
"""

import ast
import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

# An escaped quote opens no string, or each one would search to the end of an unclosed string.
_TOKEN = re.compile(
    r"""\#.* | \\[\s\S] | ('{3}|"{3})(?:[^\\]|\\[\s\S])*?\1 | (['"])(?:[^\\\n]|\\[\s\S])*?\2
    | [-+*/%&|^@<>=!:]= | [][(){}\n=?]""",
    re.VERBOSE,
)
_EMPTY_LINES = re.compile(r"\n+")
_INDENT = re.compile(r"[ \t]*")
_REST_OF_LINE = re.compile(r"(?:.*\\\n)*.*\n?")
_ESCAPE = re.compile(r"[%!/](?!=)|[?,;]")
_ASSIGNED_ESCAPE = re.compile(r"[ \t]*(?=%[ \t]*[^\W\d]|!(?!=))")
_FORGOTTEN_ESCAPE = re.compile(r"(?:pip3?|conda) +install |(?:cd|ls) +[\w./~-]+ *$", re.MULTILINE)
_HELP = re.compile(r"(?:(?<![\w*])[^\W\d][\w*]*|\*[\w*]*|\[-?\d+\])\?\??$")
_LONGEST_TOPIC = 200

_PROMPT = re.compile(
    r"^(?:[ \t]*>>>[ \t]?|(?:(?:\[nav\]|\[ins\])? )?In \[\d+\]: |[ \t]*\.{3,}: ?)", re.MULTILINE
)
# Three dots alone are Python, unless a prompt has come before them.
_ANY_PROMPT = re.compile(rf"{_PROMPT.pattern}|^[ \t]*\.\.\.[ \t]?", re.MULTILINE)


class Line(NamedTuple):
    """Hold a logical line, which may go on over several lines of the text."""

    text: str
    """All of it as it was written, with its ending."""
    start: str
    """Its indentation, and in an assignment, all that comes before the value."""
    command: str = ""
    """What follows, on one line, if that is for IPython. It begins with its escape."""
    lacks_escape: bool = False
    """Whether the `!` of the command was forgotten, as in `pip install numpy`."""


def lines_of(text: str) -> Iterator[Line]:
    """Yield the logical lines, which together are the whole text."""
    at = 0
    while at < len(text):
        line = _line_at(text, at)
        yield line
        at += len(line.text)


def _line_at(text: str, at: int) -> Line:
    """Return the logical line that starts at this index."""
    if blank := _EMPTY_LINES.match(text, at):
        return Line(blank[0], "")
    begin = _end_of(_INDENT, text, at)
    if _ESCAPE.match(text, begin):
        return _command(text, at, begin)
    if _FORGOTTEN_ESCAPE.match(text, begin):
        line = _command(text, at, begin)
        if parsed(line.command) is None:
            return line._replace(command=f"!{line.command}", lacks_escape=True)
    return _line_that_starts_as_python(text, at, begin)


def _line_that_starts_as_python(text: str, at: int, begin: int) -> Line:
    """Return the line whose code starts at `begin`. It may yet be `x = %magic`, or `x?`."""
    depth = 0
    value = begin  # It moves past the first `=` of an assignment.
    question = None
    end = len(text)
    # Inside brackets or a string, a line such as `% n` is no magic.
    for token in _TOKEN.finditer(text, begin):
        if token[0] in ("(", "[", "{"):
            depth += 1
        elif token[0] in (")", "]", "}"):
            depth = max(depth - 1, 0)
        elif token[0] == "?":
            question = token.end()
        elif token[0] == "=" and depth == 0 and value == begin:
            value = token.end()
            if escape := _ASSIGNED_ESCAPE.match(text, value):
                return _command(text, at, escape.end())
        elif token[0] == "\n" and depth == 0:
            end = token.end()
            break
    is_question = question and not text[question:end].strip()
    if is_question and _HELP.search(text[begin:question][-_LONGEST_TOPIC:]):
        return Line(text[at:end], text[at:begin], f"?{text[begin:question].rstrip('?')}")
    return Line(text[at:end], text[at : _end_of(_INDENT, text, value)])


def _command(text: str, at: int, escape: int) -> Line:
    """Return the line that starts at `at`, and has a command for IPython from `escape` on."""
    end = _end_of(_REST_OF_LINE, text, escape)
    return Line(text[at:end], text[at:escape], text[escape:end].replace("\\\n", " ").rstrip())


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    """Return the index after what the pattern matches at `at`."""
    found = pattern.match(text, at)
    return found.end() if found else at


def parsed(text: str) -> list[ast.stmt] | None:
    """Return the statements of the text, or None if it is not Python."""
    try:
        return ast.parse(text).body
    except (SyntaxError, ValueError):
        return None


def without_prompts(text: str) -> str:
    """Return the text without the prompts of a pasted session. Those in a docstring stay."""
    if not _PROMPT.search(text):
        return text
    parts = []
    has_begun = False
    for line in lines_of(text):
        has_begun = has_begun or bool(_PROMPT.match(line.text))
        if has_begun and _ANY_PROMPT.match(line.text):
            parts.append(_ANY_PROMPT.sub("", line.text))
        else:
            parts.append(line.text)
    return "".join(parts)


def unindented(cell: str) -> str:
    """Return a cell without the indentation of its first line, on each line that has it."""
    first = re.match(r"(?:[ \t]*\n)*([ \t]+)(\S)", cell)
    if not first:
        return cell
    if first[2] == "#":
        return textwrap.dedent(cell)
    return re.sub(f"(?m)^{first[1]}", "", cell)
