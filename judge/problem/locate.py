"""Find the problem that the user means: a bundled one, a folder or a bundle."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from judge.errors import UsageError
from judge.language import Text
from judge.problem.faults import Faults
from judge.problem.keys import PROBLEM_KEYS, read_keys
from judge.problem.load import read_problem
from judge.problem.model import Problem
from judge.problem.yamltree import read_yaml

DEFAULT = "decision-tree"

_kept_until_exit: list[object] = []
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the problems inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" / "cases"
if not BUNDLED.parent.is_dir():
    BUNDLED = _PACKAGE.parent / "cases"


def bundled_names() -> list[str]:
    """Return the bundled problems' names, in the order in which they are taught."""
    order = []
    if (BUNDLED / "order.txt").exists():
        order = (BUNDLED / "order.txt").read_text("utf-8").split()
    found = {head.parent.name for head in BUNDLED.glob("*/problem.yaml")}
    return [name for name in order if name in found] + sorted(found - set(order))


def bundled_head(name: str) -> Any:
    """Return the keys of a bundled problem.yaml, without the cost of reading its cases."""
    return _head(BUNDLED / name)


def _head(folder: Path) -> Any:
    file, faults = folder / "problem.yaml", Faults()
    root = read_yaml(file, faults)
    keys = root and read_keys(root, PROBLEM_KEYS, "a problem", file, faults)
    faults.raise_any()
    return keys


def _is_bundle(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() == ".zip"


def problem_folder(name: str | os.PathLike[str]) -> Path:
    """Return the folder of a problem, for a command that ends soon: a bundle's stays until then."""
    path = Path(name)
    if (path / "problem.yaml").is_file():
        return path
    if path.name == "problem.yaml" and path.is_file():
        return path.parent
    if _is_bundle(path):
        from judge.problem.bundle import Unpacked

        unpacked = Unpacked(path, path.name)
        _kept_until_exit.append(unpacked)
        return unpacked.folder
    if str(name) in bundled_names():
        return BUNDLED / path
    raise UsageError(
        Text(
            'There is no problem "{name}". Give a folder that holds problem.yaml, a bundle, '
            "or one of: {bundled}.",
            name=name,
            bundled=", ".join(bundled_names()),
        )
    )


def load_problem(name: str | os.PathLike[str], *, unfilled_ok: bool = False) -> Problem:
    """Load a problem from a bundled problem's name, a problem's folder or a bundle."""
    path = Path(name)
    if _is_bundle(path):
        from judge.problem.bundle import load_bundle

        return load_bundle(path, path.name, unfilled_ok=unfilled_ok)
    return read_problem(problem_folder(name), unfilled_ok=unfilled_ok)


def is_read_only(name: str) -> bool:
    """Return whether changes would be lost, as they are in a bundle or an installed problem."""
    if Path(name).is_file():
        return Path(name).name != "problem.yaml"
    return problem_folder(name).resolve().is_relative_to(_PACKAGE)


def likeliest_problem(files: Iterable[bytes], entry: str | None = None) -> str:
    """Return the problem in the current folder, else the bundled one that the files solve."""
    if Path("problem.yaml").is_file():
        return "."
    if entry:
        for name in bundled_names():
            if entry in bundled_head(name).get("entry", ()):
                return name
    files = list(files)
    position = _definitions(files)

    def fit(name: str) -> tuple[float, int]:
        entries = bundled_head(name).get("entry", ())
        defined = [position[entry] for entry in entries if entry in position]
        # Helpers that another problem asks for stand above the solution that uses them.
        return len(defined) / (len(entries) or 1), max(defined, default=-1)

    if fit(DEFAULT)[0] == 1:
        return DEFAULT
    (share, _), best = max((fit(name), name) for name in bundled_names())
    # Beside a class, a few known functions are more likely the helpers of a misspelt entry.
    has_class = any(re.search(rb'(?:^|"|\\n)class +\w+[(:]', data, re.M) for data in files)
    needed = 0.5 if has_class else 0
    return best if share > needed else DEFAULT


def share_defined(files: Iterable[bytes], problem: str) -> float:
    """Return how many of a problem's entries the files seem to define, from 0 to 1."""
    entries = _head(problem_folder(problem)).get("entry", ())
    if not entries:
        return 1.0
    defined = _definitions(files)
    return sum(entry in defined for entry in entries) / len(entries)


def _definitions(files: Iterable[bytes]) -> dict[str, int]:
    """Return the names that the files define, each with the rank of its last definition."""
    # In a notebook, the line breaks before a definition are still JSON escapes. No method counts.
    definition = rb"(?:\bclass|\bdef|\\nclass|\\ndef) +(\w+)\b(?!\( *self\b)|\bas (\w+)"
    definition += rb'|(?:^|"|\\n)(\w+) *='
    found = []
    for data in files:
        # Of the groups in each match, only one is not empty.
        found += [b"".join(groups).decode() for groups in re.findall(definition, data, re.M)]
    return {name: index for index, name in enumerate(found)}
