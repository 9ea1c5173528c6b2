"""Parse a hand-in to a `Program` in a child, where source that exhausts the parser does no harm."""

import json

import msgspec

from judge.errors import JudgeError
from judge.language import Text
from judge.problem.model import Problem
from judge.sandbox.watch import Limits
from judge.sandbox.worker import Worker
from judge.submission.handin import HandIn
from judge.submission.program import TOO_COMPLEX, Program, Unloadable

PARSING_LIMITS = Limits(time_ms=20_000, memory_mb=512)


def parse_hand_in(hand_in: HandIn, problem: Problem, worker: Worker) -> Program:
    if hand_in.refusal:
        raise Unloadable(hand_in.refusal)
    arguments = (hand_in.files, problem.entries, hand_in.main)
    function = "judge.submission.prepare:prepare"
    run = worker.call(function, arguments, PARSING_LIMITS, leaves_traces=False)
    if not run.finished:
        if run.breach or run.exit_code < 0:
            raise Unloadable(TOO_COMPLEX)
        raise reading_failed(run.fault or run.prints.strip())
    code, rest = run.returned
    return msgspec.convert(json.loads(rest), Program)._replace(code=code)


def reading_failed(cause: str) -> JudgeError:
    from judge.log import logger

    logger.error("The judge could not read a submission:\n%s", cause)
    cause = cause.rpartition("\n")[2]
    return JudgeError(Text("The judge could not read the submission: {cause}", cause=cause))
