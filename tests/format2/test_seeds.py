"""A solution that draws random numbers must be right under several seeds."""

import random

import numpy as np
import pytest

import judge
from judge.sandbox.worker import Worker

HEAD = "import random\nimport numpy as np\n"
ONE = "- {name: a, steps: [{run: f(), equals: 1}]}"
REFERENCE = {"r.py": "def f(): return 1"}
DRAWS = [
    "random.random()",
    "np.random.rand()",
    "np.random.default_rng().random()",
    "np.random.RandomState().rand()",
    "np.random.seed() or np.random.rand()",
    "random.Random().random()",
    "(np.random.rand(), np.random.seed(1))[0]",
]


def first_draw(grade, problem, draw, head=""):
    """Return what the expression gives under the first seed."""
    result = grade(f"{HEAD}def f(): print({draw})", problem(f"entry: f\n{head}", q=ONE))
    return result.cases[0].detail.prints


@pytest.mark.parametrize("run", ["needed", "all"])
@pytest.mark.parametrize("draw", DRAWS)
def test_a_solution_that_is_right_only_by_luck_fails(grade, problem, draw, run):
    lucky = first_draw(grade, problem, draw)
    folder = problem(f"entry: f\nrun: {run}\nreference: r.py", REFERENCE, q=ONE)
    [case] = grade(f"{HEAD}def f(): return int(({draw}) == {lucky})", folder).cases
    assert (case.verdict, "random seed 1" in case.message) == ("WA", True)
    assert grade(f"{HEAD}def f(): return int(({draw}) < 1)", folder).verdict == "AC"


@pytest.mark.parametrize("run", ["needed", "all"])
def test_a_draw_while_loading_counts_too(grade, problem, run):
    folder = problem(f"entry: f\nrun: {run}\nreference: r.py", REFERENCE, q=ONE)
    source = f"{HEAD}x = random.random()\ndef f(): return int(x == {random.Random(0).random()})"
    assert grade(source, folder).verdict == "WA"


COIN = f"{HEAD}def f(): return int(random.random() > 0.5)"


@pytest.mark.parametrize(
    ("version", "case", "verdict"),
    [
        (2, ONE, "AC"),
        (2, ONE.replace("equals", "recorded"), "WA"),
        (3, ONE, "WA"),
        (3, ONE.replace("name: a", "name: a, one_seed: true"), "AC"),
    ],
)
def test_without_a_reference_other_seeds_count_only_if_the_problem_shows_that_they_may(
    grade, problem, version, case, verdict
):
    assert grade(COIN, problem("entry: f", version=version, q=case)).verdict == verdict


def test_a_seed_that_a_demo_leaves_behind_hides_no_luck(grade, problem):
    folder = problem("entry: f\nreference: r.py", REFERENCE, q=ONE)
    assert grade(f"{COIN}\nrandom.seed(2)\nprint(f.__name__)", folder).verdict == "WA"


@pytest.mark.parametrize("run", ["needed", "all"])
def test_answers_may_rest_on_a_seed_that_the_reference_sets(grade, problem, run):
    reference = {"r.py": COIN.replace("return", "return random.seed(0) or")}
    assert (
        grade(COIN, problem(f"entry: f\nrun: {run}\nreference: r.py", reference, q=ONE)).verdict
        == "AC"
    )


def test_a_lucky_script_fails_however_it_ends(grade, problem):
    folder = problem("reference: r.py", {"r.py": "print(1)"}, q="- {name: a, stdin: '', stdout: 1}")
    script = f"{COIN}\nprint(f(), flush=True)\nimport os\nos._exit(0)"
    assert grade(script, folder).verdict == "WA"


@pytest.mark.parametrize("has_reference", [True, False])
def test_answers_that_rest_on_the_seed_need_only_that_seed(grade, problem, has_reference):
    source = f"{HEAD}def f(): return np.random.rand()"
    case = f"- {{name: a, steps: [{{run: f(), equals: {np.random.RandomState(0).rand()}}}]}}"
    head = "entry: f\nreference: r.py" if has_reference else "entry: f"
    assert grade(source, problem(head, {"r.py": source}, q=case)).verdict == "AC"


@pytest.mark.parametrize(
    ("reference", "verdict"), [(COIN, "AC"), (REFERENCE["r.py"], "WA"), ("def f(:", "AC")]
)
def test_a_bundle_knows_which_answers_rest_on_the_seed(cli, problem, tmp_path, reference, verdict):
    folder = problem("entry: f\nreference: r.py", {"r.py": reference}, q=ONE)
    assert cli("pack", folder, "--for", "student", "--out", "b.zip").returncode == 0
    with judge.Grader(tmp_path / "b.zip") as grader:
        assert grader.grade({"a.py": COIN.encode()}).verdict == verdict


@pytest.mark.parametrize(
    "draw",
    [
        "0",
        "__import__('tempfile').mkdtemp() and 0",
        "np.random.seed(5) or np.random.rand()",
        "random.seed(5) or random.random()",
        "np.random.RandomState(5).rand()",
        "np.random.default_rng(5).random()",
        "random.Random(5).random()",
    ],
)
def test_a_solution_with_a_seed_of_its_own_runs_once(grade, problem, monkeypatch, draw):
    runs, watch = [], Worker._watch
    monkeypatch.setattr(
        Worker, "_watch", lambda w, job, *x: runs.append(b"steps:run" in job) or watch(w, job, *x)
    )
    result = grade(f"{HEAD}def f(): return int(({draw}) < 1)", problem("entry: f", q=ONE))
    assert (result.verdict, sum(runs)) == ("AC", 1)
