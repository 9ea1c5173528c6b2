"""Notice when a submission's own code uses a loop or a function that the case forbids."""

import builtins
import functools
import pkgutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from judge.sandbox.inside import child
from judge.submission.program import LOOP, LOOPS, USE

_DATA = (np.ndarray, int, float, str, list, tuple, dict, ModuleType)
_MOST_WRAPPERS = 10

_targets: dict[str, object] = {}


def prepare(names: Sequence[str]) -> None:
    """Find what the names stand for, before the submission can change that."""
    for name in set(names) - {LOOPS}:
        try:
            _targets[name] = getattr(builtins, name, None) or pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            raise LookupError(f'the problem forbids "{name}", but there is no such thing') from None
    _set_hooks(_unchanged, _unchanged)


def _unchanged(value: object) -> object:
    return value


def _set_hooks(on_loop: object, on_use: object) -> None:
    vars(builtins).update({LOOP: on_loop, USE: on_use})


@contextmanager
def watching(names: Sequence[str], entries: Iterable[object] = ()) -> Iterator[None]:
    """Report the first use of any of these. It is not raised, so it cannot be caught.

    An entry that is itself forbidden, as after `f = np.sort`, counts as used.
    """
    if not names:
        yield
        return
    targets = {name: _targets[name] for name in names if name != LOOPS}
    members = {
        id(member): name
        for name, target in targets.items()
        for member in (vars(target).values() if isinstance(target, ModuleType) else [target])
        if member is target or (callable(member) and _is_at_home(member, name))
    }

    def on_loop(value: object) -> object:
        _report(LOOPS, sys._getframe(1))
        return value

    def on_use(value: object) -> object:
        if not isinstance(value, _DATA) and callable(value):
            for each in _meanings(value):
                if name := members.get(id(each)) or _module_of(each, targets):
                    _report(name, sys._getframe(1))
                    break
        return value

    _set_hooks(on_loop if LOOPS in names else _unchanged, on_use if targets else _unchanged)
    for entry in entries:
        on_use(entry)
    try:
        yield
    finally:
        _set_hooks(_unchanged, _unchanged)


def _is_at_home(member: object, module: str) -> bool:
    """Return whether a module's member is its own, and not one that it only imported."""
    home = str(getattr(member, "__module__", None) or module)
    # Modules such as bisect get their functions from a twin that is written in C.
    return f"{home.lstrip('_')}.".startswith(f"{module}.")


def _meanings(function: Any) -> Iterator[object]:
    """Yield a callable, and what it is a method of or a thin wrapper around."""
    for _ in range(_MOST_WRAPPERS):
        yield function
        owner = getattr(function, "__self__", None)
        if owner is not None and not isinstance(owner, ModuleType):
            yield getattr(type(owner), getattr(function, "__name__", ""), None)
            yield owner if isinstance(owner, np.ufunc) else type(owner)
        if isinstance(function, functools.partial):
            function = function.func
        elif isinstance(function, np.vectorize):
            function = function.pyfunc
        else:
            return


def _module_of(function: object, targets: dict[str, object]) -> str | None:
    home = f"{getattr(function, '__module__', None)}."
    modules = (name for name, target in targets.items() if isinstance(target, ModuleType))
    return next((name for name in modules if home.startswith(f"{name}.")), None)


def _report(name: str, frame: FrameType | None) -> None:
    _set_hooks(_unchanged, _unchanged)
    frames: list[tuple[str, int, str]] = []
    while frame and len(frames) < 50:
        frames.append((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        frame = frame.f_back
    child.report("forbidden", [name, frames[::-1]])
    child.send_reports()
