"""Hold a step's value against the finite differences that were taken beside it."""

from typing import Any

from judge.checkers.compare import first_difference, is_finite, kind_of, shape_of
from judge.checkers.show import show
from judge.language import Text, joined
from judge.problem.model import Step
from judge.sandbox.inside.differences import STEP_NAME


def parts_to_run(step: Step) -> tuple[str, ...]:
    """Return a step's code. With `gradient`, it gives the differences and then the step's value."""
    if not step.gradient:
        return step.parts
    of, by = step.gradient
    *earlier, last = step.parts
    differences = f"{STEP_NAME}(lambda: ({of}), {by!r})"
    return (*earlier, f"{differences}, ({last})")


def wrong_gradient(step: Step, outcome: Any) -> Text | None:
    assert step.gradient
    of, by = step.gradient
    slopes, got = outcome if isinstance(outcome, tuple) and len(outcome) == 2 else (None, outcome)
    if slopes is None or not is_finite(slopes):
        return Text(
            "cannot be right yet, because {of} does not give one finite number near this {by}",
            of=of,
            by=by,
        )
    if not (difference := first_difference(got, slopes, step.tolerance)):
        return None
    text = Text(
        "gave {got}, but finite differences of {of} by {by} give {expected}",
        got=show(got, 80),
        of=of,
        by=by,
        expected=show(slopes, 80),
    )
    path, a, b = difference.path, difference.got, difference.expected
    index = "".join(f"[{show(key, 40)}]" for key in path)
    if kind_of(a) == kind_of(b) == "sequence":
        detail = Text(
            "{name} has shape {shape}, and so must its gradient, not {got}",
            name=by + index,
            shape=shape_of(b),
            got=shape_of(a),
        )
    elif path:
        shown = {"a": show(a, 60), "b": f"{b:.7g}" if isinstance(b, float) else show(b, 60)}
        detail = Text(
            "The first difference is at {index}: {a} instead of {b}", index=index, **shown
        )
    else:
        return text
    return joined([text, detail], ". ")
