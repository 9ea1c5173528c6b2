"""Save edited case files together with the arrays that they name."""

import re
from pathlib import Path

from judge.problem import Problem
from judge.problem.writing import Arrays
from judge.saving import save_all


def save_with_arrays(problem: Problem, arrays: Arrays, files: dict[Path, bytes]) -> None:
    """Save the files and their arrays, and delete the arrays that no case names any more."""
    # The arrays go first, so that no case ever names a file that is not there yet.
    save_all({problem.folder / name: data for name, data in arrays.files.items()} | files)
    texts = b"".join(file.read_bytes() for file in problem.folder.glob("*.yaml"))
    for file in (problem.folder / arrays.folder).glob("*"):
        if re.fullmatch(r"[0-9a-f]{12}\.(npy|json)", file.name) and file.name.encode() not in texts:
            file.unlink()
