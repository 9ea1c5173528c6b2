"""Find the problem's own modules that its checkers and generators import, without running them."""

import ast
import sys
import warnings
from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path

from judge.problem.faults import Faults, place
from judge.problem.model import Module
from judge.problem.snapshot import Snapshot

RESERVED = frozenset({"judge", "numpy", *sys.stdlib_module_names})
"""The child process runs on these, so no file of a problem may stand in for one."""
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)
"""What `compile` may raise for a text that it cannot take."""


class ModuleReader:
    """Reads the Python files in a problem's folder, and those that `modules` lists."""

    def __init__(self, folder: Path, snapshot: Snapshot, faults: Faults) -> None:
        self._folder, self._snapshot, self._faults = folder, snapshot, faults
        self.listed: dict[str, Path] = {}

    def add_listed(self, file: Path) -> str | None:
        """Make a file importable by its name, or return why it cannot be."""
        name = file.stem
        if file.suffix != ".py" or not name.isidentifier():
            return f'"{file.name}" cannot be imported. Name a .py file, in letters, 0-9 and _.'
        if name in RESERVED or name in ("checkers", "generators"):
            return f'the name "{name}" is already in use. Rename {file.name}.'
        if (other := self._file_of(name)) and other.resolve() != file.resolve():
            return f'{place(other)} is also named "{name}". Rename one of them.'
        self.listed[name] = file
        return None

    def read(self, name: str) -> dict[str, Module]:
        """Return the module of this name alone, or nothing if the problem has none."""
        if (file := self._file_of(name)) is None:
            return {}
        try:
            return {name: Module(file, self._snapshot.read(file))}
        except OSError as error:
            self._faults.add(file, 0, f"cannot be read: {error.strerror}.")
            return {}

    def with_imports(self, name: str, private: Mapping[Path, str]) -> dict[str, Module]:
        """Return a module and all those of the problem that it imports, directly or not.

        `private` names the files and folders that it is a fault to import from.
        """
        found = self.read(name)
        waiting = list(found.values())
        while waiting:
            importer = waiting.pop(0)
            for imported, line in self._imports(importer):
                if imported in found or (file := self._file_of(imported)) is None:
                    continue
                real = file.resolve()
                what = [private[path] for path in private if real.is_relative_to(path.resolve())]
                if what:
                    self._faults.add(
                        importer.file,
                        line,
                        f'importing "{imported}" would put {what[0]} in the students\' bundle. '
                        "Move what the checkers need to a module of its own.",
                    )
                elif module := self.read(imported):
                    found |= module
                    waiting += module.values()
        return found

    def _file_of(self, name: str) -> Path | None:
        if name in self.listed:
            return self.listed[name]
        beside = self._folder / f"{name}.py"
        if name not in RESERVED and beside.is_file():
            return beside
        return None

    def _imports(self, module: Module) -> list[tuple[str, int]]:
        try:
            return list(imported_names(module))
        except NOT_PYTHON as error:
            note_not_python(module.file, error, self._faults)
            return []


def note_not_python(file: Path, error: BaseException, faults: Faults) -> None:
    """Add a fault for one of the errors in `NOT_PYTHON`."""
    cause = getattr(error, "msg", error)
    faults.add(file, getattr(error, "lineno", None) or 1, f"not Python: {cause}.")


def imported_names(module: Module) -> Iterator[tuple[str, int]]:
    """Yield the top-level name and the line of each import, wherever in the file it stands."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # Some errors, such as a `return` outside a function, get past the parser.
        compile(module.source, module.file.name, "exec", dont_inherit=True)
        tree = ast.parse(module.source)
    # This is `ast.walk` without the expressions, which are most of a file and hold no import.
    waiting = deque[ast.AST]([tree])
    while waiting:
        node = waiting.popleft()
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0], node.lineno
        waiting.extend(
            each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr)
        )
