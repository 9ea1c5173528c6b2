"""Prepares the modules of `shipped/` for a place where there is no judge to import them from."""

import ast
from importlib.resources import files

_GRADESCOPE = "gradescope_utils/autograder_utils"


def shipped_source(name: str) -> str:
    return (files(__package__) / "shipped" / f"{name}.py").read_text("utf-8")


def joined_source(*names: str) -> str:
    """Return the modules as one, in which they need not import each other."""
    parts = []
    for name in names:
        lines = shipped_source(name).splitlines(keepends=True)
        for node in reversed(ast.parse("".join(lines)).body):
            if isinstance(node, ast.ImportFrom) and node.level:
                del lines[node.lineno - 1 : node.end_lineno]
        parts.append("".join(lines))
    return "\n\n".join(parts)


def gradescope_files() -> dict[str, bytes]:
    """Return a package that a suite can import in place of gradescope-utils."""
    found = {
        "gradescope_utils/__init__.py": "",
        f"{_GRADESCOPE}/__init__.py": "",
        f"{_GRADESCOPE}/decorators.py": shipped_source("gradescope"),
        f"{_GRADESCOPE}/files.py": "from .decorators import *\n",
        f"{_GRADESCOPE}/json_test_runner.py": "from .decorators import *\n",
    }
    return {name: source.encode() for name, source in found.items()}
