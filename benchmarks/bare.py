"""A class's cases with no judge around them: no sandbox, no limits and no comparison."""

import contextlib
import copy
import io
import multiprocessing
import time
import warnings
from pathlib import Path
from types import CodeType

import numpy as np

from judge.problem import load_problem

_cases: list[tuple[dict[str, object], list[CodeType]]] = []


def _run(source: bytes) -> None:
    warnings.simplefilter("ignore")
    code = compile(source, "a.py", "exec")
    for data, steps in _cases:
        exec(code, module := {"__name__": "builtins"})
        names = {**module, "np": np, **copy.deepcopy(data)}
        for step in steps:
            with contextlib.suppress(Exception):
                exec(step, names)


def bare_seconds(sources: list[bytes], problem: str | Path, cores: int) -> float:
    """Return the time for one warm process on each core, with the module run afresh for a case."""
    _cases[:] = [
        (case.data, [compile(step.run, "<step>", "exec") for step in case.steps])
        for case in load_problem(problem).cases
    ]
    with (
        contextlib.redirect_stdout(None),
        contextlib.redirect_stderr(io.StringIO()),
        multiprocessing.get_context("fork").Pool(cores) as pool,
    ):
        start = time.perf_counter()
        pool.map(_run, sources, chunksize=1)
        return time.perf_counter() - start
