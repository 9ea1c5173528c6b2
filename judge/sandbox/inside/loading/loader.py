"""Run a submission's top-level statements in order.

An exception stops only its own statement, or under `LoadPlan.as_jupyter`, the rest of its cell too.
"""

import builtins
import contextlib
import inspect
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from judge.loading.magics import script_among
from judge.loading.program import DEFAULT, Code, Compiled, File, Kind, LoadPlan
from judge.sandbox.inside.libraries import close_figures
from judge.sandbox.inside.loading.importer import Importer
from judge.sandbox.inside.loading.standins import Refused, stand_in
from judge.sandbox.inside.notebook.shell import Shell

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
        self,
        code: Code,
        plan: LoadPlan,
        observer: Observer,
        on_library: Callable[[ModuleType], None],
    ) -> None:
        self._code, self._plan, self._observer = code, plan, observer
        self.importer = Importer(code, plan, self._execute, on_library)
        self._running: list[Compiled] = []
        self._is_loading = self._is_script = False
        self._shells: dict[str, Shell] = {}
        self._awaiting = {file.path for file in code.files.values() if _awaits(file)}

    def entries(self) -> Names:
        """Load the files, and return the entries that they define."""
        found = {}
        self._is_loading = True
        if self._plan.main is not None:
            with contextlib.suppress(Exception):
                found = dict(vars(self.importer.load(self._plan.main)))
        for entry, address in self._plan.entry_locations.items():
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
        is_main = module.__name__ == "__main__"
        # An import inside a `try` or a function may count on seeing its module fail.
        is_awaited = (
            self._running[-1].kind != Kind.IMPORT if self._running else not self._is_loading
        )
        shell = self._new_shell(file, names) if file.has_cells else None
        try:
            if self._plan.as_jupyter:
                self._run_as_jupyter(file, names, shell, is_strict=not is_main)
            else:
                is_strict = is_awaited and self._plan.as_python and not is_main
                self._run_leniently(file, names, shell, is_strict)
        finally:
            if shell:
                shell.end_cell()
                shell.take_back(self._plan.entry_locations)
        if is_main and self._plan.as_jupyter and shell is None:
            # The file has run as plain Python, but the tests were written for a notebook.
            self._new_shell(file, names)

    def _new_shell(self, file: File, names: Names) -> Shell:
        shell = self._shells[file.path] = Shell(names, self._run_with_magic)
        if not (file.has_shell or self._plan.as_jupyter):
            shell.take_back(shell.given.keys() - {"display"})
            return shell
        self.importer.shell = self.importer.shell or shell
        if not (self._is_script or file.path.endswith(".py")):
            shell.ignore_exit()
        return shell

    def _run_with_magic(self, shell: Shell, wanted: str, names: Names) -> bool:
        """Run the file that `%run` names, and return whether it was submitted."""
        files = {file.path: file for file in self._code.files.values()}
        if (path := script_among(files, wanted)) is None:
            return False
        file = files[path]
        self.importer.own(names, file)
        self._shells.setdefault(path, shell)
        if self._plan.as_jupyter:
            # IPython shows a script's exception and goes on, but a notebook's ends the cell.
            shown = (Exception, SystemExit) if path.endswith(".py") else ()
            with contextlib.suppress(*shown):
                self._run_as_jupyter(file, names, None, is_strict=True)
        else:
            self._run_leniently(file, names, None, is_strict=False)
        return True

    def _statements(self, file: File, shell: Shell | None) -> Iterator[Compiled]:
        """Yield the statements to run, and do what a notebook does between its cells."""
        cell = label = None
        for each in file.statements:
            if each.number in self._plan.left_out:
                continue
            if shell and each.cell != cell:
                cell = each.cell
                shell.end_cell()
                if cell:
                    text = self._code.texts[each.code.co_filename] if each.code else ""
                    shell.begin_cell(cell, text)
            if each.code and each.code.co_filename != label:
                if label:
                    close_figures()
                label = each.code.co_filename
            yield each
        if shell:
            shell.end_cell()

    def _run_as_jupyter(
        self, file: File, names: Names, shell: Shell | None, is_strict: bool
    ) -> None:
        """Run the cells, each up to its first exception. If `is_strict`, that ends the file."""
        endings: dict[int, BaseException] = {}
        for each in reversed(file.statements):
            if each.breaks_cell:
                endings[each.cell] = Broken(each.number)
        for each in self._statements(file, shell):
            error = endings.get(each.cell) if each.cell or is_strict else None
            if error:
                self._observer.began(each.number)
            else:
                error = self._attempt(each, file, names)
            if error is None or self._give_stand_ins(each, names, error):
                continue
            self._observer.failed(each.number, error)
            # Jupyter would have had the library, and gone on.
            if isinstance(error, Refused):
                continue
            if is_strict or self._is_script or each.kind == Kind.UNREADABLE:
                raise error
            endings[each.cell] = error

    def _run_leniently(
        self, file: File, names: Names, shell: Shell | None, is_strict: bool
    ) -> None:
        """Run the statements, and mend what can be. If `is_strict`, an exception ends the file."""
        functions: dict[str, object] = {}
        binders: dict[str, int] = {}
        failed: list[tuple[Compiled, BaseException]] = []
        for each in self._statements(file, shell):
            error = self._attempt(each, file, names)
            if error and (each.kind == Kind.UNREADABLE or is_strict):
                raise error
            if error and not self._recover(each, file, names, error):
                if self._is_script:
                    raise error
                failed.append((each, error))
                # An earlier draft must not be graded in its place.
                for name in each.binds if each.kind in (Kind.DEFINITION, Kind.BROKEN) else ():
                    if each.kind == Kind.DEFINITION or name in self._plan.entry_locations:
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
            if not (file.has_cells and is_early and is_last) or self._attempt(each, file, names):
                self._observer.failed(each.number, error)
        # After `gini = gini(y)`, the solution still means the function.
        for name, function in () if self._plan.as_python else functions.items():
            if not _is_code(names[name]) if name in names else name in self._plan.entry_locations:
                names[name] = function
                self._observer.overruled(binders.get(name, -1))

    def _attempt(self, each: Compiled, file: File, names: Names) -> BaseException | None:
        self._observer.began(each.number)
        if each.code is None:
            return Broken(each.number)
        self._running.append(each)
        refusals = len(self.importer.refused)
        try:
            if not file.has_cells:
                exec(each.code, names)
                return None
            shell = self._shells[file.path]
            value = shell.evaluate(each.code, names, file.path in self._awaiting)
            # A result that nothing reads would only take up memory.
            if each.binds or self._plan.as_jupyter:
                shell.keep_result(value, each.cell)
        except BaseException as error:
            return error
        finally:
            self._running.pop()
            for library in self.importer.refused[refusals:][:1]:
                self._observer.refused(each.number, library)
        return None

    def _give_stand_ins(self, each: Compiled, names: Names, error: BaseException) -> bool:
        """Return whether the statement is a refused import, whose names now have stand-ins."""
        if not (each.kind == Kind.IMPORT and isinstance(error, Refused)):
            return False
        for name in each.binds:
            if name in self._plan.entry_locations or not hasattr(builtins, name):
                names.setdefault(name, stand_in(error))
        return True

    def _recover(self, each: Compiled, file: File, names: Names, error: BaseException) -> bool:
        """Deal with a failed statement, and return whether it did its work after all."""
        if self._give_stand_ins(each, names, error):
            return True
        if each.lenient:
            names[DEFAULT] = self._default
            if not self._attempt(each._replace(code=each.lenient), file, names):
                return True
        return each.kind == Kind.SPARE

    def _default(self, source: str) -> object:
        """Compute a default argument. One that needs the demo's data fails only if it is used."""
        frame = sys._getframe(1)
        try:
            return eval(source, frame.f_globals, frame.f_locals)
        except (Refused, NameError) as error:
            if isinstance(error, NameError) and error.name not in self._code.assigned:
                raise
            return stand_in(error)


def _awaits(file: File) -> bool:
    """Return whether a notebook has an `await` outside its functions, and may create tasks."""
    return "asyncio" in file.words and any(
        each.code and each.code.co_flags & inspect.CO_COROUTINE for each in file.statements
    )


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
