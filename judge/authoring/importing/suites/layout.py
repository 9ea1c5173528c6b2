"""Works out where a suite's files and the solution lie, as the tests expect to find them."""

import ast
import contextlib
import fnmatch
import functools
import os
import posixpath
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from judge.authoring.importing.suites.code import (
    as_imported,
    as_utf8,
    imports_in,
    texts_in,
    tree_of,
)
from judge.authoring.importing.shipping import gradescope_files
from judge.errors import UsageError
from judge.loading.archives import is_litter
from judge.problem.faults import place
from judge.problem.handouts import MAX_MB

_MOST_FILES_SEEN = 20_000
_MOST_SPARE_FILES, _MOST_SPARE_BYTES = 2000, 128 << 20
_LEVELS_UP = 3
_LONGEST_PATH = 300
_CONFIGURATIONS = {
    "pytest.toml": b"",
    "pytest.ini": b"",
    ".pytest.ini": b"",
    "pyproject.toml": b"[tool.pytest",
    "tox.ini": b"[pytest]",
    "setup.cfg": b"[tool:pytest]",
}
"""The files from which pytest takes its settings, and what each must hold to count."""


@dataclass(frozen=True)
class Layout:
    """Holds a suite. Every path starts at its root, the folder in which pytest would be run."""

    target: str
    """The file or the folder that the author named."""
    test_files: list[str]
    solution: str
    """Where the suite looks for the solution."""
    reference: bytes
    configuration: str
    files: dict[str, bytes]
    """All that the suite may need, without the solution. Only running it shows what it does."""
    runners: dict[str, bytes]
    """The scripts nearby that start gradescope-utils' runner."""

    @property
    def module(self) -> str:
        return posixpath.basename(self.solution).removesuffix(".py")

    @property
    def folder(self) -> str:
        """Return the folder of the tests."""
        return posixpath.dirname(self.target) if self.target in self.files else self.target

    @property
    def import_path(self) -> list[str]:
        return list(dict.fromkeys(["", posixpath.dirname(self.solution), self.folder]))

    def needed_by(self, starts: Mapping[str, bytes], files: Mapping[str, bytes]) -> set[str]:
        """Return these files, and those of `files` that they import or name, and so on."""
        return _needed_by(starts, files, self.import_path)

    @functools.cached_property
    def support(self) -> set[str]:
        """Return the modules and the data that the reference itself imports or names."""
        files = {name: x for name, x in self.files.items() if not self._is_the_suites(name)}
        return self.needed_by({self.solution: self.reference}, files) - {self.solution}

    def _is_the_suites(self, name: str) -> bool:
        """Return whether a file has tests, or is an `__init__.py` that imports the solution."""
        if not name.endswith("__init__.py"):
            return name in self.test_files
        imports = imports_in(tree_of(self.files[name]), name)
        return self.solution.removesuffix(".py").replace("/", ".") in imports


class _OnDisk(Mapping[str, bytes]):
    """Reads each file only when it is asked for."""

    def __init__(self, paths: dict[str, Path]) -> None:
        self.paths = paths

    def __getitem__(self, name: str) -> bytes:
        return read(self.paths[name])

    def __contains__(self, name: object) -> bool:
        return name in self.paths

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


def read(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_MB << 20:
            raise UsageError(f"{place(file)}: is over {MAX_MB} MB. Use a smaller data set.")
        content = file.read_bytes()
    except OSError as error:
        raise UsageError(f"{place(file)}: cannot be read: {error.strerror}.") from None
    return as_utf8(content) if file.suffix == ".py" else content


def layout_of(tests: Path, reference: Path) -> Layout:
    tests, reference = Path(os.path.abspath(tests)), Path(os.path.abspath(reference))
    folder = tests if tests.is_dir() else tests.parent
    root = _root_of(folder, reference)
    test_files = {_name(file, root): file for file in _test_files(tests, reference)}
    paths = _files_under(root) | {_name(x, root): x for x in _files_under(folder).values()}
    paths |= test_files
    starts = {name: read(paths[name]) for name in with_their_packages(test_files, paths)}

    # The solution is wherever the tests, or the modules that they import, import it from.
    namesakes = {name for name in paths if posixpath.basename(name) == reference.name}
    others = _OnDisk({name: path for name, path in paths.items() if name not in namesakes})
    needed = _needed_by(starts, others, ["", _name(folder, root)])
    code = {name: others[name] for name in needed if name.endswith(".py")}
    solution = _place_of_solution(code, reference, root, folder)
    paths |= {name: x for name, x in _around(reference, solution).items() if name not in starts}
    # Another file of that name is a starter or a student's, unless it is imported by its full name.
    modules = {x for name in code for x in imports_in(as_imported(code[name]), name)}
    for name in namesakes - {x.replace(".", "/") + ".py" for x in modules} | {solution}:
        paths.pop(name, None)

    on_disk, import_path = _OnDisk(paths), ["", posixpath.dirname(solution), _name(folder, root)]
    needed = _needed_by(starts | {solution: read(reference)}, on_disk, import_path) - {solution}
    spare = _spare_files(paths, _name(folder, root))
    files = {name: on_disk[name] for name in sorted(needed.union(spare))}
    if any(b"gradescope_utils" in files[name] for name in needed if name.endswith(".py")):
        files = gradescope_files() | files
    configuration, files[configuration] = _configuration(folder)
    scripts = (x for x in paths if x.endswith(".py") and posixpath.dirname(x) in import_path)
    return Layout(
        target=_name(tests, root),
        test_files=list(test_files),
        solution=solution,
        reference=read(reference),
        configuration=configuration,
        files=files,
        runners={name: on_disk[name] for name in scripts if b"JSONTestRunner" in on_disk[name]},
    )


def _test_files(tests: Path, reference: Path) -> list[Path]:
    if not tests.is_dir():
        return [tests]
    found = [file for file in _files_under(tests).values() if file != reference and _is_test(file)]
    if not found:
        cure = "Name the test file itself, if it is called something else."
        raise UsageError(f"{place(tests)}: has no test_*.py or *_test.py. {cure}")
    return found


def _around(reference: Path, solution: str) -> dict[str, Path]:
    """Return the files around the reference, moved with it to the place of the solution."""
    real, home = reference.parent, posixpath.dirname(solution)
    # A package moves as a whole.
    while home and real.name == posixpath.basename(home):
        real, home = real.parent, posixpath.dirname(home)
    return {posixpath.join(home, name): path for name, path in _files_under(real).items()}


def _name(path: Path, root: Path) -> str:
    return "/".join(path.relative_to(root).parts)


@functools.cache
def is_installed(package: str) -> bool:
    return package.isidentifier() and package != "__main__" and find_spec(package) is not None


def is_named_for_pytest(name: str) -> bool:
    return any(fnmatch.fnmatchcase(name, pattern) for pattern in ("test_*.py", "*_test.py"))


def _is_test(file: Path) -> bool:
    """Return whether pytest or unittest would look for tests in a file."""
    if is_named_for_pytest(file.name):
        return True
    return fnmatch.fnmatchcase(file.name, "test*.py") and b"unittest" in read(file)


def _root_of(folder: Path, reference: Path) -> Path:
    """Return the project's own folder, which may be above that of the tests."""
    root = folder
    for inner in [folder, *folder.parents][:_LEVELS_UP]:
        is_for_tests = inner.name.lower() in ("test", "tests") and inner != reference.parent
        is_package = inner == root and (inner / "__init__.py").is_file()
        has_more_above = inner.parent == reference.parent or (
            inner == root and (inner.parent / "conftest.py").is_file()
        )
        if is_for_tests or is_package or has_more_above:
            root = inner.parent
    return root


def _files_under(folder: Path) -> dict[str, Path]:
    """Return the files by their paths from the folder, the nearest first, up to a limit."""
    found: dict[str, Path] = {}
    waiting, seen = deque([folder]), 0
    while waiting and seen < _MOST_FILES_SEEN:
        with contextlib.suppress(OSError):
            for path in sorted(waiting.popleft().iterdir()):
                seen += 1
                if path.name.startswith(".") or is_litter(path.name):
                    continue
                if path.is_file():
                    found[_name(path, folder)] = path
                elif not os.path.exists(path / "pyvenv.cfg"):
                    waiting.append(path)
    return found


def with_their_packages(names: Iterable[str], files: Iterable[str]) -> set[str]:
    """Return the files, and each `conftest.py` and `__init__.py` in their folders or above."""
    folders = {"/".join(name.split("/")[:n]) for name in names for n in range(name.count("/") + 1)}
    special = {posixpath.join(x, name) for x in folders for name in ("conftest.py", "__init__.py")}
    return {*names, *special.intersection(files)}


def _place_of_solution(code: dict[str, bytes], reference: Path, root: Path, folder: Path) -> str:
    found = set()
    for name, content in code.items():
        tree = as_imported(content)
        # What a handler imports is only the second choice.
        handlers = [node for node in ast.walk(tree) if isinstance(node, ast.ExceptHandler)]
        second = {each for node in handlers for each in imports_in(node, name)}
        found |= {each for each in imports_in(tree, name) if each not in second}
    # `from knn import knn` imports a function.
    modules = [x.split(".") for x in found if x.split(".").count(reference.stem) == 1]
    modules = [parts for parts in modules if parts[-1] == reference.stem]
    # `sklearn.metrics` is not the solution `metrics`.
    local = {reference.stem, *reference.parts, *(path.name for path in root.iterdir())}
    modules = [parts for parts in modules if parts[0] in local or not is_installed(parts[0])]
    own = _name(reference, root) if reference.is_relative_to(root) else reference.name
    if not modules:
        return own
    # With two, the one in a folder of its own is a model answer that the tests compare with.
    parts = min(modules, key=lambda parts: (len(parts), "/".join(parts) + ".py" == own, parts))
    if len(parts) == 1 and reference.parent == folder:
        return own
    return "/".join(parts) + ".py"


def _needed_by(
    starts: Mapping[str, bytes], files: Mapping[str, bytes], import_path: list[str]
) -> set[str]:
    found = set(starts)
    waiting = [name for name in starts if name.endswith(".py")]
    while waiting:
        name = waiting.pop()
        tree = as_imported(starts[name] if name in starts else files[name])
        bases = [posixpath.dirname(name), *import_path]
        fresh = {*_named_in(tree, bases, files), *_imported_in(tree, name, bases, files)} - found
        found |= fresh
        waiting += (other for other in fresh if other.endswith(".py"))
    return found


def _named_in(tree: ast.Module, bases: list[str], files: Mapping[str, bytes]) -> Iterator[str]:
    for text in {text for text in texts_in(tree) if len(text) <= _LONGEST_PATH}:
        yield from _places_of(text, bases, files)[:1]


def _imported_in(
    tree: ast.Module, name: str, bases: list[str], files: Mapping[str, bytes]
) -> Iterator[str]:
    for module in set(imports_in(tree, name)):
        parts = module.split(".")
        packages = ("/".join([*parts[: n + 1], "__init__.py"]) for n in range(len(parts)))
        for path in ("/".join(parts) + ".py", *packages):
            places = _places_of(path, bases, files)
            if not places and not is_installed(parts[0]):
                # The suite may put any folder on `sys.path`.
                places = [other for other in files if other.endswith(f"/{path}")]
            yield from places[:1]


def _places_of(path: str, bases: list[str], files: Mapping[str, bytes]) -> list[str]:
    places = (posixpath.normpath(posixpath.join(base, path)) for base in bases)
    return [place for place in places if place in files]


def _spare_files(paths: dict[str, Path], folder: str) -> Iterator[str]:
    """Yield the files that a test may reach by a path that it computes, the likeliest first."""

    def is_among_tests(name: str) -> bool:
        return name.startswith(f"{folder}/") or not folder

    sizes = {name: path.stat().st_size for name, path in paths.items()}
    room = _MOST_SPARE_BYTES
    likeliest = sorted(paths, key=lambda name: (not is_among_tests(name), name.count("/")))
    for name in likeliest[:_MOST_SPARE_FILES]:
        if sizes[name] <= room and os.access(paths[name], os.R_OK):
            room -= sizes[name]
            yield name


def _configuration(folder: Path) -> tuple[str, bytes]:
    """Return the name and the content of the nearest file with settings for pytest."""
    for above in [folder, *folder.parents][: _LEVELS_UP + 1]:
        for name, sign in _CONFIGURATIONS.items():
            if (above / name).is_file() and sign in (content := read(above / name)):
                return name, content
    return "pytest.ini", b"[pytest]\n"
