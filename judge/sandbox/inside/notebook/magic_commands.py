"""Do what IPython's magics do to a notebook's names, files and settings.

A magic that is not here only shows something or calls the system's shell, and so does nothing.
"""

import contextlib
import os
import re
import sys
import textwrap
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from judge.loading.magics import options_of, without_magics, words_of
from judge.sandbox.inside import scratch

if TYPE_CHECKING:
    from judge.sandbox.inside.notebook.shell import Shell

Names = dict[str, Any]

MOST_TIMED_CALLS = 100

_VARIABLE = re.compile(r"\$\$|\{\{|\}\}|\$([\w.]+)|\{([^{}]+)\}")


class UsageError(Exception):
    """Signals a magic that does not exist, or is used wrongly."""


class ShellOutput(list[str]):
    """Stands for the lines that a shell command prints. There are none."""

    s = n = spstr = nlstr = ""

    def grep(self, *arguments: object, **options: object) -> "ShellOutput":
        return self

    fields = get_list = grep
    l = list = p = paths = property(grep)  # noqa: E741


class Timing:
    """Holds the result of `%timeit -o`."""

    def __init__(self, loops: int, all_runs: list[float]) -> None:
        self.loops = loops
        self.repeat = len(all_runs)
        self.all_runs = all_runs
        self.timings = [seconds / loops for seconds in all_runs]
        self.best, self.worst = min(self.timings), max(self.timings)
        self.average, self.stdev = float(np.mean(self.timings)), float(np.std(self.timings))
        self.compile_time = 0.0


def expanded(line: str, names: Names) -> str:
    """Return the line with the values of `$name` and `{expression}`, if all of them have one."""

    def value(found: re.Match[str]) -> str:
        code = found[1] or found[2]
        if code:
            return str(eval(code, names))
        return found[0][0]  # A doubled sign stands for itself.

    try:
        return _VARIABLE.sub(value, line)
    except Exception:
        return line


def time_calls(shell: "Shell", function: Callable[[], object], options: str) -> Timing | None:
    """Call the function as often as the options say if that is seldom, and otherwise once."""
    given = dict(re.findall(r"-[tcqo]*([nrv]) *(\w+)", options))
    loops = int(given.get("n", 0))
    repeat = int(given.get("r", 7))
    if 0 < loops * repeat <= MOST_TIMED_CALLS:
        runs = [_seconds_of(function, loops) for _ in range(repeat)]
    else:
        loops = loops or 1
        runs = [_seconds_of(function, 1) * loops] * max(repeat, 1)
    timing = Timing(loops, runs)
    if "v" in given:
        shell.user_ns[given["v"]] = timing
    if re.search(r"-[tcq]*o", options):
        return timing
    return None


def _seconds_of(function: Callable[[], object], calls: int) -> float:
    began = time.perf_counter()
    for _ in range(calls):
        function()
    return time.perf_counter() - began


def _timeit(shell: "Shell", names: Names, line: str, cell: str | None = None) -> Timing | None:
    options, code = options_of("timeit", line)
    setup = ""
    if cell is not None:
        # In `%%timeit`, the rest of the first line is the setup.
        setup, code = code, cell
    # In a generator, the code sees what the setup has set, and keeps no name afterwards.
    loop = textwrap.indent(f"{without_magics(code)}\nyield", "    ")
    body = textwrap.indent(f"{without_magics(setup)}\nyield\nwhile True:\n{loop}", "    ")
    made: Names = {}
    exec(f"def timed():\n{body}", names, made)
    calls = made["timed"]()
    next(calls)  # This runs the setup.
    return time_calls(shell, calls.__next__, options)


def _time(shell: "Shell", names: Names, line: str, cell: str = "") -> object:
    options, code = options_of("time", line)
    try:
        return shell.run_code(cell or code, names)
    except Exception:
        if not options:
            raise
        return None


def _prun(shell: "Shell", names: Names, line: str, cell: str = "") -> None:
    shell.run_code(f"{options_of('prun', line)[1]}\n{cell}", names)


def _capture(shell: "Shell", line: str, cell: str) -> None:
    captured = shell.begin_capture(line)
    shell.run_cell(cell)
    shell.end_cell()
    for name in filter(str.isidentifier, words_of(line)):
        shell.user_ns[name] = captured


def _run(shell: "Shell", line: str) -> None:
    """Run a file. A script gets names of its own, which the notebook takes over afterwards."""
    options, rest = options_of("run", line)
    words = words_of(rest)
    if not words:
        return
    is_shared = "i" in options or words[0].endswith((".ipynb", ".ipy"))
    names = shell.user_ns
    if not is_shared:
        names = {name: names.get(name) for name in ("__name__", "get_ipython", "display")}
        names["__file__"] = words[0]
    arguments, sys.argv = sys.argv, words
    try:
        if not (shell.run_script and shell.run_script(shell, words[0], names)):
            _run_saved_file(shell, words[0], names)
    finally:
        sys.argv = arguments
    if not is_shared:
        shell.user_ns.update((name, names[name]) for name in names if not name.startswith("__"))


def _run_saved_file(shell: "Shell", path: str, names: Names) -> None:
    if not path.endswith(".py"):
        path += ".py"
    with open(path, encoding="utf-8") as file:
        text = file.read()
    # IPython shows a script's exception, and goes on with the cell.
    with contextlib.suppress(Exception, SystemExit):
        shell.run_code(text, names)


def _in_scratch(path: str) -> bool:
    folder = scratch.working_folder()
    return folder is not None and (os.path.abspath(path) + os.sep).startswith(folder + os.sep)


def _writefile(shell: "Shell", line: str, cell: str) -> None:
    words = words_of(line)
    paths = [word for word in words if word not in ("-a", "--append")]
    if len(paths) != 1:
        raise UsageError("%%writefile takes the name of one file.")
    if _in_scratch(paths[0]):
        # The `!mkdir` above it has run nothing.
        os.makedirs(os.path.dirname(paths[0]) or ".", exist_ok=True)
        mode = "w" if paths == words else "a"
        with open(paths[0], mode, encoding="utf-8") as file:
            file.write(cell)


def _cd(shell: "Shell", line: str) -> None:
    """Change the directory. Folders of the student's own computer, such as `..`, are not there."""
    path = " ".join(word for word in words_of(line) if word != "-q")
    if path == "-":
        if not shell.directories:
            return
        path = shell.directories[-1]
    if os.path.isdir(path) and _in_scratch(path):
        shell.directories.append(os.getcwd())
        os.chdir(path)


def _popd(shell: "Shell", line: str) -> None:
    if shell.directories:
        os.chdir(shell.directories.pop())


def _env(shell: "Shell", line: str) -> object:
    line = line.strip()
    if not line:
        return dict(os.environ)
    name, separator, value = line.partition("=" if "=" in line else " ")
    if separator:
        os.environ[name.strip()] = value.strip()
        return None
    if name not in os.environ:
        raise UsageError(f"Environment does not have key: {name}")
    return os.environ[name]


def _who_ls(shell: "Shell", line: str = "") -> list[str]:
    """Return the names that the notebook has set, of the types in the line if it has any."""
    types = line.split()
    return sorted(
        name
        for name, value in shell.user_ns.items()
        if not name.startswith("_") and value is not shell.given.get(name, shell)
        if not types or type(value).__name__ in types
    )


def _reset(shell: "Shell", line: str) -> None:
    names = shell.user_ns
    targets = [word for word in line.split() if not word.startswith("-")]
    if "array" in targets:
        for name in _who_ls(shell, "ndarray"):
            del names[name]
    if not targets:
        for name in [name for name in names if not (name[:2] == name[-2:] == "__")]:
            del names[name]
        shell.give_names()
    if not targets or "out" in targets:
        shell.forget_results()


def _reset_selective(shell: "Shell", line: str) -> None:
    pattern = line.strip().removeprefix("-f").strip()
    if not pattern:
        return
    for name in _who_ls(shell):
        if re.search(pattern, name):
            del shell.user_ns[name]


def _xdel(shell: "Shell", line: str) -> None:
    """Delete a name, and without an option, every other name of the same object."""
    names = shell.user_ns
    *options, wanted = line.split() or [""]
    if wanted not in names:
        return
    value = names.pop(wanted)
    if options:
        return
    for name in _who_ls(shell):
        if names[name] is value:
            del names[name]


def _precision(shell: "Shell", line: str) -> str:
    line = line.strip()
    if line.isdigit():
        np.set_printoptions(precision=int(line))
        return f"%.{line}f"
    if not line:
        np.set_printoptions(precision=8)
    return line or "%r"


def _load_ext(shell: "Shell", line: str) -> None:
    shell.has_extensions = True


def _pylab(shell: "Shell", line: str) -> None:
    for statement in without_magics(f"%pylab {line}").split("; "):
        with contextlib.suppress(ImportError):
            exec(statement, shell.user_ns)


def _getoutput(shell: "Shell", line: str, cell: str = "") -> ShellOutput:
    return ShellOutput()


RUNNING_CODE: dict[str, Callable[..., object]] = {"time": _time, "timeit": _timeit, "prun": _prun}
"""These get their caller's names, and `$name` and `{name}` in their line are not replaced."""
COMMANDS: dict[str, Callable[..., object]] = {
    "!": _getoutput,
    "capture": _capture,
    "cd": _cd,
    "env": _env,
    "file": _writefile,
    "load_ext": _load_ext,
    "popd": _popd,
    "precision": _precision,
    "pushd": _cd,
    "pwd": lambda shell, line: os.getcwd(),
    "pylab": _pylab,
    "reload_ext": _load_ext,
    "reset": _reset,
    "reset_selective": _reset_selective,
    "run": _run,
    "set_env": _env,
    "sx": _getoutput,
    "system": _getoutput,
    "who_ls": _who_ls,
    "writefile": _writefile,
    "xdel": _xdel,
}
