"""Give a submission a stand-in for a library or a value that it cannot have."""

from abc import ABCMeta
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NoReturn


class Refused(ModuleNotFoundError):
    """Signals an import that the problem does not allow. `except ImportError` catches it."""

    def __init__(self, library: str) -> None:
        super().__init__(f"this problem does not allow {library}", name=library)


class StandIn(ABCMeta):
    """Stands for any name of a library that is not allowed. It may be imported and named, not used.

    So a solution is not punished for the import that serves only its `plot` method.
    """

    _error: BaseException

    def __new__(cls, name: str, bases: tuple[type, ...] = (), *rest: object) -> "StandIn":
        # A class statement with a stand-in among its bases comes here, and that is a use.
        for base in bases:
            if isinstance(base, StandIn):
                base.refuse()
        return super().__new__(cls, name, (), {})

    def __init__(cls, *arguments: object) -> None:
        pass

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return cls

    def refuse(cls, *arguments: object, **options: object) -> NoReturn:
        raise cls._error.with_traceback(None)


def stand_in(error: BaseException) -> StandIn:
    """Return a value whose every use raises the error."""
    value = StandIn(getattr(error, "name", None) or "missing")
    value._error = error
    return value


# Python looks operators up on the type, so `__getattr__` never sees them.
for _use in "call getitem setitem iter float int index neg lt le gt ge".split():  # noqa: SIM905
    setattr(StandIn, f"__{_use}__", StandIn.refuse)
for _use in ("add", "sub", "mul", "truediv", "pow"):
    setattr(StandIn, f"__{_use}__", StandIn.refuse)
    setattr(StandIn, f"__r{_use}__", StandIn.refuse)


class Inert:
    """Stands for a part of IPython that only shows something. Any use of it does nothing."""

    def __init__(self, data: object = None, *arguments: object, **options: object) -> None:
        self.data = data

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("_"):
            raise AttributeError(name)
        return Inert()

    def __call__(self, *arguments: object, **options: object) -> None:
        pass


def display(*values: object, display_id: object = None, **options: object) -> Inert | None:
    """Stand for a notebook's `display`, and for its like in `IPython.display`."""
    return Inert() if display_id else None


class Screen(ModuleType):
    """Stands for `IPython.display`. There is no screen, so its functions do nothing."""

    __all__ = tuple(
        """
        Audio Code FileLink HTML IFrame Image JSON Javascript Latex Markdown Math Pretty SVG Video
        YouTubeVideo clear_output display display_html display_markdown update_display
        """.split()  # noqa: SIM905
    )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Inert if name[:1].isupper() else display


def ipython_module(name: str, fromlist: Sequence[str], shell: Any) -> ModuleType | None:
    """Return what an import from IPython gives, if the judge has all that it asks for.

    Outside a notebook there is no shell, and so only `IPython.display`.
    """
    package = ModuleType("IPython")
    core = ModuleType("IPython.core")
    screen = Screen(name)
    vars(package).update(display=screen, core=core)
    vars(core).update(display=screen)
    modules = {"IPython": package, "IPython.display": screen, "IPython.core.display": screen}
    if shell is not None:
        vars(package)["get_ipython"] = lambda: shell
        modules["IPython.core.getipython"] = package
        modules["IPython.core.magic"] = magic = ModuleType(name)
        for kind in ("line", "cell", "line_cell"):
            vars(magic)[f"register_{kind}_magic"] = _registering(shell, kind)
    elif name == "IPython" and not fromlist:
        return None
    if name not in modules:
        return None
    if not fromlist:
        return package
    module = modules[name]
    if module is screen or vars(module).keys() >= set(fromlist):
        return module
    return None


def _registering(shell: Any, kind: str, name: str | None = None) -> Callable[[Any], object]:
    """Return the decorator that makes a function a magic. It may be given a name first."""

    def register(function: Any) -> object:
        if isinstance(function, str):
            return _registering(shell, kind, function)
        shell.register_magic_function(function, kind, name)
        return function

    return register
