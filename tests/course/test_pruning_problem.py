import runpy
from fractions import Fraction
from itertools import combinations, islice, pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from exact_pruning import MARGIN, as_returned, best_subtree, paths
from function_problem import FunctionProblem, answers, name_of
from given_trees import as_plain, assert_as_promised, fitted, nodes, weight

from judge.checkers.compare import first_difference

PRUNING = FunctionProblem("pruning")
CHECKERS = runpy.run_path(str(PRUNING.folder / "checkers.py"))
pruning_path, prune = PRUNING.reference["pruning_path"], PRUNING.reference["prune"]
PATH_CASES = [case for case in PRUNING.cases if case.steps[0].check == "same_path"]


def refusal(value, recorded, tree=None, checker="same_path"):
    return CHECKERS[checker](value, SimpleNamespace(recorded=recorded, data={"tree": tree}))


def tree_of(name):
    return next(case.data["tree"] for case in PRUNING.cases if case.name.en == name)


def exact_path(tree):
    assert_as_promised(tree)
    return as_returned(next(paths(tree)))


def floats_are_exact(tree):
    """Halving and adding such short binary fractions never rounds, in any order."""
    return all(
        node["samples"].bit_count() == 1 and Fraction(node["impurity"]).denominator <= 1024
        for node in nodes(tree)
    )


def exact_prune(tree, alpha):
    assert_as_promised(tree)
    for strength, _ in next(paths(tree))[1:]:
        gap = abs(strength - Fraction(alpha))
        assert gap >= MARGIN or (gap == 0 and floats_are_exact(tree))
    return best_subtree(tree, alpha)


@pytest.mark.parametrize("case", PRUNING.cases, ids=name_of)
def test_a_case_has_the_promised_margins_and_expects_the_exact_answer(case):
    for step, value in answers(case, {"pruning_path": exact_path, "prune": exact_prune}):
        if step.check == "same_path":
            assert refusal(value, step.expected, case.data["tree"]) is None
        else:
            assert not first_difference(value, step.expected, 1e-12)


def test_a_case_without_the_checker_accepts_every_path_that_ties_allow():
    plain = [case for case in PRUNING.cases if case.group == "path" and case not in PATH_CASES]
    [tied] = [case for case in plain if len(list(paths(case.data["tree"]))) > 1]
    for path in paths(tied.data["tree"]):
        [(step, value)] = answers(tied, {"pruning_path": lambda _, path=path: as_returned(path)})
        assert value == step.expected


@pytest.mark.parametrize("case", PATH_CASES, ids=name_of)
def test_any_order_and_grouping_of_tied_cuts_passes(case):
    for path in islice(paths(case.data["tree"]), 30):
        assert refusal(as_returned(path), case.steps[0].expected, case.data["tree"]) is None


def test_only_the_entries_that_cuts_can_give_pass_inside_a_tie():
    def split(left, right, gain):
        rows, total = left["samples"] + right["samples"], weight(left) + weight(right) + gain
        node = {"samples": rows, "impurity": total / rows, "label": 0}
        return node | {"left": left, "right": right}

    leaf = {"samples": 1, "impurity": 0, "label": 0}
    # These tie, and save 2 leaves, 3 leaves, and 1 leaf with 2 more above it.
    two = split(split(leaf, leaf, 1.5), leaf, 0.5)
    three = split(split(leaf, leaf, 1.25), split(leaf, leaf, 1.25), 0.5)
    nested = split(split(leaf, leaf, 1), split(leaf, leaf, 1.5), 0.5)
    tree = split(split(two, three, 3), nested, 5)
    allowed = {tuple(np.round(as_returned(path), 9).flat) for path in paths(tree)}
    recorded, rows = as_returned(next(paths(tree))), tree["samples"]
    rest = [entry for entry in zip(*recorded, strict=True) if entry[0] > 2 / rows]
    passed = set()
    for count in range(8):
        for saved in combinations(range(1, 8), count):
            path = np.array([(0, 0), *((1 / rows, n / rows) for n in (*saved, 8)), *rest]).T
            if refusal(path, recorded, tree) is None:
                passed.add(tuple(path.round(9).flat))
    assert passed == allowed


def test_generated_cases_have_the_margins_and_accept_every_style():
    solutions = [PRUNING.reference, *PRUNING.accepted()]
    for data in PRUNING.generated(30):
        if "alpha" in data:
            exact = exact_prune(**data)
            assert all(solution["prune"](**data) == exact for solution in solutions)
        else:
            exact, recorded = exact_path(**data), np.array(pruning_path(**data)).tolist()
            for path in (exact, *(solution["pruning_path"](**data) for solution in solutions)):
                assert refusal(path, recorded, data["tree"]) is None


@pytest.mark.parametrize(
    "path",
    [
        [[0, 0.09, 0.32], [0, 0.09, 0.5]],
        [[0, 0.09, 0.09, 0.32], [0, 0.1, 0.18, 0.5]],
        [[0, 0.09, 0.09, 0.32], [0, 0.18, 0.18, 0.5]],
        [[0, 0.09, 0.09, 0.09, 0.32], [0, 0.09, 0.09, 0.18, 0.5]],
        [[0, 0.08, 0.09, 0.32], [0, 0.09, 0.18, 0.5]],
        [[0, 0, 0.09, 0.32], [0, 0, 0.18, 0.5]],
        [[0, 0.09, 0.32, 0.32], [0, 0.18, 0.5, 0.5]],
        [[0, 0.09, 0.3200001], [0, 0.18, 0.5]],
        [[0, 0.09, 0.32], [0, np.nan, 0.5]],
        [[0, 0.09], [0, 0.18]],
        [[0.09, 0.32], [0.18, 0.5]],
        [[0, 0.09, 0.32], [0, 0.18]],
        [[0, 0], [0.09, 0.18], [0.32, 0.5]],
        [["0", "0.09", "0.32"], ["0", "0.18", "0.5"]],
        [[], []],
        None,
    ],
    ids=str,
)
def test_a_wrong_path_is_refused_in_both_languages(path):
    recorded = [[0, 0.09, 0.09, 0.32], [0, 0.09, 0.18, 0.5]]
    assert refusal(path, recorded, tree_of("two equally weak links")).keys() == {"en", "vi"}


def test_a_wrong_cut_is_named_by_its_place():
    tree = tree_of("N is the same at every depth")
    cut = prune(tree, 0.1)
    assert refusal(tree, cut, checker="same_cuts")["en"] == 'result["right"] should have been cut.'
    assert (
        refusal(cut, tree, checker="same_cuts")["en"] == 'result["right"] should still be a split.'
    )


@pytest.mark.parametrize("seed", range(8))
def test_the_path_and_each_pruned_tree_are_scikit_learns(seed):
    model, X, y = fitted(seed)
    tree, theirs = as_plain(model), model.cost_complexity_pruning_path(X, y)
    ours = np.array(pruning_path(tree)).tolist()
    assert refusal((theirs.ccp_alphas, theirs.impurities), ours, tree) is None
    between = [(a + b) / 2 for a, b in pairwise([*ours[0], 2]) if b - a > 1e-9]
    for alpha in (0.0, *between):
        assert prune(tree, alpha) == as_plain(fitted(seed, ccp_alpha=alpha)[0])


@pytest.mark.parametrize("lang", ["en", "vi"])
def test_the_statements_example_is_true(lang):
    PRUNING.assert_examples_hold(lang)


def test_each_sample_is_graded_on_this_problem_without_being_told():
    assert PRUNING.picked_for_samples() == {"pruning"}


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("path_changes_tree", "pruning_path leaves the tree as it was"),
        ("shallow_copy", "prune leaves the tree as it was"),
        ("strict_alpha", "a strength equal to alpha is cut"),
        ("alpha_capped", "alpha may be far above 1"),
        ("one_cut_only", "cutting goes on while a link is weak enough"),
        ("top_down", "a cut can save the split above it"),
        ("split_keys_kept", "a cut node has only the keys of a leaf"),
        ("label_from_child", "a cut node keeps its own label"),
        ("single_leaf_unhandled", "pruning a single leaf"),
    ],
)
def test_a_mistake_costs_only_the_small_case_about_it(check, sample, case):
    assert PRUNING.small_cases_lost(check, sample) == [case]
