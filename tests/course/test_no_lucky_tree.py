"""No grid, order or common seed carries a wrong tree through the cases.

Each test gives one fault to an accepted sample, and runs the cases about it in this process.
"""

import functools
import random
from itertools import pairwise, permutations

import numpy as np
import pytest
from function_problem import ROOT, answers

from judge.problem import load_problem

SAMPLES = {
    "decision-tree": "dict_nodes",
    "tree-classifier": "side_masks",
    "tree-regressor": "side_masks",
}
THRESHOLDS = {
    "dict_nodes": "np.unique(X[:, j])[:-1]",
    "side_masks": "(values[:-1] + values[1:]) / 2",
}
"""The code that gives a column's thresholds in each sample."""
SEEDS = [0, 1, 42, 123, 1234]
CAPS = [
    pytest.param([2, 90, 128, 255, 256], id="some caps"),
    pytest.param(range(2, 257), id="every cap", marks=pytest.mark.slow),
]

problem_named = functools.cache(load_problem)


def edited(problem, edits, **helpers):
    """Return the names that the problem's sample defines, once each old text is replaced."""
    path = ROOT / "submissions" / problem / "accepted" / f"{SAMPLES[problem]}.py"
    source = path.read_text("utf-8")
    for old, new in edits.items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    exec(source, helpers)
    return helpers


def passes(solution, cases):
    assert cases
    return all(
        np.array_equal(value, step.expected)
        for case in cases
        for step, value in answers(case, solution)
    )


def cases_named(problem, *names):
    return [case for case in problem_named(problem).cases if case.name.en in names]


def caps_that_pass(problem, choose, caps):
    """Return the caps that pass, where `choose(values, cap)` thins out a column's thresholds."""
    cases = [case for case in problem_named(problem).cases if "cut" in case.data]
    code = THRESHOLDS[SAMPLES[problem]]

    def capped(thresholds, column, cap):
        if len(thresholds) <= cap:
            return thresholds
        chosen = np.unique(choose(thresholds, cap))
        return chosen[chosen < column.max()]

    edits = {code: f"capped({code}, X[:, j], cap)"}
    return [cap for cap in caps if passes(edited(problem, edits, capped=capped, cap=cap), cases)]


def even_places(rounding):
    return lambda values, cap: values[rounding(np.linspace(0, len(values) - 1, cap)).astype(int)]


def bin_centres(values, cap):
    return [(low + high) / 2 for low, high in pairwise(np.histogram_bin_edges(values, cap))]


GRIDS = {
    "places rounded": even_places(np.round),
    "places rounded down": even_places(np.floor),
    "places rounded up": even_places(np.ceil),
    "even values": lambda values, cap: np.linspace(values[0], values[-1], cap),
    "inner quantiles": lambda values, cap: np.quantile(values, np.linspace(0, 1, cap + 2)[1:-1]),
    "bin centres": bin_centres,
    "every k-th": lambda values, cap: values[:: len(values) // cap],
    "first": lambda values, cap: values[:cap],
    "last": lambda values, cap: values[-cap:],
    "middle": lambda values, cap: values[(len(values) - cap) // 2 :][:cap],
}
DRAWS = {
    "generator": lambda seed, values, cap: np.random.default_rng(seed).choice(values, cap, False),
    "legacy": lambda seed, values, cap: np.random.RandomState(seed).choice(values, cap, False),
    "python": lambda seed, values, cap: random.Random(seed).sample(list(values), cap),
}


@pytest.mark.parametrize("problem", SAMPLES)
def test_a_cap_that_leaves_out_no_threshold_passes(problem):
    assert caps_that_pass(problem, GRIDS["first"], [519]) == [519]


@pytest.mark.parametrize("caps", CAPS)
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("problem", SAMPLES)
def test_no_grid_of_up_to_256_thresholds_passes(problem, grid, caps):
    assert caps_that_pass(problem, GRIDS[grid], caps) == []


@pytest.mark.parametrize("caps", CAPS)
@pytest.mark.parametrize("draw", DRAWS)
@pytest.mark.parametrize("problem", SAMPLES)
def test_no_draw_of_up_to_256_thresholds_passes_under_a_common_seed(problem, draw, caps):
    for seed in SEEDS:
        assert caps_that_pass(problem, functools.partial(DRAWS[draw], seed), caps) == []


def test_an_empty_side_that_can_win_a_tie_fails_in_every_order_of_the_features():
    cases = cases_named("decision-tree", "a threshold with an empty side never wins")
    in_order = {
        "range(X.shape[1])": "order",
        "min(options)": "min(options, key=lambda option: option[0])",
    }
    # A constant column scores what the whole node does, and ends the branch if it wins.
    fault = {
        "if len(thresholds):": (
            "if not len(thresholds):\n"
            "                options.append((1 - ((counts / len(y)) ** 2).sum(), j, None))\n"
            "            else:"
        ),
        "left = X[:, j] <= t\n": "if t is None: return leaf\n        left = X[:, j] <= t\n",
    }
    for order in permutations(range(4)):
        assert passes(edited("decision-tree", in_order, order=order), cases)
        assert not passes(edited("decision-tree", in_order | fault, order=order), cases)


def test_a_search_that_leaves_out_any_one_of_twelve_features_fails():
    cases = cases_named("decision-tree", "every feature is tried")
    edits = {"range(X.shape[1])": "set(range(X.shape[1])) - {left_out}"}
    passed = [j for j in range(13) if passes(edited("decision-tree", edits, left_out=j), cases)]
    assert passed == [12]


@pytest.mark.parametrize(
    ("problem", "case"),
    [
        ("decision-tree", "a tie among three labels"),
        ("tree-classifier", "a tie between labels of any sign"),
    ],
)
def test_a_tied_leaf_that_is_drawn_by_lot_fails_under_a_common_seed(problem, case):
    cases = cases_named(problem, case)
    edits = {"counts.argmax()": "default_rng(seed).choice(np.flatnonzero(counts == counts.max()))"}
    assert passes(edited(problem, {}), cases)
    for seed in {*range(20), *SEEDS}:
        solution = edited(problem, edits, default_rng=np.random.default_rng, seed=seed)
        assert not passes(solution, cases), seed
