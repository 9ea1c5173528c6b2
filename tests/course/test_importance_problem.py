from fractions import Fraction

import numpy as np
import pytest
from function_problem import FunctionProblem, answers, name_of
from given_trees import as_plain, assert_as_promised, children, decrease, fitted, nodes
from sklearn.inspection import permutation_importance

from judge.checkers.compare import first_difference

IMPORTANCE = FunctionProblem("feature-importance")


def exact_decreases(tree, n_features):
    assert_as_promised(tree)
    splits = [node for node in nodes(tree) if children(node)]
    assert all(0 <= node["feature"] < n_features <= 8 for node in splits)
    assert all(decrease(node) >= max(0.05, 0.0005 * tree["samples"]) for node in splits)
    own = [sum(decrease(n) for n in splits if n["feature"] == j) for j in range(n_features)]
    return [float(each / sum(own)) if splits else 0 for each in own]


def exact_permutations(tree, X, y, shuffles):
    assert_as_promised(tree)
    (rows, features), repeats = X.shape, len(shuffles)
    assert (X.dtype.kind, y.dtype.kind, y.shape) == ("f", "i", (rows,))
    assert rows <= 200 and features <= 8 and 1 <= repeats <= 5
    assert (np.sort(shuffles) == np.arange(rows)).all()
    for split in filter(children, nodes(tree)):
        gaps = abs(X[:, split["feature"]] - split["threshold"])
        assert ((gaps == 0) | (gaps.round(15) >= 1e-9)).all()

    def is_right(row, feature=None, source=None):
        node = tree
        while children(node):
            value = X[source if node["feature"] == feature else row, node["feature"]]
            node = children(node)[int(value > node["threshold"])]
        return int(node["label"] == y[row])

    def lost(feature):
        return sum(is_right(i) - is_right(i, feature, s[i]) for s in shuffles for i in range(rows))

    return [float(Fraction(lost(feature), rows * repeats)) for feature in range(features)]


EXACT = {"feature_importances": exact_decreases, "permutation_importances": exact_permutations}


@pytest.mark.parametrize("case", IMPORTANCE.cases, ids=name_of)
def test_a_case_keeps_the_statements_promises_and_expects_the_exact_value(case):
    for step, value in answers(case, EXACT):
        assert not first_difference(value, step.expected, 1e-12)


def test_on_generated_cases_rounding_is_far_below_the_tolerance_in_every_style():
    solutions = [IMPORTANCE.reference, *IMPORTANCE.accepted()]
    for data in IMPORTANCE.generated(25):
        name = "permutation_importances" if "X" in data else "feature_importances"
        exact = EXACT[name](**data)
        for solution in solutions:
            assert not first_difference(solution[name](**data), exact, 1e-12)


@pytest.mark.parametrize("max_depth", [1, 3, None])
@pytest.mark.parametrize("seed", range(4))
def test_feature_importances_are_scikit_learns(seed, max_depth):
    model, X, _ = fitted(seed, max_depth=max_depth)
    ours = IMPORTANCE.reference["feature_importances"](as_plain(model), X.shape[1])
    assert ours == pytest.approx(model.feature_importances_, abs=1e-12)


def test_a_single_leaf_has_scikit_learns_zeros():
    model, X, _ = fitted(0, min_samples_split=1000)
    ours = IMPORTANCE.reference["feature_importances"](as_plain(model), X.shape[1])
    assert ours.tolist() == model.feature_importances_.tolist() == [0] * 5


@pytest.mark.parametrize("seed", range(4))
def test_permutation_importances_are_scikit_learns_for_the_same_shuffles(seed):
    model, X, y = fitted(seed, max_depth=4)
    options, seen = {"n_repeats": 4, "random_state": seed}, []

    def watch(_model, column, _y):
        seen.append(column[:, 0].copy())
        return 0

    # scikit-learn shuffles each column in the same way, so a column of row numbers shows how.
    permutation_importance(model, np.arange(len(y))[:, None], y, scoring=watch, **options)
    theirs = permutation_importance(model, X, y, **options).importances_mean
    ours = IMPORTANCE.reference["permutation_importances"](
        as_plain(model), X, y, np.array(seen[1:])
    )
    assert theirs.any()
    assert ours == pytest.approx(theirs, abs=1e-12)


@pytest.mark.parametrize("lang", ["en", "vi"])
def test_the_statements_examples_are_true(lang):
    IMPORTANCE.assert_examples_hold(lang)


@pytest.mark.parametrize("lang", ["en", "vi"])
def test_pruning_defines_a_tree_in_the_same_words(lang):
    other = FunctionProblem("pruning").statement(lang)
    assert IMPORTANCE.statement(lang).split("\n## ")[1] == other.split("\n## ")[1]


def test_each_sample_is_graded_on_this_problem_without_being_told():
    assert IMPORTANCE.picked_for_samples() == {"feature-importance"}


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("last_features_dropped", "unused features get 0"),
        ("leaf_divides_by_zero", "a single leaf"),
        ("totals_kept", "a second call starts afresh"),
        ("negative_clipped", "a shuffle that helps"),
        ("strict_comparison", "a value on the threshold goes left"),
        ("x_left_shuffled", "permutation_importances leaves its arguments as they were"),
    ],
)
def test_a_mistake_costs_only_the_small_case_about_it(check, sample, case):
    assert IMPORTANCE.small_cases_lost(check, sample) == [case]


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("children_averaged", "a split on the left, with uneven children"),
        ("decrease_overwritten", "a feature that is used twice"),
        ("first_shuffle_only", "the mean of several shuffles"),
        ("shuffles_pile_up", "each shuffle starts from the original column"),
        ("inverse_shuffle", "row i gets the value of row s[i]"),
    ],
)
def test_a_wrong_method_first_fails_the_case_about_it(check, sample, case):
    assert IMPORTANCE.small_cases_lost(check, sample)[0] == case
