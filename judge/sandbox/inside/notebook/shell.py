"""Stand for the IPython shell of a notebook: what `get_ipython()` gives, and the names it keeps."""

import ast
import contextlib
import inspect
import io
import sys
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, SimpleNamespace
from typing import Any

from judge.loading.magics import CELL_MAGICS, LINE_MAGICS, without_magics
from judge.sandbox.inside.loading.standins import Inert, display
from judge.sandbox.inside.notebook import magic_commands
from judge.sandbox.inside.notebook.magic_commands import Names, ShellOutput, Timing, UsageError

_RECENT = ("_", "__", "___")
_LOOP_STARTERS = frozenset({"run", "run_until_complete", "run_forever"})

ScriptRunner = Callable[["Shell", str, Names], bool]
"""Runs a submitted file among these names, and returns whether there is such a file."""


class Captured:
    """Holds what a cell under `%%capture` has printed."""

    def __init__(self) -> None:
        self.streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}
        self.outputs: list[object] = []

    @property
    def stdout(self) -> str:
        return self.streams["stdout"].getvalue()

    @property
    def stderr(self) -> str:
        return self.streams["stderr"].getvalue()

    def show(self) -> None:
        sys.stdout.write(self.stdout)
        sys.stderr.write(self.stderr)

    __call__ = show

    def __str__(self) -> str:
        return self.stdout


class ZMQInteractiveShell:
    """Has the name of Jupyter's class, since code asks for that to learn where it runs."""

    def __init__(self, names: Names, run_script: ScriptRunner | None = None) -> None:
        self.user_ns = self.user_global_ns = names
        self.run_script = run_script
        self.execution_count = 0
        self.config = Settings(IPKernelApp=Settings())
        self.own_magics: dict[tuple[str, str], Callable[..., object]] = {}
        self.has_extensions = False
        """Whether the notebook loads an extension, which may bring any magic."""
        self.given: Names = {}
        """The names that the shell has put among the notebook's, with their values."""
        self.directories: list[str] = []
        """Those that `%cd` has left."""
        self._inputs = [""]
        self._outputs: dict[int, object] = {}
        self._recent: list[object] = [""] * len(_RECENT)
        self._capturing = contextlib.ExitStack()
        self._loop: Any = None
        self.give_names()

    def __getattr__(self, name: str) -> Inert:
        """Give what does nothing for the rest of the shell, such as `events` and `kernel`."""
        if name.startswith("_"):
            raise AttributeError(name)
        return Inert()

    def give_names(self) -> None:
        """Give the notebook the names that it has in IPython, unless it has set them itself."""
        self.given |= {"get_ipython": lambda: self, "display": display, "__IPYTHON__": True}
        self.given |= dict.fromkeys(("In", "_ih"), self._inputs)
        self.given |= dict.fromkeys(("Out", "_oh"), self._outputs)
        self.given |= dict.fromkeys(_RECENT, "") | {"_exit_code": 0}
        for name, value in self.given.items():
            self.user_ns.setdefault(name, value)

    def take_back(self, names: Iterable[str]) -> None:
        """Remove those of these names that only the shell has set, so that none is graded."""
        for name in self.given.keys() & set(names):
            if self.user_ns.get(name) is self.given[name]:
                del self.user_ns[name]

    def ignore_exit(self) -> None:
        """Let `exit()` return, as in Jupyter, where it only asks the kernel to stop later."""
        self._give(dict.fromkeys(("exit", "quit"), Inert()))

    def _give(self, names: Names) -> None:
        self.given |= names
        self.user_ns.update(names)

    def begin_cell(self, count: int, text: str) -> None:
        """Record the cell's text in `In`, and the three before it in `_i` and its like."""
        self.execution_count = count
        self._inputs += [""] * (count + 1 - len(self._inputs))
        self._inputs[count] = text.rstrip("\n")
        earlier = [*reversed(self._inputs[max(count - 3, 0) : count]), "", ""]
        self._give(dict(zip(("_i", "_ii", "_iii"), earlier, strict=False)))

    def end_cell(self) -> None:
        self._capturing.close()

    def keep_result(self, value: object, count: int) -> None:
        """Put the value that ended a cell in `_`, `Out` and their like."""
        if value is None or value is self._outputs:
            return
        self._recent = [value, *self._recent[:-1]]
        # IPython leaves all three alone once the notebook has set one of them itself.
        if all(self.user_ns.get(name, self.given[name]) is self.given[name] for name in _RECENT):
            self._give(dict(zip(_RECENT, self._recent, strict=True)))
        self.user_ns[f"_{count}"] = self._outputs[count] = value

    def forget_results(self) -> None:
        for count in self._outputs:
            self.user_ns.pop(f"_{count}", None)
        self._outputs.clear()
        self._recent = [""] * len(_RECENT)
        self._give(dict.fromkeys(_RECENT, ""))

    def begin_capture(self, options: str) -> Captured:
        """Capture what is printed until the cell ends."""
        captured = Captured()
        if "--no-stdout" not in options:
            self._capturing.enter_context(contextlib.redirect_stdout(captured.streams["stdout"]))
        if "--no-stderr" not in options:
            self._capturing.enter_context(contextlib.redirect_stderr(captured.streams["stderr"]))
        return captured

    def evaluate(self, code: CodeType, names: Names, may_await: bool = False) -> object:
        """Run a compiled statement. `may_await` tells that its notebook has a top-level `await`."""
        if code.co_flags & inspect.CO_COROUTINE:
            return self._event_loop().run_until_complete(eval(code, names))
        if may_await and _LOOP_STARTERS.isdisjoint(code.co_names):
            with self._loop_as_running():
                return eval(code, names)
        return eval(code, names)

    def _event_loop(self) -> Any:
        import asyncio

        if self._loop is None or self._loop.is_closed():
            self._loop = asyncio.new_event_loop()
        asyncio.set_event_loop(self._loop)
        return self._loop

    @contextlib.contextmanager
    def _loop_as_running(self) -> Iterator[None]:
        """Let plain code create tasks. In a task of its own, numpy's settings would not last."""
        import asyncio

        before = asyncio._get_running_loop()
        asyncio._set_running_loop(self._event_loop())
        try:
            yield
        finally:
            asyncio._set_running_loop(before)

    def run_code(self, cell: str, names: Names | None = None) -> object:
        """Run a cell's text, and return the value of the expression that ends it, if one does."""
        if names is None:
            names = self.user_ns
        value = None
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        for node in ast.parse(without_magics(cell), "<string>").body:
            if isinstance(node, ast.Expr):
                code = compile(ast.Expression(node.value), "<string>", "eval", flags)
            else:
                code = compile(ast.Module([node], []), "<string>", "exec", flags)
            value = self.evaluate(code, names)
        return value

    # The rest is IPython's own interface, but for `timeit`.

    def run_cell(self, raw_cell: str, *settings: object, **options: object) -> SimpleNamespace:
        try:
            value = self.run_code(raw_cell)
        except Exception as error:
            return SimpleNamespace(success=False, result=None, error_in_exec=error)
        return SimpleNamespace(success=True, result=value, error_in_exec=None)

    ex = ev = run_code

    def push(self, variables: Names) -> None:
        self.user_ns.update(variables)

    def system(self, command: str) -> None:
        pass

    def getoutput(self, command: str, split: bool = True) -> ShellOutput:
        return ShellOutput()

    def timeit(self, function: Callable[[], object], options: str) -> Timing | None:
        return magic_commands.time_calls(self, function, options)

    def register_magic_function(
        self, func: Callable[..., object], magic_kind: str = "line", magic_name: str | None = None
    ) -> None:
        for kind in magic_kind.split("_"):
            self.own_magics[kind, magic_name or func.__name__] = func

    def register_magics(self, *classes: object) -> None:
        self.has_extensions = True

    def magic(self, line: str) -> object:
        name, _, line = line.removeprefix("%").partition(" ")
        return self._run_magic("line", name, line)

    def run_line_magic(self, magic_name: str, line: str) -> object:
        return self._run_magic("line", magic_name, line)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> object:
        return self._run_magic("cell", magic_name, line, cell)

    def _run_magic(self, kind: str, name: str, line: str, *cell: str) -> object:
        """Run a magic among its caller's names. `cell` holds a cell magic's body."""
        # The frame between is that of the public method.
        caller = sys._getframe(2)
        names = caller.f_globals
        if caller.f_locals is not names:
            names = self.user_ns | dict(caller.f_locals)
        if run := magic_commands.RUNNING_CODE.get(name):
            if cell:
                names = self.user_ns
            return run(self, names, line, *cell)
        line = magic_commands.expanded(line, names)
        if own := self.own_magics.get((kind, name)):
            return own(line, *cell)
        known = CELL_MAGICS if cell else LINE_MAGICS
        if name not in known:
            if self.has_extensions:
                return None
            escape = "%%" if cell else "%"
            raise UsageError(f"{kind.title()} magic function `{escape}{name}` not found.")
        if command := magic_commands.COMMANDS.get(name):
            return command(self, line, *cell)
        return None


Shell = ZMQInteractiveShell


class Settings(dict[str, Any]):
    """Takes any setting, as the shell's `config` does."""

    def __missing__(self, name: str) -> "Settings":
        return Settings()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]
