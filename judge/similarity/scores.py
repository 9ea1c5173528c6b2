"""Score how alike sets of shapes are, by a cosine in which common shapes count for little."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Shapes = NDArray[np.int64]
Floats = NDArray[np.float64]

_ENOUGH = 120
"""The weight of shapes below which a score is scaled down, since short answers agree by chance."""
_LONG = 170
"""The number of shapes from which two answers are not nearly the same by chance."""
_NEARLY_THE_SAME = 0.8
_STARTER_HOLDERS = 8
_STARTER_SHARE = 0.85
"""With no problem at hand, what this much of a class has is taken for its starter."""
_RUN_WORTH = 0.5
_MOST_RUNS_PER_SHAPE = 2.5
"""Code that can be followed has about two runs of tokens for each of its shapes."""


class Scorer:
    """Score a pair by what it computes, and by its text too if one of the two is broken.

    A broken submission is one that has few shapes, though the text of its answer is long.
    """

    def __init__(
        self,
        sets: Sequence[Shapes],
        runs_of: Callable[[int], Shapes],
        submissions: int,
        knows_starter: bool,
    ) -> None:
        self._by_shapes = Index(sets, submissions, knows_starter)
        self.flagged_from = self._by_shapes.flagged_from
        self._highest = self._by_shapes.highest_scores()
        self.is_broken = np.zeros(len(sets), bool)
        for at in np.flatnonzero(self._highest < 1).tolist():
            runs = len(runs_of(at))
            is_long = _RUN_WORTH * runs >= self.flagged_from * _ENOUGH
            self.is_broken[at] = is_long and runs > _MOST_RUNS_PER_SHAPE * len(sets[at])
        self._by_text = None
        if self.is_broken.any():
            texts = [runs_of(at) for at in range(len(sets))]
            self._by_text = Index(texts, submissions, knows_starter, _RUN_WORTH)
            by_text = np.where(self.is_broken, self._by_text.highest_scores(), 0)
            self._highest = np.maximum(self._highest, by_text)

    def is_too_short(self, index: int) -> bool:
        """Return whether not even an exact copy of this submission would be flagged."""
        return bool(self._highest[index] < self.flagged_from)

    def scores_after(self, index: int) -> Floats:
        """Return the scores of one submission with each of the submissions and sources after it."""
        scores = self._by_shapes.scores_after(index)
        if self._by_text is None:
            return scores
        has_broken = self.is_broken[index] | self.is_broken[index + 1 :]
        by_text = self._by_text.scores_after(index)
        return np.where(has_broken, np.maximum(scores, by_text), scores)


class Index:
    """List the holders of each shape. Its memory grows with the shapes, and not with the pairs."""

    def __init__(
        self, sets: Sequence[Shapes], submissions: int, knows_starter: bool, worth: float = 1
    ) -> None:
        """Index the sets. The first `submissions` are the class, and the others are sources.

        `worth` is the weight of a shape that no one else has.
        """
        # All the sets lie end to end. For each entry, `_owners` has its set, and `_kinds` the
        # number of its shape among the distinct ones.
        self._sizes = np.array([len(each) for each in sets], int)
        self._bounds = np.cumsum([0, *self._sizes])
        self._owners = np.repeat(np.arange(len(sets), dtype=np.int32), self._sizes)
        shapes = np.concatenate([np.empty(0, np.int64), *sets])
        _, self._kinds, counts = np.unique(shapes, return_inverse=True, return_counts=True)
        # Sorted by shape, the holders of each are one slice of `_holders`, up to its `_ends`.
        # `_positions` says where each entry went.
        order = np.argsort(self._kinds, kind="stable")
        self._holders = self._owners[order]
        self._positions = np.argsort(order)
        self._ends = np.cumsum(counts)

        in_class = (np.arange(len(sets)) < submissions).astype(float)
        held = np.bincount(self._kinds, in_class[self._owners], len(counts))
        counted = knows_starter | (held < max(_STARTER_SHARE * submissions, _STARTER_HOLDERS))
        # The first weights serve to find near twins, which decide how common a shape counts as.
        even_weights = np.where(counted, float(worth), 0.0)
        self._weigh(even_weights)
        voices = in_class / self._near_twins(submissions)
        self._weigh(even_weights * (1 - self._share(voices)) ** 2)
        self.flagged_from = round(0.6 + 0.3 / max(float(voices.sum()), 2), 2)
        """The lowest flagged score. It is higher in a small class, where less seems common."""

    def highest_scores(self) -> Floats:
        """Return what each set would score beside its twin, which is under 1 for a short one."""
        scores: Floats = np.minimum(np.round(self._totals / _ENOUGH, 3), 1)
        return scores

    def scores_after(self, index: int) -> Floats:
        """Return the scores of one set with each of those after it."""
        own = slice(self._bounds[index], self._bounds[index + 1])
        kinds = self._kinds[own]
        starts, ends = self._positions[own] + 1, self._ends[kinds]
        later = [self._holders[a:b] for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
        holders = np.concatenate([self._holders[:0], *later])
        weights = np.repeat(self._weights[kinds], ends - starts)
        shared = np.bincount(holders, weights, len(self._totals))[index + 1 :]
        size = np.sqrt(self._totals[index] * self._totals[index + 1 :])
        scores: Floats = np.round(shared / np.maximum(size, _ENOUGH), 3)
        return scores

    def _weigh(self, weights: Floats) -> None:
        """Give each shape its weight, and each set the total of its shapes' weights."""
        self._weights = weights
        self._totals = np.bincount(self._owners, weights[self._kinds], len(self._sizes))

    def _share(self, voices: Floats) -> Floats:
        """Return how much of the class has each shape, apart from the two that are compared."""
        others = np.bincount(self._kinds, voices[self._owners], len(self._ends)) - 2
        share: Floats = np.maximum(others, 0) / (voices.sum() + 4)
        return share

    def _near_twins(self, submissions: int) -> Floats:
        """Return how many long submissions are nearly the same as each, itself included.

        They share one voice in what is common, or a source that many copied would hide itself.
        """
        twins = np.ones(len(self._sizes))
        is_long = self._totals >= _LONG
        is_long[submissions:] = False
        for index in np.flatnonzero(is_long).tolist():
            near = (self.scores_after(index) >= _NEARLY_THE_SAME) & is_long[index + 1 :]
            twins[index] += near.sum()
            twins[index + 1 :] += near
        return twins
