"""Gather the values of AUTOTEST snippets. It is a module beside the reference's trial run."""

import json
import sys

_values: dict[str, list[str] | str] = {}
"""For each snippet, its kind and the values of that kind's tests, or else what went wrong."""


def probe(key: str, dispatch: str, tests: dict[str, list[str]]) -> None:
    """Note a snippet's kind, which `dispatch` gives, and the values of that kind's tests."""
    names = sys._getframe(1).f_globals
    try:
        kind = _text(eval(dispatch, names))
        if kind not in tests:
            kind = "default"
        _values[key] = [kind, *[_text(eval(test, names)) for test in tests[kind]]]
    except Exception as error:
        _values[key] = repr(error)


def _text(value: object) -> str:
    """Return the value as a notebook shows it, without quotes around it."""
    if isinstance(value, type):
        return f"{value.__module__}.{value.__qualname__}".removeprefix("builtins.")
    return repr(value).strip('"').strip("'")


def report() -> None:
    print(json.dumps(_values))
