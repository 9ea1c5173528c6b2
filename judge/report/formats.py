"""Write a result in a format that `--format` names.

Each format but "text" is a module with a `render` function, here or in `hosted/`.
"""

import io
from importlib import import_module
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from judge.result.model import Result

HOSTED = ("junit", "gradescope", "classroom50", "prairielearn", "autolab")
FORMATS = ("text", "json", "html", *HOSTED)


def write_result(result: "Result", name: str, stream: TextIO) -> None:
    """Write the result in the format of this name, importing only that format's code."""
    if name == "text":
        from judge.report import lines, terminal

        terminal.write_lines(lines.report_lines(result), stream)
    elif name in HOSTED:
        write_document(import_module(f"judge.report.hosted.{name}").render(result), stream)
    else:
        write_document(import_module(f"judge.report.{name}").render(result), stream)


def write_document(text: str, stream: TextIO) -> None:
    """Write the text as UTF-8, whatever the terminal's encoding is."""
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8")
    stream.write(text)
    stream.flush()
