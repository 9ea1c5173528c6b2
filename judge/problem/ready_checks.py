"""Read a step's `gradient` and `score`, and find where a ready check does not suit its case."""

import ast
import math
import re
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.arrays import as_array
from judge.problem.faults import Fault, Faults, suggestion
from judge.problem.keys import GRADIENT_FIELDS, SCORE_FIELDS, read_keys
from judge.problem.model import ERROR_METRICS, LABEL_METRICS, Gradient, Score, Step
from judge.problem.modules import NOT_PYTHON
from judge.problem.yamltree import Node
from judge.tables.rows import flat_rows, plain_rows


def read_gradient(node: Node, file: Path, faults: Faults) -> Gradient | None:
    """Return a step's `gradient`, or None if its keys have faults."""
    keys = read_keys(node, GRADIENT_FIELDS, '"gradient"', file, faults)
    if keys.keys() != GRADIENT_FIELDS.keys() or keys.keys() != (node.pairs or {}).keys():
        return None
    source = keys["of"].strip()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "<step>", "eval")
            return Gradient(ast.unparse(ast.parse(source)), keys["by"])
    except NOT_PYTHON:
        cure = 'Write one that gives a number, in quotes, such as "loss(w, X, y)".'
        raise Fault(node.line, f'"of" is not a Python expression. {cure}') from None


def read_score(node: Node, file: Path, faults: Faults) -> Score | None:
    """Return a step's `score`, or None if its keys have faults."""
    keys = read_keys(node, SCORE_FIELDS, '"score"', file, faults)
    if keys.keys() != SCORE_FIELDS.keys():
        return None
    score = Score(**keys)
    if score.metric in ERROR_METRICS:
        least, most = 0.0, math.inf
        if score.full >= score.zero:
            raise Fault(node.line, f'a lower {score.metric} is better. Put "full" below "zero".')
    else:
        least = -math.inf if score.metric == "r2" else 0.0
        most = 1.0
        if score.full <= score.zero:
            raise Fault(node.line, f'a higher {score.metric} is better. Put "full" above "zero".')
    if not least <= score.full <= most:
        cure = 'Raise "full".' if score.full < least else "Write 90% as 0.9."
        raise Fault(node.line, f"no {score.metric} can be {score.full:g}. {cure}")
    return score


def unfit_for_compare(compare: str | None, expected: Any) -> str | None:
    """Return why this way to compare cannot be used on the expected value, or None."""
    if compare is None:
        return None
    expected = plain_rows(expected)
    array = as_array(expected)
    if compare == "any_order":
        fits = isinstance(expected, list | tuple) or (array is not None and array.ndim > 0)
        needs = "a list or an array"
    elif compare == "clusters":
        fits = array is not None and array.ndim == 1 and bool(np.all(array == array))
        needs = "a flat list of labels"
    else:
        fits = array is not None and array.ndim in (1, 2) and array.dtype.kind in "iuf"
        needs = "a vector or a matrix of numbers"
    if fits or (isinstance(expected, list) and not expected):
        return None
    return f'"compare: {compare}" needs {needs}. Let the step give that part of the answer alone.'


def misfits(
    step: Step, earlier: Sequence[Step], data: dict[str, Any], secret: dict[str, Any]
) -> Iterator[tuple[str, str]]:
    """Yield the key and the message for each ready check that does not suit the case's values."""
    if step.has_expected and (message := unfit_for_compare(step.compare, step.expected)):
        yield "compare", message
    if step.gradient and (message := _unfit_point(step, earlier, data, secret)):
        yield "gradient", message
    if step.score and (message := _unfit_labels(step.score, data, secret)):
        yield "score", message


def _unfit_point(
    step: Step, earlier: Sequence[Step], data: dict[str, Any], secret: dict[str, Any]
) -> str | None:
    """Return why the gradient cannot be taken by the name in `by`, or None."""
    assert step.gradient
    of, by = step.gradient
    if by in secret and by not in data:
        return f'"{by}" is secret, so no step can read it. Move it to "data".'
    # An earlier statement may have handed the arrays to an object that `of` uses.
    code = "\n".join([of, *step.parts[:-1], *(each.run for each in earlier)])
    if by not in re.findall(r"\w+", code):
        return f'{of} does not use "{by}". Give "by" the name that the gradient is taken by.'
    if by in data and not _holds_numbers(data[by]):
        return f'"{by}" cannot be varied. Make it an array, a number, or a list or dict of them.'
    return None


def _holds_numbers(value: Any) -> bool:
    if isinstance(value, dict):
        return all(map(_holds_numbers, value.values()))
    if isinstance(value, list):
        return all(map(_holds_numbers, value))
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "iuf"
    return type(value) in (int, float)


def _unfit_labels(score: Score, data: dict[str, Any], secret: dict[str, Any]) -> str | None:
    """Return why the true labels cannot be scored against, or None."""
    name = score.labels
    if name in data:
        return f'"{name}" is in "data", which a submission can read. Keep it in "secret" alone.'
    if name not in secret:
        cure = suggestion(name, secret) if secret else "Put the true labels there."
        return f'the case\'s "secret" has no "{name}". {cure}'
    labels = as_array(flat_rows(secret[name]))
    if score.metric in LABEL_METRICS:
        return _unfit_classes(labels, name, score.metric)
    return _unfit_targets(labels, name, score.metric)


def _unfit_classes(labels: Any, name: str, metric: str) -> str | None:
    # Only NaN differs from itself.
    if labels is None or labels.ndim != 1 or not labels.size or np.any(labels != labels):
        return f'"{name}" cannot be scored by {metric}. Give a flat list of labels.'
    if labels.dtype.kind == "f" and np.any(labels != labels.round()):
        return f'"{name}" holds fractions, which are no classes. Use r2, mse, rmse or mae.'
    return None


def _unfit_targets(targets: Any, name: str, metric: str) -> str | None:
    is_numeric = targets is not None and targets.dtype.kind in "biuf" and targets.ndim in (1, 2)
    if not is_numeric or not targets.size or not np.isfinite(targets).all():
        return f'"{name}" cannot be scored by {metric}. Give a list of finite numbers.'
    if metric == "r2" and np.all(targets == targets[0], axis=0).any():
        return f'"{name}" does not vary, so it has no r2. Use mse, rmse or mae.'
    return None
