"""Run a submission's top-level statements in order. An exception stops only its own statement."""

import builtins
import contextlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from judge.loading.program import DEFAULT, Code, Compiled, File, Kind, Plan
from judge.sandbox.inside.importer import Importer
from judge.sandbox.inside.libraries import close_figures
from judge.sandbox.inside.standins import Refused, display, stand_in

Names = dict[str, Any]


class Broken(SyntaxError):
    """Is raised in place of running code that has a syntax error."""

    def __init__(self, number: int) -> None:
        super().__init__("invalid syntax")
        self.number = number


class Observer:
    """Receives each event while a submission loads."""

    def began(self, number: int) -> None: ...

    def failed(self, number: int, error: BaseException) -> None: ...

    def refused(self, number: int, library: str) -> None: ...

    def overruled(self, number: int) -> None:
        """Note that a function got its name back from the data that the statement gave it."""


class Loader:
    def __init__(
        self, code: Code, plan: Plan, observer: Observer, on_library: Callable[[ModuleType], None]
    ) -> None:
        self._plan, self._observer = plan, observer
        self.importer = Importer(code, plan, self._execute, on_library)
        self._running: list[Compiled] = []
        self._is_loading = self._is_script = False
        self._assigned = code.assigned

    def entries(self) -> Names:
        """Load the files, and return the entries that they define."""
        found = {}
        self._is_loading = True
        if self._plan.main is not None:
            with contextlib.suppress(Exception):
                found = dict(vars(self.importer.load(self._plan.main)))
        for entry, address in self._plan.homes.items():
            try:
                found[entry] = getattr(self.importer.load(address), entry)
            except Exception:
                continue
        self._is_loading = False
        return found

    def run_script(self) -> None:
        """Run the main file as Python does, so that the first exception ends it."""
        assert self._plan.main is not None
        self._is_script = True
        self.importer.load(self._plan.main)

    def _execute(self, file: File, module: ModuleType) -> None:
        names = vars(module)
        # An import inside a `try` or a function may count on seeing its module fail.
        is_awaited = (
            self._running[-1].kind != Kind.IMPORT if self._running else not self._is_loading
        )
        is_strict = is_awaited and self._plan.as_python and module.__name__ != "__main__"
        functions: dict[str, object] = {}
        binders: dict[str, int] = {}
        failed: list[tuple[Compiled, BaseException]] = []
        cell = None
        if file.has_cells:
            names["display"] = display
        for each in file.statements:
            if each.number in self._plan.left_out:
                continue
            if each.code and each.code.co_filename != cell:
                if cell:
                    close_figures()
                cell = each.code.co_filename
            error = self._attempt(each, names)
            if error and (each.kind == Kind.UNREADABLE or is_strict):
                raise error
            if error and not self._recover(each, names, error):
                if self._is_script:
                    raise error
                failed.append((each, error))
                # An earlier draft must not be graded in its place.
                for name in each.binds if each.kind in (Kind.DEFINITION, Kind.BROKEN) else ():
                    if each.kind == Kind.DEFINITION or name in self._plan.homes:
                        names.pop(name, None)
                        functions.pop(name, None)
                continue
            functions.update((n, getattr(builtins, n)) for n in each.builtins if n not in names)
            for name in each.binds:
                binders[name] = each.number
                if _is_code(names.get(name)):
                    functions[name] = names[name]
        for each, error in failed:
            # A notebook's cells may have been run in any order.
            is_last = all(binders.get(name, -1) < each.number for name in each.binds)
            is_early = isinstance(error, NameError) and error.name in names
            if not (file.has_cells and is_early and is_last) or self._attempt(each, names):
                self._observer.failed(each.number, error)
        # After `gini = gini(y)`, the solution still means the function.
        for name, function in () if self._plan.as_python else functions.items():
            if not _is_code(names[name]) if name in names else name in self._plan.homes:
                names[name] = function
                self._observer.overruled(binders.get(name, -1))

    def _attempt(self, each: Compiled, names: Names) -> BaseException | None:
        if each.code is None:
            return Broken(each.number)
        self._observer.began(each.number)
        self._running.append(each)
        refusals = len(self.importer.refused)
        try:
            # A notebook's statement with `await` in it gives a coroutine.
            if coroutine := eval(each.code, names):
                any(coroutine.__await__())
        except BaseException as error:
            return error
        finally:
            self._running.pop()
            for library in self.importer.refused[refusals:][:1]:
                self._observer.refused(each.number, library)
        return None

    def _recover(self, each: Compiled, names: Names, error: BaseException) -> bool:
        """Deal with a failed statement, and return whether it did its work after all."""
        if each.kind == Kind.IMPORT and isinstance(error, Refused):
            for name in each.binds:
                if name in self._plan.homes or not hasattr(builtins, name):
                    names.setdefault(name, stand_in(error))
            return True
        if each.lenient:
            names[DEFAULT] = self._default
            if not self._attempt(each._replace(code=each.lenient), names):
                return True
        return each.kind == Kind.SPARE

    def _default(self, source: str) -> object:
        """Compute a default argument. One that needs the demo's data fails only if it is used."""
        frame = sys._getframe(1)
        try:
            return eval(source, frame.f_globals, frame.f_locals)
        except (Refused, NameError) as error:
            if isinstance(error, NameError) and error.name not in self._assigned:
                raise
            return stand_in(error)


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
