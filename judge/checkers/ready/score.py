"""Score predictions on held-out labels, and turn the score into credit."""

from collections import Counter
from typing import Any

import numpy as np

from judge.checkers.compare import leaves, shape_of, size_as_lists
from judge.checkers.show import show
from judge.language import Text
from judge.problem.arrays import as_array
from judge.problem.model import LABEL_METRICS, Score
from judge.tables.rows import flat_rows


def shortfall(score: Score, got: Any, secret: dict[str, Any]) -> tuple[Text, float] | None:
    """Return why the predictions earn less than everything, and their share. No label is shown."""
    labels = np.asarray(flat_rows(secret[score.labels]))
    shown = show(got, 80)
    # An answer that is far too large is refused before any work goes into converting it.
    is_small = size_as_lists(got) <= 4 * labels.size + 100
    if is_small:
        got = flat_rows(got)
    if not is_small or shape_of(got) != labels.shape:
        text = Text(
            "gave {got}, expected one prediction for each held-out row, in the shape {shape}",
            got=shown,
            shape=labels.shape,
        )
        return text, 0.0
    predicted = as_array(got)
    are_texts = labels.dtype.kind in "UO"
    kinds = "UO" if are_texts else "biuf"
    if predicted is None or predicted.dtype.kind not in kinds or not _is_finite(predicted):
        if are_texts:
            return Text("gave {got}, but each prediction must be a text", got=shown), 0.0
        return Text("gave {got}, but each prediction must be a finite number", got=shown), 0.0
    with np.errstate(all="ignore"):
        value = _measure(score.metric, predicted, labels)
    share = (value - score.zero) / (score.full - score.zero)
    # A score that is exactly on a mark may be rounded to either side of it.
    if share >= 1 - 1e-9:
        return None
    text = Text(
        "scored {metric} = {value} on held-out data. Points start at {zero} and are full at {full}",
        metric=score.metric,
        value=f"{value:.6g}",
        zero=f"{score.zero:g}",
        full=f"{score.full:g}",
    )
    if share > 1e-9:
        return text, share
    return text, 0.0


def _is_finite(predicted: Any) -> bool:
    return predicted.dtype.kind == "U" or bool(np.isfinite(predicted).all())


def _measure(metric: str, predicted: Any, labels: Any) -> float:
    """Return the value of a metric, such as "accuracy" or "rmse", for the predictions."""
    if metric in LABEL_METRICS:
        return _label_measure(metric, leaves(predicted), leaves(labels))
    labels = labels.astype(float)
    errors = predicted.astype(float) - labels
    if metric == "r2":
        return float(np.mean(1 - np.mean(errors**2, axis=0) / labels.var(axis=0)))
    if metric == "mae":
        return float(np.mean(np.abs(errors)))
    if metric == "rmse":
        return float(np.mean(errors**2) ** 0.5)
    return float(np.mean(errors**2))


def _label_measure(metric: str, guesses: list[Any], truths: list[Any]) -> float:
    """Return the accuracy or the F1 score of predicted classes."""
    hits = Counter(true for guess, true in zip(guesses, truths, strict=True) if guess == true)
    if metric == "accuracy":
        return sum(hits.values()) / max(len(truths), 1)
    # With labels of 0 and 1, F1 is that of class 1. Otherwise it is the mean over the classes.
    classes = set(truths)
    if classes == {0, 1}:
        classes = {1}
    counts = Counter(guesses) + Counter(truths)
    return float(np.mean([2 * hits[each] / counts[each] for each in sorted(classes)]))
