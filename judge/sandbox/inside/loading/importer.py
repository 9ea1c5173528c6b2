"""Send a submission's imports to its own files, which live in memory only, or to the libraries."""

import builtins
import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import ModuleSpec
from types import FrameType, ModuleType
from typing import Any

from judge.loading.program import Address, Code, File, LoadPlan
from judge.sandbox.inside import imports
from judge.sandbox.inside.cases import forbid
from judge.sandbox.inside.loading.standins import Refused, ipython_module

_plain_import = builtins.__import__


class Importer:
    def __init__(
        self,
        code: Code,
        plan: LoadPlan,
        execute: Callable[[File, ModuleType], None],
        on_library: Callable[[ModuleType], None],
    ) -> None:
        self._code, self._as_python, self._main = code, plan.as_python, plan.main
        self._as_jupyter = plan.as_jupyter
        self._execute, self._on_library = execute, on_library
        self._modules: dict[Address, ModuleType] = {}
        self._names: list[str] = []
        self._owners: dict[int, File] = {}
        self._namespaces: list[dict[str, Any]] = []
        self.refused: list[str] = []
        self.shell: object = None
        """What `IPython.get_ipython()` gives the submission, once a notebook runs."""

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        builtins.__import__ = self._import  # type: ignore[assignment]
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            builtins.__import__ = _plain_import
            with contextlib.suppress(ValueError):
                sys.meta_path.remove(self)
            for name in self._names:
                sys.modules.pop(name, None)

    def load(self, address: Address) -> ModuleType:
        """Import a file as a program in its folder would, or one beside its package."""
        start = max(len(address) - 1, 0)
        while start and address[:start] in self._code.files:
            start -= 1
        return self._descend(address[:start], address[start:])[-1]

    def own(self, names: dict[str, Any], file: File) -> None:
        """Take the imports that are made among these names for those of the file."""
        self._owners.setdefault(id(names), file)
        # They stay alive, so that no other names get their id.
        self._namespaces.append(names)

    def _owner_of(self, names: dict[str, Any]) -> File | None:
        # Otter's tests run among a copy of the notebook's names.
        is_test = self._as_jupyter and names.get("__name__") == "__main__"
        if is_test and id(names) not in self._owners and self._main is not None:
            return self._code.files[self._main]
        return self._owners.get(id(names))

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        importer = self._owner_of(sys._getframe(1).f_globals)
        parts = tuple(name.split(".")) if name else ()
        found = importer and self._find(importer, parts, fromlist or (), level)
        if not found and name.partition(".")[0] == "IPython":
            # A library must not take the judge's shell for a real one.
            is_own = importer or "get_ipython" in sys._getframe(1).f_globals
            shell = self.shell if is_own else None
            # The real IPython, where it is allowed, knows of no shell.
            is_served = not imports.in_force[0].permits("IPython") or fromlist == ("get_ipython",)
            if is_served and (module := ipython_module(name, fromlist or (), shell)):
                return module
        if not found:
            library = _plain_import(name, globals, locals, fromlist, level)
            if importer:
                self._on_library(library)
            return library
        folder, parts = found
        chain = self._descend(folder, parts)
        for each in fromlist or ():
            for inner in getattr(chain[-1], "__all__", ()) if each == "*" else [each]:
                if not hasattr(chain[-1], inner) and self._has((*folder, *parts, inner)):
                    setattr(chain[-1], inner, self._descend(folder, (*parts, inner))[-1])
        return chain[-1 if fromlist else 0]

    def _find(
        self, importer: File, parts: Address, fromlist: Sequence[str], level: int
    ) -> tuple[Address, Address] | None:
        """Return the submitted folder that an import starts from, and its way from there."""
        here = importer.folder
        nearest = [here[:length] for length in range(len(here), -1, -1)][max(level - 1, 0) :]
        is_library = not level and imports.in_force[0].permits(parts[0])
        # Any other folder may be on the student's own path.
        for folder in nearest if is_library else (*nearest, *self._code.folders):
            if self._has(folder + parts):
                is_own = not is_library or self._hides_library(folder, parts, importer)
                return (folder, parts) if is_own else None
        # The inside of a package was submitted, so `from package.a import b` means `a`.
        inner = self._code.files.get(parts[1:]) if parts[1:] and () in self._code.files else None
        if inner and not is_library and fromlist and inner.defines.issuperset(fromlist):
            return None if inner is importer else ((), parts[1:])
        return None

    def _hides_library(self, folder: Address, parts: Address, importer: File) -> bool:
        """Return whether a submitted file takes the place of the library with the same name.

        A stray random.py must not hide the library, but a helper may be called types.py.
        """
        file = self._code.files.get(folder + parts)
        if parts[0] == "numpy" or file is None or file is importer:
            return False
        return self._as_python or len(parts) > 1 or not file.defines.isdisjoint(importer.words)

    def _has(self, address: Address) -> bool:
        return address in self._code.files or address in self._code.folders

    def _descend(self, folder: Address, parts: Address) -> list[ModuleType]:
        chain: list[ModuleType] = []
        for length in range(bool(parts), len(parts) + 1):
            address = folder + parts[:length]
            is_new = address not in self._modules
            if is_new:
                self._create(address, ".".join(parts[:length] or folder[-1:]))
            if chain and (is_new or not hasattr(chain[-1], address[-1])):
                setattr(chain[-1], address[-1], self._modules[address])
            chain.append(self._modules[address])
        return chain

    def _create(self, address: Address, name: str) -> None:
        is_taken = name in sys.modules or imports.in_force[0].permits(name.partition(".")[0])
        name = f"_submitted_{name}" if is_taken or name in ("", "__main__") else name
        name = "__main__" if address == self._main else name
        module = sys.modules[name] = self._modules[address] = ModuleType(name)
        self._names.append(name)
        is_package = address in self._code.folders
        module.__spec__ = ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        module.__package__ = module.__spec__.parent
        if is_package:
            module.__path__ = []
        if file := self._code.files.get(address):
            module.__file__ = file.path
            self._owners[id(vars(module))] = file
            try:
                with forbid.paused(address != self._main):
                    self._execute(file, module)
            except BaseException:
                del self._modules[address], self._owners[id(vars(module))]
                sys.modules.pop(name, None)
                raise

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Serve `importlib`, and refuse the libraries that are not allowed."""
        if target in self._modules.values():
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        if imports.in_force[0].permits(name.partition(".")[0]):
            return None
        # Libraries probe for optional modules of their own, which is no fault of the student.
        frame, is_probe = _asking_frame()
        importer = self._owner_of(frame.f_globals) if frame else None
        if importer and (found := self._find(importer, tuple(name.split(".")), (), 0)):
            self._names.append(name)
            return ModuleSpec(name, self, loader_state=found)  # type: ignore[arg-type]
        is_own = frame and (importer or frame.f_code.co_filename == "<string>")
        if path is None and is_own and not is_probe:
            self.refused.append(name)
            raise Refused(name)
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._descend(*spec.loader_state)[-1]

    def exec_module(self, module: ModuleType) -> None:
        """Do nothing, since the module ran when it was created."""


def _asking_frame() -> tuple[FrameType | None, bool]:
    """Return the frame that wants a module, and whether it only asks if there is one."""
    frame: FrameType | None = sys._getframe(2)
    is_probe = False
    while frame and frame.f_globals.get("__name__", "").lstrip("_").startswith(
        ("importlib", "frozen_importlib", __name__)
    ):
        is_probe |= frame.f_code.co_name == "find_spec"
        frame = frame.f_back
    return frame, is_probe
