"""Tell a student what a step did. Each text continues a sentence that the step begins."""

import signal
from typing import Any

import numpy as np

from judge.checkers.compare import Difference, kind_of, shape_of
from judge.checkers.compare_tables import Mismatch, Part
from judge.checkers.show import show
from judge.language import Text, joined
from judge.loading.program import LOOPS
from judge.problem.model import Problem, Step
from judge.sandbox import wire
from judge.sandbox.inside import scratch
from judge.sandbox.run import Raised, Run
from judge.sandbox.watch import MAX_PRINTED_BYTES, Breach, Limits
from judge.tables import Table

_SHORT = 24
_DTYPES = {"integer": Text("integer"), "float": Text("float"), "bool": Text("bool")}
# Python words its exceptions in English, so a translation says what the usual ones mean.
_EXCEPTIONS = {
    name.template: name
    for name in (
        Text("AssertionError"),
        Text("AttributeError"),
        Text("FileNotFoundError"),
        Text("IndexError"),
        Text("KeyError"),
        Text("NameError"),
        Text("NotImplementedError"),
        Text("RecursionError"),
        Text("TypeError"),
        Text("UnboundLocalError"),
        Text("ValueError"),
        Text("ZeroDivisionError"),
    )
}


def exception(error: Raised) -> Text:
    name = _EXCEPTIONS.get(error.types[0], error.types[0])
    return joined([name, error.text[:300]] if error.text else [name], ": ")


def raised(error: Raised) -> Text:
    if "SystemExit" in error.types:
        return Text("ended the program. Remove the call to exit().")
    if "EOFError" in error.types and "reading a line" in error.text:
        return Text("called input(), but nobody types while a case runs. Remove the call.")
    if "PermissionError" in error.types:
        return Text(
            "raised {error}. Graded code cannot use the network, other processes, "
            "or files that the problem does not give it.",
            error=exception(error),
        )
    return Text("raised {error}", error=exception(error))


def refused(library: str, problem: Problem) -> Text:
    return Text(
        'needs "{library}", which this problem does not allow. Use only: {allowed}. '
        "If it is a file of your own, submit the folder that holds both.",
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
            "gave an array of {got}, expected an array of {dtype}",
            got=value.dtype,
            dtype=_DTYPES[dtype],
        )
    kind = value.kind if isinstance(value, wire.Opaque | Table) else type(value).__name__
    return Text(
        "gave {got} of type {kind}, expected an np.ndarray of {dtype}",
        got=show(value, 60),
        kind=kind,
        dtype=_DTYPES[dtype],
    )


def wrong_value(got: Any, expected: Any, difference: Difference) -> Text:
    shown = {"got": show(got, 80), "expected": show(expected, 80)}
    if difference.mismatch and (detail := _in_table(difference.mismatch)):
        if difference.path:
            index = "".join(f"[{key!r}]" for key in difference.path)
            detail = Text("In {index}: {detail}", index=index, detail=detail)
        return Text("gave {got}, expected {expected}. {detail}", detail=detail, **shown)
    if (
        not difference.path
        and kind_of(difference.got) == kind_of(difference.expected) == "sequence"
    ):
        return Text(
            "gave {got} with shape {got_shape}, expected {expected} with shape {shape}",
            got=show(got, 80, sized=False),
            expected=show(expected, 80, sized=False),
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


def _in_table(mismatch: Mismatch) -> Text | None:
    """Return the sentence that says where a table differs, unless the two are of other kinds."""
    part, (a, b, row, column) = mismatch.part, (show(x, 60) for x in mismatch[1:])
    if part is Part.CELL and mismatch.column is not None:
        return Text(
            "The first difference is in row {row}, column {column}: {a} instead of {b}",
            row=row,
            column=column,
            a=a,
            b=b,
        )
    if part is Part.COLUMN_IN_INDEX:
        return Text("{column} must be a column, but it is in the index.", column=column)
    if part is Part.MISSING_COLUMN and mismatch.got:
        detail = Text("It has the columns {a} instead of {b}.", a=a, b=b)
    elif part is Part.SHAPE:
        detail = Text("Its shape is {a} instead of {b}.", a=mismatch.got, b=mismatch.expected)
    elif part is Part.KIND:
        return None
    else:
        detail = {
            Part.CELL: Text(
                "The first difference is in row {row}: {a} instead of {b}", row=row, a=a, b=b
            ),
            Part.MISSING_COLUMN: Text("It lacks the columns {b}.", b=b),
            Part.EXTRA_COLUMN: Text("It has the extra columns {a}.", a=a),
            Part.COLUMN_ORDER: Text("The columns are in the order {a} instead of {b}.", a=a, b=b),
            Part.MISSING_ROW: Text("It lacks the row {row}.", row=row),
            Part.EXTRA_ROW: Text("It has the extra row {row}.", row=row),
            Part.ROW_ORDER: Text(
                "The rows are in another order: {a} stands where {b} should.", a=a, b=b
            ),
            Part.LABEL: Text(
                "The index differs at position {row}: {a} instead of {b}.", row=row, a=a, b=b
            ),
            Part.TIMES: Text("It holds text instead of dates or times."),
        }[part]
    if mismatch.column is None:
        return detail
    return Text("In the column {column}: {detail}", column=column, detail=detail)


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


def warned(written: str) -> Text:
    return Text(
        "wrote to standard error, and so fails its test cell. Remove the cause of this: {warning}",
        warning=" ".join(written.split())[:400],
    )


def ended_early(run: Run) -> Text:
    names = {-number.value: number.name for number in signal.Signals}
    if run.exit_code in names:
        return Text("crashed Python ({signal})", signal=names[run.exit_code])
    return Text("ended the program. Remove the call to exit().")
