"""Does for imported tests what their notebook's own grader did."""

# The steps see every name of this module, and none may hide one of the student's.
import ast as _ast
import contextlib as _contextlib
import io as _io
import random as _random
import sys as _sys
import unittest as _unittest

import numpy as _numpy

_asserts = _unittest.TestCase()


def shown_by(code: str, names: dict[str, object]) -> str:
    """Return what the code prints, and the value of its last expression, as a notebook shows it."""
    *earlier, last = _ast.parse(code).body
    with _contextlib.redirect_stdout(_io.StringIO()) as output:
        exec(compile(_ast.Module(earlier, []), "<test>", "exec"), names)
        if not isinstance(last, _ast.Expr):
            exec(compile(_ast.Module([last], []), "<test>", "exec"), names)
        elif (value := eval(_ast.unparse(last), names)) is not None:
            print(repr(value))
    return " ".join(output.getvalue().split())


def run_in_notebook(code: str) -> None:
    """Run code that replaces or deletes names that the notebook's functions use, and undo that."""
    names = vars(_sys.modules["__main__"])
    before = dict(names)
    names.update({name: x for name, x in globals().items() if not name.startswith("_")})
    try:
        exec(code, names)
    finally:
        names.clear()
        names.update(before)


def seed_cell(seed: int) -> None:
    """Seed the global generators of Python and numpy."""
    _random.seed(seed)
    _numpy.random.seed(seed)
