"""Let a child import the standard library and the problem's packages, and nothing else."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, all_suffixes
from importlib.util import spec_from_file_location
from types import ModuleType

from judge.sandbox.inside import libraries

_PACKAGE_SUFFIXES = [os.sep + "__init__" + suffix for suffix in all_suffixes()]
_original_path = list(sys.path)


class Allowed:
    """Finds top-level modules by `stat` alone, since a child may not list the folders above."""

    def __init__(self, packages: set[str]) -> None:
        self.packages = packages
        """The names beyond the standard library."""
        library = os.path.dirname(os.__file__)
        self.roots = [path for path in sys.path if os.path.isdir(path)]
        standard = [library, *(r for r in self.roots if r.endswith(("lib-dynload", "DLLs")))]
        self.package_paths = [
            path
            for root in self.roots
            for name in packages
            for end in ("", ".libs", *all_suffixes())
            if os.path.exists(path := os.path.join(root, name + end))
        ]
        self.folders = standard + self.package_paths
        self.roots = [r for r in self.roots if r in standard or self._holds_a_package(r)]
        self.witnesses = [os.__file__, str(sys.modules["numpy"].__file__)]
        """Files that every child must be able to read."""

    def _holds_a_package(self, root: str) -> bool:
        return any(os.path.dirname(folder) == root for folder in self.folders)

    def permits(self, name: str) -> bool:
        standard = name in sys.stdlib_module_names or name.startswith("_sysconfigdata")
        return standard or name in self.packages

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None or not self.permits(name):
            return None
        stems = [os.path.join(root, name) for root in self.roots]
        for stem in stems:
            for suffix in (*_PACKAGE_SUFFIXES, *all_suffixes()):
                if os.path.isfile(stem + suffix):
                    return spec_from_file_location(name, stem + suffix)
        if not (portions := list(filter(os.path.isdir, stems))):
            return None
        namespace = ModuleSpec(name, None, is_package=True)
        namespace.submodule_search_locations = portions
        return namespace

    @staticmethod
    def aliased(path: str, aliases: dict[str, str]) -> str:
        for folder in sorted(aliases, key=len, reverse=True):
            if (path + os.sep).startswith(folder + os.sep):
                return aliases[folder] + path[len(folder) :]
        return path


def packages_beyond_numpy(modules: list[str]) -> set[str]:
    return {name.partition(".")[0] for name in modules} - {"numpy"} - sys.stdlib_module_names


def prepare(packages: list[str], preload: bool = True) -> Allowed:
    others = packages_beyond_numpy(packages)
    permitted = {"numpy", *others, *(_required_by(others) if others else ())}
    if preload:
        libraries.preload(permitted)
    for name in packages:
        import_module(name)
    return Allowed(permitted)


def _required_by(packages: set[str]) -> set[str]:
    """Return the import names of all that the packages depend on."""
    import re
    from importlib.metadata import packages_distributions, requires

    def key(distribution: str) -> str:
        return re.sub(r"[-_.]+", "_", re.split(r"[^\w.-]", distribution)[0]).lower()

    provided: dict[str, set[str]] = {}
    for module, owners in packages_distributions().items():
        for owner in owners:
            provided.setdefault(key(owner), {key(owner)}).add(module)
    waiting = [owner for owner, modules in provided.items() if modules & packages]
    seen = set(waiting)
    while waiting:
        needs = {
            key(r) for r in requires(waiting.pop()) or () if "extra" not in r.partition(";")[2]
        }
        waiting += (fresh := (needs & provided.keys()) - seen)
        seen |= fresh
    return {module for owner in seen for module in provided[owner] if module.isidentifier()}


_hidden: dict[str, ModuleType] = {}
in_force: list[Allowed] = []


def restrict(allowed: Allowed, aliases: dict[str, str]) -> None:
    if aliases:
        allowed.roots = [Allowed.aliased(root, aliases) for root in allowed.roots]
        for module in list(sys.modules.values()):
            if isinstance(folders := vars(module).get("__path__"), list):
                folders[:] = [Allowed.aliased(folder, aliases) for folder in folders]
    # Only modules that came from a file: the others are aliases and shims of permitted ones.
    _hidden.update(
        (name, module)
        for name, module in sys.modules.items()
        if not allowed.permits(name.partition(".")[0])
        and (file := getattr(module, "__file__", None))
        and not any(file.startswith(folder + os.sep) for folder in allowed.package_paths)
    )
    for name in _hidden:
        del sys.modules[name]
    sys.path.clear()
    sys.meta_path.append(allowed)
    in_force.append(allowed)


def lift() -> None:
    """Give a trusted child the judge's own view of the installation."""
    sys.path[:] = _original_path
    sys.modules.update(_hidden)


def function_named(name: str) -> object:
    module, _, function = name.partition(":")
    return getattr(_hidden.get(module) or import_module(module), function)
