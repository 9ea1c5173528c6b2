"""Runs one checker, in an unconfined process of the judge's own that no submission shares.

There a checker can hang, crash or print without taking the judge or its JSON with it.
"""

import copy
import traceback
from types import SimpleNamespace
from typing import Any, TypedDict

from judge.checkers.module_host import Compiled, ProblemModules


class Crash(TypedDict):
    kind: str
    text: str
    file: str
    line: int
    trace: str


class Reply(TypedDict):
    answers: dict[str, Any]
    """What the checker returned, for each language that it was asked in."""
    crash: Crash | None


def call(code: Compiled, name: str, value: Any, context: dict[str, Any], langs: list[str]) -> Reply:
    modules, answers = ProblemModules(code), {}
    try:
        with modules.imported("checkers") as checkers:
            for lang in langs:
                own = (value, context) if lang == langs[-1] else copy.deepcopy((value, context))
                answers[lang] = getattr(checkers, name)(
                    own[0], SimpleNamespace(**own[1], lang=lang)
                )
                if not isinstance(answers[lang], str | tuple):
                    break
    except BaseException as error:
        file, line = modules.place_of(error, "checkers")
        crash = Crash(
            kind=type(error).__name__,
            text=str(error)[:300],
            file=file,
            line=line,
            trace=traceback.format_exc()[-5000:],
        )
        return Reply(answers={}, crash=crash)
    return Reply(answers=answers, crash=None)
