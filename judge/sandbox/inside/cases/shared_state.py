"""Track the state that the cases of one process share. A case must leave it as it found it."""

import builtins
import contextlib
import decimal
import gc
import operator
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

import numpy as np

from judge.sandbox.inside import libraries, scratch

_OPAQUE = (str, int, float, tuple, FunctionType, BuiltinFunctionType, np.ufunc)
"""The search for state does not look inside these."""


@contextlib.contextmanager
def own_settings() -> Iterator[None]:
    """Put back the settings that solutions commonly change."""
    depth = sys.getrecursionlimit()
    path = sys.path[:]
    arguments = sys.argv[:]
    try:
        with (
            warnings.catch_warnings(),
            np.errstate(**np.geterr()),
            np.printoptions(),
            decimal.localcontext(),
            libraries.own_settings(),
        ):
            yield
    finally:
        sys.setrecursionlimit(depth)
        sys.path[:] = path
        sys.argv[:] = arguments


class SharedState:
    """Notices a change to any part of a library that the submission's code can name."""

    def __init__(self, words: frozenset[str]) -> None:
        # The judge itself changes these for every case.
        self._words = words - {"stdin", "stdout", "stderr", "modules", "filters"}
        self._seen: dict[int, tuple[object, list[object]]] = {}
        self._settings = _settings()
        self.add(builtins)

    def add(self, library: object) -> None:
        """Remember a library as it is, before the submission gets it."""
        waiting = [library]
        while waiting:
            owner = waiting.pop()
            if id(owner) in self._seen:
                continue
            parts = self._parts(owner)
            self._seen[id(owner)] = owner, _without_modules(parts)
            if not isinstance(owner, dict | list | set):
                waiting += (part for part in parts if not isinstance(part, _OPAQUE))

    def is_changed(self) -> bool:
        """Return whether anything that was remembered is now another object."""
        if _settings() != self._settings:
            return True
        for owner, before in self._seen.values():
            now = _without_modules(self._parts(owner))
            # Identity is asked, since `==` could run the submission's code.
            if len(now) != len(before) or any(map(operator.is_not, now, before)):
                return True
        return False

    def _parts(self, owner: Any) -> list[object]:
        """Return a container's items, or the attributes whose names the submission holds."""
        if isinstance(owner, list | set):
            return list(owner)
        if isinstance(owner, dict):
            return [*dict.keys(owner), *dict.values(owner)]
        names = getattr(owner, "__dict__", {})
        return [names[word] for word in sorted(names.keys() & self._words)]


def _without_modules(parts: list[object]) -> list[object]:
    """Leave out the submodules that a library loads when they are first used."""
    return [part for part in parts if not isinstance(part, ModuleType)]


def _settings() -> tuple[object, ...]:
    """Return the state of the process that is not put back, and so must not change."""
    # Early releases of Python 3.10 have no such limit.
    digits = getattr(sys, "get_int_max_str_digits", int)()
    hooks = sys.gettrace(), sys.getprofile(), len(sys.meta_path)
    surroundings = os.getcwd(), dict(os.environ), scratch.own_contents(), libraries.settings()
    return hooks, digits, gc.isenabled(), threading.active_count(), surroundings
