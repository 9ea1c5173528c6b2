"""Follow a suite's imports, and the paths in its texts, to the files that it needs."""

import ast
import functools
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import find_spec

from judge.authoring.importing.suites.code import as_imported, imports_in, texts_in

_LONGEST_PATH = 300


@functools.cache
def is_installed(package: str) -> bool:
    return package.isidentifier() and package != "__main__" and find_spec(package) is not None


def with_their_packages(names: Iterable[str], files: Iterable[str]) -> set[str]:
    """Return the files, and each `conftest.py` and `__init__.py` in their folders or above."""
    found, special = set(names), set()
    for name in found:
        parts = name.split("/")
        for depth in range(len(parts)):
            special.add("/".join([*parts[:depth], "conftest.py"]))
            special.add("/".join([*parts[:depth], "__init__.py"]))
    return found | special.intersection(files)


def needed_by(
    starts: Mapping[str, bytes], files: Mapping[str, bytes], import_path: list[str]
) -> set[str]:
    """Return the names of `starts`, and of the `files` that they import or name, and so on."""
    found = set(starts)
    waiting = [name for name in starts if name.endswith(".py")]
    while waiting:
        name = waiting.pop()
        holder = starts if name in starts else files
        tree = as_imported(holder[name])
        bases = [posixpath.dirname(name), *import_path]
        fresh = {*_named_in(tree, bases, files), *_imported_in(tree, name, bases, files)} - found
        found |= fresh
        waiting += (other for other in fresh if other.endswith(".py"))
    return found


def _named_in(tree: ast.Module, bases: list[str], files: Mapping[str, bytes]) -> Iterator[str]:
    """Yield the file that each text of the code is the path of."""
    for text in set(texts_in(tree)):
        if len(text) <= _LONGEST_PATH:
            yield from _places_of(text, bases, files)[:1]


def _imported_in(
    tree: ast.Module, name: str, bases: list[str], files: Mapping[str, bytes]
) -> Iterator[str]:
    """Yield the file of each module that the code imports, and those of its packages."""
    for module in set(imports_in(tree, name)):
        parts = module.split(".")
        packages = ["/".join([*parts[: depth + 1], "__init__.py"]) for depth in range(len(parts))]
        for path in ("/".join(parts) + ".py", *packages):
            places = _places_of(path, bases, files)
            if not places and not is_installed(parts[0]):
                # The suite may put any folder on `sys.path`.
                places = [other for other in files if other.endswith(f"/{path}")]
            yield from places[:1]


def _places_of(path: str, bases: list[str], files: Mapping[str, bytes]) -> list[str]:
    """Return the files that the path leads to from each of these folders."""
    places = (posixpath.normpath(posixpath.join(base, path)) for base in bases)
    return [place for place in places if place in files]
