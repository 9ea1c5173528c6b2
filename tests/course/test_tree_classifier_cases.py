"""The cases of tree-classifier ask for nothing that its statement leaves open."""

import pytest
from midpoint_promises import Bundled, Promises
from midpoint_trees import EveryClassifier
from sklearn.tree import DecisionTreeClassifier


class TestTreeClassifier(Promises):
    bundled = Bundled("tree-classifier")
    every_tree = EveryClassifier
    scikit_learn = DecisionTreeClassifier
    leaf_checkers = ("valid_labels", "valid_probabilities")

    @pytest.mark.parametrize(
        ("sample", "case"),
        [
            ("entropy_by_default", "criterion is gini by default"),
            ("empty_side_wins_a_tie", "a split that gains nothing is still made"),
            ("larger_label", "a tied leaf takes the smallest label"),
            ("class_index", "labels are any integers"),
            ("columns_as_seen", "columns go from the smallest label to the largest"),
            ("one_hot_probabilities", "probabilities are the shares in the leaf"),
        ],
    )
    def test_a_mistake_of_a_classifier_costs_one_small_case(self, sample, case):
        assert [lost.name.en for lost in self.small_cases_lost(sample)] == [case]
