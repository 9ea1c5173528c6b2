import pytest

from judge.problem.locate import likeliest_problem

HELPERS = "def gini(y): ...\ndef entropy(y): ...\ndef information_gain(y): ...\n"
METHODS = "    def gini(self): ...\n    def entropy(self): ...\n    def prune(self): ...\n"


def test_the_problems_are_listed_in_the_lessons_order(cli):
    assert [line.split()[0] for line in cli("list").stdout.splitlines()] == [
        "decision-tree",
        "impurity",
        "tree-classifier",
        "tree-regressor",
        "feature-importance",
        "pruning",
        "tree-lab",
    ]


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        (HELPERS, "impurity"),
        (HELPERS + "class TreeClassifier: ...", "tree-classifier"),
        ("class DecisionTreeClassifierScratch: ...\n" + HELPERS, "decision-tree"),
        ("def prune(tree, alpha): ...", "pruning"),
        ("def gini(y): ...\nclass DecisionTreeScratch: ...", "decision-tree"),
        ("class DecisionTreeScratch:\n" + METHODS, "decision-tree"),
        ('{"cells": [{"source": ["rmse = None\\n", "depths = None"]}]}', "tree-lab"),
        ("", "decision-tree"),
    ],
)
def test_even_an_unfinished_file_is_taken_for_the_right_problem(source, problem):
    assert likeliest_problem([source.encode()]) == problem
