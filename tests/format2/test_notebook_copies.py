"""Under `run: all`, a case sees what the notebook left and nothing that another case did."""

import pytest

import judge
from judge.sandbox import launch

# Each `take` gives 1 the first time, and something else after that.
LEFT = {
    "an object": "class Box: n = 0\ndef take():\n    Box.n += 1\n    return Box.n",
    "a generator": "numbers = (n for n in range(1, 9))\ntake = lambda: next(numbers)",
    "a closure": "def make(n=[0]):\n    n[0] += 1\n    return n[0]\ntake = make",
    "a large array": "import numpy\nx = numpy.zeros(2**22)\ndef take():\n    x[-1] += 1\n"
    "    return x[-1]",
    "a library's state": "import logging\nlog = logging.getLogger('a')\ndef take():\n"
    "    log.level += 1\n    return log.level",
    "an open file": "with open('a', 'w') as f:\n    f.write('123')\nf = open('a', 'rb', 0)\n"
    "take = lambda: int(f.read(1))",
    "a file on disk": "def take():\n    with open('a', 'a') as f:\n        f.write('x')\n"
    "    return len(open('a').read())",
    "a file open for writing": "import os\nf = open('a', 'ab', 0)\ndef take():\n"
    "    f.write(b'x')\n    return os.path.getsize('a')",
    "a file with no name": "import os, tempfile\nf = tempfile.TemporaryFile('ab', 0)\n"
    "def take():\n    f.write(b'x')\n    return os.fstat(f.fileno()).st_size",
    "shared memory": "import mmap\nm = mmap.mmap(-1, 1)\ndef take():\n    m[0] += 1\n"
    "    return m[0]",
    "a socket": "import socket\na, b = socket.socketpair()\na.send(b'123')\n"
    "take = lambda: int(b.recv(1))",
    "a thread": "import concurrent.futures as c, itertools\npool = c.ThreadPoolExecutor(1)\n"
    "n = itertools.count(pool.submit(int, 1).result())\n"
    "take = lambda: pool.submit(next, n).result()",
}
CASES = "".join(
    f"- {{name: c{n}, hidden: {n == 3}, steps: [{{run: take(), equals: {wanted}}}]}}\n"
    for n, wanted in enumerate([1, 2, 1, 1])
)


def verdicts(result):
    return " ".join(case.verdict for case in result.cases)


@pytest.mark.parametrize("level", ["landlock", "user", "none", "no fork"])
def test_what_one_case_changes_neither_passes_nor_fails_another(
    problem, notebook, level, monkeypatch
):
    kinds = list(LEFT)
    if level == "no fork":
        monkeypatch.setattr(launch, "CAN_FORK", False)
        # Starting an interpreter for each case is slow.
        level, kinds = "none", kinds[1::5]
    try:
        grader = judge.Grader(problem("entry: take\nrun: all", q=CASES), isolation=level, warn=id)
    except judge.JudgeError as error:
        pytest.skip(str(error))
    with grader:
        found = {kind: verdicts(grader.grade({"a.ipynb": notebook(LEFT[kind])})) for kind in kinds}
    assert found == dict.fromkeys(kinds, "AC WA AC AC")


def test_a_table_that_a_case_changes_in_place_is_whole_in_the_next(grade, problem):
    source = "import pandas\nt = pandas.DataFrame({'a': [1, 2]})\n"
    source += "def take():\n    t.drop(t.index[-1], inplace=True)\n    return len(t)"
    folder = problem("entry: take\nrun: all\nimports: [numpy, pandas]", q=CASES)
    assert verdicts(grade(source, folder)) == "AC WA AC AC"


@pytest.mark.torch
def test_a_tensors_gradient_from_one_case_is_gone_in_the_next(grade, problem):
    source = "import torch\nw = torch.ones(1, requires_grad=True)\n(0 * w).sum().backward()\n"
    source += "def take():\n    w.sum().backward()\n    return w.grad.item()"
    folder = problem("entry: take\nrun: all\nimports: [numpy, torch]", q=CASES)
    assert verdicts(grade(source, folder)) == "AC WA AC AC"


@pytest.mark.parametrize(
    ("body", "verdict", "words"),
    [
        ("sum(range(10**9))", "TLE", "time limit"),
        ("time.sleep(9)", "TLE", "still waiting"),
        ("b'x' * (400 << 20)", "MLE", "memory"),
        ("os._exit(0)", "RE", "ended the program"),
        ("ctypes.string_at(0)", "RE", "SIGSEGV"),
        ("os.fork() or os._exit(0)", "RE", "PermissionError"),
    ],
)
def test_a_case_has_its_limits_and_costs_no_other(grade, problem, sandbox, body, verdict, words):
    if "fork" in body and sandbox.level == "none":
        pytest.skip("nothing stops a fork here")
    source = f"import ctypes, os, time\ndef f(bad):\n    bad and ({body})\n    return 1"
    cases = "".join(
        f"- {{name: c{n}, steps: [{{run: f({n % 2}), equals: 1}}]}}\n" for n in range(3)
    )
    result = grade(source, problem("entry: f\nrun: all\nlimits: {time_ms: 1000}", q=cases))
    assert (verdicts(result), words in result.cases[1].message) == (f"AC {verdict} AC", True)


@pytest.mark.parametrize("fork", ["lambda: 0", "lambda: 1 / 0", "os.getppid"])
def test_a_notebook_that_replaces_fork_is_still_graded_fairly(grade, problem, notebook, fork):
    work = notebook(f"import os\nos.fork = {fork}", LEFT["an object"])
    assert verdicts(grade(work, problem("entry: take\nrun: all", q=CASES))) == "AC WA AC AC"
