"""Notebooks as assignments, and variables as entries."""

import pytest

from judge.sandbox.worker import Worker

HEAD = "entry: [a, b, f]\nrun: all\nlimits: {time_ms: 300, load_ms: 500}"
CASES = """\
    - {name: a, steps: [{run: a, equals: 1}]}
    - {name: b, hidden: true, steps: [{run: b, equals: 2}]}
    - {name: f, steps: [{run: f(1), equals: 2}]}
    """
A, B, F = "a = 1", "b = 0\nb = a + 1", "def f(x): return 2 * x"
OK = "AC AC AC"
SPIN = "sum(range(10**10))"


def verdicts(result):
    return " ".join(case.verdict for case in result.cases)


@pytest.mark.parametrize(
    ("cells", "expected", "cause"),
    [
        ([A, B, F], "AC AC AC", ""),
        (["%matplotlib inline", "if __name__ == '__main__':\n    a = 1", B, F], "AC AC AC", ""),
        ([A, "%%timeit\na = 5", B, F, "print(f(1))", "input()"], "AC AC AC", ""),
        (["1 / 0", A, SPIN, B, "import os\nos._exit(0)", F], "AC AC AC", ""),
        (["import time\ntime.sleep(30)", A, "x = b'x' * (400 << 20)", B, F], "AC AC AC", ""),
        (["a = 1 / 0", B, F], "RE RE AC", "cell 1, line 1 raised ZeroDivisionError"),
        ([f"a = {SPIN}", B, F], "TLE TLE AC", "cell 1, line 1 went over the time limit of 500 ms"),
        ([A, "b = 2", "b = (a", F], "AC CE AC", "cell 3, line 1"),
        ([A, "b = 2", "b = a / 0", F], "AC RE AC", 'did not set "b"'),
        ([A, F, SPIN, SPIN, SPIN, B], "AC TLE AC", "used up the time"),
        ([A, B, f"def f(x): return {SPIN}"], "AC AC TLE", ""),
        ([A, B, F, "f = f(1)"], "AC AC RE", ""),
        (["from IPython.display import *", "for a in (0, 1):\n    clear_output()", B, F], OK, ""),
        (["from IPython import display as d", "a = d.display(2) or 1", B, F], OK, ""),
        ([A, B, "def f(x):\n    display(x)\n    return 2 * x"], OK, ""),
        ([A, *["import os; os._exit(0)"] * 20, B, F], "AC RE RE", "broke a limit"),
    ],
)
def test_a_cell_costs_only_what_depends_on_it(grade, problem, notebook, cells, expected, cause):
    result = grade(notebook(*cells), problem(HEAD, q=CASES))
    assert (verdicts(result), cause in result.cases[1].message) == (expected, True), result.cases


def test_the_whole_has_three_times_the_time_of_a_cell(grade, problem, notebook):
    naps = ["import time", *["time.sleep(0.3)"] * 20]
    assert verdicts(grade(notebook(A, F, *naps, B), problem(HEAD, q=CASES))) == "AC TLE AC"


def test_a_notebook_runs_once_for_all_its_cases(grade, problem, notebook, monkeypatch):
    loads, watch = [], Worker._watch
    monkeypatch.setattr(
        Worker,
        "_watch",
        lambda self, job, *x: loads.append(b"steps:load" in job) or watch(self, job, *x),
    )
    cases = "".join(
        f"- {{name: c{n}, hidden: {n % 3 == 0}, steps: [{{run: a + other.max(), "
        f"equals: {n % 2 + 1}}}]}}\n"
        for n in range(40)
    )
    big = "import numpy as np\nother = np.ones(60 * 2**17)"
    result = grade(notebook(A, big), problem("entry: a\nrun: all", q=cases))
    assert (result.score, sum(loads)) == (5, 1)


def test_the_cases_after_a_kill_get_the_notebook_again_at_no_cost(grade, problem, notebook):
    cases = f"- {{name: slow, steps: [run: {SPIN}]}}\n- {{name: a, steps: [{{run: a, equals: 1}}]}}"
    slow = "import time\nwhile time.process_time() < 0.4:\n    pass"
    head = "entry: a\nrun: all\nlimits: {time_ms: 100}"
    assert verdicts(grade(notebook(slow, A), problem(head, q=cases))) == "TLE AC"


@pytest.mark.parametrize(
    ("last", "verdict"),
    [
        ("b = f(1)", "AC"),
        ("b = f(2)", "WA"),
        ("b = f(data)", "RE"),
        ("b = f(sum(range(10**7)))", "WA"),
    ],
)
def test_a_variable_is_never_graded_by_its_placeholder(grade, problem, last, verdict):
    placeholder = 0 if verdict == "AC" else 2
    source = f"{A}\n{F}\nb = {placeholder}\n{last}\n"
    assert verdicts(grade(source, problem("entry: [a, b, f]", q=CASES))) == f"AC {verdict} AC"


def test_the_problems_files_are_read_and_a_copy_does_not_replace_them(grade, problem):
    files = {"data/x.csv": "1\n", "tools.py": "ONE = 1"}
    folder = problem(f"{HEAD}\nfiles: [data, tools.py]", files, q=CASES)
    source = f"import numpy, tools\na = numpy.loadtxt('data/x.csv')\nb = a + tools.ONE\n{F}"
    work = {"w/a.py": source, "w/data/x.csv": "7", "w/tools.py": "ONE = 7"}
    assert grade(work, folder).verdict == "AC"


def test_an_untouched_starter_beside_the_work_is_not_graded(grade, problem, notebook):
    starter = notebook("a = b = None", "def f(x): return 0")
    folder = problem(f"{HEAD}\nstarter: a.ipynb", {"a.ipynb": starter}, q=CASES)
    assert grade({"a.ipynb": starter, "my copy.ipynb": notebook(A, B, F)}, folder).verdict == "AC"
    rivals = {"one.py": f"{A}\n{B}\n{F}", "two.py": f"a = 5\n{B}\n{F}"}
    assert "different solutions" in grade(rivals, folder).cases[0].message


def test_the_notebook_is_run_though_its_module_has_most_of_the_entries(grade, problem, notebook):
    cases = f"{CASES}- {{name: global, steps: [{{run: other, equals: 3}}]}}"
    main = notebook("import tools", "if __name__ == '__main__':\n    b, other = 2, 3")
    work = {"tools.py": f"{A}\n{F}\nif __name__ == '__main__':\n    a = 7", "lab.ipynb": main}
    assert grade(work, problem(HEAD, q=cases)).verdict == "AC"


@pytest.mark.parametrize(
    "cell",
    [
        "import numpy\na = {0: numpy.ones(1)}\ndef f(x):\n    x[0] += 1\n    return x[0][0]",
        "class A: n = 1\na = A()\ndef f(x):\n    x.n += 1\n    return x.n",
        "a, kept = 1, []\ndef f(x):\n    kept.append(b'x' * (100 << 20))\n    return 2",
    ],
)
def test_what_one_case_leaves_behind_fails_no_other(grade, problem, notebook, cell):
    cases = "".join(f"- {{name: c{n}, steps: [{{run: f(a), equals: 2}}]}}\n" for n in range(3))
    assert grade(notebook(cell), problem("entry: [a, f]\nrun: all", q=cases)).verdict == "AC"


def test_a_cell_that_fills_the_scratch_folder_costs_only_itself(grade, problem, notebook):
    fill = (
        "for n in range(3):\n    with open(f'{n}', 'wb') as file:\n        file.truncate(30 << 20)"
    )
    folder = problem(f"{HEAD}\nfiles: x.csv", {"x.csv": "1"}, q=CASES)
    result = grade(notebook(A, f"import time\n{fill}\n        time.sleep(0.002)", B, F), folder)
    assert (result.verdict, "because of a limit: cell 2" in str(result.notes)) == ("AC", True)


def test_each_cell_and_each_show_starts_a_new_figure(grade, problem, notebook):
    lines = "plt.plot([1])\n{} = len(plt.gca().lines)"
    shown = "def f(x):\n    plt.figure()\n    plt.plot([x], [x])\n    plt.show()\n    return 2"
    cells = ["import matplotlib.pyplot as plt\nplt.plot([1])", lines.format("a"), shown]
    cells += ["plt.plot([1])\nplt.show()\nplt.plot([1])\n" + lines.format("b")]
    cases = (
        f"{CASES}- {{name: shown, steps: [run: f(1), {{run: len(plt.gca().lines), equals: 1}}]}}"
    )
    folder = problem("entry: [a, b, f]\nrun: all\nimports: [numpy, matplotlib]", q=cases)
    assert grade(notebook(*cells), folder).verdict == "AC"


@pytest.mark.parametrize("call", ["f(b)", "def go(): f(b)\ngo()"])
def test_a_variable_that_a_call_changes_in_place_is_graded_as_changed(grade, problem, call):
    cases = "- {name: b, steps: [{run: b, equals: [1]}]}"
    source = f"b = [1]\ndef f(x): x[0] += 1\n{call}"
    assert grade(source, problem("entry: [b, f]", q=cases)).verdict == "WA"
