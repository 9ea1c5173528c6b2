"""Finds the packages and the files that an assignment's code names."""

import ast
import contextlib
import os
import sys
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from judge.authoring.importing.notebooks.assignment import Assignment
from judge.authoring.importing.notebooks.code import imported_names, nodes_of, readable_statements
from judge.authoring.importing.notebooks.helpers import HELPERS
from judge.authoring.importing.notebooks.notebook import Cell, Unfit
from judge.loading.archives import is_litter
from judge.problem.handouts import MAX_FILES, MAX_MB, relative_path

_NOTEBOOK_TOOLS = {"otter", "nbgrader", "nose", "IPython", "ipywidgets", "google"}
_FOR_PANDAS = {
    "matplotlib": {"plot", "hist", "boxplot", "plotting"},
    "scipy": {"corr", "density", "interpolate", "kde"},
    "openpyxl": {"ExcelFile", "read_excel", "to_excel"},
    "pyarrow": {"read_feather", "read_parquet", "to_parquet"},
    "jinja2": {"style", "to_latex"},
}
"""The packages that pandas imports by itself, once one of these attributes is used."""
_NO_DATA = (".py", ".pyc", ".db", ".yml", ".yaml", ".md", ".html", ".pdf")
_DATA_SUFFIXES = {".csv", ".tsv", ".npy", ".npz", ".json", ".parquet", ".xlsx", ".pkl", ".mat"}


@dataclass
class Needs:
    imports: list[str] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    """What students get."""
    notes: list[str] = field(default_factory=list)
    private: dict[str, bytes] = field(default_factory=dict)
    """What only hidden tests get."""
    private_of: dict[int, set[str]] = field(default_factory=dict)
    """The private files that a test needs, by the number of its cell."""
    own: dict[str, bytes] = field(default_factory=dict)
    """The reference's copies of the files that students write themselves."""
    losses: list[str] = field(default_factory=list)


def needs_of(assignment: Assignment, notebook: Path) -> Needs:
    home, needs = notebook.parent, Needs()
    own = _files_of(home, assignment.student_files)
    private = _files_of(home, assignment.private_files) - _files_of(home, assignment.files)
    notebook_code = readable_statements(assignment.reference)
    tests = [(test, readable_statements([test.cell])) for test in assignment.tests]
    used = _reached(home, notebook_code, [*assignment.files, *assignment.student_files])
    for file in sorted(used.files & private):
        needs.losses.append(f'The notebook names "{file}", which here only hidden tests get.')
    public, code, missing = set(used.files), list(used.code), set(used.missing)
    named = {}
    for test, body in tests:
        reached = _reached(home, body)
        code += reached.code
        missing |= reached.missing
        if test.hidden or reached.files & private:
            named[test.cell.number] = reached.files
        else:
            public |= reached.files
    public -= private | own
    private = private.union(*named.values()) - public - own
    # A path that a test computes could be any of those that no test names.
    unnamed = private.difference(*named.values())
    needs.private_of = {number: (files & private) | unnamed for number, files in named.items()}
    for kept, files in ((needs.files, public), (needs.private, private), (needs.own, own)):
        for file in sorted(files):
            kept[file] = _read(home / file, needs)
    for name in sorted(missing):
        needs.notes.append(f'"{name}" is not in the notebook\'s folder, and is not copied.')
    _add_imports(needs, home, code + _reached(home, [], private).code)
    return needs


def with_whole_folder(needs: Needs, notebook: Path) -> Needs:
    """Add the data beside the notebook, all of which nbgrader gives to students, if it fits."""
    home, wider = notebook.parent, replace(needs, files=dict(needs.files))
    taken = {*needs.files, *needs.private, *needs.own}
    found = list(islice(home.rglob("*"), MAX_FILES))
    if len(found) == MAX_FILES:
        return needs
    names = _files_of(home, [path.relative_to(home).as_posix() for path in found])
    try:
        for name in sorted(names - taken):
            if not name.endswith(_NO_DATA) and "/." not in f"/{name}":
                wider.files[name] = _read(home / name, wider)
    except Unfit:
        return needs
    return wider


class _Reached(NamedTuple):
    files: set[str]
    code: list[ast.stmt]
    """The code that was given, and that of the modules among the files."""
    missing: set[str]


def _reached(home: Path, body: list[ast.stmt], listed: Collection[str] = ()) -> _Reached:
    """Return the listed files and those that the code names, itself or through its modules."""
    found, seen = _Reached(set(), list(body), set()), set[str]()
    while fresh := sorted({*listed, *_names(found.code)} - seen):
        seen.update(fresh)
        for name in fresh:
            files = _files_at(home, name)
            if not files and (name in listed or _looks_like_data(name)):
                found.missing.add(name)
            for file in sorted(files - found.files):
                found.files.add(file)
                if file.endswith(".py"):
                    text = _read(home / file, Needs()).decode("utf-8-sig", errors="replace")
                    found.code.extend(readable_statements([Cell(0, "code", text)]))
    return found


def _add_imports(needs: Needs, home: Path, code: list[ast.stmt]) -> None:
    modules = {name.partition(".")[0] for _, name in imported_names(code)}
    if "pandas" in modules:
        used = {node.attr for node in nodes_of(code) if isinstance(node, ast.Attribute)}
        modules |= {each for each, by in _FOR_PANDAS.items() if used & by and find_spec(each)}
    for name in sorted(modules - sys.stdlib_module_names - _NOTEBOOK_TOOLS - {HELPERS, "numpy"}):
        if _files_at(home, f"{name}.py") or any(x.endswith(".py") for x in _files_at(home, name)):
            continue
        if find_spec(name):
            needs.imports.append(name)
        else:
            needs.notes.append(f'"{name}" is not installed. Install it, and add it to "imports".')


def _files_of(home: Path, names: Iterable[str]) -> set[str]:
    return {file for name in names for file in _files_at(home, name)}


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
