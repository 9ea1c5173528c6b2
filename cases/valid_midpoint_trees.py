"""Searches the trees that the statements of tree-classifier and tree-regressor allow.

Equally good splits can give millions of valid trees. But the two sides of a split are independent,
so the search asks of each node only whether some subtree suits the queries that reach it.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Objection = dict[str, str] | None
Queries = frozenset[int]
Leaf = Callable[[NDArray[Any]], Any]
"""Gives a leaf's answer from its part of y."""
Costs = Callable[[NDArray[np.bool_], NDArray[Any], str], Any]
"""Gives rows times impurity for each side of a split, from the sides, y and the criterion."""


class Node(NamedTuple):
    rows: tuple[int, ...]
    depth: int


class Split(NamedTuple):
    feature: int
    threshold: float
    left: Node
    right: Node


class ValidTrees:
    """Every tree that the statement allows on one training set."""

    def __init__(self, data: dict[str, Any], costs: Costs) -> None:
        self.data, self._costs = data, costs
        self.root = Node(tuple(range(len(data["y"]))), 0)
        self.splits = cache(self._best_splits)

    def targets(self, node: Node) -> NDArray[Any]:
        return np.take(self.data["y"], node.rows)

    def _best_splits(self, node: Node) -> list[Split]:
        """Return the equally good splits of a node. A leaf has none."""
        data, rows, y = self.data, np.array(node.rows), self.targets(node)
        if node.depth == data["max_depth"] or len(y) < data["min_samples_split"]:
            return []
        if (y == y[0]).all():
            return []
        X = data["X"][rows]
        values = np.sort(X.T)
        features, ends = np.nonzero(values[:, :-1] < values[:, 1:])
        allowed = np.minimum(ends + 1, len(y) - ends - 1) >= data["min_samples_leaf"]
        features, ends = features[allowed], ends[allowed]
        thresholds = (values[features, ends] + values[features, ends + 1]) / 2
        sides = X.T[features] <= thresholds[:, np.newaxis]
        scores = sum(self._costs(side, y, data["criterion"]) for side in (sides, ~sides)) / len(y)
        best = scores <= np.min(scores, initial=np.inf) + 1e-9
        return [
            Split(
                int(features[i]),
                float(thresholds[i]),
                Node(tuple(rows[sides[i]].tolist()), node.depth + 1),
                Node(tuple(rows[~sides[i]].tolist()), node.depth + 1),
            )
            for i in np.flatnonzero(best)
        ]


def size_objection(trees: ValidTrees, value: Any) -> Objection:
    """Return why no valid tree has this depth and this number of leaves, or None."""

    @cache
    def sizes(node: Node) -> set[tuple[int, int]]:
        return {
            (max(left[0], right[0]), left[1] + right[1])
            for split in trees.splits(node)
            for left, right in product(sizes(split.left), sizes(split.right))
        } or {(node.depth, 1)}

    if tuple(value) in sizes(trees.root):
        return None
    valid = ", ".join(str(list(size)) for size in sorted(sizes(trees.root)))
    return {
        "en": f"No valid tree has this depth and this number of leaves. Valid trees have: {valid}.",
        "vi": f"Không cây hợp lệ nào có độ sâu và số lá như vậy. Các cây hợp lệ có: {valid}.",
    }


def answers_objection(trees: ValidTrees, value: Any, leaf: Leaf) -> Objection:
    """Return why no valid tree gives these answers for Q, or None."""
    Q, answers = trees.data["Q"], np.asarray(value).tolist()

    @cache
    def sent_left(split: Split) -> Queries:
        return Queries(np.flatnonzero(Q[:, split.feature] <= split.threshold).tolist())

    @cache
    def possible_alone(node: Node) -> Queries:
        """Return the queries that some subtree, maybe another for each, answers as given."""
        if not trees.splits(node):
            expected = leaf(trees.targets(node))
            return Queries(row for row, got in enumerate(answers) if _matches(got, expected))
        found = Queries()
        for split in trees.splits(node):
            found |= possible_alone(split.left) & sent_left(split)
            found |= possible_alone(split.right) - sent_left(split)
        return found

    @cache
    def one_tree_gives(node: Node, queries: Queries) -> bool:
        if not queries <= possible_alone(node):
            return False
        if len(queries) <= 1 or not trees.splits(node):
            return True
        return any(
            one_tree_gives(split.left, queries & sent_left(split))
            and one_tree_gives(split.right, queries - sent_left(split))
            for split in trees.splits(node)
        )

    rows = range(len(Q))
    if one_tree_gives(trees.root, Queries(rows)):
        return None
    if impossible := Queries(rows) - possible_alone(trees.root):
        return _explain(trees, min(impossible), leaf)
    row = bisect_left(
        rows, True, key=lambda n: not one_tree_gives(trees.root, Queries(rows[: n + 1]))
    )
    query = f"Q[{row}] = {Q[row].tolist()}"
    return {
        "en": "Each answer is possible alone, but no one valid tree gives them all. Those that "
        f"agree with you on the rows before {query} answer it differently.",
        "vi": "Xét riêng thì kết quả nào cũng có thể đúng, nhưng không một cây hợp lệ nào cho ra "
        f"tất cả. Những cây khớp với bạn ở các hàng trước {query} đều cho kết quả khác ở đó.",
    }


def _matches(got: Any, expected: Any) -> bool:
    if isinstance(expected, int):
        return bool(got == expected)
    if isinstance(expected, list):
        return all(map(_matches, got, expected))
    # A subtraction would overflow on an integer of hundreds of digits.
    error = 1e-9 * (1 + abs(expected))
    return bool(expected - error <= got <= expected + error)


def _explain(trees: ValidTrees, row: int, leaf: Leaf) -> Objection:
    node, query, tests = trees.root, trees.data["Q"][row].tolist(), []
    while trees.splits(node):
        feature, threshold, left, right = trees.splits(node)[0]
        node, sign = (left, "<=") if query[feature] <= threshold else (right, ">")
        tests.append(f"x[{feature}] {sign} {threshold}")
    answer = leaf(trees.targets(node))
    return {
        "en": f"No valid tree gives your answer for Q[{row}] = {query}. A valid tree gives "
        f"{answer}: {', then '.join(tests) or 'the root is a leaf'}.",
        "vi": f"Không cây hợp lệ nào cho kết quả như của bạn ở Q[{row}] = {query}. Một cây hợp lệ "
        f"cho {answer}: {', rồi '.join(tests) or 'nút gốc là lá'}.",
    }
