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

    def began(self, number: int) -> None:
        """Note that the statement is about to run."""

    def failed(self, number: int, error: BaseException) -> None:
        """Note that the statement raised, and that nothing made up for it."""

    def refused(self, number: int, library: str) -> None:
        """Note that the statement asked for a library that is not allowed."""

    def overruled(self, number: int) -> None:
        """Note that a function got its name back from the data that the statement gave it."""


class _Bindings:
    """Remembers what one file's statements have bound so far."""

    def __init__(self) -> None:
        self.functions: dict[str, object] = {}
        """The last function, class or module that each name stood for."""
        self.binders: dict[str, int] = {}
        """The number of the last statement that bound each name."""

    def note(self, statement: Compiled, names: Names) -> None:
        for name in statement.builtins:
            if name not in names:
                self.functions[name] = getattr(builtins, name)
        for name in statement.binds:
            self.binders[name] = statement.number
            if _is_code(names.get(name)):
                self.functions[name] = names[name]

    def has_later_binder(self, statement: Compiled) -> bool:
        return any(self.binders.get(name, -1) >= statement.number for name in statement.binds)


class Loader:
    """Runs the files of a submission as one `LoadPlan` says."""

    def __init__(
        self,
        code: Code,
        plan: LoadPlan,
        observer: Observer,
        on_library: Callable[[ModuleType], None],
    ) -> None:
        self._code = code
        self._plan = plan
        self._observer = observer
        self.importer = Importer(code, plan, self._execute, on_library)
        self._running: list[Compiled] = []
        """The statements under way. There are several while one imports another file."""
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
        """Run a file in its module, which the importer has just made."""
        names = vars(module)
        is_main = module.__name__ == "__main__"
        # An import inside a `try` or a function may count on seeing its module fail.
        if self._running:
            may_be_caught = self._running[-1].kind != Kind.IMPORT
        else:
            may_be_caught = not self._is_loading
        shell = None
        if file.has_cells:
            shell = self._new_shell(file, names)
        try:
            if self._plan.as_jupyter:
                self._run_as_jupyter(file, names, shell, is_strict=not is_main)
            else:
                is_strict = may_be_caught and self._plan.as_python and not is_main
                self._run_leniently(file, names, shell, is_strict)
        finally:
            if shell:
                shell.end_cell()
                shell.take_back(self._plan.entry_locations)
        if is_main and self._plan.as_jupyter and shell is None:
            # The file has run as plain Python, but the tests were written for a notebook.
            self._new_shell(file, names)

    def _new_shell(self, file: File, names: Names) -> Shell:
        """Give the names a shell. A notebook that uses none keeps only `display` of it."""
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
        path = script_among(files, wanted)
        if path is None:
            return False
        file = files[path]
        self.importer.own(names, file)
        self._shells.setdefault(path, shell)
        if self._plan.as_jupyter:
            # IPython shows a script's exception and goes on, but a notebook's ends the cell.
            try:
                self._run_as_jupyter(file, names, None, is_strict=True)
            except (Exception, SystemExit):
                if not path.endswith(".py"):
                    raise
        else:
            self._run_leniently(file, names, None, is_strict=False)
        return True

    def _statements(self, file: File, shell: Shell | None) -> Iterator[Compiled]:
        """Yield the statements to run, and do what a notebook does between its cells."""
        cell = label = None
        for statement in file.statements:
            if statement.number in self._plan.left_out:
                continue
            if shell and statement.cell != cell:
                cell = statement.cell
                shell.end_cell()
                if cell:
                    text = self._code.texts[statement.code.co_filename] if statement.code else ""
                    shell.begin_cell(cell, text)
            if statement.code and statement.code.co_filename != label:
                if label:
                    close_figures()
                label = statement.code.co_filename
            yield statement
        if shell:
            shell.end_cell()

    def _run_as_jupyter(
        self, file: File, names: Names, shell: Shell | None, is_strict: bool
    ) -> None:
        """Run the cells, each up to its first exception. If `is_strict`, that ends the file."""
        # What has ended each cell. One with a syntax error never starts, and its first is named.
        endings: dict[int, BaseException] = {}
        for statement in reversed(file.statements):
            if statement.breaks_cell:
                endings[statement.cell] = Broken(statement.number)
        for statement in self._statements(file, shell):
            error = None
            if statement.cell or is_strict:
                error = endings.get(statement.cell)
            if error:
                self._observer.began(statement.number)
            else:
                error = self._attempt(statement, file, names)
            if error is None or self._give_stand_ins(statement, names, error):
                continue
            self._observer.failed(statement.number, error)
            # Jupyter would have had the library, and gone on.
            if isinstance(error, Refused):
                continue
            if is_strict or self._is_script or statement.kind == Kind.UNREADABLE:
                raise error
            endings[statement.cell] = error

    def _run_leniently(
        self, file: File, names: Names, shell: Shell | None, is_strict: bool
    ) -> None:
        """Run the statements, and mend what can be. If `is_strict`, an exception ends the file."""
        bindings = _Bindings()
        failed: list[tuple[Compiled, BaseException]] = []
        for statement in self._statements(file, shell):
            error = self._attempt(statement, file, names)
            if error and (statement.kind == Kind.UNREADABLE or is_strict):
                raise error
            if error and not self._recover(statement, file, names, error):
                if self._is_script:
                    raise error
                failed.append((statement, error))
                self._drop_earlier_drafts(statement, names, bindings)
            else:
                bindings.note(statement, names)
        for statement, error in failed:
            # A notebook's cells may have been run in any order.
            was_early = isinstance(error, NameError) and error.name in names
            may_work_now = file.has_cells and was_early and not bindings.has_later_binder(statement)
            if not may_work_now or self._attempt(statement, file, names):
                self._observer.failed(statement.number, error)
        if not self._plan.as_python:
            self._give_functions_their_names(names, bindings)

    def _drop_earlier_drafts(self, failed: Compiled, names: Names, bindings: _Bindings) -> None:
        """Unbind what a failed definition would have replaced, so that it is not graded instead."""
        for name in failed.binds:
            is_broken_entry = failed.kind == Kind.BROKEN and name in self._plan.entry_locations
            if failed.kind == Kind.DEFINITION or is_broken_entry:
                names.pop(name, None)
                bindings.functions.pop(name, None)

    def _give_functions_their_names(self, names: Names, bindings: _Bindings) -> None:
        """Undo the like of `gini = gini(y)`, after which the solution still means the function."""
        for name, function in bindings.functions.items():
            is_overwritten = name in names and not _is_code(names[name])
            is_deleted_entry = name not in names and name in self._plan.entry_locations
            if is_overwritten or is_deleted_entry:
                names[name] = function
                self._observer.overruled(bindings.binders.get(name, -1))

    def _attempt(self, statement: Compiled, file: File, names: Names) -> BaseException | None:
        """Run one statement, and return what it raised."""
        self._observer.began(statement.number)
        if statement.code is None:
            return Broken(statement.number)
        self._running.append(statement)
        refusals = len(self.importer.refused)
        try:
            if not file.has_cells:
                exec(statement.code, names)
                return None
            shell = self._shells[file.path]
            value = shell.evaluate(statement.code, names, file.path in self._awaiting)
            # A result that nothing reads would only take up memory.
            if statement.binds or self._plan.as_jupyter:
                shell.keep_result(value, statement.cell)
        except BaseException as error:
            return error
        finally:
            self._running.pop()
            if len(self.importer.refused) > refusals:
                self._observer.refused(statement.number, self.importer.refused[refusals])
        return None

    def _give_stand_ins(self, statement: Compiled, names: Names, error: BaseException) -> bool:
        """Return whether the statement is a refused import, whose names now have stand-ins."""
        if not (statement.kind == Kind.IMPORT and isinstance(error, Refused)):
            return False
        for name in statement.binds:
            if name in self._plan.entry_locations or not hasattr(builtins, name):
                names.setdefault(name, stand_in(error))
        return True

    def _recover(self, statement: Compiled, file: File, names: Names, error: BaseException) -> bool:
        """Deal with a failed statement, and return whether it did its work after all."""
        if self._give_stand_ins(statement, names, error):
            return True
        if statement.lenient:
            names[DEFAULT] = self._default
            if not self._attempt(statement._replace(code=statement.lenient), file, names):
                return True
        return statement.kind == Kind.SPARE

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
        statement.code and statement.code.co_flags & inspect.CO_COROUTINE
        for statement in file.statements
    )


def _is_code(value: object) -> bool:
    return callable(value) or isinstance(value, ModuleType)
