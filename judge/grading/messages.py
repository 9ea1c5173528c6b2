"""Tell a student what a step did. Each text continues a sentence that the step begins."""

import signal
from typing import Any

import numpy as np

from judge.grading.compare import Difference, kind_of, shape_of
from judge.grading.show import show
from judge.language import Text
from judge.problem.model import Problem, Step
from judge.sandbox import wire
from judge.sandbox.inside import scratch
from judge.sandbox.run import Raised, Run
from judge.sandbox.watch import MAX_PRINTED_BYTES, Breach, Limits
from judge.submission.program import LOOPS

_SHORT = 24


def exception(error: Raised) -> str:
    return f"{error.types[0]}: {error.text[:300]}" if error.text else error.types[0]


def raised(error: Raised) -> Text:
    if "SystemExit" in error.types:
        return Text("ended the program. Remove the call to exit().")
    if "EOFError" in error.types and "reading a line" in error.text:
        return Text("called input(), but nobody types while a case runs. Remove the call.")
    if "PermissionError" in error.types:
        return Text(
            "raised {error}. Graded code cannot use files, the network or other processes.",
            error=exception(error),
        )
    return Text("raised {error}", error=exception(error))


def refused(library: str, problem: Problem) -> Text:
    return Text(
        'needs "{library}", which this problem does not allow. Use only: {allowed}. '
        "If it is a file of your own, hand in the folder that holds both.",
        library=library[:100],
        allowed=Text(
            "{packages}the standard library", packages="".join(f"{n}, " for n in problem.imports)
        ),
    )


def script_ended(error: Raised) -> Text | None:
    """Return the message for an ending that only a script is blamed for in this way."""
    if "SystemExit" in error.types:
        return Text(
            "ended with the exit status {status}, which means failure", status=error.text[:80]
        )
    if "EOFError" in error.types:
        return Text("asked for more input than the case has")
    return None


def forbidden(name: str) -> Text:
    if name == LOOPS:
        return Text("used a loop or a comprehension, which this question does not allow")
    return Text("used {name}, which this question does not allow", name=name)


def wrong_exception(step: Step, outcome: Any) -> Text:
    wanted = f"{step.raises}({step.message!r})" if step.message else step.raises
    if not isinstance(outcome, Raised):
        return Text("raised nothing, expected {wanted}", wanted=wanted)
    got = f"{outcome.types[0]}({outcome.text[:300]!r})"
    return Text("raised {got}, expected {wanted}", got=got, wanted=wanted)


def wrong_dtype(value: Any, dtype: str) -> Text:
    if isinstance(value, np.ndarray):
        return Text(
            "gave an array of {got}, expected an array of {dtype}", got=value.dtype, dtype=dtype
        )
    kind = value.kind if isinstance(value, wire.Opaque) else type(value).__name__
    return Text(
        "gave {got} of type {kind}, expected an np.ndarray of {dtype}",
        got=show(value, 60),
        kind=kind,
        dtype=dtype,
    )


def wrong_value(got: Any, expected: Any, difference: Difference) -> Text:
    shown = {"got": show(got, 80), "expected": show(expected, 80)}
    if (
        not difference.path
        and kind_of(difference.got) == kind_of(difference.expected) == "sequence"
    ):
        return Text(
            "gave {got} with shape {got_shape}, expected {expected} with shape {shape}",
            got=shown["got"].partition(" (shape")[0],
            expected=shown["expected"].partition(" (shape")[0],
            got_shape=shape_of(got),
            shape=shape_of(expected),
        )
    if not difference.path or max(map(len, shown.values())) <= _SHORT:
        return Text("gave {got}, expected {expected}", **shown)
    return Text(
        "gave {got}, expected {expected}. The first difference is at {index}: {a} instead of {b}",
        index="".join(f"[{key!r}]" for key in difference.path),
        a=show(difference.got, 60),
        b=show(difference.expected, 60),
        **shown,
    )


def wrong_form(got: Any, recorded: Any) -> Text:
    return Text(
        "gave {got}, but the answer must have the same kind and shape as {example}",
        got=show(got, 80),
        example=show(recorded, 80),
    )


def breached(breach: Breach, limits: Limits) -> Text:
    if breach is Breach.MEMORY:
        return Text("needed more than the {limit} MB of memory allowed", limit=limits.memory_mb)
    if breach is Breach.ASLEEP:
        return Text("was still waiting after {seconds} s", seconds=f"{limits.asleep_seconds:g}")
    if breach is Breach.PRINTED:
        return Text(
            "printed more than {limit} MB. Take the prints out of your loops.",
            limit=MAX_PRINTED_BYTES >> 20,
        )
    if breach is Breach.WRITTEN:
        return Text(
            "wrote more than the {limit} MB or {count} files allowed",
            limit=scratch.MAX_BYTES >> 20,
            count=scratch.MAX_FILES,
        )
    if breach is Breach.RETURNED:
        return Text("gave a value that is too large to judge")
    return Text("went over the time limit of {limit} ms", limit=limits.time_ms)


def ended_early(run: Run) -> Text:
    names = {-number.value: number.name for number in signal.Signals}
    if run.exit_code in names:
        return Text("crashed Python ({signal})", signal=names[run.exit_code])
    return Text("ended the program. Remove the call to exit().")
