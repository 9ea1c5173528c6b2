"""Make untrusted text short and safe enough to show."""

import re

# Controls, line and direction overrides, lone surrogates, and what XML cannot hold.
_HARMFUL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def escape_controls(text: str) -> str:
    return _HARMFUL.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    return escape_controls(text).replace("\n", "\\n").replace("\t", " ")


def excerpt(prints: str, lines: int = 10, width: int = 200) -> str:
    """Return the first and last few lines of what was printed."""
    found = prints.replace("\r\n", "\n").rstrip().split("\n")
    if len(found) > lines:
        found = [*found[: lines // 2], "...", *found[-lines // 2 :]]
    return "\n".join(escape_controls(line[:width] + "..." * (len(line) > width)) for line in found)
