"""Run a whole suite on the reference, in the sandbox, and tell the importer what it found."""

import inspect
import json
import os
import random
import sys
import time
from typing import Any

import numpy as np
import pytest

from .failures import describe_failure
from .session import (
    Ending,
    OpenSession,
    Settings,
    failure_to_collect,
    gradescope_setting,
    timeout_of,
)


def survey(settings: dict[str, Any]) -> str:
    """Return, as JSON, the fields of the importer's `Survey`."""
    root = os.path.realpath(os.getcwd())
    opened: set[str] = set()

    def note_opening(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            opened.add(os.path.abspath(os.fsdecode(arguments[0])))

    def words(ending: Ending) -> str:
        if ending.outcome == "failed":
            return describe_failure(ending, root)
        return ending.text

    sys.addaudithook(note_opening)
    random.seed(0)
    np.random.seed(0)
    tests = []
    began = time.perf_counter()
    try:
        session = OpenSession(root, Settings(**settings))
        items, uncollected = session.items, session.uncollected
    except Exception as error:
        items, uncollected = [], {".": failure_to_collect(error)}
    collecting_seconds = time.perf_counter() - began
    for item in items:
        function = getattr(item, "obj", None)
        began = time.perf_counter()
        facts = _facts(item, root)
        ending = session.run(item)
        score = getattr(function, "__score__", None)
        if score is not None:
            facts.update(score=float(score), sets_score=True)
        facts["seconds"] = collecting_seconds + time.perf_counter() - began
        tests.append({**facts, "outcome": ending.outcome, "report": words(ending)})
    found = {
        "tests": tests,
        "uncollected": {name: [each.outcome, words(each)] for name, each in uncollected.items()},
        "opened": [_relative(file, root) for file in opened if file.startswith(root + os.sep)],
    }
    return json.dumps(found)


def _facts(item: pytest.Item, root: str) -> dict[str, Any]:
    """Return what is known of a test before it runs."""
    name = getattr(item, "originalname", item.name)
    owner = getattr(item, "cls", None)
    file, definition = str(item.path), [name]
    # A test may be inherited, from a class of another file.
    definer = next((each for each in getattr(owner, "__mro__", ()) if name in vars(each)), None)
    if definer:
        file = getattr(sys.modules.get(definer.__module__), "__file__", None) or file
        definition = [*definer.__qualname__.split("."), name]
    function: Any = getattr(item, "obj", None)
    weight = gradescope_setting(item, "weight")
    if weight is not None:
        weight = float(weight)
    visibility = gradescope_setting(item, "visibility") or getattr(owner, "__visibility__", None)
    return {
        "id": item.nodeid,
        "file": _relative(file, root),
        "definition": definition,
        "weight": weight,
        "score": None,
        "visibility": visibility and str(visibility),
        "sets_score": bool(function) and "set_score" in inspect.signature(function).parameters,
        "is_leaderboard": bool(gradescope_setting(item, "leaderboard_column")),
        "is_labelled": any(gradescope_setting(item, each) for each in ("number", "tags")),
        "marks": sorted({mark.name for mark in item.iter_markers()}),
        "timeout": timeout_of(item),
    }


def _relative(file: str, root: str) -> str:
    return file.removeprefix(root + os.sep).replace(os.sep, "/")
