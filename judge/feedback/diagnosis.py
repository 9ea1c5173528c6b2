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
    """Holds what one step of the submission shows."""

    signature: str | None
    """How the step failed, or None if it passed."""
    is_open: bool = False
    """Whether it allows several answers."""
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
        """Return the cheapest explanation near `chosen` that has no mistake of this name."""
        allowed = [index for index in candidates if names[index] != name]
        return model.improved(chosen.intersection(allowed), allowed)

    best = model.improved(frozenset(), candidates)
    # Single changes can end at a poor explanation. If a rival is cheaper, go on from that one.
    while True:
        rivals = {index: without(names[index], best) for index in sorted(best)}
        cheapest = min(rivals.values(), key=model.cost, default=best)
        if model.cost(cheapest) >= model.cost(best) - 1e-9:
            break
        best = model.improved(cheapest, candidates)
    named = {}
    for index, rival in rivals.items():
        if model.cost(rival) - model.cost(best) >= _MARGIN:
            named[index] = {failed[column] for column in np.flatnonzero(model.alike[index])}
    return named


class _Model:
    """Holds a row for each mistake, and a column for each step that the submission failed."""

    def __init__(
        self,
        seen: Mapping[str, Observation],
        failed: Sequence[str],
        patterns: Sequence[Mapping[str, str]],
        stale: Sequence[int],
    ) -> None:
        shape = len(patterns), len(failed)
        self._fails = np.zeros(shape, bool)
        """Whether the mistake's sample fails the step too."""
        self.alike = np.zeros(shape, bool)
        """Whether it does so with the same outline."""
        self._other_detail = np.zeros(shape, bool)
        """Whether it does so with the same outline, but with another detail."""
        self._own_costs = _MISTAKE + _PASSED * np.array(stale, float)
        """What each mistake costs, whichever others are supposed with it."""
        self._weights = np.array([_weight(seen[key]) for key in failed])

        columns = {key: column for column, key in enumerate(failed)}
        for row, pattern in enumerate(patterns):
            self._fill_row(row, pattern, seen, columns)
        alike_counts = np.maximum(self.alike.sum(axis=1), 1)
        self._own_costs += _DETAIL * self._other_detail.sum(axis=1) / alike_counts
        self._own_costs += np.where(self._fails & ~self.alike, _OTHERWISE, 0) @ self._weights

        self._surprise = self._surprises(np.array([seen[key].is_plain for key in failed]))
        telling = [each for each in seen.values() if each.is_judged or each.signature]
        self._step_count = sum(map(_weight, telling))
        self._costs: dict[frozenset[int], float] = {}

    def _fill_row(
        self,
        row: int,
        pattern: Mapping[str, str],
        seen: Mapping[str, Observation],
        columns: Mapping[str, int],
    ) -> None:
        """Compare the submission with one mistake, in each step that the mistake fails."""
        for key in pattern.keys() & seen.keys():
            signature = seen[key].signature
            if signature is None:
                self._own_costs[row] += _PASSED * _weight(seen[key])
                continue
            cell = row, columns[key]
            self._fails[cell] = True
            if _outline(signature) == _outline(pattern[key]):
                self.alike[cell] = True
                self._other_detail[cell] = signature != pattern[key]

    def _surprises(self, is_plain: NDArray[np.bool_]) -> NDArray[np.float64]:
        """Return what each failure costs if no mistake in the explanation gives that answer."""
        # An answer that most mistakes give, or that is hardly an answer, is no surprise.
        others_alike = np.maximum(self.alike.sum(axis=0) - 1, 0)
        failing = np.maximum(self._fails.sum(axis=0), 1)
        chances = (others_alike + np.where(is_plain, _PLAIN, _RARE)) / failing
        chances[is_plain] = np.maximum(chances[is_plain], _PLAIN)
        surprises: NDArray[np.float64] = -np.log(chances)
        return surprises

    def cost(self, chosen: frozenset[int]) -> float:
        """Return the cost of the explanation that supposes just these mistakes."""
        if chosen not in self._costs:
            rows = list(chosen)
            of_mistakes = float(self._own_costs[rows].sum())
            self._costs[chosen] = of_mistakes + self._cost_of_failures(rows)
        return self._costs[chosen]

    def _cost_of_failures(self, rows: list[int]) -> float:
        """Return the cost of the wrong answers that none of these mistakes gives."""
        is_alike = self.alike[rows].any(axis=0)
        is_mixed = ~is_alike & (self._fails[rows].sum(axis=0) > 1)
        is_unexplained = ~is_alike & ~is_mixed
        costs = np.where(is_alike, 0, self._surprise)
        costs[is_mixed] += _MIXED
        # Where much is wrong for unknown reasons, one more wrong answer says little. So they
        # cost the log of the number of ways to choose that many steps, which levels off at half.
        count = min(float(self._weights @ is_unexplained), self._step_count / 2)
        cost = float(self._weights @ costs)
        cost += math.lgamma(self._step_count + 1) - math.lgamma(count + 1)
        return cost - math.lgamma(self._step_count - count + 1)

    def improved(self, chosen: frozenset[int], allowed: Sequence[int]) -> frozenset[int]:
        """Add or drop one mistake at a time, for as long as that lowers the cost."""
        while True:
            step = min((chosen ^ {index} for index in allowed), key=self.cost, default=chosen)
            if self.cost(step) >= self.cost(chosen) - 1e-9:
                return chosen
            chosen = step


def _weight(observation: Observation) -> float:
    return _OPEN if observation.is_open else 1


def _outline(signature: str) -> str:
    """Return the first half of a signature, which is "outline:detail"."""
    return signature.rpartition(":")[0]
