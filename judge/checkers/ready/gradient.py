"""Hold a step's value against the finite differences that were taken beside it."""

from typing import Any

from judge.checkers.compare import Difference, first_difference, is_finite, kind_of, shape_of
from judge.checkers.show import show
from judge.language import Text, joined
from judge.problem.model import Step
from judge.sandbox.inside.differences import STEP_NAME


def parts_to_run(step: Step) -> tuple[str, ...]:
    """Return the step's code, changed to give the differences and then the step's own value."""
    assert step.gradient
    of, by = step.gradient
    *earlier, last = step.parts
    differences = f"{STEP_NAME}(lambda: ({of}), {by!r})"
    return (*earlier, f"{differences}, ({last})")


def wrong_gradient(step: Step, outcome: Any) -> Text | None:
    """Return how the step's gradient differs from the finite differences, or None."""
    assert step.gradient
    of, by = step.gradient
    slopes = got = None
    if isinstance(outcome, tuple) and len(outcome) == 2:
        slopes, got = outcome
    if slopes is None or not is_finite(slopes):
        return Text(
            "cannot be right yet, because {of} does not give one finite number near this {by}",
            of=of,
            by=by,
        )
    difference = first_difference(got, slopes, step.tolerance)
    if not difference:
        return None
    text = Text(
        "gave {got}, but finite differences of {of} by {by} give {expected}",
        got=show(got, 80),
        of=of,
        by=by,
        expected=show(slopes, 80),
    )
    detail = _where_it_differs(difference, by)
    if detail is None:
        return text
    return joined([text, detail], ". ")


def _where_it_differs(difference: Difference, variable: str) -> Text | None:
    """Return the sentence that points to a wrong shape or item in the gradient by `variable`."""
    got, expected = difference.got, difference.expected
    index = "".join(f"[{show(key, 40)}]" for key in difference.path)
    if kind_of(got) == kind_of(expected) == "sequence":
        return Text(
            "{name} has shape {shape}, and so must its gradient, not {got}",
            name=variable + index,
            shape=shape_of(expected),
            got=shape_of(got),
        )
    if not difference.path:
        return None
    slope = show(expected, 60)
    if isinstance(expected, float):
        # The last digits of a finite difference are noise.
        slope = f"{expected:.7g}"
    return Text(
        "The first difference is at {index}: {a} instead of {b}",
        index=index,
        a=show(got, 60),
        b=slope,
    )
