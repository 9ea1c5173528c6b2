"""A problem that came from nbgrader or Otter runs a notebook as Jupyter does."""

import json

import pytest

HEAD = "entry: [a, b]\nrun: all\nmarks_as: nbgrader"
CASES = """\
    - {name: a, steps: [{run: a, equals: 1}]}
    - {name: b, steps: [{run: b, equals: 2}]}
    """


@pytest.fixture
def marked(grade, problem):
    def run(work, cases=CASES):
        folder = problem(HEAD, q=cases)
        head = folder / "problem.yaml"
        head.write_text(head.read_text().replace("format: 2", "format: 3"))
        return grade(work, folder).cases

    return run


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("c = 0\n1 / c\nb = 2", "cell 2, line 2 raised ZeroDivisionError"),
        ("%nothing\nb = 2", "cell 2, line 1 raised UsageError"),
        ("b = 2\nc = (", "Syntax error in a.ipynb, cell 2, line 2"),
        ("b = 2\npip install c", "Syntax error in a.ipynb, cell 2, line 2"),
    ],
)
def test_a_skipped_statement_is_explained_by_what_ended_its_cell(marked, notebook, cell, cause):
    first, second = marked(notebook("a = 1", cell))
    assert (first.verdict, second.verdict == "AC") == ("AC", False)
    assert cause in second.message


@pytest.mark.parametrize(
    "cell",
    [
        "b = 2\nb = 1 / 0",
        "import seaborn as sns\nsns.set()\nb = 2",
        "from seaborn import *\nb = 2",
    ],
)
def test_an_earlier_value_stays_and_a_refused_library_ends_no_cell(marked, notebook, cell):
    assert [case.verdict for case in marked(notebook("a = 1", cell))] == ["AC", "AC"]


def test_a_notebook_that_is_taken_for_a_script_does_not_fail_the_judge(grade, problem):
    cell = {"cell_type": "code", "source": "a, b = 1, 2", "metadata": {}}
    starter = json.dumps({"cells": [cell], "nbformat": 4})
    folder = problem(f"{HEAD}\nstarter: hw.ipynb", {"hw.ipynb": starter}, q=CASES)
    head = folder / "problem.yaml"
    head.write_text(head.read_text().replace("format: 2", "format: 3"))
    assert grade(json.dumps({"id": "x", "cells": [cell], "nbformat": 4}), folder).verdict == "CE"


def test_a_test_has_the_shell_even_if_a_script_was_submitted(marked, notebook):
    step = "display(a) or get_ipython().run_line_magic('time', 'a + b')"
    cases = f'- {{name: a, steps: [{{run: "{step}", equals: 3}}]}}'
    for work in (notebook("a, b = 1, 2"), "a, b = 1, 2"):
        assert [case.verdict for case in marked(work, cases)] == ["AC"]
