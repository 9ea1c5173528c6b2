"""Runs one generator, in an unconfined process of the judge's own."""

import random
import runpy
import traceback
from typing import Any, TypedDict

import numpy as np


class Reply(TypedDict):
    data: Any
    """What the generator returned."""
    error: str | None
    line: int


def call(file: str, name: str, seed: list[int]) -> Reply:
    random.seed(str(seed))
    np.random.seed(np.random.SeedSequence(seed).generate_state(1))
    try:
        data = runpy.run_path(file)[name](np.random.default_rng(seed))
    except BaseException as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [0, *(f.lineno or 0 for f in frames if f.filename == file)]
        return Reply(data=None, error=f"{type(error).__name__}: {error}", line=lines[-1])
    return Reply(data=data, error=None, line=0)
