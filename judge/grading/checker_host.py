"""Runs one checker, in an unconfined process of the judge's own that no submission shares.

There a checker can hang, crash or print without taking the judge or its JSON with it.
"""

import copy
import marshal
import sys
import traceback
from types import ModuleType, SimpleNamespace
from typing import Any, TypedDict


class Crash(TypedDict):
    kind: str
    text: str
    line: int
    trace: str


class Reply(TypedDict):
    answers: dict[str, Any]
    """What the checker returned, for each language that it was asked in."""
    crash: Crash | None


def call(code: bytes, name: str, value: Any, context: dict[str, Any], langs: list[str]) -> Reply:
    compiled = marshal.loads(code)
    module = sys.modules["checkers"] = ModuleType("checkers")
    module.__file__ = compiled.co_filename
    answers = {}
    try:
        exec(compiled, vars(module))
        for lang in langs:
            own = (value, context) if lang == langs[-1] else copy.deepcopy((value, context))
            answers[lang] = getattr(module, name)(own[0], SimpleNamespace(**own[1], lang=lang))
            if not isinstance(answers[lang], str):
                break
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [0, *(f.lineno or 0 for f in frames if f.filename == compiled.co_filename)]
        crash = Crash(
            kind=type(error).__name__,
            text=str(error)[:300],
            line=lines[-1],
            trace=traceback.format_exc()[-5000:],
        )
        return Reply(answers={}, crash=crash)
    return Reply(answers=answers, crash=None)
