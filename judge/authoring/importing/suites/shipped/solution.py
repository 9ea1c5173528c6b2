"""Give the suite the loaded submission, under the name by which it imports it."""

import ast
import linecache
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

import pytest


class _Globals:
    """Stand for a module whose code was run in a plain dict, as a `--repro` script runs it."""


def module_holding(entries: dict[str, object]) -> Any:
    """Return the submission's module, which is the one that holds most of the entries."""
    defined_in = [getattr(value, "__module__", None) for value in entries.values()]

    def rank(module: ModuleType) -> tuple[int, int]:
        names = vars(module)
        held = sum(name in names and names[name] is value for name, value in entries.items())
        return held, defined_in.count(names.get("__name__"))

    # An entry may be a library's own function. The submission is the one that came from no file.
    loaded = [each for each in reversed(sys.modules.values()) if type(each) is ModuleType]
    fileless = [each for each in loaded if not getattr(each.__spec__, "origin", None)]
    module: Any = max(fileless, key=rank)
    if not rank(module)[0]:
        module = _Globals()
        for value in entries.values():
            for function in (value, *getattr(value, "__dict__", {}).values()):
                names = getattr(function, "__globals__", {})
                if names.keys() >= entries.keys():
                    module.__dict__ = names
    # A submission of several files may have its entries in more than one.
    for name, value in entries.items():
        vars(module).setdefault(name, value)
    return module


def source_of(module: Any) -> str:
    """Return the submission's code, for the tests that read it. A notebook's cells are joined."""
    file = vars(module).get("__file__", "")
    cells = [label for label in linecache.cache if label.startswith(f"{file} [")]
    return "".join(line for label in cells or [file] for line in linecache.getlines(label))


class Aliases:
    """Answer the first import of a file with the module that the judge has made for it.

    A test that reloads the module, or imports it anew, wants its code to run again.
    """

    def __init__(self, modules: dict[str, Any]) -> None:
        self._modules = {os.path.realpath(file): module for file, module in modules.items()}
        self._served: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: Any = None
    ) -> ModuleSpec | None:
        if target in self._modules.values():
            return spec_from_file_location(name, target.__file__)
        if name in self._served:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and os.path.realpath(spec.origin) in self._modules:
            spec.loader = self  # type: ignore[assignment]
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """Let Python make an empty module, which `exec_module` replaces."""

    def exec_module(self, module: ModuleType) -> None:
        self._served.add(module.__name__)
        sys.modules[module.__name__] = self._modules[os.path.realpath(str(module.__file__))]


class Gaps:
    """Let `from solution import a, b` pass without `b`, and fail only the tests that use `b`."""

    def __init__(self, module: Any, entries: list[str]) -> None:
        self._missing = {name for name in entries if name not in vars(module)}
        self._name = vars(module).get("__name__")
        self.used: list[str] = []
        """The gaps that were used, whether or not the test then caught the error."""
        if self._missing:
            vars(module).setdefault("__getattr__", self._look_up)

    def _look_up(self, name: str) -> object:
        if name in self._missing and _is_at_plain_import(sys._getframe(1)):
            return Gap(name, self.used)
        raise AttributeError(f"module {self._name!r} has no attribute {name!r}")

    def named_by(self, item: pytest.Item) -> list[str]:
        """Return the gaps that a test names or has as parameters. `is not None` uses none."""
        if not self._missing:
            return []
        names = vars(getattr(item, "module", self))
        function: Any = getattr(item, "function", None)
        while hasattr(function, "__wrapped__"):
            function = function.__wrapped__
        values = [names.get(name) for name in _names_in(getattr(function, "__code__", None))]
        if callspec := getattr(item, "callspec", None):
            values += callspec.params.values()
        return [value.__name__ for value in values if isinstance(value, Gap)]


def not_defined(name: str) -> NameError:
    """Return the error that the judge knows as that of a missing entry."""
    return NameError(f"name {name!r} is not defined")


class Gap:
    """Stand for an entry that the submission lacks. Any use of it is noted, and raises."""

    def __init__(self, name: str, used: list[str]) -> None:
        self.__name__, self._used = name, used

    def _use(self, *arguments: object, **options: object) -> NoReturn:
        self._used.append(self.__name__)
        raise not_defined(self.__name__)

    def __getattr__(self, name: str) -> NoReturn:
        # pytest asks every global of a test file for these while it collects.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        self._use()

    __call__ = __getitem__ = __iter__ = __len__ = __bool__ = __contains__ = _use
    __eq__ = __ne__ = __instancecheck__ = __float__ = __index__ = _use
    __hash__ = object.__hash__


def _is_at_plain_import(frame: FrameType) -> bool:
    """Return whether a frame is at a file's own `from ... import`, which no `try` guards."""
    body = ast.parse("".join(linecache.getlines(frame.f_code.co_filename))).body
    imports = (node for node in body if isinstance(node, ast.ImportFrom))
    return any(node.lineno <= frame.f_lineno <= (node.end_lineno or 0) for node in imports)


def _names_in(code: object) -> list[str]:
    """Return the global names and attributes that code uses, also in its inner functions."""
    if not isinstance(code, CodeType):
        return []
    return [*code.co_names, *(name for inner in code.co_consts for name in _names_in(inner))]
