import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scratch_trees import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    NotFittedError,
    entropy,
    export_text,
    gini,
    information_gain,
    permutation_importance,
    plot_tree,
)

X, Y = [[0.0], [1.0], [2.0], [3.0]], [0, 0, 1, 1]
BOTH = pytest.mark.parametrize("make", [DecisionTreeClassifier, DecisionTreeRegressor])


def labels(*counts):
    return np.repeat(range(len(counts)), counts)


def test_the_lessons_worked_numbers():
    assert [gini(labels(60, 40)), gini(labels(90, 10))] == pytest.approx([0.48, 0.18])
    assert [round(entropy(labels(*each)), 3) for each in ((60, 40), (90, 10))] == [0.971, 0.469]
    assert information_gain(labels(60, 40), labels(45, 5), labels(15, 35)) == pytest.approx(0.18)


def test_impurity_takes_any_labels():
    assert [str(f(y)) for f in (gini, entropy) for y in (["a", "a"], [])] == ["0.0"] * 4
    assert information_gain(list("abcd"), ["a", "b"], ["c"], ["d"], [], criterion="entropy") == 1.5
    with pytest.raises(ValueError, match="exactly the parent's"):
        information_gain([0, 1], [0], [0])


COSTS = {
    "gini": lambda y: len(y) * gini(y),
    "entropy": lambda y: len(y) * entropy(y),
    "squared_error": lambda y: len(y) * y.var(),
    "absolute_error": lambda y: np.abs(y - np.median(y)).sum(),
}


@pytest.mark.parametrize("criterion", COSTS)
@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.tuples(*[st.integers(0, 3)] * 4), min_size=1, max_size=25), st.integers(1, 3))
def test_with_ties_everywhere_each_split_is_a_best_one(criterion, rows, least):
    table, y, cost = np.array(rows)[:, :3], np.array(rows)[:, 3], COSTS[criterion]
    make = DecisionTreeRegressor if "error" in criterion else DecisionTreeClassifier
    tree = make(criterion=criterion, min_samples_leaf=least, random_state=1).fit(table, y).tree_
    waiting = [(0, table, y)]
    while waiting:
        node, table, y = waiting.pop()
        masks = [column <= value for column in table.T for value in set(column)]
        costs = [cost(y[m]) + cost(y[~m]) for m in masks if min(m.sum(), (~m).sum()) >= least]
        assert tree.n_node_samples[node] == len(y)
        assert tree.is_leaf[node] == (not costs or len(set(y)) == 1)
        if not tree.is_leaf[node]:
            column = table[:, tree.feature[node]]
            m = column <= tree.threshold[node]
            assert cost(y[m]) + cost(y[~m]) == pytest.approx(min(costs), abs=1e-9)
            assert tree.threshold[node] == (column[m].max() + column[~m].min()) / 2
            waiting += [(tree.children_left[node], table[m], y[m])]
            waiting += [(tree.children_right[node], table[~m], y[~m])]


@pytest.mark.parametrize(
    "pair", [(1.0, np.nextafter(1, 2)), (np.nextafter(1, 0), 1.0), (1e308, 1.7e308), (0, 5e-324)]
)
def test_any_two_different_values_can_be_parted(pair):
    table = np.array(pair)[:, None]
    assert DecisionTreeClassifier().fit(table, ["b", "a"]).predict(table).tolist() == ["b", "a"]


def test_a_node_with_huge_targets_does_not_drown_one_with_tiny_targets():
    x = np.arange(200.0)
    y = np.where(x < 100, 1e15 + 1e14 * np.sin(x), 1e-9 * (x > 170))
    model = DecisionTreeRegressor(max_depth=2).fit(x[:, None], y)
    assert model.predict([[170], [171]]) == pytest.approx([0, 1e-9], abs=1e-20)


def test_a_very_deep_tree_does_not_overflow_the_stack():
    table, y = np.arange(1500.0)[:, None], np.arange(1500) % 2
    model = copy.deepcopy(pickle.loads(pickle.dumps(DecisionTreeClassifier().fit(table, y))))
    assert (model.get_depth(), model.score(table, y)) == (1499, 1)
    assert export_text(model, max_depth=None).count("class") == 1500
    assert model.cost_complexity_pruning_path(table, y).impurities[-1] == pytest.approx(0.5)
    with pytest.raises(ValueError, match="too many to draw"):
        plot_tree(model)


def test_the_seed_decides_ties_and_drawn_features():
    rng = np.random.default_rng(0)
    table = np.column_stack([rng.normal(size=(50, 3)), np.zeros(50)])
    y = table[:, 0] > 0

    def roots(table, **options):
        fits = (DecisionTreeClassifier(**options, random_state=s).fit(table, y) for s in range(20))
        return [fit.tree_.feature[0] for fit in fits]

    assert set(roots(table)) == {0} and set(roots(table[:, [0, 0]])) == {0, 1}
    assert set(roots(table, max_features=1)) == {0, 1, 2}
    assert roots(table, max_features="sqrt") == roots(table, max_features=0.5)


@BOTH
def test_one_row_or_one_value_gives_a_single_leaf(make):
    for table, y in (([[1.0]], [3]), ([[1.0]] * 3, [3, 3, 3]), (X, [3] * 4)):
        model = make().fit(table, y)
        assert (model.get_depth(), model.predict([[9.0]]).tolist()) == (0, [3])
        assert model.feature_importances_.tolist() == [0]
        assert model.cost_complexity_pruning_path(table, y).ccp_alphas.tolist() == [0]


def test_each_alpha_of_the_path_prunes_to_its_impurity():
    rng = np.random.default_rng(3)
    table, y = rng.normal(size=(60, 2)), rng.normal(size=60)
    for alpha, impurity in zip(
        *DecisionTreeRegressor().cost_complexity_pruning_path(table, y), strict=True
    ):
        model = DecisionTreeRegressor(ccp_alpha=alpha).fit(table, y)
        assert np.mean((model.predict(table) - y) ** 2) == pytest.approx(impurity, abs=1e-12)


def test_permutation_importance_finds_the_feature_that_matters_and_changes_nothing():
    table = np.random.default_rng(0).normal(size=(400, 3))
    y, before = table[:, 1] > 0, table.copy()
    model = DecisionTreeClassifier().fit(table, y)
    found = permutation_importance(model, table, y, n_repeats=20, random_state=0)
    assert found.importances_mean == pytest.approx([0, 0.5, 0], abs=0.03)
    assert found.importances.shape == (3, 20) and found.importances_std[1] > 0
    assert (table == before).all()


@BOTH
@pytest.mark.parametrize(
    ("table", "y", "cause"),
    [
        ([[0.0], [np.nan]], [0, 1], r"X\[1, 0\] is NaN"),
        ([[0.0], [None]], [0, 1], r"X\[1, 0\] is NaN"),
        (X, [0, 1, np.inf, 1], r"y\[2\] is NaN or infinite"),
        (X, [0, 1, None, 1], "NaN or None"),
        ([0.0, 1.0], [0, 1], "reshape"),
        (np.empty((0, 2)), [], "at least one row"),
        ([[0.0], [1.0, 2.0]], [0, 1], "array of real numbers"),
        ([["a"], ["b"]], [0, 1], "array of real numbers"),
        ([[1j], [2j]], [0, 1], "complex"),
        (X, [0, 1], "4 rows, but y has 2"),
        (X, np.zeros((4, 2)), "y must be 1D"),
    ],
)
def test_bad_data_gets_a_clear_error(make, table, y, cause):
    with pytest.raises(ValueError, match=cause):
        make().fit(table, y)


BAD_PARAMETERS = {
    "criterion": ["mse", None],
    "max_depth": [0, -1, 2.5, "3", True],
    "min_samples_split": [1, 1.5, None],
    "min_samples_leaf": [0, 1.0],
    "max_features": [0, 1.5, "auto"],
    "max_leaf_nodes": [1],
    "ccp_alpha": [-0.1, np.nan, None],
    "random_state": [-1, "a"],
    "class_weight": ["even", [1, 2], {0: -1}, {0: 0, 1: 0}, {"0": 2}, {0: np.inf}],
}


@pytest.mark.parametrize(
    ("name", "value"), [(k, v) for k, vs in BAD_PARAMETERS.items() for v in vs]
)
def test_a_parameter_out_of_range_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        DecisionTreeClassifier(**{name: value}).fit(X, Y)


@BOTH
def test_a_tree_must_be_fitted_and_asked_about_the_same_features(make):
    model = make()
    for use in (lambda: model.predict(X), model.get_depth, lambda: model.feature_importances_):
        with pytest.raises(NotFittedError, match="Call fit"):
            use()
    with pytest.raises(ValueError, match="2 features"):
        model.fit(X, Y).predict([[1, 2]])
    with pytest.raises(ValueError, match="not 'depth'"):
        model.set_params(depth=3)


def test_targets_that_do_not_suit_the_tree_are_refused():
    with pytest.raises(ValueError, match="DecisionTreeRegressor"):
        DecisionTreeClassifier().fit(X, [0.5, 1, 2, 3])
    with pytest.raises(ValueError, match="negative"):
        DecisionTreeRegressor(criterion="poisson").fit(X, [-1, 1, 2, 3])


def test_a_drawn_tree_has_a_box_for_each_node_and_none_overlap():
    from matplotlib.figure import Figure

    rng = np.random.default_rng(0)
    model = DecisionTreeClassifier().fit(rng.normal(size=(200, 2)), rng.integers(0, 3, 200))
    ax = Figure(figsize=(12, 6)).subplots()
    names = {"feature_names": [r"$\oops$", "chiều cao"], "class_names": np.array(list("abc"))}
    boxes = plot_tree(model, **names, max_depth=4, filled=True, rounded=True, ax=ax)
    ax.figure.draw_without_rendering()
    frames = [box.get_bbox_patch().get_window_extent() for box in boxes]
    assert len(boxes) == (model.tree_.depth <= 4).sum() and "samples = 200" in boxes[0].get_text()
    assert [frame.count_overlaps(frames) for frame in frames] == [1] * len(frames)


def test_the_library_needs_only_numpy():
    code = (
        "import sys, scratch_trees as t; t.DecisionTreeClassifier().fit([[0], [1]], [0, 1]);"
        "print({'judge', 'sklearn', 'scipy', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_student_cannot_hand_the_library_in(check, write):
    source = "from scratch_trees import DecisionTreeClassifier as T\n"
    source += "class DecisionTreeClassifierScratch(T): pass"
    assert check(write("a.py", source)).verdict == "RV"


@pytest.mark.parametrize("depth", [1, 8, None])
@pytest.mark.parametrize(
    "arrange",
    [np.ascontiguousarray, np.asfortranarray, lambda X: X[::-1, ::-1], lambda X: X[:1]],
    ids=["by rows", "by columns", "reversed", "one row"],
)
def test_each_row_of_a_long_table_gets_its_own_leaf_in_any_memory_layout(depth, arrange):
    rng = np.random.default_rng(0)
    model = DecisionTreeRegressor(max_depth=depth)
    tree = model.fit(rng.integers(9, size=(300, 3)), rng.random(300)).tree_
    # Halves fall exactly on the thresholds.
    queries = arrange(rng.integers(18, size=(9000, 3)) / 2)

    def walk(row):
        node = 0
        while tree.children_left[node] >= 0:
            goes_left = row[tree.feature[node]] <= tree.threshold[node]
            node = (tree.children_left if goes_left else tree.children_right)[node]
        return tree.value[node, 0]

    assert model.predict(queries).tolist() == [walk(row) for row in queries]
