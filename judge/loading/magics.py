"""Set aside IPython's magics, the lines that Python cannot parse."""

import re
from pathlib import PurePosixPath

_MAGIC = re.compile(
    r"""([ \t]*)(?: %time[ ]+(?P<timed>.+) | %run[ ]+(?:-\w[ ]+)*["']?(?P<run>[\w./-]+)["']?[ ]*
    | (?: (?:\w[\w, ]*=[ ]*)?(?:%+[a-zA-Z]|!(?!=)) | (?:pip3?|conda)[ ]+install[ ] )(?:.*\\\n)*.*
    | \?+[\w.]+[ ]* | [\w.]+\?+[ ]* | (?:cd|ls)[ ]+[\w./~-]+[ ]* )$""",
    re.VERBOSE | re.MULTILINE,
)
# An escaped quote opens no string, or each one would search to the end of an unclosed string.
_TOKEN = re.compile(
    r"""\#.* | \\[\s\S] | ('{3}|"{3})(?:[^\\]|\\[\s\S])*?\1 | (['"])(?:[^\\\n]|\\[\s\S])*?\2
    | [][(){}\n]""",
    re.VERBOSE,
)


def without_magics(text: str) -> str:
    """Return the text as Python, with the same line numbers."""
    parts, at = [], 0
    while at < len(text):
        if magic := _MAGIC.match(text, at):
            end, more = magic.end() + 1, magic[0].count("\n")
            stem = PurePosixPath(magic["run"] or "").stem
            python = magic["timed"] or (stem.isidentifier() and f"from {stem} import *")
            if magic["run"] and magic[1]:
                python = False
            parts.append(magic[1] + (python or "pass") + "\n" * (more + 1))
        else:
            end = _end_of_statement(text, at)
            parts.append(text[at:end])
        at = end
    return "".join(parts)


def _end_of_statement(text: str, start: int) -> int:
    """Return the offset at which the statement that begins at `start` ends.

    Inside brackets or a string, a line such as `% n` is no magic.
    """
    depth = 0
    for token in _TOKEN.finditer(text, start):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] == "\n" and depth <= 0:
            return token.end()
    return len(text)
