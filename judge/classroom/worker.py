"""What runs on a cluster's worker. Its graders stay warm from one hand-in, and run, to the next."""

import atexit
import io
import threading
from pathlib import Path
from typing import NamedTuple

from judge import __version__
from judge.classroom.grade_one import GradedHandIn, class_grader, grade_one
from judge.errors import JudgeError
from judge.grading.evaluator import Evaluator
from judge.language import Text
from judge.problem.bundle import unpacked
from judge.problem.load import read_problem
from judge.submission.handin import HandIn

_MOST_WARM = 4


class Order(NamedTuple):
    version: str
    digest: str
    lang: str
    isolation: str | None
    private: tuple[str, ...]
    """The sender's paths, which a worker has only if it shares the sender's disk."""


_warm: dict[Order, Evaluator] = {}
_lock = threading.Lock()


def grade(order: Order, problem_zip: bytes, hand_in: HandIn) -> GradedHandIn:
    return grade_one(_grader(order, problem_zip), hand_in)


def _grader(order: Order, problem_zip: bytes) -> Evaluator:
    if order.version != __version__:
        raise JudgeError(
            Text(
                "A worker has scratch-judge {theirs}, and this is {ours}. Install the same on all.",
                theirs=__version__,
                ours=order.version,
            )
        )
    with _lock:
        if order not in _warm:
            folder = unpacked(io.BytesIO(problem_zip), "problem")
            private = [folder, *map(Path, order.private)]
            _warm[order] = class_grader(read_problem(folder), order.lang, order.isolation, private)
            atexit.register(_warm[order].sandbox.close)
        _warm[order] = _warm.pop(order)
        if len(_warm) > _MOST_WARM:
            _warm.pop(next(iter(_warm))).sandbox.close()
        return _warm[order]
