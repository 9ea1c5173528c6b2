"""Make a submission from the code that defines a class or a function of this process."""

import inspect
import json
import sys
from pathlib import Path
from typing import Any

from judge.errors import UsageError
from judge.language import Text
from judge.loading.archives import Member, file_member, is_litter
from judge.loading.submission import SubmissionFiles, gather


def submission_of(solution: Any) -> SubmissionFiles:
    module = sys.modules.get(getattr(solution, "__module__", ""))
    if module is None or not (
        inspect.isclass(solution) or inspect.isroutine(inspect.unwrap(solution))
    ):
        raise UsageError(Text("Give a path, or your class or function itself, not an instance."))
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    if shell and vars(module) is shell.user_ns and not _script_of(solution, shell):
        data = _history_as_notebook(shell)
        main, home = Member("notebook.ipynb", len(data), lambda: data), Path.cwd()
    elif file := (shell and _script_of(solution, shell)) or getattr(module, "__file__", None):
        main, home = file_member(Path(file).resolve(), Path(file).name), Path(file).resolve().parent
    else:
        raise UsageError(Text("Its source cannot be found. Save it to a file, and give the path."))
    helpers = [each for each in _imported_from(home, solution.__name__) if each.path != main.path]
    return gather(main.path, [main, *helpers])._replace(main=main.path)


def _history_as_notebook(shell: Any) -> bytes:
    """Return the cells that ran, as a notebook in which a cell's number is its `In [n]`."""
    ran = shell.history_manager.input_hist_raw[1:]
    cells = [
        {"cell_type": "code", "source": cell if _compiles(shell, cell) else ""} for cell in ran
    ]
    return json.dumps({"cells": cells}).encode()


def _compiles(shell: Any, cell: str) -> bool:
    try:
        shell.compile.ast_parse(shell.transform_cell(cell))
    except (SyntaxError, ValueError):
        return False
    return True


def _script_of(solution: Any, shell: Any) -> str | None:
    """Return the script that `%run` took the solution from, or None."""
    functions = vars(solution).values() if inspect.isclass(solution) else [solution]
    for function in filter(inspect.isfunction, functions):
        file = function.__globals__.get("__file__")
        if (
            file
            and function.__globals__ is not shell.user_ns
            and file == function.__code__.co_filename
        ):
            return str(file) if function.__module__ == "__main__" else None
    return None


def _imported_from(home: Path, entry: str) -> list[Member]:
    """Return the student's own modules that this process has imported, other solutions aside."""
    found = {}
    for name, module in list(sys.modules.items()):
        names = getattr(module, "__dict__", {})
        file = Path(names.get("__file__") or "")
        is_rival = getattr(names.get(entry), "__module__", None) == name
        if file.suffix == ".py" and file.is_relative_to(home) and file.is_file() and not is_rival:
            relative = file.relative_to(home)
            own = relative.parts[0].removesuffix(".py") == name.partition(".")[0]
            if (
                own
                and name.partition(".")[0] != "judge"
                and not any(map(is_litter, relative.parts))
            ):
                found[file] = file_member(file, relative.as_posix())
    return list(found.values())
