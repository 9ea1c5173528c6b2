"""Make untrusted text short and safe enough to show."""

import re

# Controls, line and direction overrides, lone surrogates, and what XML cannot hold.
_HARMFUL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape_controls(text: str) -> str:
    """Write each character that could disturb a terminal or a page as its Python escape."""
    return _HARMFUL.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """Return the text with its controls escaped, and with no line break or tab."""
    return escape_controls(text).replace("\n", "\\n").replace("\t", " ")


def excerpt(prints: str, lines: int = 10, width: int = 200) -> str:
    """Return the first and last few lines of what was printed."""
    found = prints.replace("\r\n", "\n").rstrip().split("\n")
    if len(found) > lines:
        found = [*found[: lines // 2], "...", *found[-lines // 2 :]]
    return "\n".join(escape_controls(_shortened(line, width)) for line in found)


def _shortened(line: str, width: int) -> str:
    if len(line) > width:
        return line[:width] + "..."
    return line
