"""Writes the module of helpers that an imported problem needs."""

import re
import unittest
from pathlib import Path

HELPERS = "notebook_checks"

_NOSE_IMPORT = re.compile(r"\bfrom nose\.tools import\b")
_NOSE_MODULE = re.compile(r"\bimport nose\.tools as\b|\bfrom nose import tools as\b")
_NOSE_NAMES = {
    re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name): name
    for name in dir(unittest.TestCase)
    if re.fullmatch("assert[A-Z][a-zA-Z]+", name) and not re.search("Equals|Regexp|Subset", name)
} | {
    "eq_": "assertEqual",
    "ok_": "assertTrue",
    "assert_equals": "assertEqual",
    "assert_almost_equals": "assertAlmostEqual",
}


def without_nose(code: str) -> str:
    """Return code that takes nose's assertions from the helpers, since nose is unmaintained."""
    code = _NOSE_MODULE.sub(f"import {HELPERS} as", code)
    return _NOSE_IMPORT.sub(f"from {HELPERS} import", code)


def helpers_source(imported: list[str], words: set[str]) -> bytes:
    """Return the helpers, with those of nose's assertions that the notebook takes from them."""
    is_whole = HELPERS in imported or f"{HELPERS}.*" in imported
    aliases = "".join(
        f"{name} = _asserts.{method}\n"
        for name, method in _NOSE_NAMES.items()
        if f"{HELPERS}.{name}" in imported or (is_whole and name in words)
    )
    source = Path(__file__).with_name("helper_functions.py").read_text(encoding="utf-8")
    return (f"{source}\n\n{aliases}" if aliases else source).encode()
