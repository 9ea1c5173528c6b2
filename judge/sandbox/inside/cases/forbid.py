"""Notice when a submission's own code uses a loop or a function that the case forbids.

`loading/instrument.py` has put calls to hooks into that code. The hooks are built-in names, and
pass their value through unless a case is being watched.
"""

import builtins
import functools
import pkgutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import BuiltinMethodType, FrameType, MethodType, MethodWrapperType, ModuleType
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from judge.loading.instrument import CLASS, PASS
from judge.loading.program import LOOP, LOOPS, USE
from judge.sandbox.inside import child

_DATA = (np.ndarray, int, float, str, list, tuple, dict, ModuleType)
_METHODS = (MethodType, BuiltinMethodType, MethodWrapperType)
_MOST_WRAPPERS = 10

_targets: dict[str, object] = {}
"""What each forbidden name stands for."""
_own_classes: WeakValueDictionary[int, type] = WeakValueDictionary()
_pauses: list[bool] = []


def prepare(names: Sequence[str]) -> None:
    """Find what the names stand for, before the submission can change that."""
    for name in set(names) - {LOOPS}:
        full_name = name
        if hasattr(builtins, name.partition(".")[0]):
            full_name = f"builtins:{name}"
        try:
            _targets[name] = pkgutil.resolve_name(full_name)
        except (ImportError, AttributeError):
            raise LookupError(f'the problem forbids "{name}", but there is no such thing') from None
    vars(builtins)[CLASS] = _note_class
    _set_hooks()


def _unchanged(value: object) -> object:
    return value


def _note_class(value: object) -> object:
    """Remember a class as the submission's own."""
    if isinstance(value, type):
        _own_classes[id(value)] = value
    return value


def _set_hooks(hooks: dict[str, Any] | None = None) -> None:
    """Install these hooks, and make the others do nothing."""
    vars(builtins).update(dict.fromkeys((LOOP, USE, PASS), _unchanged), **hooks or {})


@contextmanager
def paused(is_paused: bool) -> Iterator[None]:
    """Report nothing meanwhile, if `is_paused`."""
    _pauses.append(is_paused)
    try:
        yield
    finally:
        _pauses.remove(is_paused)


@contextmanager
def watching(names: Sequence[str], entries: Iterable[object] = ()) -> Iterator[None]:
    """Report the first use of any of these. It is not raised, so it cannot be caught.

    An entry that is itself forbidden, as after `f = np.sort`, counts as used.
    """
    if not names:
        yield
        return
    targets = {name: _targets[name] for name in names if name != LOOPS}
    members = {}
    for name, target in targets.items():
        for member in _members(name, target):
            members[_identity(member)] = name

    def on_loop(value: object) -> object:
        _report(LOOPS, sys._getframe(1))
        return value

    def on_use(value: object) -> object:
        if not isinstance(value, _DATA) and callable(value):
            for each in filter(_can_do_work, _meanings(value)):
                if name := members.get(_identity(each)) or _module_of(each, targets):
                    _report(name, sys._getframe(1))
                    break
        return value

    def on_pass(value: object) -> object:
        # A class is mostly passed to name a type, as to `isinstance` or as a `dtype`.
        if isinstance(value, type):
            return value
        return on_use(value)

    hooks: dict[str, Any] = {}
    if targets:
        hooks.update({USE: on_use, PASS: on_pass})
    if LOOPS in names:
        hooks[LOOP] = on_loop
    _set_hooks(hooks)
    for entry in entries:
        on_use(entry)
    try:
        yield
    finally:
        _set_hooks()


def _members(name: str, target: object) -> Iterator[object]:
    """Yield all that a name forbids. A function of NumPy's includes the arrays' method."""
    yield target
    if isinstance(target, ModuleType):
        yield from (x for x in vars(target).values() if callable(x) and _is_at_home(x, name))
    elif name.startswith("numpy.") and (
        method := vars(np.ndarray).get(name.removeprefix("numpy."))
    ):
        yield method


def _owner(function: object) -> object:
    """Return the object or the class that a method is bound to, or None."""
    # A function that is written in C counts its module as its `__self__`.
    if isinstance(function, _METHODS) and not isinstance(function.__self__, ModuleType):
        return function.__self__
    return None


def _identity(thing: object) -> object:
    """Return a key for a thing. Each look-up of a method makes a new object, with the same key."""
    owner = _owner(thing)
    if owner is None:
        return id(thing)
    return id(owner), getattr(thing, "__name__", None)


def _can_do_work(thing: object) -> bool:
    """Return whether a thing is more than an error or a warning, or a method of one."""
    owner = _owner(thing)
    if owner is not None:
        thing = owner
    kind = thing if isinstance(thing, type) else type(thing)
    return not issubclass(kind, BaseException)


def _is_at_home(member: object, module: str) -> bool:
    """Return whether a module's member is its own, and not one that it only imported."""
    home = str(getattr(member, "__module__", None) or module)
    # Modules such as bisect get their functions from a twin that is written in C.
    return f"{home.lstrip('_')}.".startswith(f"{module}.")


def _meanings(function: Any) -> Iterator[object]:
    """Yield a callable, and what it is a method of, a subclass of or a thin wrapper around."""
    for _ in range(_MOST_WRAPPERS):
        yield from _with_bases(function)
        if (owner := _owner(function)) is not None:
            yield from _with_bases(owner)
            yield from _with_bases(type(owner))
            if isinstance(function, MethodType):
                yield function.__func__
            else:
                yield getattr(type(owner), function.__name__, None)
        if isinstance(function, functools.partial):
            function = function.func
        elif isinstance(function, np.vectorize):
            function = function.pyfunc
        else:
            return


def _with_bases(thing: object) -> Iterator[object]:
    """Yield a thing, and the bases that the student gave it. A library's bases are its own use."""
    yield thing
    if isinstance(thing, type) and id(thing) in _own_classes:
        for base in thing.__bases__:
            yield from _with_bases(base)


def _module_of(function: object, targets: dict[str, object]) -> str | None:
    """Return the forbidden module that a function comes from, if there is one."""
    home = f"{getattr(function, '__module__', None)}."
    modules = (name for name, target in targets.items() if isinstance(target, ModuleType))
    return next((name for name in modules if home.startswith(f"{name}.")), None)


def _report(name: str, frame: FrameType | None) -> None:
    """Report a use at once, so that no crash loses it, and stop watching."""
    if any(_pauses):
        return
    _set_hooks()
    frames: list[tuple[str, int, str]] = []
    while frame and len(frames) < 50:
        frames.append((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
        frame = frame.f_back
    child.report("forbidden", [name, frames[::-1]])
    child.send_reports()
