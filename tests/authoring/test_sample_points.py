import json

import pytest

from judge.authoring.mistakes import mistake_name
from judge.authoring.samples import read_samples
from judge.problem import load_problem

TWO = """\
- {name: one, steps: [{run: f(1), equals: 1}]}
- {name: minus one, steps: [{run: f(-1), equals: -1}]}
"""
ABSOLUTE = "def f(x): return abs(x)"
EDIT = "name: no sign\nbase: reference\nreplace: [{old: return x, new: return abs(x)}]\n"


@pytest.fixture
def with_sample(author, write):
    def make(name, text):
        write(f"problem/samples/{name}", text)
        return author(TWO, extra="samples: samples")

    return make


def test_a_score_outside_the_declared_range_is_a_fault(judge, with_sample):
    with_sample("wrong_answer/high.yaml", EDIT + "points: 0-4.5")
    with_sample("wrong_answer/low.py", f'"""points: [6, 9]"""\n{ABSOLUTE}')
    with_sample("wrong_answer/right.yaml", EDIT + "points: [5, 9]")
    with_sample("compile_error/broken.py", '"""points: 1-2"""\ndef f(:')
    done = judge("verify", "problem")
    assert (done.status, done.out.splitlines()[-1]) == (1, "problem: 3 faults.")
    for words in (
        "✗ WA  wrong_answer/high.yaml  scores 5 (declared 0 to 4.5)",
        "✓ WA  wrong_answer/right.yaml  scores 5 (declared 5 to 9)",
        "high.yaml: should score 0 to 4.5, but scores 5.",
        "low.py: should score 6 to 9, but scores 5.",
        "broken.py: should score 1 to 2, but scores 0.",
    ):
        assert words in done.out


def test_the_score_is_the_one_that_check_gives(judge, with_sample, write):
    folder = with_sample("wrong_answer/a.py", f'"""points: 13.33"""\n{ABSOLUTE}')
    groups = "{main: 10, after: {points: 50, requires: [main]}, part: 25}"
    head = "format: 2\nentry: f\nreference: reference.py\nsamples: samples\n"
    write("problem/problem.yaml", f"{head}groups: {groups}")
    write("problem/main.yaml", TWO.replace("name: minus one", "name: minus one, weight: 2"))
    write("problem/after.yaml", TWO)
    write("problem/part.yaml", "- {name: a, steps: [{run: f(-1), check: c}]}")
    write("problem/checkers.py", "def c(value, _): return None if value == -1 else (0.4, 'No.')")
    checked = judge("check", folder / "samples/wrong_answer/a.py", "--problem", folder, "--json")
    assert json.loads(checked.out)["score"] == 13.3333
    assert "✓ WA  wrong_answer/a.py  scores 13.33 (declared 13.33)" in judge("verify", folder).out


@pytest.mark.parametrize(
    ("docstring", "name"),
    [
        ('"""points: 5"""', ("lost sign", "lost sign")),
        ('\ufeff"""points: 5\r\nno sign\r\n"""', ("no sign", "no sign")),
        ("# A remark.\n'''\nPoints: 5\nno sign\nvi: mất dấu'''", ("no sign", "mất dấu")),
        ('"""no sign\nvi: mất dấu\npoints: 5"""  # A remark.', ("no sign", "mất dấu")),
    ],
)
def test_the_line_of_points_is_no_part_of_a_name(with_sample, docstring, name):
    folder = with_sample("wrong_answer/lost_sign.py", f"{docstring}\n{ABSOLUTE}".encode())
    [sample] = read_samples(load_problem(folder))
    assert (sample.points, mistake_name(sample)) == ((5, 5), name)


def test_a_folder_and_a_notebook_declare_it_in_a_docstring(with_sample):
    cells = [{"cell_type": "code", "source": f'"""points: 1-2"""\n%time 1\n{ABSOLUTE}'}]
    with_sample("wrong_answer/a.ipynb", json.dumps({"cells": cells}))
    with_sample("wrong_answer/b/__init__.py", "")
    with_sample("wrong_answer/b/main.py", f'"""points: 3-4"""\n{ABSOLUTE}')
    folder = with_sample("wrong_answer/c.py", 'def f(points):\n    """points: an array"""')
    assert [s.points for s in read_samples(load_problem(folder))] == [(1, 2), (3, 4), None]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", EDIT + "points: 9-7", 'a.yaml:4: "points" runs backwards. Write 7-9.'),
        ("a.yaml", EDIT + "points: [1, 2, 3]", "must be a range such as 70-95"),
        ("a.yaml", EDIT + "points: {a: 1}", "must be a range such as 70-95"),
        ("a.yaml", EDIT + "points: -5", "must be a range such as 70-95"),
        ("a.py", '"""points: 85 and up"""', 'a.py: "points" must be a range such as 70-95'),
        ("a.py", '"""points: 1\npoints: 2"""', "more than once"),
    ],
)
def test_a_bad_range_is_refused_with_its_place(judge, with_sample, name, text, words):
    done = judge("verify", with_sample(f"wrong_answer/{name}", text))
    assert (done.status, words in done.err) == (2, True)
