"""Give a notebook what it would find under nbgrader."""

import os as _os
import sys as _sys
import types as _types
from typing import Any as _Any


def __getattr__(name: str) -> _Any:
    """Return one of nose's assertions, which are those of unittest under other names."""
    if not name.startswith("assert_") and name not in ("eq_", "ok_", "__all__"):
        raise AttributeError(name)
    import re
    import unittest

    case = unittest.TestCase()
    found = {
        re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", method): getattr(case, method)
        for method in dir(case)
        if re.fullmatch("assert[A-Z][a-zA-Z]+", method)
    }
    found["eq_"] = found["assert_equals"] = case.assertEqual
    found["ok_"] = case.assertTrue
    found["assert_not_equals"] = case.assertNotEqual
    found["assert_almost_equals"] = case.assertAlmostEqual
    if name == "__all__":
        return [*found, *(each for each in globals() if not each.startswith("_"))]
    if name not in found:
        raise AttributeError(name)
    return found[name]


def _stand_in_for_nose() -> None:
    """Let a notebook import nose.tools, which no longer installs."""
    nose, tools = _types.ModuleType("nose"), _sys.modules[__name__]
    vars(nose).update(tools=tools, __path__=[])
    _sys.modules.update({"nose": nose, "nose.tools": tools})


# A student's own Python imports this from a file, and is to be left as it is.
if "__file__" not in globals():
    _stand_in_for_nose()
    _os.environ["NBGRADER_EXECUTION"] = "autograde"
