"""Writes the Python files that an imported problem needs."""

import re
from pathlib import Path

HELPERS = "notebook_checks"

_RUNTIME = Path(__file__).with_name("runtime")
_OWN_IMPORT = re.compile(rb"^from judge\..*\n", re.MULTILINE)
_NOSE_IMPORT = re.compile(r"\bfrom nose\.tools import\b")
_NOSE_MODULE = re.compile(r"\bimport nose\.tools as\b|\bfrom nose import tools as\b")


def without_nose(code: str) -> str:
    """Return code that takes nose's assertions from the helpers, which students have at home."""
    code = _NOSE_MODULE.sub(f"import {HELPERS} as", code)
    return _NOSE_IMPORT.sub(f"from {HELPERS} import", code)


def helpers_source(tool: str) -> bytes:
    """Return the helpers as one module, since a problem has only one."""
    names = ("running", "comparisons", f"for_{tool.lower()}")
    return _OWN_IMPORT.sub(b"", b"\n\n".join(map(runtime_source, names)))


def runtime_source(name: str) -> bytes:
    return (_RUNTIME / f"{name}.py").read_text(encoding="utf-8").encode()
