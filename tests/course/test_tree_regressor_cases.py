"""The cases of tree-regressor ask for nothing that its statement leaves open."""

import pytest
from midpoint_promises import Bundled, Promises
from midpoint_trees import EveryRegressor
from sklearn.tree import DecisionTreeRegressor


class TestTreeRegressor(Promises):
    bundled = Bundled("tree-regressor")
    every_tree = EveryRegressor
    scikit_learn = DecisionTreeRegressor
    leaf_checkers = ("valid_predictions",)

    @pytest.mark.parametrize(
        ("sample", "case"),
        [
            ("absolute_by_default", "criterion is squared_error by default"),
            ("mean_leaves", "a leaf takes the median under absolute error"),
            ("upper_median", "the median of an even count"),
            ("close_targets_stop", "targets that are close are not the same"),
            ("purity_by_variance", "a pure node is not split"),
            ("finite_best_score", "scores that are huge still count"),
        ],
    )
    def test_a_mistake_of_a_regressor_costs_one_small_case(self, sample, case):
        assert [lost.name.en for lost in self.small_cases_lost(sample)] == [case]
