"""Put a failed test into words: its own lines, its parameters, and what the assertion found."""

import ast
import linecache
import os
import re
import reprlib
import tempfile
import textwrap
import traceback

import pytest

from .session import Ending

_MOST_CODE_LINES = 12
_MOST_MESSAGE_LINES = 16
_MOST_COLUMNS = 240
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+| id='\d+'")
# pytest explains every name in an assertion, also one that is plainly a function or a module.
_PLAIN_EXPLANATION = re.compile(r"\s*\+\s+(where|and)\s+<(function|module|class|built-in|bound)\b")


def describe_failure(ending: Ending, root: str) -> str:
    """Return the words for a failure. They are the same from one run to the next."""
    lines = []
    if ending.error:
        lines += _lines_of_the_test(ending.error, root)
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = short.maxdict = 12
    short.maxstring = short.maxother = _MOST_COLUMNS
    lines += [f"{name} = {short.repr(value)}" for name, value in ending.arguments.items()]
    lines += _message(ending)
    text = "\n".join(lines).replace(root + os.sep, "")
    text = re.sub(re.escape(tempfile.gettempdir()) + r"[/\\]tmp\w+", "<temporary>", text)
    return "\n".join(map(_cut, _ADDRESS.sub("", text).split("\n")))


def _message(ending: Ending) -> list[str]:
    """Return the lines of the failure's message, without those that tell a student nothing."""
    text = ending.text
    if isinstance(ending.error, pytest.FixtureLookupError):
        text = ending.error.msg or f"There is no fixture {ending.error.argname!r}."
    elif ending.error:
        text = "".join(traceback.format_exception_only(ending.error))
        text = text.replace("AssertionError: assert ", "assert ", 1)
    lines = [line for line in text.splitlines() if line.strip() and "Use -v" not in line]
    lines = [line for line in lines if not _PLAIN_EXPLANATION.match(line)]
    if len(lines) > _MOST_MESSAGE_LINES:
        return [*lines[:_MOST_MESSAGE_LINES], "..."]
    return lines


def _lines_of_the_test(error: BaseException, root: str) -> list[str]:
    """Return the test as far as it got, and the line of the suite's helper that failed, if any."""
    places = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.startswith(root)
        and "gradescope_utils" not in frame.f_code.co_filename
        and not frame.f_locals.get("__tracebackhide__")
    ]
    if not places:
        return []
    code, line = places[0]
    first = code.co_firstlineno
    if code.co_name == "<module>":
        first = line
    lines = _excerpt(code.co_filename, first, line)
    if len(places) > 1:
        code, line = places[-1]
        lines += _excerpt(code.co_filename, line, line)
    return lines


def _excerpt(file: str, first: int, failed: int) -> list[str]:
    """Return a file's lines from `first` to the end of the statement on the line `failed`."""
    source = linecache.getlines(file)
    start = end = failed
    for node in ast.walk(ast.parse("".join(source))):
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            # The decorators of a parametrized test can be far longer than the test.
            if node.decorator_list[0].lineno == first and node.lineno <= failed:
                first = node.lineno
        elif isinstance(node, ast.stmt) and node.lineno <= failed <= (node.end_lineno or 0):
            is_block = hasattr(node, "body") and not isinstance(node, ast.With)
            start, end = node.lineno, node.end_lineno or failed
            if is_block:
                end = failed
    first = max(min(first, start), failed - _MOST_CODE_LINES + 1)
    end = min(end, failed + _MOST_CODE_LINES)
    code = textwrap.dedent("".join(source[first - 1 : end]))
    return [f"{file}:{failed}", *(f"    {line}" for line in code.splitlines() if line.strip())]


def _cut(line: str) -> str:
    if len(line) > _MOST_COLUMNS:
        return f"{line[:_MOST_COLUMNS]}..."
    return line
