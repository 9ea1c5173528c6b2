import itertools
import re
import zipfile
from contextlib import nullcontext

import numpy as np
import pytest

import judge
from judge.checkers.compare import first_difference
from judge.checkers.ready import any_order
from judge.checkers.ready.score import shortfall
from judge.cli.app import run
from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import keys, load_problem
from judge.problem.model import COMPARISONS, METRICS, Score
from judge.student.repro import repro_script

ECHO = "def f(x): return x"
JUNK = ["None", "'text'", "{}", "[]", "print", "[None] * 4", "[[1], [1, 2], 3, 4]", "[np.nan] * 4"]
JUNK += ["np.zeros((4, 10**6, 0))", "[10**200] * 4", "[1j] * 4", "[{}] * 4", "np.ones((4, 1))"]


@pytest.fixture
def answers(problem, grade):
    """Grade one case for each expression, all held against the same keys."""

    def results(check, values, more=""):
        cases = "".join(
            f'- {{name: c{n}, {more} steps: [{{run: "f({value})", {check}}}]}}\n'
            for n, value in enumerate(values)
        )
        return grade(ECHO, problem("entry: f", q=cases)).cases

    return results


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (run(list(map(str, words))), "".join(capsys.readouterr()))


COMPARED = {
    "any_order, equals: [1, 1, 2, 3]": {
        "np.array([3., 1, 2, 1])": "",
        "[1, 2, 2, 3]": "One 2 is extra, and one 1 is missing",
        "[1, 2, 3]": "length is 3 instead of 4",
        "[True, 1, 2, 3]": "One True is extra",
    },
    "any_order, equals: [[0.0, 5], [0.001, 2]], tolerance: 0.01": {
        "[(0.0, 2), (0.001, 5)]": "",
        "[(5, 0.0), (2, 0.001)]": "is missing",
    },
    "any_order, equals: [{a: x, b: .nan}, null]": {"[None, dict(b=np.nan, a='x')]": ""},
    "clusters, equals: [0, 0, 1, 2]": {
        "list('bbca')": "",
        "np.array([7, 7, 7, 2])": "Items 0 and 2 belong in different clusters",
        "[0, 3, 1, 2]": "Items 0 and 1 belong in the same cluster",
    },
    "rows_up_to_sign, equals: [[1, 2], [3, 4]]": {
        "[[-1, -2], [3, 4 + 1e-12]]": "",
        "[[-1, 2], [-3, 4]]": "Any row may",
    },
    "columns_up_to_sign, equals: [[1, 2], [3, 4]]": {
        "np.array([[-1, 2], [-3, 4]])": "",
        "[[-1, -2], [3, 4]]": "Any column may",
    },
    "columns_up_to_sign, equals: [0, 1, 2, 3]": {"-np.arange(4)": "", "[0, -1, 2, 3]": "whole"},
}


@pytest.mark.parametrize("check", COMPARED)
def test_a_comparison_accepts_what_it_leaves_open_and_nothing_else(answers, check):
    said = COMPARED[check] | dict.fromkeys(JUNK, "gave")
    for case, words in zip(answers(f"compare: {check}", said), said.values(), strict=True):
        assert case.verdict == ("WA" if words else "AC"), case.message
        assert words in case.message


def test_a_table_counts_as_its_rows(problem, grade):
    rows = "compare: any_order, equals: {table: rows.csv}"
    score = "score: {metric: f1, labels: y, zero: 0, full: 1}"
    verdicts = {
        ("t[::-1]", rows): "AC",
        ("t.assign(n=[2, 1])", rows): "WA",
        ("t.rename(columns=str.upper)", rows): "WA",
        ("t[::-1]", "compare: any_order, equals: [[a, 1], [b, 2]]"): "AC",
        ("t.kind", "compare: clusters, equals: [5, 4]"): "AC",
        ("t", "compare: clusters, equals: [5, 4]"): "WA",
        ("-t.n", "compare: rows_up_to_sign, equals: [1, 2]"): "AC",
        ("t", "compare: rows_up_to_sign, equals: [1, 2]"): "WA",
        ("t.kind", score): "AC",
        ("t", score): "WA",
    }
    values = "data: {t: {table: rows.csv}}, secret: {y: {table: y.csv}}"
    cases = "".join(
        f'- {{name: c{n}, {values}, steps: [{{run: "f({value})", {check}}}]}}\n'
        for n, (value, check) in enumerate(verdicts)
    )
    files = {"rows.csv": "kind,n\na,1\nb,2\n", "y.csv": "kind\na\nb\n"}
    result = grade(ECHO, problem("entry: f\nimports: [numpy, pandas]", files, q=cases))
    assert [case.verdict for case in result.cases] == list(verdicts.values())


def test_any_order_agrees_with_trying_every_order():
    rng = np.random.default_rng(0)
    pool = [0, 1, 2, 0.1, 0.2, 0.3, 0.45, -0.2, 1.0, np.nan, np.inf]
    for _ in range(500):
        size, tolerance = rng.integers(1, 5), rng.choice([0, 0.15, 0.3, 2])
        picks = rng.integers(rng.integers(3, len(pool) + 1), size=(2, size, rng.integers(1, 3)))
        got, expected = ([[pool[i] for i in row] for row in rows] for rows in picks)
        if rng.random() < 0.5:
            got, expected = np.array(got), np.array(expected)
        orders = itertools.permutations(got)
        fits = any(not first_difference(order, expected, tolerance) for order in orders)
        assert (any_order.unpaired(got, expected, tolerance) is None) == fits


def test_many_repeats_with_rounding_noise_need_no_search(monkeypatch):
    monkeypatch.setattr(any_order, "MOST_WORK", 0)
    rng = np.random.default_rng(0)
    rows = rng.integers(2, size=(20_000, 4)).astype(float)
    noisy = rng.permutation(rows) + rng.normal(0, 1e-12, rows.shape)
    assert any_order.unpaired(noisy, rows, 1e-9) is None


def test_a_search_that_gives_up_blames_the_tolerance(answers, monkeypatch):
    monkeypatch.setattr(any_order, "MOST_WORK", 0)
    check = "compare: any_order, equals: [[0, 0.0], [0.1, 0.3]], tolerance: 0.15"
    [case] = answers(check, ["[[0, 0.3], [0.1, 0.0]]"])
    assert case.verdict == "JE"
    assert 'Lower "tolerance"' in case.message


@pytest.mark.parametrize(
    ("point", "of", "right", "wrong", "words"),
    [
        ("[1, 2]", "(w**3).sum()", "3 * w**2", "[3, 6]", "at [1]: 6 instead of 12"),
        ("3", "w**2", "2 * w", "w", "gave 3, but finite differences of w ** 2 by w give"),
        ("[[1.5, 2]]", "w.sum()", "w * 0 + 1", "[1, 1]", "w has shape (1, 2)"),
        (
            "{a: [1., 2], b: 3}",
            "w['a'].sum() * w['b']",
            "dict(a=[3, 3], b=3)",
            "dict(a=[3, 3], b=1)",
            "at ['b']: 1 instead of 3",
        ),
        ("{literal: [[1], 2]}", "w[0][0] * w[1]", "([2], 1)", "[[2], 2]", "gave [[2], 2]"),
        ("2.", "w * np.random.rand()", "np.random.rand()", "2", "gave 2"),
    ],
)
def test_a_gradient_is_held_against_finite_differences(answers, point, of, right, wrong, words):
    check = f'gradient: {{of: "{of}", by: w}}'
    good, bad, *junk = answers(check, [right, wrong, *JUNK], f"data: {{w: {point}}},")
    assert good.verdict == "AC", good.message
    assert words in bad.message
    assert {case.verdict for case in (bad, *junk)} == {"WA"}


@pytest.mark.parametrize("of", ["None", "w", "np.nan"])
def test_a_loss_that_is_no_number_has_no_gradient(answers, of):
    check = f'gradient: {{of: "(w, {of})[1]", by: w}}'
    [case] = answers(check, ["w * np.nan"], "data: {w: [1, 2]},")
    assert "does not give one finite number" in case.message


def test_an_object_that_holds_the_array_sees_it_vary(problem, grade):
    source = """
class Net:
    def __init__(self, w): self.w = w
    def forward(self):
        self.kept = self.w.copy()
        return (self.w**2).sum()
    def backward(self):
        self.w *= 0
        return 2 * self.kept
"""
    case = """
    - name: a
      data: {w: [1., 2]}
      steps:
        - run: net = Net(w)
        - run: "net.backward();  # by hand"
          gradient: {of: net.forward(), by: w}
          tolerance: 1e-8
    """
    assert grade(source, problem("entry: Net", q=case)).verdict == "AC"


def test_a_score_earns_credit_in_a_line_and_shows_no_label(answers):
    check = "score: {metric: accuracy, labels: y, zero: 0.25, full: 0.75}"
    values = ["[77, 88, 77, 0]", "[77., 88, 0, 0]", "[77, 0, 0, 0]", *JUNK]
    cases = answers(check, values, "secret: {y: [77, 88, 77, 4242]},")
    assert [case.earned / case.points for case in cases] == [1, 0.5] + [0] * (len(JUNK) + 1)
    assert {case.verdict for case in cases[1:]} == {"WA"}
    assert "accuracy = 0.5" in cases[1].message
    assert "4242" not in repr(cases)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("metric", METRICS)
def test_each_metric_is_scikit_learns(metric, classes):
    metrics = pytest.importorskip("sklearn.metrics")
    y, guess = np.random.default_rng(1).integers(classes, size=(2, 30))
    value, zero, full = {
        "accuracy": (metrics.accuracy_score(y, guess), 0, 1),
        "f1": (metrics.f1_score(y, guess, average="binary" if classes == 2 else "macro"), 0, 1),
        "r2": (metrics.r2_score(y, guess), -9, 1),
        "mse": (metrics.mean_squared_error(y, guess), 9, 0),
        "rmse": (metrics.mean_squared_error(y, guess) ** 0.5, 9, 0),
        "mae": (metrics.mean_absolute_error(y, guess), 9, 0),
    }[metric]
    score = Score(metric, "y", zero, full)
    assert shortfall(score, guess, {"y": y})[1] == pytest.approx((value - zero) / (full - zero))
    for junk in (*(eval(each.replace("4", "30")) for each in JUNK), [1e308] * 30, ["a"] * 30):
        assert shortfall(score, junk, {"y": y})[1] == 0


SCORE = "score: {metric: accuracy, labels: y, zero: 0.5, full: 0.9}"
MISUSES = {
    "compare: any_order": 'without "equals"',
    "compare: anyorder, equals: [1]": 'Did you mean "any_order"',
    "compare: any_order, equals: 1": "needs a list",
    "compare: clusters, equals: [[1], [2]]": "flat list",
    "compare: rows_up_to_sign, equals: [a]": "matrix of numbers",
    "compare: clusters, equals: [1], check: c": "Keep one",
    "gradient: f(w)": "must be a mapping",
    "gradient: {of: f(w)}": 'needs "by"',
    "gradient: {of: f(w, w), by: w}": "put quotes",
    "gradient: {of: 'z = f(w)', by: w}": "not a Python expression",
    "gradient: {of: f(w), by: v}": 'does not use "v"',
    "gradient: {of: f(y), by: y}": 'Move it to "data"',
    "gradient: {of: f(t), by: t}": "cannot be varied",
    "gradient: {of: f(w), by: w}, equals: 1": "Keep one",
    SCORE.replace("accuracy", "acuracy"): 'Did you mean "accuracy"',
    SCORE.replace("accuracy", "mse"): 'Put "full" below',
    SCORE.replace("0.9", "0.5"): 'Put "full" above',
    SCORE.replace("0.9", "90"): "90% as 0.9",
    SCORE.replace(" y,", " w,"): 'Keep it in "secret"',
    SCORE.replace(" y,", " z,"): 'has no "z"',
    SCORE.replace(" y,", " half,"): "no classes",
    SCORE.replace("accuracy", "r2"): "does not vary",
    f"{SCORE}, recorded: 1": "Keep one",
    f"{SCORE}, tolerance: 1": "no effect",
}


@pytest.mark.parametrize("check", MISUSES)
def test_a_misused_check_gets_its_file_line_and_cure(problem, check):
    case = "- name: a\n  data: {w: [1], t: text}\n  secret: {y: [1, 1], half: [0.5]}\n  steps:\n"
    with pytest.raises(judge.UsageError, match=rf"q\.yaml:5: .*{re.escape(MISUSES[check])}"):
        load_problem(problem("entry: f", q=f"{case}  - {{run: f(), {check}}}"))


def test_a_ready_check_asks_for_format_2(make_problem):
    with pytest.raises(judge.UsageError, match='Write "format: 2"'):
        load_problem(make_problem("- {name: a, steps: [{run: f(), gradient: {of: w, by: w}}]}"))


REFERENCE = """
import numpy as np
def f(kind, x):
    if kind == 0: return np.random.permutation(x)
    if kind == 1: return np.random.permutation(9)[(x > 0) * 1]
    if kind == 2: return x * np.random.choice([-1, 1])
    if kind == 3: return 2 * x
    return x > 0
"""
CASES = """
- name: order
  generator: fresh
  data: &data {x: [1.5, -2, 3]}
  secret: &secret {y: [1, 0, 1]}
  steps: [{run: "f(0, x)", recorded: , compare: any_order}]
- {name: labels, data: *data, steps: [{run: "f(1, x)", recorded: , compare: clusters}]}
- {name: signs, data: *data, steps: [{run: "f(2, x)", recorded: , compare: rows_up_to_sign}]}
- name: slope
  generator: fresh
  data: *data
  secret: *secret
  steps: [{run: "k = 3; f(k, x)", gradient: {of: x @ x, by: x}}]
- name: held out
  generator: fresh
  data: *data
  secret: *secret
  steps: [{run: "f(4, x)", score: {metric: f1, labels: y, zero: 0, full: 1}}]
"""
GENERATORS = "def fresh(rng):\n    x = rng.normal(size=5)\n    return {'x': x, 'y': (x > 0) * 1}"


@pytest.fixture
def authored(problem, command):
    files = {"reference.py": REFERENCE, "generators.py": GENERATORS}
    folder = problem("entry: f\nreference: reference.py", files, q=CASES)
    assert command("record", "p") == (0, "Recorded values: 3 written, 0 already up to date.\n")
    return folder


def test_the_checks_go_through_every_verb(authored, command, write, sandbox):
    assert "0 written" in command("record", "p")[1]
    assert command("generate", "p", "--seed", 1, "--count", 1)[0] == 0
    assert command("verify", "p")[0] == 0
    assert command("audit", "p", "--inputs", 1)[0] in (0, 1)
    status, said = command("pack", "p", "--for", "student", "--out", "p.zip")
    assert (status, '"q/held out" is left out' in said) == (0, True)
    with zipfile.ZipFile("p.zip") as bundle:
        assert b"secret" not in bundle.read("p/q.yaml")
    assert command("check", "p/reference.py", "--problem", "p.zip")[0] == 0

    wrong = write("wrong.py", "def f(kind, x): return [1, 1, 1]")
    status, said = command("check", "wrong.py", "--problem", "p.zip", "--lang", "vi")
    assert (status, "theo thứ tự bất kỳ" in said) == (1, True)
    evaluator = Evaluator(load_problem(authored), sandbox)

    def reproduce(file, case):
        exec(repro_script(evaluator, read_submission(file), file, [case]), {})

    for case in evaluator.problem.cases[:5]:
        reproduce(authored / "reference.py", case)
        with nullcontext() if case.steps[0].score else pytest.raises(AssertionError):
            reproduce(wrong, case)


def test_record_refuses_a_value_that_the_comparison_cannot_take(problem, command):
    case = "- {name: a, steps: [{run: f(1), recorded: , compare: clusters}]}"
    problem("entry: f\nreference: reference.py", {"reference.py": ECHO}, q=case)
    status, said = command("record", "p")
    assert (status, "q.yaml:1: " in said, "flat list" in said) == (1, True, True)


def test_the_page_names_every_choice(root):
    page = (root / "docs/ready-checks.md").read_text("utf-8")
    words = (*COMPARISONS, *METRICS, *keys.GRADIENT_FIELDS, *keys.SCORE_FIELDS)
    assert [word for word in words if f"`{word}`" not in page] == []
