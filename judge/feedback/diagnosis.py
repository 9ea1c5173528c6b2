"""Find the set of known mistakes that best explains a submission's failures.

An explanation has a cost, which is roughly minus the log of its chance. Each mistake in it costs
something, and more for each step that its sample fails and the submission passes. Each failure
costs something too, unless a mistake in it gives that very answer. A mistake is named when the
cheapest explanation without it is clearly dearer, so each rests on evidence of its own.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_MISTAKE = 2.5
"""The cost of supposing one more mistake."""
_PASSED = 4.0
"""The cost of passing a step that the mistake fails, which takes another fault that undoes it."""
_OTHERWISE = 0.7
"""The cost of failing such a step in another way."""
_MIXED = 2.0
"""The cost of a new wrong answer in a step that several of the mistakes fail."""
_DETAIL = 0.4
"""The cost of failing alike, but with another exception."""
_OPEN = 0.25
"""The weight of a step that allows several answers: two solutions need not agree in it."""
_PLAIN, _RARE = 0.5, 0.2
"""The chance that an unknown fault gives a plain wrong answer, or any other that a sample gives."""
_MARGIN = 0.35
"""How much dearer the explanation must be without a mistake, for it to be named."""


class Observation(NamedTuple):
    signature: str | None
    """How the step failed, or None if it passed."""
    is_open: bool = False
    is_plain: bool = False
    """Whether many a fault would fail it so: by a crash, or with one value throughout."""
    is_judged: bool = True
    """Whether it asks for more than running without an error."""


def diagnose(
    seen: Mapping[str, Observation],
    patterns: Sequence[Mapping[str, str]],
    names: Sequence[str],
    stale: Sequence[int],
) -> dict[int, set[str]]:
    """Return the indices of the mistakes to name, each with the steps that it fails alike.

    A pattern holds a sample's signature for each step that it fails. A step that is not in `seen`
    says nothing. `stale` counts each mistake's cases that are gone.
    """
    failed = [key for key, each in seen.items() if each.signature]
    if not failed or not patterns:
        return {}
    model = _Model(seen, failed, patterns, stale)
    candidates = [index for index in range(len(patterns)) if model.alike[index].any()]

    def without(name: str, chosen: frozenset[int]) -> frozenset[int]:
        allowed = [index for index in candidates if names[index] != name]
        return model.improved(chosen.intersection(allowed), allowed)

    best = model.improved(frozenset(), candidates)
    while True:
        rivals = {index: without(names[index], best) for index in sorted(best)}
        cheapest = min(rivals.values(), key=model.cost, default=best)
        if model.cost(cheapest) >= model.cost(best) - 1e-9:
            break
        best = model.improved(cheapest, candidates)
    return {
        index: {failed[column] for column in np.flatnonzero(model.alike[index])}
        for index, rival in rivals.items()
        if model.cost(rival) - model.cost(best) >= _MARGIN
    }


class _Model:
    """Holds a row for each mistake, and a column for each step that the submission failed."""

    def __init__(
        self,
        seen: Mapping[str, Observation],
        failed: Sequence[str],
        patterns: Sequence[Mapping[str, str]],
        stale: Sequence[int],
    ) -> None:
        columns = {key: column for column, key in enumerate(failed)}
        self._fails = np.zeros((len(patterns), len(failed)), bool)
        self.alike = np.zeros_like(self._fails)
        self._own = _MISTAKE + _PASSED * np.array(stale, float)
        details = np.zeros(self._fails.shape)
        for row, pattern in enumerate(patterns):
            for key in pattern.keys() & seen.keys():
                got, weight = seen[key].signature, _weight(seen[key])
                if got is None:
                    self._own[row] += _PASSED * weight
                    continue
                at = row, columns[key]
                self._fails[at] = True
                self.alike[at] = _outline(got) == _outline(pattern[key])
                details[at] = self.alike[at] and got != pattern[key]
        self._own += _DETAIL * details.sum(axis=1) / np.maximum(self.alike.sum(axis=1), 1)
        self._weights = np.array([_weight(seen[key]) for key in failed])
        self._own += _OTHERWISE * (self._fails & ~self.alike) @ self._weights
        # An answer that most mistakes give, or that is hardly an answer, is no surprise.
        is_plain = np.array([seen[key].is_plain for key in failed])
        others = np.maximum(self.alike.sum(axis=0) - 1, 0)
        chances = (others + np.where(is_plain, _PLAIN, _RARE)) / np.maximum(
            self._fails.sum(axis=0), 1
        )
        self._surprise = -np.log(np.maximum(chances, is_plain * _PLAIN))
        self._steps = sum(_weight(x) for x in seen.values() if x.is_judged or x.signature)
        self._costs: dict[frozenset[int], float] = {}

    def cost(self, chosen: frozenset[int]) -> float:
        if chosen not in self._costs:
            rows = list(chosen)
            self._costs[chosen] = float(self._own[rows].sum()) + self._cost_of_failures(
                self._fails[rows].sum(axis=0), self.alike[rows].sum(axis=0) > 0
            )
        return self._costs[chosen]

    def _cost_of_failures(self, fails: NDArray[np.int_], is_alike: NDArray[np.bool_]) -> float:
        is_mixed = ~is_alike & (fails > 1)
        is_unexplained = ~is_alike & ~is_mixed
        each = ~is_alike * self._surprise + is_mixed * _MIXED
        # Where much is wrong for unknown reasons, one more wrong answer says little.
        count = float(self._weights @ is_unexplained)
        count = min(count, self._steps / 2)
        ways = math.lgamma(self._steps + 1) - math.lgamma(count + 1)
        return float(self._weights @ each) + ways - math.lgamma(self._steps - count + 1)

    def improved(self, chosen: frozenset[int], allowed: Sequence[int]) -> frozenset[int]:
        """Add or drop one mistake at a time, for as long as that lowers the cost."""
        while True:
            step = min((chosen ^ {index} for index in allowed), key=self.cost, default=chosen)
            if self.cost(step) >= self.cost(chosen) - 1e-9:
                return chosen
            chosen = step


def _weight(observation: Observation) -> float:
    return _OPEN if observation.is_open else 1


def _outline(signature: str | None) -> str:
    return (signature or "").rpartition(":")[0]
