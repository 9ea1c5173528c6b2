"""Find the packages and the files that an assignment's code names."""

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
from judge.authoring.importing.notebooks.code import imported_modules, nodes_of, readable_statements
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
    """Hold the packages and the files that a problem must have for the notebook to run."""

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
    """Return what the assignment needs, with its files divided by who may see them."""
    home = notebook.parent
    needs = Needs()
    own = _files_of(home, assignment.student_files)
    private = _files_of(home, assignment.private_files) - _files_of(home, assignment.files)
    listed = [*assignment.files, *assignment.student_files]
    public, code, missing = _reached(home, readable_statements(assignment.reference), listed)
    for file in sorted(public & private):
        needs.losses.append(f'The notebook names "{file}", which here only hidden tests get.')

    # A test that names a private file is hidden later on, so it counts as hidden here.
    named_by_hidden = {}
    for test in assignment.tests:
        reached = _reached(home, readable_statements([test.cell]))
        code += reached.code
        missing |= reached.missing
        if test.hidden or reached.files & private:
            named_by_hidden[test.cell.number] = reached.files
        else:
            public |= reached.files
    public -= private | own
    private = private.union(*named_by_hidden.values()) - public - own
    # A path that a test computes could be any of those that no test names.
    unnamed = private.difference(*named_by_hidden.values())
    for number, files in named_by_hidden.items():
        needs.private_of[number] = (files & private) | unnamed

    for kept, files in ((needs.files, public), (needs.private, private), (needs.own, own)):
        for file in sorted(files):
            kept[file] = _read(home / file, needs)
    for name in sorted(missing):
        needs.notes.append(f'"{name}" is not in the notebook\'s folder, and is not copied.')
    _add_imports(needs, home, code + _reached(home, [], private).code)
    return needs


def with_whole_folder(needs: Needs, notebook: Path) -> Needs:
    """Add the data beside the notebook, all of which nbgrader gives to students, if it fits."""
    home = notebook.parent
    wider = replace(needs, files=dict(needs.files))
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
    """Hold the files that some code leads to, and the names of data that is not there."""

    files: set[str]
    code: list[ast.stmt]
    """The code that was given, and that of the modules among the files."""
    missing: set[str]


def _reached(home: Path, body: list[ast.stmt], listed: Collection[str] = ()) -> _Reached:
    """Return the listed files and those that the code names, itself or through its modules."""
    found = _Reached(set(), list(body), set())
    seen: set[str] = set()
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
    """Add the installed packages that the code imports, and a note for each that is missing."""
    modules = imported_modules(code)
    if "pandas" in modules:
        used = {node.attr for node in nodes_of(code) if isinstance(node, ast.Attribute)}
        for package, attributes in _FOR_PANDAS.items():
            if used & attributes and find_spec(package):
                modules.add(package)
    for name in sorted(modules - sys.stdlib_module_names - _NOTEBOOK_TOOLS - {HELPERS, "numpy"}):
        is_own_package = any(file.endswith(".py") for file in _files_at(home, name))
        if is_own_package or _files_at(home, f"{name}.py"):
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
    modules = imported_modules(body)
    return found | modules | {f"{name}.py" for name in modules}


def _path_in(node: ast.AST) -> str:
    """Return the path that a text spells, or texts that are joined as a path, or else ""."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.BinOp(left, ast.Div(), right):
            parts = [_path_in(left), _path_in(right)]
        case ast.Call(function, arguments) if ast.unparse(function).endswith(("path.join", "Path")):
            parts = list(map(_path_in, arguments))
        case _:
            return ""
    if not all(parts):
        return ""
    return "/".join(parts)


def _looks_like_data(name: str) -> bool:
    return os.path.splitext(name)[1] in _DATA_SUFFIXES and len(name.split()) == 1


def _files_at(home: Path, name: str) -> set[str]:
    """Return the files at a path inside the folder."""
    # The name is any text of the code, so it may be no path at all.
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        relative = relative_path(name)
        if relative.split("/")[0] in (".", "..") or Path(relative).anchor:
            return set()
        paths = [home / relative]
        if paths[0].is_dir():
            paths = list(paths[0].rglob("*"))
        return {path.relative_to(home).as_posix() for path in paths if _may_copy(path, home)}
    return set()


def _may_copy(path: Path, home: Path) -> bool:
    # A link may lead out of the folder, and a notebook may hold solutions.
    if not path.is_file() or not path.resolve().is_relative_to(home.resolve()):
        return False
    return path.suffix != ".ipynb" and not any(map(is_litter, path.relative_to(home).parts))


def _read(file: Path, needs: Needs) -> bytes:
    """Return a file's content, or raise `Unfit` if the students' files leave no room for it."""
    try:
        if file.stat().st_size + sum(map(len, needs.files.values())) > MAX_MB << 20:
            raise Unfit(f'its files pass {MAX_MB} MB with "{file}". Use a smaller data set.')
        return file.read_bytes()
    except OSError as error:
        raise Unfit(f'it names "{file}", which cannot be read: {error.strerror}.') from None
