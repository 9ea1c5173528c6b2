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
    labels, shown = np.asarray(flat_rows(secret[score.labels])), show(got, 80)
    is_small = size_as_lists(got) <= 4 * labels.size + 100
    if not is_small or shape_of(got := flat_rows(got)) != labels.shape:
        text = Text(
            "gave {got}, expected one prediction for each held-out row, in the shape {shape}",
            got=shown,
            shape=labels.shape,
        )
        return text, 0.0
    predicted = as_array(got)
    kinds = "UO" if labels.dtype.kind in "UO" else "biuf"
    if predicted is None or predicted.dtype.kind not in kinds or not _is_finite(predicted):
        if "U" in kinds:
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
    return text, share if share > 1e-9 else 0.0


def _is_finite(predicted: Any) -> bool:
    return predicted.dtype.kind == "U" or bool(np.isfinite(predicted).all())


def _measure(metric: str, predicted: Any, labels: Any) -> float:
    if metric in LABEL_METRICS:
        guesses, truths = leaves(predicted), leaves(labels)
        hits = Counter(true for guess, true in zip(guesses, truths, strict=True) if guess == true)
        if metric == "accuracy":
            return sum(hits.values()) / max(len(truths), 1)
        counts = Counter(guesses) + Counter(truths)
        classes = {1} if set(truths) == {0, 1} else set(truths)
        return float(np.mean([2 * hits[each] / counts[each] for each in sorted(classes)]))
    labels = labels.astype(float)
    errors = predicted.astype(float) - labels
    if metric == "r2":
        return float(np.mean(1 - np.mean(errors**2, axis=0) / labels.var(axis=0)))
    if metric == "mae":
        return float(np.mean(np.abs(errors)))
    return float(np.mean(errors**2) ** (0.5 if metric == "rmse" else 1))
