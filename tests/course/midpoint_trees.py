"""The statements of tree-classifier and tree-regressor, in exact arithmetic.

Slow, and shares no code with the references or the checkers.
"""

import math
import statistics
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import numpy as np

SETTINGS = ("criterion", "max_depth", "min_samples_split", "min_samples_leaf")
NEAR_TIE = Fraction(2, 10**9)
"""The 1e-9 that the statements call a tie, and as much again for a float64's error in a score."""


@cache
def cost(criterion, y):
    """Rows times impurity. For entropy, 2 to that power, which is a fraction."""
    n, counts = len(y), Counter(y).values()
    if criterion == "gini":
        return n * (1 - sum(Fraction(count, n) ** 2 for count in counts))
    if criterion == "entropy":
        return Fraction(n**n, math.prod(count**count for count in counts))
    middle = centre(criterion, y)
    power = {"squared_error": 2, "absolute_error": 1}[criterion]
    return sum(abs(Fraction(target) - middle) ** power for target in y)


def centre(criterion, y):
    average = {"squared_error": statistics.mean, "absolute_error": statistics.median}[criterion]
    return average(map(Fraction, y))


@cache
def goes_left(value, below, above):
    """Refuses a value whose side depends on how the midpoint is rounded."""
    middle = (Fraction(below) + Fraction(above)) / 2
    rounded = {(below + above) / 2, below + (above - below) / 2, above - (above - below) / 2}
    margin = 4 * math.ulp(max(abs(below), abs(above)))
    assert rounded == {middle} or abs(Fraction(value) - middle) > margin, "too near a threshold"
    return value <= middle


class Statement:
    """Every valid tree. Splits within `slack` of the best count as tied with it."""

    def __init__(self, X, y, criterion, max_depth, min_samples_split, min_samples_leaf, slack=0):
        self.X, self.y = np.asarray(X).tolist(), np.asarray(y).tolist()
        self.criterion, self.max_depth, self.slack = criterion, max_depth, slack
        self.min_samples_split, self.min_samples_leaf = min_samples_split, min_samples_leaf
        self.root = tuple(range(len(self.y)))
        self._best_splits = cache(self._best_splits)

    @classmethod
    def of(cls, data, slack=0):
        return cls(data["X"], data["y"], *(data[name] for name in SETTINGS), slack)

    def targets(self, rows):
        return tuple(sorted(self.y[i] for i in rows))

    def best_splits(self, rows, depth):
        """Each as (feature, value below, value above, left rows, right rows). A leaf has none."""
        is_pure = len(set(self.targets(rows))) == 1
        if is_pure or depth == self.max_depth or len(rows) < self.min_samples_split:
            return []
        return self._best_splits(rows)

    def _best_splits(self, rows):
        is_power, scores = self.criterion == "entropy", {}
        for j in range(len(self.X[0])):
            for below, above in pairwise(sorted({self.X[i][j] for i in rows})):
                assert goes_left(below, below, above) and not goes_left(above, below, above)
                left = tuple(i for i in rows if self.X[i][j] <= below)
                right = tuple(i for i in rows if self.X[i][j] >= above)
                if min(len(left), len(right)) >= self.min_samples_leaf:
                    a, b = (cost(self.criterion, self.targets(side)) for side in (left, right))
                    scores[j, below, above, left, right] = a * b if is_power else a + b
        least, slack = min(scores.values(), default=0), self.slack * len(rows)
        # 2 ** slack is at most 1 + slack.
        most = least * (1 + slack) if is_power else least + slack
        return [split for split, score in scores.items() if score <= most]

    def splits(self):
        """The best splits of every node of every valid tree."""
        found, waiting = {}, [(self.root, 0)]
        while waiting:
            if (node := waiting.pop()) not in found:
                found[node] = self.best_splits(*node)
                waiting += [(side, node[1] + 1) for split in found[node] for side in split[3:]]
        return found

    def label(self, rows):
        return min(statistics.multimode(self.targets(rows)))

    def shares(self, rows):
        return tuple(self.targets(rows).count(label) / len(rows) for label in sorted(set(self.y)))

    def value(self, rows):
        return float(centre(self.criterion, self.targets(rows)))

    def outputs(self, Q, leaf):
        """What each valid tree answers, where `leaf` is "label", "shares" or "value"."""
        Q = np.asarray(Q).tolist()

        @cache
        def subtrees(rows, depth):
            found = set()
            for j, below, above, left, right in self.best_splits(rows, depth):
                sides = [goes_left(query[j], below, above) for query in Q]
                for low, high in product(subtrees(left, depth + 1), subtrees(right, depth + 1)):
                    found.add(tuple(map(lambda side, a, b: a if side else b, sides, low, high)))
            return found or {(getattr(self, leaf)(rows),) * len(Q)}

        return subtrees(self.root, 0)

    def sizes(self):
        """The depth and the number of leaves of each valid tree."""

        @cache
        def subtrees(rows, depth):
            return {
                (max(low[0], high[0]), low[1] + high[1])
                for *_, left, right in self.best_splits(rows, depth)
                for low, high in product(subtrees(left, depth + 1), subtrees(right, depth + 1))
            } or {(depth, 1)}

        return subtrees(self.root, 0)


class EveryTree:
    """Stands for all correct solutions at once: it answers only what they all agree on."""

    def __init__(self, criterion=None, max_depth=None, min_samples_split=2, min_samples_leaf=1):
        criterion = criterion or self.default_criterion
        self.settings = (criterion, max_depth, min_samples_split, min_samples_leaf)

    def fit(self, X, y):
        self.trees = Statement(_use_up(X), _use_up(y), *self.settings, NEAR_TIE)
        assert {X.dtype.name, y.dtype.name} <= {"float64", "int64"}
        assert abs(X).max() <= 1e6
        assert max(len(set(column)) for column in X.T) <= 520
        return self

    def predict(self, X):
        return _agreed(self.trees.outputs(_use_up(X), self.leaf))

    def get_depth(self):
        return _agreed({depth for depth, _ in self.trees.sizes()})

    def get_n_leaves(self):
        return _agreed({leaves for _, leaves in self.trees.sizes()})


class EveryClassifier(EveryTree):
    default_criterion, leaf = "gini", "label"

    def predict_proba(self, X):
        return _agreed(self.trees.outputs(_use_up(X), "shares"))


class EveryRegressor(EveryTree):
    default_criterion, leaf = "squared_error", "value"


def _agreed(answers):
    assert len(answers) == 1, f"valid trees disagree: {answers}"
    return np.array(*answers).tolist()


def _use_up(array):
    """A solution may change its arguments, so a step that passes one again must be caught."""
    assert array.flags.writeable, "this array was passed before: pass a copy"
    array.flags.writeable = False
    return array
