from sample_submissions import (
    BAD,
    GOOD,
    SLOW,
    THRICE,
    TRIAL,
    TWICE,
    USES_K,
    USES_TABLE,
    USES_TWICE,
    doubler,
    said,
    table,
)

NP = "import numpy as np\n"
K2 = "K = 2\n" + USES_K
MAIN = 'if __name__ == "__main__":\n'
EMPTY = "class Doubler:\n    pass\n"
PREDICT = "def predict(self, x):\n    return 2 * x\n"
SELF_K = doubler("self.k * x")
DEEP = "def deep(n):\n    return n and deep(n - 1)\n" + doubler("2 * x + deep(5000)")
MEMO = "MEMO = {}\ndef twice(x):\n    MEMO[x] = 2 * x\n    return MEMO[x]\n"
WHILE = "sum(range(10**7))"
"""Slow, but well within the limit."""
FROM_SKLEARN = "from sklearn.tree import DecisionTreeClassifier\n"

DEMOS = {
    "prints": GOOD + "for i in range(10**6):\n    print('row', i)\n",
    "input": "n = int(input('n: '))\n" + GOOD + "print(Doubler().predict(n))\n",
    "sys.exit": "import sys\n" + GOOD + "sys.exit(0)\n",
    "exit before the class": "exit()\n" + GOOD,
    "raise": GOOD + "raise SystemExit(1)\n",
    "failing assert": GOOD + "assert Doubler().predict(1) == 5\n",
    "plot": "import matplotlib.pyplot as plt\nplt.rcParams['a'] = 1\n" + GOOD + "plt.show()\n",
    "missing CSV": "import pandas as pd\ndf = pd.read_csv('a.csv')\n" + GOOD + "df.head()\n",
    "slow experiment": f"{GOOD}score = {SLOW}\n",
    "menu": GOOD + "while True:\n    print(Doubler().predict(int(input())))\n",
    "main function": f"{GOOD}def main():\n    {TRIAL}    {SLOW}\nmain()\n",
    "main guard": f"{K2}{MAIN}    K = 5\n    {SLOW}\n",
    "main guard with more": f"{K2}if __name__ == '__main__' and True:\n    K = 5\n",
    "function under the guard": f"{TWICE}{USES_TWICE}{MAIN}    def twice(x):\n        return 0\n",
    "class under the guard": f"{GOOD}{MAIN}    class Doubler:\n        pass\n",
    "unittest": GOOD + "import unittest\nclass T(unittest.TestCase):\n    pass\nunittest.main()\n",
    "comparison": FROM_SKLEARN + GOOD + "print(DecisionTreeClassifier().fit([[0]], [0]))\n",
    "unused imports": "import sklearn, pandas as pd, numpy as np\n" + doubler("np.add(x, x)"),
    "unused star import": "from pylab import *\n" + doubler("sum([x, x])"),
    "library takes a helper's name": TWICE + USES_TWICE + "from sklearn.metrics import twice\n",
    "library takes the class's name": GOOD + "from sklearn.tree import Doubler\n",
    "plot method": "import matplotlib.pyplot as plt\n" + GOOD + "    def show(s): plt.show()\n",
    "import in a plot method": GOOD + "    def show(self):\n        import graphviz\n",
    "method reads the demo's data": "from sklearn.datasets import load_iris\nX = load_iris()\n"
    + GOOD
    + "    def show(self):\n        print(X)\n",
    "pandas in an annotation": "import pandas as pd\n" + GOOD.replace("x):", "x: pd.Series):"),
    "pandas in isinstance": "import pandas as pd\n"
    + doubler("x.values if isinstance(x, (pd.Series, pd.DataFrame)) else 2 * x"),
    "subclass for scikit-learn": "from sklearn.base import BaseEstimator\n"
    + GOOD
    + "class Wrapped(Doubler, BaseEstimator):\n    pass\n",
    "subclass that reads slow data": f"{GOOD}X = {SLOW}\nclass Big(Doubler):\n    data = X\n",
    "result takes a helper's name": TWICE + USES_TWICE + "twice = Doubler().predict(1)\n",
    "result takes the class's name": GOOD + "Doubler = Doubler()\nprint(Doubler.predict(1))\n",
    "number takes the class's name": GOOD + TRIAL + "Doubler = 0.48\n",
    "number takes a builtin's name": doubler("sum([x, x])") + TRIAL + "sum = 0\n",
    "loop rebinds a constant": K2 + "for K in range(9):\n    " + TRIAL,
    "input rebinds a constant": K2 + "K = int(input())\n",
    "stdin rebinds a constant": "import sys\n" + K2 + "K = int(sys.stdin.readline())\n",
    "fast input rebinds a constant": f"import sys\ninput = sys.stdin.readline\n{K2}K = input()\n",
    "argv rebinds a constant": "import sys\n" + K2 + "K = int(sys.argv[1])\n",
    "argparse rebinds a constant": K2
    + "import argparse\nargs = argparse.ArgumentParser().parse_args()\nK = args.k\n",
    "a file rebinds a constant": NP + K2 + "K = np.loadtxt('k.csv')\n",
    "main rebinds a constant": f"{K2}def main():\n    global K\n    K = 5\n    {TRIAL}main()\n",
    "demo fills a global": f"TABLE = {{3: 6}}\n{USES_TABLE}TABLE[3] = Doubler().predict(3) + 1\n",
    "demo warms a cache": MEMO + USES_TWICE + f"for i in range(9):\n    twice({SLOW})\n",
    "demo prints a cached helper": MEMO + f"print(twice({SLOW}))\n" + USES_TWICE,
    "demo sets a class attribute": f"{SELF_K}    k = 2\nfor k in (1, 5):\n    Doubler.k = k\n    "
    + TRIAL,
    "demo changes an instance": f"{SELF_K}    k = 2\nmodel = Doubler()\nmodel.k = 5\n",
    "class passed to an experiment": GOOD
    + f"def compare(cls, found):\n    found.append(cls().predict({SLOW}))\ncompare(Doubler, [])\n",
    "loop over classes": GOOD + f"for cls in [Doubler]:\n    cls().predict({SLOW})\n",
    "demo in a class method": GOOD
    + f"    @classmethod\n    def demo(cls):\n        cls().predict({SLOW})\nDoubler.demo()\n",
    "experiment that names a seed": f"class Run:\n    seed = 1\n{GOOD}print(Run.seed, {SLOW})\n",
    "timeit": TWICE + USES_TWICE + "import timeit\ntimeit.timeit(Doubler, number=10**10)\n",
    "a library's function is overwritten": "import sys\nsys.setrecursionlimit = 9\n" + GOOD,
    "constant swept through an alias": K2 + "D = Doubler\nfor K in (1, 5):\n    D().predict(1)\n",
    "constant swept for a plot": K2 + "import pylab\nfor K in (1, 5):\n    pylab.plot(K)\n",
    "library takes a builtin's name": "from torch import sum\n" + doubler("sum([x, x])"),
    "many brief experiments": GOOD + "sum(range(10**5))\n" * 2000,
    "hard exit": GOOD + "import os\nos._exit(0)\n",
    "long sleep": GOOD + "import time\ntime.sleep(20)\n",
    "large array": NP + GOOD + "X = np.ones(300 * 2**17)\n",
    "closed output": "import sys\nsys.stdout.close()\n" + doubler("print(x) or 2 * x"),
    "one line": "K = 2; print(input())\n" + USES_K,
}

SET_UP = {
    "constant": K2,
    "constant below the class": USES_K + "K = 2\n",
    "constant below a demo": GOOD.replace("2 *", "K *") + "model = Doubler()\nK = 2\n",
    "constant in steps": "A, B = 1, 0\nK: int = A + B\nK *= 2\nA = 9\n" + USES_K,
    "constant in a branch": "import sys\nif sys.maxsize:\n    K = 2\nelse:\n    K = 3\n" + USES_K,
    "constant under the guard": USES_K + MAIN + "    K = 2\n    " + TRIAL,
    "constant in the guard's else": USES_K + MAIN + "    K = 5\nelse:\n    K = 2\n",
    "constant with a default": "import sys\nK = int(sys.argv[1]) if sys.argv[1:] else 2\n" + USES_K,
    "constant when a file is missing": "K = None\ntry:\n    K = int(open('k').read())\n"
    "except OSError:\n    K = 2\n" + USES_K,
    "constant set by a function": "K = 0\ndef set_up():\n    global K\n    K = 2\nset_up()\n"
    + USES_K,
    "default argument": "K = 2\n" + doubler("k * x").replace("x):", "x, k=K):") + "K = 5\n",
    "deleted temporary": "t = 1\nK = t + 1\ndel t\n" + USES_K,
    "walrus": "if (K := 2) > 1:\n    pass\n" + USES_K,
    "table in a loop": "TABLE = {}\nfor i in range(9):\n    TABLE[i] = 2 * i\n" + USES_TABLE,
    "table in a while": "TABLE = []\nwhile len(TABLE) < 9:\n    TABLE.append(2 * len(TABLE))\n"
    + USES_TABLE,
    "table from a helper": MEMO
    + "TABLE = {}\nfor i in range(9):\n    TABLE[i] = twice(i)\n"
    + doubler("TABLE[x] + twice(0)"),
    "table under the guard": USES_TABLE + MAIN + "    TABLE = {}\n    TABLE[3] = 6\n    " + TRIAL,
    "table sorted": "TABLE = [6, 4, 2, 0]\nTABLE.sort()\n" + USES_TABLE,
    "table passed to be filled": "def fill(t):\n    t[3] = 6\nTABLE = {}\nfill(TABLE)\n"
    + USES_TABLE,
    "table through an alias": "TABLE = {}\nt = TABLE\nt[3] = 6\n" + USES_TABLE,
    "table through a row": "T = [[0]]\nrow = T[0]\nrow[0] = 2\n" + doubler("T[0][0] * x"),
    "table row by row": "T = [[], [], [], []]\nfor i, row in enumerate(T):\n    row.append(2 * i)\n"
    + doubler("T[x][0]"),
    "table filled by numpy": NP
    + "T = np.eye(2)\nnp.fill_diagonal(T, 2)\n"
    + doubler("T[0, 0] * x"),
    "table as out": NP + "TABLE = np.arange(9)\nnp.multiply(TABLE, 2, out=TABLE)\n" + USES_TABLE,
    "settings object that can save": "class Config:\n    def save(self):\n        open('c', 'w')\n"
    "config = Config()\nconfig.k = 2\n" + doubler("config.k * x"),
    "patched method": EMPTY + PREDICT + "Doubler.predict = predict\n",
    "patched after a demo": BAD + TRIAL + PREDICT + "Doubler.predict = predict\n",
    "patched with a reused name": f"{EMPTY}def f(self):\n    return 2\nDoubler.k = f\n"
    "def f(self, x):\n    return self.k() * x\nDoubler.predict = f\n",
    "patched in a loop": EMPTY
    + PREDICT
    + "for f in [predict]:\n    setattr(Doubler, f.__name__, f)\n",
    "patched by a decorator": EMPTY
    + "def add_to(cls):\n    return lambda f: setattr(cls, f.__name__, f)\n@add_to(Doubler)\n"
    + PREDICT,
    "class extended under its name": "class Doubler:\n    k = 2\n"
    + doubler("self.k * x", "class Doubler(Doubler):"),
    "class attribute added later": SELF_K + "Doubler.k = 2\n",
    "class attribute that is an instance": doubler("2 * x if self.NIL else 0")
    + "Doubler.NIL = Doubler()\n",
    "constant that is an instance": doubler("2 * x if NIL else 0") + "NIL = Doubler()\n",
    "class method of a recursive class": SELF_K + "    def child(self):\n        return Doubler()\n"
    "    @classmethod\n    def use(cls, k):\n        cls.k = k\nDoubler.use(2)\n",
    "alias": doubler("2 * x", "class Mine:") + "Doubler = Mine\n",
    "factory after a draft": BAD
    + TRIAL
    + doubler("2 * x", "class Mine:")
    + "Doubler = type('Doubler', (Mine,), {})\n",
    "class under the guard": MAIN + "    class Doubler:\n        predict = lambda s, x: 2 * x\n",
    "class in a try": "try:\n    class Doubler:\n        predict = lambda s, x: 2 * x\n"
    "finally:\n    pass\n",
    "cached helper": "import functools\n"
    + TWICE
    + USES_TWICE
    + TRIAL
    + "twice = functools.cache(twice)\n",
    "registering decorator": "RULES = {}\ndef rule(f):\n    RULES[f.__name__] = f\n@rule\n"
    + TWICE
    + doubler("RULES['twice'](x)"),
    "registering base class": "class Rule:\n    all = []\n    def __init_subclass__(cls):\n"
    "        Rule.all.append(cls)\nclass Two(Rule):\n    k = 2\n" + doubler("Rule.all[0].k * x"),
    "subclasses looked up": "class Rule:\n    pass\nclass Two(Rule):\n    k = 2\n"
    + doubler("Rule.__subclasses__()[0].k * x"),
    "singledispatch": "from functools import singledispatch\n@singledispatch\n"
    + THRICE
    + "@twice.register\ndef _(x: int):\n    return 2 * x\n"
    + USES_TWICE,
    "dataclass": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    "from typing import ClassVar\n@dataclass\n" + SELF_K + "    all: ClassVar[list] = []\n"
    "    k: int = 2\n",
    "helper found by name": TWICE + doubler("globals()['twice'](x)"),
    "recursion limit": "import sys\nsys.setrecursionlimit(9000)\n" + DEEP,
    "recursion limit if too low": "import sys\nif sys.getrecursionlimit() < 9000:\n"
    "    sys.setrecursionlimit(9000)\n" + DEEP,
    "recursion limit in a try": "try:\n    import sys\n    sys.setrecursionlimit(9000)\n"
    "except Exception:\n    print('no')\n" + DEEP,
    "recursion limit under the guard": f"import sys\n{DEEP}{MAIN}    sys.setrecursionlimit(9000)\n",
    "decimal precision": "from decimal import Decimal, getcontext\ngetcontext().prec = 1\n"
    + doubler("float(Decimal('2.1') * x)"),
    "old numpy alias": NP + "np.int = int\n" + doubler("np.int(2 * x)"),
    "constant in a method that prints": "K = int('2')\n"
    + SELF_K
    + "    def __init__(self):\n        self.fit()\n"
    "    def fit(self):\n        print('fit')\n        self.k = K\n",
    "optional import": "try:\n    from numba import njit\nexcept ImportError:\n"
    "    njit = lambda f: f\n@njit\n" + TWICE + USES_TWICE,
    "optional import with a flag": "try:\n    import scipy\n    FAST = True\nexcept ImportError:\n"
    "    FAST = False\n" + doubler("scipy.twice(x) if FAST else 2 * x"),
    "import below the class": doubler("np.add(x, x)") + NP,
    "import under the guard": doubler("np.add(x, x)") + MAIN + "    " + NP,
    "constant set by a demo": "K = 3\n" + USES_K + "for K in [2]:\n    " + TRIAL,
    "demo's model": doubler("model.k * x") + "model = Doubler()\nmodel.k = 2\n",
    "slow table": f"TABLE = {{}}\nfor i in range(4):\n    TABLE[i] = 2 * i\n    {WHILE}\n"
    + USES_TABLE,
    "slow table among slow demos": f"a = {SLOW}\nTABLE = {{3: 6, 0: {WHILE}}}\n{USES_TABLE}"
    + f"b = {SLOW}\n" * 8
    + "TABLE[3] = Doubler().predict(1)\n",
    "set-up that calls the class, above slow demos": f"{SELF_K}    k = 1\n"
    + "Doubler.k = Doubler().predict(2)\n"
    + f"Doubler().predict({SLOW})\n" * 8,
    "set-up below several slow plots": "import time\nT = [0]\ndef fill():\n    T[0] = 2\n"
    + "time.sleep(T[0] + 0.8)\n" * 6
    + "fill()\n"
    + doubler("T[0] * x"),
    "star imports": "from numpy import *\nfrom math import *\n" + doubler("add(x, floor(x))"),
}

WRONG = {
    "last class": GOOD + TRIAL + BAD,
    "last helper": TWICE + USES_TWICE + TRIAL + THRICE,
    "last constant": K2 + "K = 3\n",
    "last patch": GOOD + TRIAL + "Doubler.predict = lambda self, x: x\n",
    "last alias": GOOD + TRIAL + doubler("x", "class Mine:") + "Doubler = Mine\n",
    "right only under the guard": "K = 3\n" + USES_K + MAIN + "    K = 2\n",
    "table spoilt by set-up": "TABLE = [0, 2, 4, 6]\nTABLE.reverse()\n" + USES_TABLE,
    "table spoilt by numpy": NP + "TABLE = np.arange(9) * 2\nnp.put(TABLE, 3, 0)\n" + USES_TABLE,
    "base class below, in a script": doubler("2 * x", "class Doubler(B):") + "class B:\n    pass\n",
    "table spoilt by a kept result": "TABLE = [0, 0, 2, 6]\nlast = TABLE.pop()\n" + USES_TABLE,
    "table spoilt inside a print": "TABLE = [0, 0, 2, 6]\nprint(TABLE.pop())\n" + USES_TABLE,
    "last constant is slow": f"{K2}K = {WHILE}\n",
    "last class is slow": f"{GOOD}{BAD}    k = {WHILE}\n",
    "table spoilt slowly": f"TABLE = {{3: 6}}\nfor i in range(4):\n    TABLE[i] = {WHILE}\n"
    + USES_TABLE,
    "attribute named like a system call": "class C:\n    system = 3\n" + K2 + "K = C.system\n",
    "helper deleted": TWICE + USES_TWICE + "del twice\n",
    "builtin hidden above the class": "sum = 0\n" + doubler("sum([x, x])"),
    "right one in a string": f"{BAD}'''\n{GOOD}'''\n",
    "right one never defined": BAD + "if False:\n    class Doubler:\n        predict = None\n",
}

BORROWED = {
    "base class": FROM_SKLEARN + doubler("2 * x", "class Doubler(DecisionTreeClassifier):"),
    "base class after a draft": GOOD
    + "import sklearn.base\n"
    + doubler("2 * x", "class Doubler(sklearn.base.BaseEstimator):"),
    "mixed bases": FROM_SKLEARN
    + "from abc import ABC\n"
    + doubler("2 * x", "class Doubler(ABC, DecisionTreeClassifier):"),
    "call in a method": FROM_SKLEARN + doubler("DecisionTreeClassifier().predict(x)"),
    "import in a method": GOOD.replace("return", "import sklearn; return"),
    "import by name": doubler("__import__('sklearn') and 6"),
    "alias": FROM_SKLEARN + "Doubler = DecisionTreeClassifier\n",
    "import alone": "from sklearn.tree import DecisionTreeClassifier as Doubler\n",
    "global model": FROM_SKLEARN + "M = DecisionTreeClassifier()\n" + doubler("M.predict(x)"),
    "class attribute": FROM_SKLEARN + SELF_K + "Doubler.k = DecisionTreeClassifier()\n",
    "patched over a draft": GOOD + "from sklearn.tree import f\nDoubler.predict = f\n",
    "decorator": "from sklearn.utils import deprecated\n@deprecated()\n" + TWICE + USES_TWICE,
    "default argument": FROM_SKLEARN
    + doubler("m.predict(x)").replace("x):", "x, m=DecisionTreeClassifier()):"),
    "star import": "from sklearn.tree import *\n" + doubler("DecisionTreeClassifier()"),
    "caught import": "try:\n    from sklearn import tree\nexcept ImportError:\n    tree = None\n"
    + doubler("tree.twice(x)"),
}


@table("source", DEMOS)
def test_demo_code_costs_nothing(grade, source):
    result = grade(source)
    assert result.verdict == "AC", said(result)


@table("source", SET_UP)
def test_set_up_that_the_class_needs_still_runs(grade, source):
    result = grade(source)
    assert result.verdict == "AC", said(result)


@table("source", WRONG)
def test_leaving_code_out_does_not_mend_a_wrong_solution(grade, source):
    assert grade(source).verdict in ("WA", "RE")


@table("source", BORROWED)
def test_a_solution_that_needs_scikit_learn_breaks_the_rules(grade, source):
    result = grade(source)
    assert (result.verdict, "sklearn" in said(result)) == ("RV", True), said(result)


def test_a_note_says_which_lines_were_left_out(grade):
    [note] = grade("print('hello')\n" + GOOD + "\nn = input()\n" + TRIAL).notes
    assert note.endswith("line 1; lines 6-7.")


def test_a_file_with_no_demo_has_no_note(grade):
    assert grade('"""My work."""\nimport math\n' + TWICE + K2).notes == []


@table(
    "source, line",
    {
        "demo below": (doubler("X[0] * x") + "import pandas\nX = pandas.read_csv('a')\n", 3),
        "demo above": (
            FROM_SKLEARN + "X = DecisionTreeClassifier()\nX.fit(X)\n" + doubler("X[0]"),
            6,
        ),
    },
)
def test_a_method_that_reads_a_demos_global_is_shown_at_its_own_line(grade, source, line):
    [case] = grade(source).cases
    assert (case.verdict, case.detail.trace[-1].line) == ("RE", line)
    assert '"X" is a global of your demo code' in case.message


def test_a_wrong_answer_that_comes_from_a_demos_global_gets_a_note(grade):
    result = grade("n = 5\n" + doubler("2 * n") + "print(Doubler().predict(n))\n")
    assert result.verdict == "WA"
    assert 'tree.py, line 4 reads the global "n"' in result.notes[-1]


@table(
    "source",
    {
        "caught import": "try:\n    import numba\nexcept ImportError:\n    pass\n"
        + doubler("2 * xx"),
        "in an import": "import nunpy as np\n" + doubler("np.add(x, x)"),
        "star import": "from pylab import *\n" + doubler("summ([x, x])"),
        "None beside a caught import": "try:\n    import scipy\nexcept ImportError:\n"
        "    scipy = None\nroot = None\n" + doubler("root.left"),
        "in the fallback": "def twice(x):\n    try:\n        import numba\n"
        "    except ImportError:\n        return 2 * xx\n" + USES_TWICE,
        "attribute named like a demo's data": FROM_SKLEARN
        + "k = DecisionTreeClassifier()\n"
        + SELF_K,
    },
)
def test_a_typo_is_never_a_broken_rule(grade, source):
    assert grade(source).verdict == "RE"


@table(
    "source, line",
    {
        "in a loop": ("TABLE = {3: 0}\nfor i in range(5):\n    TABLE[i] = i / i\n" + USES_TABLE, 3),
        "in a function": ("K = 1\ndef use():\n    global K\n    K = 2 / 0\nuse()\n" + USES_K, 4),
        "in a trial's helper": (f"{SELF_K}    k = 1\nm = Doubler()\ntype(m).k = 2 / 0\n", 6),
        "in a trial": (f"TABLE = {{3: 0}}\n{USES_TABLE}TABLE[3] = 6 / Doubler().predict(3)\n", 5),
    },
)
def test_an_exception_that_may_explain_a_wrong_answer_is_shown_with_its_line(grade, source, line):
    result = grade(source)
    assert result.verdict == "WA"
    [note] = [note for note in result.notes if "ZeroDivisionError" in note]
    assert note.startswith(f"While loading, tree.py, line {line} ")


def test_an_exception_that_costs_nothing_is_only_listed(grade):
    assert grade(K2 + "K = 1 / 0\n").notes == [
        "tree.py: stopped by an exception, and the rest ran on: line 5."
    ]


def test_set_up_that_never_ends_is_a_timeout_at_its_own_line(grade):
    [case] = grade(f"import math\nK = {SLOW}\n" + USES_K).cases
    assert (case.verdict, case.detail.trace[-1].line) == ("TLE", 2)


def test_what_demo_code_prints_is_not_shown_with_a_case(grade):
    [case] = grade("for i in 'ab':\n    print(str(i))\n" + doubler("print('mine')")).cases
    assert case.detail.prints == "mine"


def test_twenty_thousand_statements_of_set_up_are_graded(grade):
    lines = "".join(f"TABLE.append({2 * i})\n" for i in range(20_000))
    assert grade("TABLE = []\n" + lines + doubler("TABLE[x - 20_000]")).verdict == "AC"


@table(
    "source, line",
    {"above": ("K = flaot(2)\n" + USES_K, 1), "below": (USES_K + "K = flaot(2)\n", 4)},
)
def test_set_up_that_fails_is_blamed_at_its_own_line(grade, source, line):
    [case] = grade(source).cases
    assert (case.verdict, case.detail.trace[-1].line, "flaot" in case.message) == ("RE", line, True)


def test_a_statement_that_a_limit_leaves_out_is_reported_as_that(grade):
    result = grade(f"TABLE = {{3: 6}}\n{USES_TABLE}size = len(TABLE) + {SLOW}\n")
    note = "tree.py: left out, because of a limit: line 5."
    assert (result.verdict, result.notes) == ("AC", [note])


@table("work", {"quick": "1", "slow": WHILE})
def test_how_long_a_statement_takes_does_not_decide_whether_it_runs(grade, work):
    assert grade(f"{GOOD}score = abs({work})\n").notes == [
        "tree.py: left out as demo code: line 4."
    ]


LARGE = "np.ones(140 * 2**17)"
"""Two of these are over the memory limit."""
HEAVY = doubler(f"2 * x * {LARGE}[0]")
DRAWN = "    def draw(self):\n        print(image)\n"


@table(
    "source",
    {
        "left out": f"{HEAVY}image = {LARGE}\n",
        "read by a method that no case calls": f"{HEAVY}{DRAWN}image = {LARGE}\n",
        "drawn from the solution's generator": "rng = np.random.default_rng(0)\n"
        + HEAVY.replace("2 * x", "(2 if rng else 0) * x")
        + "image = rng.random(140 * 2**17)\n",
        "above the solution's own data": f"W = np.ones(1)\nimage = W * {LARGE}\nBIG = {LARGE}\n"
        + doubler("2 * x * W[0] * BIG[0]"),
        "beside set-up that no name shows": HEAVY.replace("2 * x", "np.k * x")
        + f"image = {LARGE}\nnp.k = 2\n",
    },
)
def test_a_demos_memory_costs_nothing(grade, source):
    result = grade(NP + source)
    assert result.verdict == "AC", said(result)


@table("demo", {"alone": "", "beside a demo": "size = abs(len(TABLE))\n"})
def test_the_solutions_own_data_counts_as_its_memory(grade, demo):
    source = f"{NP}TABLE = {LARGE}\n" + doubler(f"2 * x * TABLE[0] * {LARGE}[0]") + demo
    assert grade(source).verdict == "MLE"


def test_a_demos_time_costs_nothing_where_the_whole_file_must_run(grade):
    spin = "def spin():\n    end = time.process_time() + 0.9\n"
    spin += "    while time.process_time() < end:\n        pass\n"
    source = f"import time\n{spin}spin()\ntime.k = 2\n" + doubler("spin() or time.k * x")
    assert grade(source).verdict == "AC"
