"""A fitted tree. It is arrays and loops, with no recursion, so any depth is safe."""

from dataclasses import dataclass, fields, replace

import numpy as np

from scratch_trees.arrays import Flags, Floats, Ints

LEAF = -1
# A block of this many rows stays in the processor's cache from the root to the leaves.
BLOCK_ROWS = 8192
# Dropping the rows that have arrived costs about as much as a step.
STEPS_BETWEEN_DROPS = 4


@dataclass(frozen=True, eq=False)
class Tree:
    """Each array has one item for each node. The root is node 0, and parents precede children."""

    children_left: Ints
    """Where rows go if `row[feature] <= threshold`. It is LEAF in a leaf."""
    children_right: Ints
    feature: Ints
    threshold: Floats
    depth: Ints
    impurity: Floats
    n_node_samples: Ints
    weighted_n_node_samples: Floats
    value: Floats
    """A row for each node: the share of each class, or the one number that it predicts."""

    @property
    def node_count(self) -> int:
        return len(self.feature)

    @property
    def is_leaf(self) -> Flags:
        return np.equal(self.children_left, LEAF)

    def apply(self, X: Floats) -> Ints:
        """Return the leaf of each row. A block of rows takes one step down at a time."""
        if (last := self.feature.max()) >= X.shape[1]:
            raise IndexError(f"The tree splits on column {last}, but X has {X.shape[1]} columns.")
        is_leaf, own = self.is_leaf, np.arange(self.node_count)
        # A leaf is its own child, so a row that has arrived can take more steps and stay there.
        children = np.empty(2 * self.node_count, dtype=np.intp)
        children[0::2] = np.where(is_leaf, own, self.children_right)
        children[1::2] = np.where(is_leaf, own, self.children_left)
        # `take` on a flat array is several times faster than X[rows, columns].
        X = X if X.flags.forc else np.ascontiguousarray(X)
        cells = X.ravel(order="K")
        row_stride, column_stride = (X.shape[1], 1) if X.flags.c_contiguous else (1, len(X))
        columns = np.where(is_leaf, 0, self.feature * column_stride)

        leaves = np.empty(len(X), dtype=np.intp)
        for first in range(0, len(X), BLOCK_ROWS):
            rows = np.arange(first, min(first + BLOCK_ROWS, len(X)))
            nodes = np.zeros_like(rows)
            while len(rows):
                starts = rows * row_stride
                # Every index is in range, and "clip" is faster than checking that it is.
                for _ in range(STEPS_BETWEEN_DROPS):
                    places = columns.take(nodes, mode="clip")
                    places += starts
                    values = cells.take(places, mode="clip")
                    goes_left = values <= self.threshold.take(nodes, mode="clip")
                    nodes += nodes
                    nodes += goes_left
                    nodes = children.take(nodes, mode="clip")
                leaves[rows] = nodes
                moving = np.flatnonzero(~is_leaf.take(nodes))
                rows, nodes = rows.take(moving), nodes.take(moving)
        return leaves

    def costs(self) -> Floats:
        """Each node's impurity, times its share of the training rows."""
        weights = self.weighted_n_node_samples
        costs: Floats = weights * self.impurity / weights[0]
        return costs

    def gains(self) -> Floats:
        """How much each node's split lowers the cost."""
        costs = self.costs()
        drop = costs - costs[self.children_left] - costs[self.children_right]
        return np.where(self.is_leaf, 0, np.maximum(drop, 0))

    def keeping(self, splits: Flags) -> "Tree":
        """The tree in which only these nodes still split, numbered from left to right."""
        splits = splits & ~self.is_leaf
        left, right = self.children_left.tolist(), self.children_right.tolist()
        visited, waiting = [], [0]
        while waiting:
            visited.append(node := waiting.pop())
            if splits[node]:
                waiting += [right[node], left[node]]
        kept, number = np.array(visited), np.zeros(self.node_count, dtype=np.intp)
        number[kept] = np.arange(len(kept))
        renumbered = replace(
            self,
            children_left=np.where(splits, number[self.children_left], LEAF),
            children_right=np.where(splits, number[self.children_right], LEAF),
            feature=np.where(splits, self.feature, LEAF),
            threshold=np.where(splits, self.threshold, np.nan),
        )
        return Tree(*(getattr(renumbered, field.name)[kept] for field in fields(self)))
