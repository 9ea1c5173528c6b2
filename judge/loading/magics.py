"""Translate IPython's syntax into Python, with the same line numbers.

A magic that only runs Python, such as `%time`, becomes that Python, so that its names show. One
that does nothing here becomes `pass`. Any other becomes a call of `get_ipython()`, as in IPython.
"""

import ast
import re
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.loading.lines import Line, lines_of, parsed, unindented, without_prompts

IDLE_LINE_MAGICS = frozenset(
    """
    aimport alias alias_magic autoawait autocall automagic autoreload autosave bookmark cat clear
    code_wrap colors conda config connect_info cp debug dhist dirs doctest_mode ed edit gui hist
    history killbgscripts ldir less lf lk ll load loadpy logoff logon logstart logstate logstop ls
    lsmagic lx macro magic mamba man matplotlib micromamba mkdir more mv notebook page pastebin pdb
    pdef pdoc pfile pinfo pinfo2 pip pprint psearch psource pycat qtconsole quickref recall rehashx
    rep rerun rm rmdir save sc store subshell tb unalias unload_ext uv who whos xmode
    """.split()  # noqa: SIM905
)
"""These only show something, set up the session or call the system's shell, so they do nothing."""
IDLE_CELL_MAGICS = frozenset(
    """
    HTML SVG bash cmd code_wrap debug html javascript js latex markdown perl pypy python python2
    python3 ruby script sh shell svg
    """.split()  # noqa: SIM905
)
LINE_MAGICS = IDLE_LINE_MAGICS.union(
    """
    cd env load_ext popd precision prun pushd pwd pylab reload_ext reset reset_selective run set_env
    sx system time timeit who_ls xdel
    """.split()  # noqa: SIM905
)
CELL_MAGICS = IDLE_CELL_MAGICS.union(
    ("!", "capture", "file", "prun", "sx", "system", "time", "timeit", "writefile")
)
TIMERS = ("time", "prun")
"""The magics that run their code once, as if they were not there."""

_OPTIONS = {
    "time": r"--no-raise-error\b",
    "prun": r"-[lsTD] *\S+|-[rq]+\b",
    "timeit": r"-[tcqo]*[nrp] *\d+|-[tcqo]*v +\w+|-[tcqo]+\b",
    "run": r"-[Nbm] *\d+|-\w+",
    "pylab": r"--no-import-all\b",
}
_PYLAB = "import numpy, matplotlib, numpy as np; from matplotlib import pylab, mlab, pyplot, "
_PYLAB += "pyplot as plt; figsize = lambda *size: plt.rc('figure', figsize=size)"
# matplotlib.pylab has numpy's parts too, but a problem may not allow it.
_PYLAB_STARS = ("numpy.fft", "numpy.random", "numpy.linalg", "matplotlib.pylab", "numpy")
_CELL_MAGIC = re.compile(r"((?:[ \t]*(?:#.*)?\n)*)[ \t]*%%(\w+|!)(?![\w?])(.*)\n?")
_PLAINLY_A_MAGIC = re.compile(r"%+[a-zA-Z]|!|\?+[\w.]+$")


class CellMagic(NamedTuple):
    """Hold a cell that begins with `%%name line`."""

    above: str
    """The blank lines and comments before it."""
    name: str
    line: str
    body: str

    @property
    def call(self) -> str:
        """Return the Python that has the shell run this cell."""
        return f"get_ipython().run_cell_magic({self.name!r}, {self.line!r}, {self.body!r})"


def cell_magic_of(cell: str) -> CellMagic | None:
    """Return the parts of a cell that begins with `%%`, or None for any other."""
    found = _CELL_MAGIC.match(cell)
    if not found:
        return None
    body = cell[found.end() :]
    if body and not body.endswith("\n"):
        body += "\n"
    return CellMagic(found[1], found[2], found[3].strip(), body)


def without_magics(cell: str) -> str:
    """Return a cell as Python, which may call `get_ipython()`."""
    cell = unindented(without_prompts(cell))
    magic = cell_magic_of(cell)
    if magic is None:
        return translated(cell)
    if magic.name in TIMERS:
        return f"{magic.above}\n{without_magics(magic.body)}"
    return magic.above + magic.call + "\n" * (magic.body.count("\n") + 1)


def translated(text: str) -> str:
    """Return the text with each line that is for IPython as Python."""
    return "".join(_in_place_of(line, _python_for(line)) for line in lines_of(text))


def with_magics_set_aside(text: str) -> str:
    """Return the text as Python that needs no shell. Any other syntax error stays."""
    parts = []
    for line in lines_of(text):
        python = None
        if _PLAINLY_A_MAGIC.match(line.command):
            python = _python_for(line)
        if python and ("get_ipython()" in python or line.command.startswith("%pylab")):
            indent = re.split(r"\S", line.text, maxsplit=1)[0]
            python = f"{indent}pass"
        parts.append(_in_place_of(line, python))
    return "".join(parts)


def _in_place_of(line: Line, python: str | None) -> str:
    """Return the Python, padded to as many lines as it replaces. With None, the line stays."""
    if python is None:
        return line.text
    return python + "\n" * (line.text.count("\n") - python.count("\n"))


def _python_for(line: Line) -> str | None:
    """Return the Python that a line stands for, or None if it is to stay as it is."""
    start = line.start
    command = line.command or _exported_magic(line)
    if not command:
        return None
    escape, rest = command[0], command[1:]
    name, _, arguments = rest.partition(" ")
    if escape == "!" and (start.strip() or rest.startswith("!")):
        return f"{start}get_ipython().getoutput({rest.removeprefix('!')!r})"
    if not start.strip() and _is_idle(command):
        return f"{start}pass"
    if escape == "%":
        call = f"{start}get_ipython().run_line_magic({name!r}, {arguments!r})"
        return _inlined(start, name, arguments) or call
    if not name:
        return None
    # These three call a function: `/f a b`, `,f a b` and `;f a b`.
    if escape == "/":
        return f"{start}{name}({', '.join(arguments.split())})"
    if escape == ",":
        return f"{start}{name}({', '.join(map(repr, arguments.split()))})"
    return f"{start}{name}({arguments!r})"


def _is_idle(command: str) -> bool:
    """Return whether a command gives the code nothing, so that `pass` can stand for it."""
    name, _, arguments = command[1:].partition(" ")
    if not command.startswith("%"):
        return command.startswith(("!", "?"))
    # A `%%` here shows that cells were pasted together, and nothing shows where that one ended.
    if name.startswith("%") or name.endswith("?"):
        return True
    return name in IDLE_LINE_MAGICS or (name.endswith("load_ext") and "autoreload" in arguments)


def _exported_magic(line: Line) -> str:
    """Return the magic that Jupyter's export has turned into this line, if any."""
    if line.text.startswith("get_ipython().", len(line.start)):
        match parsed(line.text[len(line.start) :]):
            case [ast.Expr(ast.Call(ast.Attribute(_, "run_line_magic" | "magic"), values, []))]:
                words = [getattr(each, "value", None) for each in values]
                if all(isinstance(word, str) and "\n" not in word for word in words):
                    return "%" + " ".join(map(str, words)).removeprefix("%")
    return ""


def _inlined(start: str, name: str, arguments: str) -> str | None:
    """Return the plain Python for a magic that runs Python, if there is any."""
    if name == "pylab" and not start:
        # Its one option is `--no-import-all`.
        if options_of(name, arguments)[0]:
            return _PYLAB
        return "; ".join([_PYLAB, *(f"from {module} import *" for module in _PYLAB_STARS)])
    if name not in (*TIMERS, "timeit"):
        return None
    options, code = options_of(name, arguments)
    code = translated(code)
    body = parsed(code)
    if not body or "--no-raise-error" in options:
        return None
    if name == "timeit":
        *before, last = body
        if before or not isinstance(last, ast.Expr):
            return None
        return f"{start}get_ipython().timeit(lambda: ({ast.unparse(last.value)}), {options!r})"
    if not start.strip():
        return start + code
    return _assignment(start, body, gives_value=name == "time" and not code.endswith(";"))


def _assignment(start: str, body: list[ast.stmt], gives_value: bool) -> str | None:
    """Return Python for `x = %time body` with the same count of lines, if there is any."""
    *before, last = body
    value = "None"
    if gives_value and isinstance(last, ast.Expr):
        value = ast.unparse(last.value)
    else:
        before.append(last)
    target = start.lstrip()
    python = "; ".join([*map(ast.unparse, before), f"{target}({value})"])
    # A block, such as a loop, cannot share a line with the assignment.
    if python.count("\n") > target.count("\n") or parsed(python) is None:
        return None
    return start.removesuffix(target) + python


def options_of(magic: str, line: str) -> tuple[str, str]:
    """Split a magic's line into its options, and the rest."""
    found = re.match(rf"\s*(?:(?:{_OPTIONS[magic]})\s*)*", line)
    end = found.end() if found else 0
    return line[:end].strip(), line[end:]


def words_of(line: str) -> list[str]:
    """Split a magic's line at spaces. Quotes keep a word together, and a backslash stays."""
    return ["".join(parts) for parts in re.findall(r""""([^"]*)"|'([^']*)'|(\S+)""", line)]


def automagic_of(cell: str) -> str | None:
    """Return the magic that a cell of one line begins with, though it has no `%`."""
    found = re.fullmatch(r"(\w+)(?: +[^\s=,].*)?", cell.strip())
    if found and found[1] in LINE_MAGICS:
        return found[1]
    return None


def script_among(paths: Iterable[str], wanted: str) -> str | None:
    """Return the submitted file that `%run` means. Its folders may differ from the student's."""
    target = PurePosixPath(wanted.replace("\\", "/"))
    names = (target.name, f"{target.name}.py", f"{target.name}.ipynb")
    found = [path for path in paths if PurePosixPath(path).name in names]

    def distance(path: str) -> tuple[bool, int]:
        return PurePosixPath(path).parent.name != target.parent.name, len(path)

    return min(found, key=distance, default=None)
