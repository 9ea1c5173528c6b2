"""Importing nbgrader and Otter notebooks."""

import ast
import json
from pathlib import Path

import pytest

from judge import Grader
from judge.authoring.importing.comparisons import comparison_in
from judge.authoring.importing.notebook import read_cells
from judge.authoring.importing.otter import read_otter
from judge.problem import load_problem


def cell(kind, source, result=None, printed=None, **marks):
    outputs = [{"output_type": "stream", "name": "stdout", "text": printed}] if printed else []
    if result:
        outputs.append({"output_type": "execute_result", "data": {"text/plain": [result]}})
    metadata = {"nbgrader": marks} if marks else {}
    return {"cell_type": kind, "source": source, "metadata": metadata, "outputs": outputs}


def code(source, **rest):
    return cell("code", source, **rest)


def raw(text):
    return cell("raw", f"# {text}")


def graded(name, points, source):
    return code(source, grade=True, grade_id=name, points=points)


def question(config, solution, *tests):
    return [
        raw(f"BEGIN QUESTION\n{config}"),
        *(raw("BEGIN SOLUTION"), solution, raw("END SOLUTION")),
        *(raw("BEGIN TESTS"), *tests, raw("END TESTS")),
        raw("END QUESTION"),
    ]


def configured(config, source, **rest):
    return code(f'""" # BEGIN TEST CONFIG\n{config}\n""" # END TEST CONFIG\n{source}', **rest)


def notebook(*cells):
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4}).encode()


def texts(path):
    return [each.text for each in read_cells(Path(path))]


def scores(folder, *notebooks):
    with Grader(folder) as grader:
        return [grader.grade({"lab.ipynb": each}).score for each in notebooks]


def hidden(source):
    return f"### BEGIN HIDDEN TESTS\n{source}\n### END HIDDEN TESTS"


@pytest.fixture
def run_import(judge):
    def run(*cells):
        Path("lab.ipynb").write_bytes(notebook(*cells))
        return judge("import", "lab.ipynb", "--out", "lab")

    return run


@pytest.fixture
def otter(tmp_path):
    def read(*cells):
        (tmp_path / "a.ipynb").write_bytes(notebook(*cells))
        return read_otter(read_cells(tmp_path / "a.ipynb"))

    return read


def test_an_nbgrader_notebook_becomes_a_problem_that_grades_its_release(judge, run_import, write):
    write("data/x.csv", "1\n3\n")
    write("data/key.csv", "2\n")
    setup = code(
        "import os, numpy as np\nfrom fractions import Fraction\n"
        "from nose.tools import assert_equal, assert_raises\n"
        "x = np.loadtxt(os.path.join('data', 'x.csv'))"
    )
    mean = "def mean(x):\n    ### BEGIN SOLUTION\n    return sum(x) / len(x)\n    ### END SOLUTION"
    spread = "def spread(x): return max(x) - mean(x)"
    shown = "assert_equal(mean(x), 2)\nassert_raises(TypeError, mean, 1)"
    patch = "kept = mean\ndel mean\ntry:\n    assert_raises(NameError, spread, x)\n"
    patch += "finally:\n    mean = kept"
    done = run_import(
        setup,
        code(mean, solution=True),
        graded("mean", 2, f"{shown}\n" + hidden("big = [70, 90]\nassert mean(big) == 80")),
        code(spread, solution=True, printed="SECRET"),
        graded("spread", 3, hidden("assert np.isclose(spread(big), 10)\n'data/key.csv'")),
        graded("reuse", 1, patch),
        graded("exact", 1, "assert mean([Fraction(1), Fraction(3)]) == 2"),
        cell("markdown", "SECRET", grade=True, solution=True, grade_id="why", points=4),
        cell(
            "markdown",
            "Plot it.\n=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ===",
            task=True,
            grade_id="plot it",
            points=5,
        ),
    )
    assert done.status == 0, done.text
    assert '"data/key.csv" is for grading only' in done.out
    assert judge("verify", "lab").status == 0
    assert judge("pack", "lab", "--for", "student", "--out", "lab.zip").status == 0
    assert judge("check", "lab/reference.ipynb", "--problem", "lab.zip").status == 0
    starter = Path("lab/starter.ipynb").read_text()
    assert not [word for word in ("SECRET", "sum(x)", "max(x)", "big") if word in starter]
    problem = load_problem("lab")
    assert (problem.entries, list(problem.given)) == (("mean", "spread"), ["data/x.csv"])
    assert {n: g.points for n, g in problem.rules.items() if g.is_manual} == {
        "why": 4,
        "plot-it": 5,
    }
    assert [step.expected for step in problem.cases[1].steps if step.has_expected] == [2, 80]
    stub = "# YOUR CODE HERE\nraise NotImplementedError()"
    whole = notebook(setup, code(mean), code(shown), code(spread), code(patch))
    half = notebook(setup, code(mean), code(shown), code(stub), code(patch))
    assert scores("lab", whole, half, starter.encode()) == [7, 3, 0]


def test_an_otter_notebook_becomes_a_problem_that_grades_its_release(judge, run_import):
    double = "def double(x):\n    return 2 * x # SOLUTION"
    done = run_import(
        raw("ASSIGNMENT CONFIG\nname: Lab 1\nplugins: [x]\ngenerate: {seed: 7}"),
        code("import numpy as np\nimport no_such_package"),
        *question(
            "name: q1\npoints: 4",
            code(double),
            code("double(2)", result="4"),
            code("double(np.arange(2))", result="array([0, 2])"),
            code("# HIDDEN\nprint(double('a'))", printed="aa\n"),
            configured("points: 1\nfailure_message: Try 0.", "assert double(0) == 0"),
        ),
        *question(
            "name: q2",
            code("np.random.seed(7) # SEED\ndraw = np.random.randint(1000) # SOLUTION"),
            code("draw", result="175"),
        ),
        *question("name: q3\nmanual: true\npoints: 2", cell("markdown", "SECRET")),
    )
    assert done.status == 0, done.text
    assert all(word in done.out for word in ("plugins", "no_such_package", "seed, 7"))
    assert judge("verify", "lab").status == 0
    starter = "\n".join(texts("lab/starter.ipynb"))
    assert "draw = ..." in starter
    assert not [word for word in ("SECRET", "2 * x", "double(2)", "SEED") if word in starter]
    cases = load_problem("lab").cases
    assert [(c.points, c.hidden, c.steps[-1].expected) for c in cases] == [
        *((1, False, 4), (1, False, "array([0, 2])"), (1, True, "aa"), (1, False, 0)),
        (1, False, 175),
    ]
    release = notebook(
        code("import otter\ngrader = otter.Notebook('lab.ipynb')\nimport numpy as np"),
        *(code(double), code("grader.check('q1')"), code("draw = ..."), code("grader.export()")),
    )
    assert scores("lab", release, Path("lab/starter.ipynb").read_bytes()) == [4, 0]


def test_tests_that_are_functions_are_called_and_may_be_all_or_nothing(run_import):
    done = run_import(
        raw("ASSIGNMENT CONFIG\ntests: {ok_format: false}"),
        *question(
            "name: q\npoints: 3\nall_or_nothing: true",
            code("a = 1 # SOLUTION\nb = 2 # SOLUTION"),
            code("def test_a(a):\n    assert a == 1\ntest_a(a) # IGNORE"),
            code("# HIDDEN\ndef test_b(env):\n    assert env['b'] > 1"),
        ),
    )
    assert done.status == 0, done.text
    assert scores("lab", *(notebook(code(f"a, b = 1, {b}")) for b in (2, 0))) == [3, 0]


def test_a_failing_reference_and_a_passing_starter_are_named(run_import):
    done = run_import(*question("name: q", code("a = 1"), code("a", result="2")))
    assert (done.status, "The reference fails q, test 1" in done.out) == (1, True)
    Path("lab").rename("first")
    done = run_import(*question("name: q", code("a = 1"), code("a", result="1")))
    assert (done.status, "The untouched starter passes" in done.out) == (1, True)


@pytest.mark.parametrize(
    ("source", "starter"),
    [
        ("a, b['='] = f(x=1) # SOLUTION", "a, b['='] = ..."),
        ("    f(x=1) # SOLUTION", "    ..."),
        ("a == 1 # SOLUTION", "..."),
        ("a = 1 # SOLUTION NO PROMPT\nb = 2 # IGNORE\nc", "c"),
        ("if a:\n  # BEGIN SOLUTION\n  b\n  # END SOLUTION", "if a:\n  ..."),
        (
            "# BEGIN SOLUTION NO PROMPT\nb\n# END SOLUTION\n"
            "''' # BEGIN PROMPT\nc\n''' # END PROMPT",
            "c",
        ),
    ],
)
def test_otters_markers_leave_the_gaps_that_otter_leaves(otter, source, starter):
    assert [each.text for each in otter(*question("name: q", code(source))).starter] == [starter]


@pytest.mark.parametrize(
    ("total", "own", "points"),
    [
        ("null", ["null", "null"], [0.5, 0.5]),
        ("null", [0, "null"], [0, 1]),
        ("null", [2, "null"], [2, 0]),
        (5, [2, "null"], [2, 3]),
        ([1, 3], ["null", "null"], [1, 3]),
        ("{each: 2}", ["null", "null"], [2, 2]),
    ],
)
def test_a_questions_points_are_shared_as_otter_shares_them(otter, total, own, points):
    tests = [configured(f"points: {each}", "a") for each in own]
    found = otter(*question(f"name: q\npoints: {total}", code("a = 1"), *tests))
    assert [test.points for test in found.tests] == points


def test_otters_older_format_is_read(otter):
    found = otter(
        cell("markdown", "Set a.\n```\nBEGIN QUESTION\nname: q1\npoints: 2\n```"),
        code("## Seed ##"),
        code("a = 1 # SOLUTION"),
        *(code("## Test ##\na", result="1"), code("# HIDDEN TEST\na + 1", result="2")),
        cell("markdown", "Why?\n```\nBEGIN QUESTION\nname: q2\nmanual: true\n```"),
        cell("markdown", "**SOLUTION:** SECRET"),
    )
    assert [(test.points, test.hidden) for test in found.tests] == [(1, False), (1, True)]
    assert [c.text for c in found.starter] == [
        "Set a.",
        "## Seed ##",
        "a = ...",
        "Why?",
        "*Write your answer here.*",
    ]


def test_fenced_settings_and_a_seed_variable_are_read(otter):
    config = "```otter\n# ASSIGNMENT CONFIG\nseed: {variable: s, autograder_value: 4}\n```"
    found = otter(cell("markdown", config), *question("name: q", code("s = 9")))
    assert [each.text for each in found.starter] == ["s = 4"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("assert [1, 'a'] == f()", ("f()", [1, "a"], 0)),
        ("assert np.isclose(f(), 3, 0, atol=0.4)", ("f()", 3, 0.1)),
        ("np.testing.assert_allclose(f(), np.array([1, 1]))", ("np.asarray(f())", [1, 1], 5e-8)),
        ("assert np.allclose(f(), [0, 100])", None),
        ("assert np.allclose(f(), [1], atol=small)", None),
        ("assert np.allclose(f(), [1], equal_nan=True)", None),
        ("assert f() == {1, 2}", None),
        ("assert f() == g()", None),
        ("assert_equal(f(), 1)", None),
    ],
)
def test_an_assertion_becomes_equals_only_if_that_means_the_same(source, expected):
    assert comparison_in(ast.parse(source).body[0], {}) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"cells": [', "is damaged"),
        (b"[]", "no list of cells"),
        (notebook({"cell_type": "code"}), "cell 1 is damaged"),
        (b'{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}', "only Python"),
        (notebook(code("a = 1")), "has neither"),
        (notebook(code("# BEGIN SOLUTION\na", solution=True)), 'no "END SOLUTION"'),
        (notebook(code("# YOUR CODE HERE", solution=True, checksum="0")), "students' copy"),
        (notebook(code("a = 1", solution=True)), "has no test"),
        (notebook(graded("a", -1, "a")), 'points are "-1"'),
        (notebook(graded("a", 1, "assert (")), "cell 1: it is not Python"),
        (notebook(raw("BEGIN QUESTION\nname: q")), "never ends"),
        (notebook(raw("BEGIN QUESTION"), raw("END TESTS")), '"# BEGIN TESTS" above'),
        (notebook(*question("name: [", code("a"))), "not YAML"),
        (notebook(*question("points: 1", code("a"))), "no name"),
    ],
)
def test_an_unfit_notebook_is_refused_with_the_cause(judge, content, cause):
    Path("a.ipynb").write_bytes(content)
    done = judge("import", "a.ipynb", "--out", "lab")
    assert (done.status, cause in done.err, Path("lab").exists()) == (2, True, False), done.text


def test_nothing_is_overwritten(run_import, write):
    kept = write("lab/problem.yaml", "mine")
    done = run_import(code("a = 1", solution=True), graded("a", 1, "assert a == 1"))
    assert (done.status, kept.read_text()) == (2, "mine")
