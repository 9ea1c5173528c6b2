"""What the classifier and the regressor share, and what scikit-learn's tools ask of them."""

from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from scratch_trees import checks
from scratch_trees.arrays import Floats
from scratch_trees.criteria import Criterion
from scratch_trees.growing import Limits, grow
from scratch_trees.pruning import PruningPath, pruned, pruning_path
from scratch_trees.tree import Tree

Self = TypeVar("Self", bound="DecisionTree")


@dataclass(kw_only=True, eq=False, repr=False)
class DecisionTree:
    criterion: str
    max_depth: int | None = None
    min_samples_split: int | float = 2
    min_samples_leaf: int | float = 1
    max_features: int | float | str | None = None
    max_leaf_nodes: int | None = None
    ccp_alpha: float = 0.0
    random_state: int | np.random.Generator | np.random.RandomState | None = None

    _estimator_type: ClassVar[str]

    def fit(self: Self, X: ArrayLike, y: ArrayLike) -> Self:
        raise NotImplementedError

    def _grow(self, table: Floats, criterion: Criterion, X: ArrayLike, n_rows: int) -> None:
        """`n_rows` also counts the rows of `X` that have no weight, and are not in `table`."""
        n_features = table.shape[1]
        leaf = checks.row_count("min_samples_leaf", self.min_samples_leaf, 1, n_rows, all_ok=False)
        split = checks.row_count(
            "min_samples_split", self.min_samples_split, 2, n_rows, all_ok=True
        )
        leaves = checks.optional_whole("max_leaf_nodes", self.max_leaf_nodes, 2)
        depth = checks.optional_whole("max_depth", self.max_depth, 1) or n_rows
        features = checks.feature_count(self.max_features, n_features)
        alpha = checks.not_negative("ccp_alpha", self.ccp_alpha)
        is_random = self.random_state is not None or features < n_features

        limits = Limits(min(depth, leaves or depth), max(split, 2 * leaf), leaf, features, leaves)
        rng = checks.generator(self.random_state) if is_random else None
        tree = grow(table, criterion, limits, rng)
        self.tree_ = pruned(tree, alpha) if alpha else tree
        self.n_features_in_ = n_features
        self._columns = list(getattr(X, "columns", ()))

    def fitted_tree(self) -> Tree:
        if not hasattr(self, "tree_"):
            raise checks.NotFittedError(
                f"This {type(self).__name__} is not fitted yet. Call fit(X, y) first."
            )
        return self.tree_

    def _leaf_values(self, X: ArrayLike) -> Floats:
        tree, table = self.fitted_tree(), checks.as_table(X)
        if table.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X has {table.shape[1]} features, but fit was given {self.n_features_in_}."
            )
        if self._columns and list(getattr(X, "columns", self._columns)) != self._columns:
            raise ValueError(f"X must have the columns that fit had, in order: {self._columns}.")
        return tree.value.take(tree.apply(table), axis=0)

    def get_depth(self) -> int:
        """The root has depth 0."""
        return int(self.fitted_tree().depth.max())

    def get_n_leaves(self) -> int:
        return int(self.fitted_tree().is_leaf.sum())

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of all that the splits gained. All are 0 if nothing was gained."""
        tree, totals = self.fitted_tree(), np.zeros(self.n_features_in_)
        np.add.at(totals, tree.feature[~tree.is_leaf], tree.gains()[~tree.is_leaf])
        return totals / totals.sum() if totals.any() else totals

    def cost_complexity_pruning_path(self, X: ArrayLike, y: ArrayLike) -> PruningPath:
        """The values of `ccp_alpha` that are worth trying. This estimator stays as it is."""
        return pruning_path(replace(self, ccp_alpha=0.0).fit(X, y).tree_)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self: Self, **params: object) -> Self:
        for name in params:
            checks.one_of("A parameter", name, self.get_params())
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        given = ((field, repr(getattr(self, field.name))) for field in fields(self))
        changed = (f"{field.name}={text}" for field, text in given if text != repr(field.default))
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this, so it is there to import.
        from sklearn.utils import ClassifierTags, RegressorTags, Tags, TargetTags

        is_classifier = self._estimator_type == "classifier"
        return Tags(
            estimator_type=self._estimator_type,
            target_tags=TargetTags(required=True),
            classifier_tags=ClassifierTags() if is_classifier else None,
            regressor_tags=None if is_classifier else RegressorTags(),
        )
