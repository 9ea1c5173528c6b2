"""The same small cases, written for the judge, for pytest and for a process of their own."""

import sys
from pathlib import Path

from benchmarks.timing import Command

SOLUTION = """\
import numpy as np

def nearest(X, y, Q):
    return y[np.abs(Q[:, None] - X[None]).sum(axis=2).argmin(axis=1)]
"""
_IMPORTS = "import numpy as np\nfrom solution import nearest\n"


def _data(number: int) -> dict[str, object]:
    return {"X": [[0.0], [1.0]], "y": [number, -1], "Q": [[0.25], [0.75]]}


def _assertion(number: int) -> str:
    arguments = ", ".join(f"np.array({value})" for value in _data(number).values())
    return f"assert nearest({arguments}).tolist() == [{number}, -1]"


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def judge_check(folder: Path, submission: Path, problem: str | Path) -> Command:
    judge = Path(sys.executable).with_name("judge")
    return Command((judge, "check", submission, "--problem", problem), folder)


def write_problem(folder: Path, count: int) -> Path:
    problem = folder / f"problem-{count}"
    # Every release reads this format, so `against` can compare with any of them.
    _write(problem / "problem.yaml", "format: 1\nentry: nearest\ngroups: {small: 10}\n")
    cases = (
        f"- name: case {n}\n  data: {_data(n)}\n"
        f"  steps:\n    - run: nearest(X, y, Q)\n      equals: [{n}, -1]\n"
        for n in range(count)
    )
    _write(problem / "small.yaml", "".join(cases))
    return problem


def with_judge(folder: Path, count: int) -> Command:
    solution = _write(folder / "solution.py", SOLUTION)
    return judge_check(folder, solution, write_problem(folder, count))


def with_pytest(folder: Path, count: int) -> Command:
    _write(folder / "solution.py", SOLUTION)
    tests = "".join(f"def test_{n}():\n    {_assertion(n)}\n" for n in range(count))
    file = _write(folder / "test_small.py", _IMPORTS + tests)
    options = ("-q", "-p", "pytest_timeout", "--timeout=1.5")
    return Command((sys.executable, "-m", "pytest", *options, file), folder)


def with_bubblewrap(folder: Path) -> Command:
    """One case."""
    _write(folder / "solution.py", SOLUTION)
    file = _write(folder / "one_case.py", _IMPORTS + _assertion(0))
    jail = ("bwrap", "--ro-bind", "/", "/", "--unshare-all", "--die-with-parent")
    # It cannot write byte code from inside.
    Command((sys.executable, file), folder)()
    return Command((*jail, sys.executable, file), folder)
