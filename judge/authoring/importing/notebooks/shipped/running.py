"""Run imported tests as their notebook's own grader did."""

import __future__ as _future

import ast as _ast
import contextlib as _contextlib
import io as _io
import os as _os
import sys as _sys
import types as _types
from typing import Any as _Any

from .comparisons import _LABEL, _explaining, _parsed


def nbgrader_test(code: str) -> None:
    """Run a statement of a test cell. A failed assertion tells the values that it compared."""
    _run(_parsed(code), "exec", _sys._getframe(1).f_globals)


def nbgrader_points(code: str) -> float | str:
    """Run a test cell's last expression, and return the number that it shows, if not below 0."""
    value = _run(_parsed(code), "eval", _sys._getframe(1).f_globals)
    # nbgrader reads the text, so neither `True` nor `np.float64(0.5)` is a number to it.
    for kind in (int, float):
        with _contextlib.suppress(ValueError):
            if (number := kind(repr(value))) >= 0:
                return number
    return "no number"


def otter_doctest(code: str, true_is_1: bool = False) -> str:
    """Run statements as a doctest does, and return what the last one shows."""
    names = _sys._getframe(1).f_globals
    errors, shown = [], ""
    statements = _ast.parse(code).body
    for statement in statements:
        source = _ast.unparse(statement)
        # A doctest goes on after a failure, and a later statement may tidy up.
        try:
            shown = _shown_by(source, names)
        except BaseException as error:
            errors.append(error)
        else:
            if shown and statement is not statements[-1]:
                errors.append(AssertionError(f"{source} shows {shown!r}, expected nothing"))
    if errors:
        raise errors[0]
    if true_is_1:
        return {"True": "1", "False": "0"}.get(shown, shown)
    return shown


def otter_function(code: str) -> None:
    """Define a test function, and call it with the notebook's variables that it names."""
    import inspect

    tree = _parsed(code)
    # It has globals of its own, so a student's variable called `sum` does not reach it.
    own: dict[str, _Any] = {"__name__": "__main__"}
    _run(tree, "exec", own)
    function = own[tree.body[0].name]
    notebook = vars(_sys.modules["__main__"])
    arguments = {name: notebook.get(name) for name in inspect.signature(function).parameters}
    if "env" in arguments:
        arguments["env"] = notebook
    with _explaining():
        function(**arguments)


def put_grading_files(paths: list[str], contents: list[_Any]) -> None:
    """Write the files that only hidden tests get, and let the tests import those that are code."""
    for path, content in zip(paths, contents, strict=True):
        _os.makedirs(_os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as file:
            file.write(content.tobytes())
    modules = {path.removesuffix(".py").split("/")[0] for path in paths if path.endswith(".py")}
    _sys.meta_path.insert(0, _Finder(modules))


class _Finder:
    """Find some modules in the working folder, which is not on a submission's path."""

    def __init__(self, modules: set[str]) -> None:
        self._modules, self._folder = modules, _os.getcwd()

    def find_spec(self, name: str, path: object, target: object = None) -> _Any:
        from importlib.machinery import PathFinder

        if name not in self._modules:
            return None
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, [self._folder])


def _shown_by(code: str, names: dict[str, _Any]) -> str:
    """Return what a statement shows at Python's prompt, as a doctest writes that."""
    output, hook = _io.StringIO(), _sys.displayhook
    _sys.displayhook = _sys.__displayhook__
    try:
        with _contextlib.redirect_stdout(output), _contextlib.redirect_stderr(_io.StringIO()):
            _run(_parsed(code), "single", names)
    finally:
        _sys.displayhook = hook
    if not output.getvalue():
        return ""
    lines = output.getvalue().removesuffix("\n").split("\n")
    for index, line in enumerate(lines):
        if not line.strip():
            lines[index] = "<BLANKLINE>"
    return "\n".join(lines)


def _run(tree: _Any, mode: str, names: dict[str, _Any]) -> _Any:
    """Run a tree in one of the modes of `compile`. As in a notebook, it may use `await`."""
    flags = _ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    if mode == "eval":
        tree = _ast.Expression(tree.body[0].value)
    elif mode == "single":
        # Otter takes the annotations out of a doctest.
        tree, flags = _ast.Interactive(tree.body), _future.annotations.compiler_flag
    code = compile(tree, _LABEL, mode, flags, dont_inherit=True)
    with _explaining():
        value = eval(code, names)
        if _awaits(code):
            import asyncio

            value = asyncio.run(value)
    return value


def _awaits(code: _types.CodeType) -> bool:
    coroutine_flag = 0x80
    return bool(code.co_flags & coroutine_flag)
