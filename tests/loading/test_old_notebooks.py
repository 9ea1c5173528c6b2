import json

import pytest

from judge.loading.cells import pieces_of
from judge.loading.program import Unloadable

HELPER = "K = 2\n\nJ = K"
SOLUTION = "def f(x):\n    return J * x"


def first_format(*codes):
    cells = [{"cell_type": "code", "code": code, "prompt_number": 1} for code in codes]
    return {"cells": [{"cell_type": "text", "text": "K = 5"}, *cells], "nbformat": 1}


def with_worksheets(version, *inputs):
    note = {"cells": [{"cell_type": "markdown", "source": ["K = 5"]}]}
    sheets = [{"cells": [{"cell_type": "code", "input": x, "outputs": []}]} for x in inputs]
    return {"worksheets": [note, *sheets], "metadata": {"name": ""}, "nbformat": version}


NOTEBOOKS = {
    "1": first_format(HELPER, SOLUTION),
    "2": with_worksheets(2, HELPER.splitlines(), SOLUTION.splitlines()),
    "3": with_worksheets(3, HELPER.splitlines(True), SOLUTION.splitlines(True)),
    "3 without line endings": with_worksheets(3, HELPER.splitlines(), SOLUTION.splitlines()),
    "3 with whole texts": with_worksheets(3, HELPER, SOLUTION),
    "3 with empty cells": with_worksheets(3, HELPER, SOLUTION, [], "", None),
}


@pytest.mark.parametrize("file", ["old.ipynb", "renamed.py"])
@pytest.mark.parametrize("notebook", NOTEBOOKS.values(), ids=NOTEBOOKS)
def test_an_old_notebook_gives_its_code_cells_with_their_numbers(notebook, file):
    pieces = pieces_of(file, json.dumps(notebook).encode())
    assert [(piece.source.cell, piece.text) for piece in pieces] == [(2, HELPER), (3, SOLUTION)]


@pytest.mark.parametrize("version", "123")
def test_a_solution_in_an_old_notebook_is_accepted(check, make_problem, write, version):
    problem = make_problem("- {name: a, steps: [{run: f(4), equals: 8}]}")
    assert check(write("old.ipynb", json.dumps(NOTEBOOKS[version])), problem).verdict == "AC"


@pytest.mark.parametrize(
    "text",
    [
        '{"nbformat": 3}',
        '{"worksheets": [{}]}',
        '{"worksheets": [7]}',
        json.dumps(with_worksheets(3, [1])),
        json.dumps(with_worksheets(3, {"a": 1})),
    ],
)
def test_a_damaged_old_notebook_asks_for_another_download(text):
    with pytest.raises(Unloadable) as refusal:
        pieces_of("old.ipynb", text.encode())
    assert "damaged or cut off" in refusal.value.text.say("en")
