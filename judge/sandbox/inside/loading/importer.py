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
    """Stands in for `__import__`, and is a finder and a loader for `importlib`."""

    def __init__(
        self,
        code: Code,
        plan: LoadPlan,
        execute: Callable[[File, ModuleType], None],
        on_library: Callable[[ModuleType], None],
    ) -> None:
        self._code = code
        self._as_python = plan.as_python
        self._as_jupyter = plan.as_jupyter
        self._main = plan.main
        self._execute = execute
        self._on_library = on_library
        self._modules: dict[Address, ModuleType] = {}
        self._names: list[str] = []
        """What has been put in `sys.modules`, and must go before the next case."""
        self._owners: dict[int, File] = {}
        """The submitted file that each namespace belongs to, by its id."""
        self._namespaces: list[dict[str, Any]] = []
        self.refused: list[str] = []
        self.shell: object = None
        """What `IPython.get_ipython()` gives the submission, once a notebook runs."""

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        """Serve the imports meanwhile, and then forget the submission's modules."""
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
        """Return the submitted file whose globals these are, or None for a library's."""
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
        """Do what `__import__` does, with the submitted files first."""
        caller = sys._getframe(1).f_globals
        importer = self._owner_of(caller)
        if importer:
            parts = tuple(name.split(".")) if name else ()
            if found := self._find(importer, parts, fromlist or (), level):
                return self._import_submitted(*found, fromlist or ())
        if name.partition(".")[0] == "IPython":
            is_own = importer is not None or "get_ipython" in caller
            if module := self._stand_in_for_ipython(name, fromlist or (), is_own):
                return module
        library = _plain_import(name, globals, locals, fromlist, level)
        if importer:
            self._on_library(library)
        return library

    def _import_submitted(
        self, folder: Address, parts: Address, fromlist: Sequence[str]
    ) -> ModuleType:
        """Return the first module of `import a.b`, or the last of `from a.b import c`."""
        chain = self._descend(folder, parts)
        if not fromlist:
            return chain[0]
        module = chain[-1]
        for asked in fromlist:
            names = [asked]
            if asked == "*":
                names = getattr(module, "__all__", [])
            for name in names:
                # A name that the package lacks may be one of its files.
                if not hasattr(module, name) and self._has((*folder, *parts, name)):
                    setattr(module, name, self._descend(folder, (*parts, name))[-1])
        return module

    def _stand_in_for_ipython(
        self, name: str, fromlist: Sequence[str], is_own: bool
    ) -> ModuleType | None:
        """Return the judge's own module for an import from IPython, if that is to serve."""
        # The real IPython, where it is allowed, knows of no shell.
        if imports.in_force[0].permits("IPython") and fromlist != ("get_ipython",):
            return None
        # A library must not take the judge's shell for a real one.
        shell = self.shell if is_own else None
        return ipython_module(name, fromlist, shell)

    def _find(
        self, importer: File, parts: Address, fromlist: Sequence[str], level: int
    ) -> tuple[Address, Address] | None:
        """Return the submitted folder that an import starts from, and its way from there."""
        here = importer.folder
        outwards = [here[:length] for length in range(len(here), -1, -1)]
        # Each dot of a relative import after the first starts one folder further out.
        folders = outwards[max(level - 1, 0) :]
        is_library = not level and imports.in_force[0].permits(parts[0])
        if not is_library:
            # Any other folder may be on the student's own path.
            folders += self._code.folders
        for folder in folders:
            if self._has(folder + parts):
                if is_library and not self._hides_library(folder, parts, importer):
                    return None
                return folder, parts
        # The inside of a package was submitted, so `from package.a import b` means `a`.
        if not is_library and fromlist and parts[1:] and () in self._code.files:
            inner = self._code.files.get(parts[1:])
            if inner and inner is not importer and inner.defines.issuperset(fromlist):
                return (), parts[1:]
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
        """Import each module on the way from a folder, and return them in that order."""
        chain: list[ModuleType] = []
        # With no parts, as in `from . import a`, the folder itself is the module.
        first = 1 if parts else 0
        for length in range(first, len(parts) + 1):
            address = folder + parts[:length]
            is_new = address not in self._modules
            if is_new:
                self._create(address, ".".join(parts[:length] or folder[-1:]))
            if chain and (is_new or not hasattr(chain[-1], address[-1])):
                setattr(chain[-1], address[-1], self._modules[address])
            chain.append(self._modules[address])
        return chain

    def _create(self, address: Address, name: str) -> None:
        """Make the module at an address, and run its file if it has one."""
        is_taken = name in sys.modules or imports.in_force[0].permits(name.partition(".")[0])
        if address == self._main:
            name = "__main__"
        elif is_taken or name in ("", "__main__"):
            # Under its own name it would replace a library in `sys.modules`, for everyone.
            name = f"_submitted_{name}"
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
        # Only `importlib.reload` gives a target.
        if target in self._modules.values():
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        if imports.in_force[0].permits(name.partition(".")[0]):
            return None
        # Libraries probe for optional modules of their own, which is no fault of the student.
        frame, is_probe = _asking_frame()
        if frame is None:
            return None
        importer = self._owner_of(frame.f_globals)
        if importer and (found := self._find(importer, tuple(name.split(".")), (), 0)):
            self._names.append(name)
            return ModuleSpec(name, self, loader_state=found)  # type: ignore[arg-type]
        # "<string>" is code that was given to `exec` or to a magic.
        is_own = importer or frame.f_code.co_filename == "<string>"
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
