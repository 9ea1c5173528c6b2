"""Give a submission a stand-in for a library or a value that it cannot have."""

from abc import ABCMeta
from collections.abc import Sequence
from types import ModuleType
from typing import Any, NoReturn


class Refused(ModuleNotFoundError):
    def __init__(self, library: str) -> None:
        super().__init__(f"this problem does not allow {library}", name=library)


class StandIn(ABCMeta):
    """Stands for any name of a library that is not allowed. It may be imported and named, not used.

    So a solution is not punished for the import that serves only its `plot` method.
    """

    _error: BaseException

    def __new__(cls, name: str, bases: tuple[type, ...] = (), *rest: object) -> "StandIn":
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


for _use in "call getitem setitem iter float int index neg lt le gt ge".split():  # noqa: SIM905
    setattr(StandIn, f"__{_use}__", StandIn.refuse)
for _use in ("add", "sub", "mul", "truediv", "pow"):
    setattr(StandIn, f"__{_use}__", StandIn.refuse)
    setattr(StandIn, f"__r{_use}__", StandIn.refuse)


def display(*values: object, **options: object) -> None:
    """Stand for a notebook's `display`, and for its like in `IPython.display`."""


class Screen(ModuleType):
    """Stands for `IPython.display`. There is no screen, so its functions do nothing."""

    __all__ = ("HTML", "Image", "Latex", "Markdown", "Math", "clear_output", "display")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return display


def screen_module(name: str, fromlist: Sequence[str]) -> ModuleType | None:
    """Return what an import gives, if it asks for nothing but `IPython.display`."""
    package = ModuleType("IPython")
    vars(package)["display"] = screen = Screen("IPython.display")
    if name in ("IPython.display", "IPython.core.display"):
        return screen if fromlist else package
    return package if (name, tuple(fromlist)) == ("IPython", ("display",)) else None
