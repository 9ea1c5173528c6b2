"""Describe an exception in plain values, for the judge's `Raised`."""

import errno
import re
from collections.abc import Container
from typing import Any

from judge.sandbox.inside.loading.loader import Broken
from judge.sandbox.inside.loading.standins import Refused

_FRAMES_KEPT = 8
_MISSING = re.compile(
    r"(?:name|cannot import name|(?:partially initialized )?module .* has no attribute) '(\w+)'"
    r"|.* has no attribute '(\w+)'"
)


def describe(error: BaseException, own_files: Container[str]) -> dict[str, Any]:
    frames: list[tuple[str, int, str]] = []
    link = error.__traceback__
    while link:
        function = link.tb_frame.f_code
        place = (function.co_filename, link.tb_lineno or 0, function.co_name)
        if function.co_filename in own_files and place not in frames[-_FRAMES_KEPT:]:
            frames.append(place)
        link = link.tb_next
    try:
        text = str(error)[:2000]
    except Exception:
        text = ""
    # A handler may pass a refusal on in its own words. A slip inside the handler is no refusal.
    cause = error.__cause__ or (isinstance(error, ImportError | SystemExit) and error.__context__)
    missing = isinstance(error, NameError | AttributeError | ImportError) and _MISSING.match(text)
    return {
        "types": [kind.__name__ for kind in type(error).__mro__],
        "text": text,
        "frames": frames[-_FRAMES_KEPT:],
        "out_of_memory": isinstance(error, MemoryError)
        or (isinstance(error, OSError) and error.errno == errno.ENOMEM),
        "refused": next((e.name for e in (error, cause) if isinstance(e, Refused)), None),
        "missing": (missing[1] or f".{missing[2]}") if missing else None,
        "broken": error.number if isinstance(error, Broken) else None,
    }
