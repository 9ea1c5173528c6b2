"""Finds the packages and the files that an assignment's code names."""

import ast
import contextlib
import os
import sys
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from judge.authoring.importing.assignment import Assignment
from judge.authoring.importing.code import imported_names, nodes_of, readable_statements
from judge.authoring.importing.helpers import HELPERS
from judge.authoring.importing.notebook import Cell, Unfit
from judge.loading.archives import is_litter
from judge.problem.handouts import MAX_MB, relative_path

_NOTEBOOK_TOOLS = {"otter", "nbgrader", "IPython", "ipywidgets", "google"}
_DATA_SUFFIXES = {".csv", ".tsv", ".npy", ".npz", ".json", ".parquet", ".xlsx", ".pkl", ".mat"}


@dataclass
class Needs:
    imports: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def needs_of(assignment: Assignment, notebook: Path) -> Needs:
    def code(hidden: bool) -> list[ast.stmt]:
        tests = (test for test in assignment.tests if test.hidden == hidden)
        return readable_statements(part for test in tests for part in test.parts)

    home, needs = notebook.parent, Needs()
    public, hidden = readable_statements(assignment.reference) + code(False), code(True)
    private = {file for name in assignment.private_files for file in _files_at(home, name)}
    listed, seen = set(assignment.files), set[str]()
    while fresh := sorted((listed | _names(public)) - seen):
        seen.update(fresh)
        for name in fresh:
            files = _files_at(home, name)
            if not files and (name in listed or _looks_like_data(name)):
                needs.notes.append(f'"{name}" is not in the notebook\'s folder, and is not copied.')
            for file in sorted(files - private - needs.files.keys()):
                needs.files[file] = _read(home / file, needs)
                if file.endswith(".py"):
                    text = needs.files[file].decode("utf-8-sig", errors="replace")
                    public += readable_statements([Cell(0, "code", text)])
    private |= {file for name in _names(hidden) for file in _files_at(home, name)}
    for file in sorted(private - needs.files.keys()):
        needs.notes.append(
            f'"{file}" is for grading only, and is not copied: students get "files".'
        )
    modules = {name.partition(".")[0] for _, name in imported_names(public + hidden)}
    for name in sorted(modules - sys.stdlib_module_names - _NOTEBOOK_TOOLS - {HELPERS, "numpy"}):
        if _files_at(home, f"{name}.py") or any(x.endswith(".py") for x in _files_at(home, name)):
            continue
        if find_spec(name):
            needs.imports.append(name)
        else:
            needs.notes.append(f'"{name}" is not installed. Install it, and add it to "imports".')
    return needs


def _names(body: list[ast.stmt]) -> set[str]:
    """Return every text of the code that may be a path, and the paths of what it imports."""
    found, parts = set(), set[ast.AST]()
    for node in nodes_of(body):
        if node not in parts and (path := _path_in(node)):
            found.add(path)
            parts.update(ast.walk(node))
    modules = {name.partition(".")[0] for _, name in imported_names(body)}
    return found | modules | {f"{name}.py" for name in modules}


def _path_in(node: ast.AST) -> str:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.BinOp(left, ast.Div(), right):
            parts = [_path_in(left), _path_in(right)]
        case ast.Call(function, arguments) if ast.unparse(function).endswith(("path.join", "Path")):
            parts = list(map(_path_in, arguments))
        case _:
            return ""
    return "/".join(parts) if all(parts) else ""


def _looks_like_data(name: str) -> bool:
    return os.path.splitext(name)[1] in _DATA_SUFFIXES and len(name.split()) == 1


def _files_at(home: Path, name: str) -> set[str]:
    """Return the files at a path inside the folder. A notebook may hold solutions, and is none."""
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        path, real_home = home / (relative := relative_path(name)), home.resolve()
        if relative.split("/")[0] not in (".", "..") and not Path(relative).anchor:
            files = path.rglob("*") if path.is_dir() else [path]
            inside = (x for x in files if x.is_file() and x.resolve().is_relative_to(real_home))
            names = (x.relative_to(home).as_posix() for x in inside if x.suffix != ".ipynb")
            return {each for each in names if not any(map(is_litter, each.split("/")))}
    return set()


def _read(file: Path, needs: Needs) -> bytes:
    try:
        if file.stat().st_size + sum(map(len, needs.files.values())) > MAX_MB << 20:
            raise Unfit(f'its files pass {MAX_MB} MB with "{file}". Use a smaller data set.')
        return file.read_bytes()
    except OSError as error:
        raise Unfit(f'it names "{file}", which cannot be read: {error.strerror}.') from None
