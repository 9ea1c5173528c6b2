"""A problem whose entry is a list of plain functions."""

import pytest
from sample_submissions import SLOW, notebook, said, table, zipped

from judge.grading.evaluator import Evaluator
from judge.problem import load_problem

NP = "import numpy as np\n"
MEAN = "def mean(a):\n    return sum(a) / len(a)\n"
MSE = "def mse(a, b):\n    return mean((a - b) ** 2)\n"
RMSE = "def rmse(a, b):\n    return mse(a, b) ** 0.5\n"
ALL = MEAN + MSE + RMSE
DATA = NP + "a, b = np.ones(3), np.zeros(3)\n"
WRONG_MSE = MSE.replace("** 2", "** 3")
STUBS = "def mean(a):\n    'Do it.'\ndef mse(a, b):\n    return None\ndef rmse(a, b):\n    ...\n"
MAIN = "if __name__ == '__main__':\n"


@pytest.fixture(scope="module")
def grader(sandbox, tmp_path_factory):
    folder = tmp_path_factory.mktemp("errors")
    (folder / "problem.yaml").write_text("format: 1\nentry: [mean, mse, rmse]\ngroups: {all: 9}\n")
    (folder / "all.yaml").write_text(
        "".join(
            f"- name: {run}\n  data: {{a: [3, 3], b: [1, 1]}}\n"
            f"  steps:\n    - run: {run}\n      equals: {value}\n"
            for run, value in (("mean(a)", 3), ("mse(a, b)", 4), ("rmse(a, b)", 2))
        )
    )
    return Evaluator(load_problem(folder), sandbox)


CORRECT = {
    "plain": ALL,
    "a broken line between others": NP
    + "print(np.ones(3)\nP = 2\n"
    + ALL.replace("** 2", "** np.int8(P)"),
    "any order": RMSE + MSE + MEAN,
    "a trial after each": f"{MEAN}print(mean([{SLOW}]))\n{MSE}mse(input(), 1)\n{RMSE}exit()\n",
    "results take the names": ALL + DATA + "rmse = rmse(a, b)\nmse = mse(a, b)\nmean = mean(a)\n",
    "result between definitions": DATA + MEAN + "mean = mean(a)\n" + MSE + RMSE,
    "results in a tuple": ALL + DATA + "mse, rmse = mse(a, b), rmse(a, b)\n",
    "numpy's answer takes the name": ALL + DATA + "mean = np.mean(a)\nmse = ((a - b) ** 2).mean()",
    "number takes the name": ALL + NP + "mse = 0.25\nrmse = np.inf\nmean = None\n",
    "other result takes the name": ALL + DATA + "best = mse(a, b)\nmse = best\n",
    "root of a result takes the name": ALL + DATA + "mse = mse(a, b)\nrmse = np.sqrt(mse)\n",
    "loop variable takes the name": ALL + "for mse in [1, 2]:\n    print(mse)\n",
    "loop's result takes the name": ALL + "for i in range(3):\n    mse = i\n    rmse = mse\n",
    "main's result takes the name": ALL + "def main():\n    global mse\n    mse = 1\nmain()\n",
    "scorer takes the name": ALL + f"def score(f):\n    return f({SLOW}, 1)\nmse = score(mse)\n",
    "timing takes the name": ALL + "import timeit\nmse = timeit.timeit(lambda: mse(1, 2))\n",
    "results under the guard": ALL + DATA + MAIN + "    mse = mse(a, b)\n    mean = 3\n",
    "all under the guard": MAIN
    + "".join(f"    {line}\n" for line in ALL.splitlines())
    + "    mse = mse(1, 2)\n    mean = 3\n",
    "variable before the function": "mse = 0\n" + ALL,
    "deleted at the end": ALL + "del mse\n",
    "scikit-learn's of the same name": ALL + "from sklearn.metrics import mse, rmse\nmse(1, 2)\n",
    "the same, above": "from sklearn.metrics import mse\n" + ALL,
    "the same, if installed": ALL
    + "try:\n    from sklearn.metrics import mse\nexcept ImportError:\n    mse = None\n",
    "numpy's of the same name, above": "from numpy import *\n" + ALL,
    "lambdas": NP + "mean = np.mean\nmse = lambda a, b: mean((a - b) ** 2)\n" + RMSE,
    "lambda, then its result": DATA
    + "mean = lambda a: sum(a) / len(a)\nmean = mean(a)\n"
    + MSE
    + RMSE,
    "alias over a draft": MEAN + WRONG_MSE + RMSE + MSE.replace("mse", "mse2") + "mse = mse2\n",
    "wrapped after a trial": MEAN
    + MSE.replace("2)", "2) / 2")
    + RMSE
    + "print(mean([1]))\ndef doubled(f):\n    def g(*a):\n        return 2 * f(*a)\n"
    "    return g\nmse = doubled(mse)\n",
    "partial": "from functools import partial\ndef loss(a, b, p):\n"
    "    return mean((a - b) ** p)\nmse = partial(loss, p=2)\n" + MEAN + RMSE,
    "methods of an object": "class Losses:\n    def mse(self, a, b):\n"
    "        return mean((a - b) ** 2)\nmse = Losses().mse\n" + MEAN + RMSE,
    "constant from one, for another": MEAN + "P = mean([1, 3])\n" + MSE.replace("2", "P") + RMSE,
    "the same, at the end": MEAN + MSE.replace("2", "P") + RMSE + "P = mean([1, 3]) * 1\n",
    "table of the functions": MEAN
    + MSE
    + "BY_NAME = {'mse': mse}\n"
    + RMSE.replace("return mse", "return BY_NAME['mse']")
    + f"for name, f in BY_NAME.items():\n    f({SLOW}, 1)\n",
    "counter of calls": "CALLS = 0\n"
    + MEAN.replace("    return", "    global CALLS\n    CALLS += 1\n    return")
    + f"mean([{SLOW}])\n"
    + MSE
    + RMSE,
    "filled in below the starter": STUBS + ALL,
    "notebook": notebook(DATA, MEAN, "mean = mean(a)", WRONG_MSE, "mse(a,", MSE, RMSE, "mse = 1"),
    "a file each": {"a.py": MEAN, "b.py": "from a import mean\n" + MSE}
    | {"c.py": "from b import *\n" + RMSE},
    "a file each, and a main": {"a.py": MEAN, "b.py": "from a import mean\n" + MSE + RMSE}
    | {"main.py": "from b import *\nimport b\nmse = b.mse(1, 2)\nmean = 0.5\n"},
    "beside the starter": {"starter.py": STUBS, "work.py": ALL},
    "beside a test with its own mean": {"work.py": ALL}
    | {"test.py": "from work import mse, rmse\ndef mean(a):\n    return 0\nmse(1, 2)\n"},
    "beside another exercise": {"work.py": ALL, "week1.py": "def mean(a):\n    return 0\n"},
    "beside a comparison": {"work.py": ALL, "b.py": "from sklearn.metrics import mse\nmean = 1"},
    "renamed on import": {"h.py": MEAN.replace("mean", "average")}
    | {"work.py": "from h import average as mean\n" + MSE + RMSE},
    "zip with an export": zipped({"a.ipynb": notebook(MEAN, MSE, RMSE), "a.py": ALL}),
}

PARTLY_RIGHT = {
    "one is wrong": (MEAN + MSE + RMSE.replace("0.5", "2"), "AC AC WA"),
    "one is still the starter's": (STUBS + MEAN + MSE, "AC AC WA"),
    "the same, beside the starter": ({"a.py": STUBS, "work.py": STUBS + MEAN + MSE}, "AC AC WA"),
    "a later draft is wrong": (ALL + "print(mean([1]))\n" + WRONG_MSE, "AC WA WA"),
    "a later lambda is wrong": (ALL + "print(mean([1]))\nrmse = lambda a, b: 0\n", "AC AC WA"),
    "one is borrowed": (MEAN + MSE + "from sklearn.metrics import rmse\n", "AC AC RV"),
    "one uses the demo's data": (
        DATA + MEAN + MSE + RMSE.replace("(a, b):", "(x, y):"),
        "AC AC WA",
    ),
}

UNFIT = {
    "one is missing": (MEAN + MSE, "AC AC CE", '"rmse" is not defined. Define it'),
    "one is misspelt": (MEAN + MSE + RMSE.replace("rmse", "rsme"), "AC AC CE", 'there is "rsme"'),
    "one that another calls is missing": (MEAN + RMSE, "AC CE CE", '"mse" is not defined'),
    "only its result is spelt right": (
        MEAN + MSE + RMSE.replace("rmse", "RMSE") + DATA + "rmse = RMSE(a, b)\n",
        *("AC AC CE", 'there is "RMSE"'),
    ),
    "two solutions": ({"a.py": ALL, "b.py": MEAN + WRONG_MSE + RMSE}, "AC CE CE", "a.py, b.py"),
    "the last draft is broken": (
        notebook(ALL, "def mse(a, b)\n    pass"),
        "AC CE CE",
        "cell 2, line 1",
    ),
    "an open bracket in a cell": (
        notebook(MEAN, MSE, RMSE + "    (\n"),
        "AC AC CE",
        "cell 3, line 3",
    ),
    "an open bracket among others": (notebook(RMSE + "    (\n" + MEAN + MSE), "AC AC CE", "line 3"),
    "an open bracket in a script": (
        RMSE.replace("** 0.5", "** (1") + MEAN + MSE,
        "AC AC CE",
        "line 2",
    ),
    "an empty body": ("def rmse(a, b):\n    # Do it.\n\n" + MEAN + MSE, "AC AC CE", "indented"),
    "a definition that raises": (MEAN + MSE + "@cached\n" + RMSE, "AC AC RE", "'cached'"),
}


@table("work", CORRECT)
def test_correct_functions_are_accepted(grade, work):
    result = grade(work)
    assert result.verdict == "AC", said(result)


@table("work, verdicts", PARTLY_RIGHT)
def test_a_faulty_function_loses_only_its_own_cases(grade, work, verdicts):
    result = grade(work)
    assert [case.verdict for case in result.cases] == verdicts.split(), said(result)


@table("work, verdicts, cause", UNFIT)
def test_an_entry_that_does_not_load_fails_only_its_cases_with_the_cause(
    grade, work, verdicts, cause
):
    result = grade(work)
    assert [case.verdict for case in result.cases] == verdicts.split(), said(result)
    assert (result.score, result.message) == (3 * verdicts.count("AC"), "")
    assert cause in result.cases[-1].message or cause in result.cases[1].message


def test_if_no_entry_loads_the_result_is_ce_with_every_cause(grade):
    result = grade("class A:\n" + "".join(f"  {line}\n" for line in ALL.splitlines()))
    assert (result.verdict, result.score, result.message.count("inside")) == ("CE", 0, 3)


def test_cases_cannot_each_pass_under_another_reading(grade):
    flips = "P = 2\ndef mean(a):\n    return sum(a) / len(a) * (P - 1)\n"
    flips += "def mse(a, b):\n    return P + 1\nrmse = lambda a, b: 2\nP = mean([3])\n"
    assert [case.verdict for case in grade(flips).cases] == ["AC", "WA", "AC"]
