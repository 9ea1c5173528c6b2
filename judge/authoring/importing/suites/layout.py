"""Work out where a suite's files and the solution lie, as the tests expect to find them."""

import ast
import fnmatch
import functools
import os
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from judge.authoring.importing.suites.code import (
    as_imported,
    imports_in,
    tree_of,
)
from judge.authoring.importing.suites.dependencies import (
    is_installed,
    needed_by,
    with_their_packages,
)
from judge.authoring.importing.suites.disk import OnDisk, files_under, name_from, read
from judge.authoring.importing.suites.gradescope_package import gradescope_files
from judge.errors import UsageError
from judge.problem.faults import place

_MOST_SPARE_FILES = 2000
_MOST_SPARE_BYTES = 128 << 20
_LEVELS_UP = 3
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
    """Hold a suite. Every path starts at its root, the folder in which pytest would be run."""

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
        if self.target in self.files:
            return posixpath.dirname(self.target)
        return self.target

    @property
    def import_path(self) -> list[str]:
        return list(dict.fromkeys(["", posixpath.dirname(self.solution), self.folder]))

    def needed_by(self, starts: Mapping[str, bytes], files: Mapping[str, bytes]) -> set[str]:
        """Return these files, and those of `files` that they import or name, and so on."""
        return needed_by(starts, files, self.import_path)

    @functools.cached_property
    def support(self) -> set[str]:
        """Return the modules and the data that the reference itself imports or names."""
        files = {name: self.files[name] for name in self.files if not self._is_the_suites(name)}
        return self.needed_by({self.solution: self.reference}, files) - {self.solution}

    def _is_the_suites(self, name: str) -> bool:
        """Return whether a file has tests, or is an `__init__.py` that imports the solution."""
        if not name.endswith("__init__.py"):
            return name in self.test_files
        imports = imports_in(tree_of(self.files[name]), name)
        return self.solution.removesuffix(".py").replace("/", ".") in imports


def layout_of(tests: Path, reference: Path) -> Layout:
    """Read a suite, which is a file or a folder, with all the files that it may need."""
    tests, reference = Path(os.path.abspath(tests)), Path(os.path.abspath(reference))
    folder = tests if tests.is_dir() else tests.parent
    root = _root_of(folder, reference)
    test_files = {name_from(root, file): file for file in _test_files(tests, reference)}
    # Listing stops at a limit, so the tests' own folder is listed by itself too.
    paths = files_under(root)
    paths |= {name_from(root, file): file for file in files_under(folder).values()}
    paths |= test_files
    starts = {name: read(paths[name]) for name in with_their_packages(test_files, paths)}
    solution, paths = _with_solution_placed(paths, starts, reference, root, folder)

    on_disk = OnDisk(paths)
    import_path = ["", posixpath.dirname(solution), name_from(root, folder)]
    needed = needed_by(starts | {solution: read(reference)}, on_disk, import_path) - {solution}
    spare = _spare_files(paths, name_from(root, folder))
    files = {name: on_disk[name] for name in sorted(needed.union(spare))}
    if any(b"gradescope_utils" in files[name] for name in needed if name.endswith(".py")):
        files = gradescope_files() | files
    configuration, settings = _configuration(folder)
    files[configuration] = settings
    return Layout(
        target=name_from(root, tests),
        test_files=list(test_files),
        solution=solution,
        reference=read(reference),
        configuration=configuration,
        files=files,
        runners=_runners(on_disk, import_path),
    )


def _with_solution_placed(
    paths: dict[str, Path], starts: dict[str, bytes], reference: Path, root: Path, folder: Path
) -> tuple[str, dict[str, Path]]:
    """Return where the suite looks for the solution, and the other files as they then lie."""
    # The solution is wherever the tests, or the modules that they import, import it from.
    namesakes = {name for name in paths if posixpath.basename(name) == reference.name}
    others = OnDisk({name: path for name, path in paths.items() if name not in namesakes})
    needed = needed_by(starts, others, ["", name_from(root, folder)])
    code = {name: others[name] for name in needed if name.endswith(".py")}
    solution = _place_of_solution(code, reference, root, folder)

    paths = dict(paths)
    for name, path in _around(reference, solution).items():
        if name not in starts:
            paths[name] = path
    # Another file of that name is a starter or a student's, unless it is imported by its full name.
    for name, source in code.items():
        for module in imports_in(as_imported(source), name):
            namesakes.discard(module.replace(".", "/") + ".py")
    for name in (*namesakes, solution):
        paths.pop(name, None)
    return solution, paths


def _runners(files: OnDisk, folders: list[str]) -> dict[str, bytes]:
    """Return the scripts in these folders that start gradescope-utils' runner."""
    nearby = (name for name in files if name.endswith(".py") and posixpath.dirname(name) in folders)
    return {name: files[name] for name in nearby if b"JSONTestRunner" in files[name]}


def _test_files(tests: Path, reference: Path) -> list[Path]:
    if not tests.is_dir():
        return [tests]
    found = [file for file in files_under(tests).values() if file != reference and _is_test(file)]
    if not found:
        cure = "Name the test file itself, if it is called something else."
        raise UsageError(f"{place(tests)}: has no test_*.py or *_test.py. {cure}")
    return found


def _around(reference: Path, solution: str) -> dict[str, Path]:
    """Return the files around the reference, moved with it to the place of the solution."""
    real = reference.parent
    home = posixpath.dirname(solution)
    # A package moves as a whole.
    while home and real.name == posixpath.basename(home):
        real, home = real.parent, posixpath.dirname(home)
    return {posixpath.join(home, name): path for name, path in files_under(real).items()}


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


def _place_of_solution(code: dict[str, bytes], reference: Path, root: Path, folder: Path) -> str:
    """Return the path from which the suite's code imports the solution."""
    own = reference.name
    if reference.is_relative_to(root):
        own = name_from(root, reference)
    local = {reference.stem, *reference.parts, *(path.name for path in root.iterdir())}
    modules = []
    for module in _first_choice_imports(code):
        parts = module.split(".")
        # `from knn import knn` imports a function.
        is_namesake = parts[-1] == reference.stem and parts.count(reference.stem) == 1
        # `sklearn.metrics` is not the solution `metrics`.
        if is_namesake and (parts[0] in local or not is_installed(parts[0])):
            modules.append(parts)
    if not modules:
        return own
    # With two, the one in a folder of its own is a model answer that the tests compare with.
    parts = min(modules, key=lambda parts: (len(parts), "/".join(parts) + ".py" == own, parts))
    if len(parts) == 1 and reference.parent == folder:
        return own
    return "/".join(parts) + ".py"


def _first_choice_imports(code: dict[str, bytes]) -> set[str]:
    """Return what the files import, without what an `except` imports as a second choice."""
    found: set[str] = set()
    for name, source in code.items():
        tree = as_imported(source)
        imports = set(imports_in(tree, name))
        for node in ast.walk(tree):
            if isinstance(node, ast.ExceptHandler):
                imports.difference_update(imports_in(node, name))
        found |= imports
    return found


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
