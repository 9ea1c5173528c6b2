from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from function_problem import FunctionProblem, answers, name_of
from given_trees import fitted

from judge.checkers.compare import first_difference

IMPURITY = FunctionProblem("impurity")


def exact_gini(y):
    assert len(y) <= 5000 and len(set(y)) <= 500
    return 1 - sum(Fraction(n, len(y)) ** 2 for n in Counter(y.tolist()).values()) if len(y) else 0


def precise_entropy(y):
    """To 28 digits."""
    assert len(y) <= 5000 and len(set(y)) <= 500
    shares = [Decimal(n) / len(y) for n in Counter(y.tolist()).values()]
    return Fraction(-sum(p * p.ln() for p in shares) / Decimal(2).ln())


def precise_gain(parent, *children, criterion="gini"):
    assert len(children) >= 2
    assert sorted(np.concatenate(children)) == sorted(parent)
    impurity = {"gini": exact_gini, "entropy": precise_entropy}[criterion]
    return impurity(parent) - sum(Fraction(len(c), len(parent)) * impurity(c) for c in children)


PRECISE = {"gini": exact_gini, "entropy": precise_entropy, "information_gain": precise_gain}


@pytest.mark.parametrize("case", IMPURITY.cases, ids=name_of)
def test_a_case_expects_the_true_value_with_the_promised_tolerance(case):
    for step, value in answers(case, PRECISE):
        assert step.expected == pytest.approx(float(value), abs=1e-11)
        assert step.tolerance == 1e-6 or (step.tolerance == 0.005 and case.points >= 3)


def test_generated_cases_get_the_true_value():
    for data in IMPURITY.generated(20):
        if "y" in data:
            calls = [(name, [data["y"]], {}) for name in ("gini", "entropy")]
        else:
            arrays = [data["parent"], *data["children"]]
            calls = [("information_gain", arrays, {"criterion": data["criterion"]})]
        for name, arrays, options in calls:
            true = float(PRECISE[name](*arrays, **options))
            assert not first_difference(IMPURITY.reference[name](*arrays, **options), true, 1e-12)


@pytest.mark.parametrize("seed", range(4))
def test_impurities_are_those_in_scikit_learns_nodes(seed):
    model, X, y = fitted(seed)
    reached = model.decision_path(X).toarray().T.astype(bool)
    ours = [IMPURITY.reference[model.criterion](y[rows]) for rows in reached]
    assert ours == pytest.approx(model.tree_.impurity, abs=1e-12)


def test_the_lessons_numbers_are_among_the_visible_cases():
    steps = [step for case in IMPURITY.cases if not case.hidden for step in case.steps]
    found = {(s.run.split("(")[0], round(s.expected, 3)) for s in steps if s.has_expected}
    assert found >= {
        ("gini", 0.48),
        ("gini", 0.18),
        ("entropy", 0.971),
        ("entropy", 0.469),
        ("information_gain", 0.18),
    }


@pytest.mark.parametrize("lang", ["en", "vi"])
def test_the_statements_example_is_true(lang):
    IMPURITY.assert_examples_hold(lang)


def test_each_sample_is_graded_on_this_problem_without_being_told():
    assert IMPURITY.picked_for_samples() == {"impurity"}


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("empty_gini_is_one", "Gini of no labels"),
        ("empty_child_gains_nothing", "an empty child"),
        ("entropy_by_default", "the criterion is Gini by default"),
        ("criterion_unchecked", "an unknown criterion"),
        ("small_gain_dropped", "a very small gain"),
        ("gain_capped_at_one", "many children and many labels"),
    ],
)
def test_a_mistake_costs_only_the_small_case_about_it(check, sample, case):
    assert IMPURITY.small_cases_lost(check, sample) == [case]


@pytest.mark.parametrize(
    ("sample", "case"),
    [
        ("binary_gini", "Gini of three labels"),
        ("entropy_scaled_to_one", "entropy of three labels"),
        ("unweighted_children", "a larger child weighs more"),
        ("two_children_only", "three children"),
        ("criterion_ignored", "the gain in entropy"),
    ],
)
def test_a_wrong_formula_first_fails_the_case_about_it(check, sample, case):
    assert IMPURITY.small_cases_lost(check, sample)[0] == case
