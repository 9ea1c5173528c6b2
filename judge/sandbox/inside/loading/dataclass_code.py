"""Compile the methods of a submission's dataclasses once, and not again for each case.

Each case loads the submission afresh. `dataclasses` writes every method as text and runs it with
`exec`, and compiling those texts takes longer than most cases do.
"""

import dataclasses
import functools
from types import CodeType
from typing import Any


@functools.lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType:
    return compile(text, "<string>", "exec", dont_inherit=True)


def _exec(text: str, *namespaces: Any) -> None:
    exec(_compiled(text), *namespaces)


def install() -> None:
    """Give `dataclasses` a global named `exec`, which it finds ahead of the built-in one."""
    vars(dataclasses)["exec"] = _exec
