"""Whole submissions for the decision tree, as a course would get them. All are model-written."""

import textwrap

import pytest
from sample_submissions import SLOW, notebook, said, table, zipped

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem

NAME = "DecisionTreeClassifierScratch"
NP = "import numpy as np\n"
NODE = """
class Node:
    def __init__(self, value=None, feature=None, threshold=None, left=None, right=None):
        self.value, self.feature, self.threshold = value, feature, threshold
        self.left, self.right = left, right
"""
GINI = """
def gini(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return 1 - np.sum(p ** 2)
"""
SPLIT = """
def best_split(X, y):
    best, lowest = None, np.inf
    for j in range(X.shape[1]):
        for t in np.unique(X[:, j])[:-1]:
            m = X[:, j] <= t
            score = (m.sum() * gini(y[m]) + (~m).sum() * gini(y[~m])) / len(y)
            if score < lowest:
                best, lowest = (j, t), score
    return best
"""
CLASS = f"""
class {NAME}:
    def __init__(self, max_depth=3, min_samples_split=2):
        self.max_depth, self.min_samples_split = max_depth, min_samples_split

    def fit(self, X, y):
        if X.ndim != 2 or y.ndim != 1 or len(X) == 0 or len(X) != len(y):
            raise ValueError("Kich thuoc du lieu khong hop le")
        self.root = self.grow(X, y, 0)
        return self

    def grow(self, X, y, depth):
        labels, counts = np.unique(y, return_counts=True)
        done = depth >= self.max_depth or len(y) < self.min_samples_split or len(labels) == 1
        split = None if done else best_split(X, y)
        if split is None:
            return Node(labels[counts.argmax()])
        m = X[:, split[0]] <= split[1]
        sides = [self.grow(X[side], y[side], depth + 1) for side in (m, ~m)]
        return Node(None, *split, *sides)

    def walk(self, row, node):
        while node.value is None:
            node = node.left if row[node.feature] <= node.threshold else node.right
        return node.value

    def predict(self, X):
        return np.array([self.walk(row, self.root) for row in X])
"""
HELPERS = NP + NODE + GINI + SPLIT
TREE = HELPERS + CLASS
IRIS = """
from sklearn.datasets import load_iris
from sklearn.model_selection import train_test_split
iris = load_iris()
X, y = iris.data, iris.target
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=42)
"""
TOY = "X = np.array([[1.0], [2.0]])\ny = np.array([0, 1])\n"
FIT = f"tree = {NAME}(max_depth=3)\ntree.fit(X, y)\ny_pred = tree.predict(X)\n"
BIG = f"X = np.random.rand({SLOW} % 7 + 9, 4)\ny = (X[:, 0] > 0.5).astype(int)\n"
MAIN = "if __name__ == '__main__':\n"
SHOW = "\n    def show(self):\n        print({})\n"
DEPTH = HELPERS + "MAX_DEPTH = 3\n" + CLASS.replace("max_depth=3", "max_depth=MAX_DEPTH")
WITH_EPS = TREE.replace("score < lowest", "score < lowest - EPS")
IMPORT = f"from tree import {NAME}\n"


def indented(code):
    return textwrap.indent(code, "    ")


SUBMISSIONS = {
    "iris comparison": IRIS + TREE + FIT + "print(f'{(y_pred == y).mean():.2%}')\n",
    "exercise sheet": NP
    + f"{GINI}{TOY}gini_root = gini(y)\nassert gini_root == 0.5\n{SPLIT}"
    + f"feature, threshold = best_split(X, y)\n{NODE}node = Node(1)\n{CLASS}{FIT}",
    "helper's result takes its name": NP
    + f"{NODE}{GINI}{SPLIT}{CLASS}{TOY}gini = gini(y)\nbest_split = best_split(X, y)\n",
    "the same, in a cell above the class": notebook(HELPERS, TOY + "gini = gini(y)", CLASS),
    "sum as a variable": TREE + TOY + FIT + "sum = 0\nfor i in y:\n    sum += i\nlen = 5\n",
    "scores named like modules": TREE + TOY + FIT + "np = 3\nrange = X.max() - X.min()\n",
    "search over depths": DEPTH + BIG + "for MAX_DEPTH in range(9):\n" + indented(FIT),
    "constant changed for a later trial": "EPS = 1e-12\n"
    + WITH_EPS
    + TOY
    + FIT
    + "EPS = 0\n"
    + FIT,
    "constant swept in a loop": "EPS = 1e-12\n"
    + WITH_EPS
    + TOY
    + "for EPS in (0.1, 9):\n    print(best_split(X, y))\n",
    "judge-style input": TREE
    + "import sys\ndata = sys.stdin.read().split()\nn, d = map(int, data[:2])\n"
    + "X = np.array(data[2:]).reshape(n, d)\ny = X[:, -1]\n"
    + FIT,
    "show prints the iris names": IRIS + TREE + SHOW.format("iris.feature_names") + FIT,
    "show prints slow data": TREE + SHOW.format("X.shape") + BIG + FIT,
    "show prints slow data from above": NP + BIG + TREE + SHOW.format("X.shape") + FIT,
    "show prints the predictions": TREE + SHOW.format("y_pred") + BIG + FIT,
    "show prints a typed name": "name = ''\nwhile not name:\n    try:\n        name = input()\n"
    "    except EOFError:\n        pass\n" + TREE + SHOW.format("name"),
    "score method from scikit-learn": "from sklearn.metrics import accuracy_score\n"
    + TREE
    + "    def score(self, X, y):\n        return accuracy_score(y, self.predict(X))\n",
    "pandas accepted too": "import pandas as pd\n"
    + TREE.replace(
        "        if X.ndim",
        "        X = X.values if isinstance(X, pd.DataFrame) else X\n        if X.ndim",
    ),
    "pandas in a union": "import pandas as pd\nfrom typing import Union\n"
    + NP
    + "Data = Union[np.ndarray, pd.DataFrame]\nRows = np.ndarray | pd.Series\n"
    + TREE.replace("fit(self, X, y)", "fit(self, X: Data, y: Rows)"),
    "pandas in isinstance with a bar": "import pandas as pd\n"
    + TREE.replace("if X.ndim", "if isinstance(X, pd.Series | pd.DataFrame) or X.ndim"),
    "typing_extensions": "from typing_extensions import Self\n"
    + TREE.replace("fit(self, X, y)", "fit(self, X, y) -> Self"),
    "colour map as a default": "import matplotlib.pyplot as plt\n"
    + TREE
    + "    def draw(self, cmap=plt.cm.Blues):\n        plt.show()\n",
    "colour map made as a default": "from matplotlib.colors import ListedColormap\n"
    + TREE
    + "    def draw(self, cmap=ListedColormap(['r', 'b'])):\n        pass\n",
    "iris names as a default": IRIS
    + TREE
    + "    def show(self, names=iris.feature_names):\n        print(names)\n",
    "optional progress bar": "try:\n    from tqdm import tqdm\nexcept ImportError:\n"
    "    def tqdm(x, **k):\n        return x\n"
    + TREE.replace("range(X.shape[1])", "tqdm(range(X.shape[1]))"),
    "imports in one try": "try:\n    import matplotlib.pyplot as plt\n    import numpy as np\n"
    "except ImportError:\n    print('pip install matplotlib')\n    exit()\n" + TREE[len(NP) :],
    "installs what is missing": "try:\n    import numpy as np\nexcept ImportError:\n"
    "    import os\n    os.system('echo no numpy')\n    exit()\n" + TREE[len(NP) :],
    "Vietnamese console": "import sys, io\nsys.stdout.reconfigure(encoding='utf-8')\n"
    "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nsys.stdin = open('in.txt')\n"
    + TREE.replace(
        "        self.root =", "        print('Học', file=sys.stdout)\n        self.root ="
    ),
    "log file": "import logging\nlogging.basicConfig(filename='tree.log')\n"
    "log = logging.getLogger(__name__)\nlog.addHandler(logging.FileHandler('a.log'))\n"
    + TREE.replace("        self.root =", "        log.info('fit')\n        self.root ="),
    "timing decorator": "import time\ndef timed(f):\n    def run(*a):\n        t = time.time()\n"
    "        r = f(*a)\n        TIMES.append(time.time() - t)\n        return r\n    return run\n"
    "TIMES = []\n" + TREE.replace("    def fit", "    @timed\n    def fit") + BIG + FIT,
    "seeding function": NP
    + "def set_seed(n):\n    import torch\n    np.random.seed(n)\nset_seed(1)\n"
    + TREE,
    "shared generator": NP
    + "rng = np.random.default_rng(0)\n"
    + TREE.replace("range(X.shape[1])", "rng.permutation(X.shape[1])")
    + BIG
    + "rng.shuffle(X)\n",
    "counter of splits": "COUNT = 0\n"
    + TREE.replace(
        "    best, lowest = None", "    global COUNT\n    COUNT += 1\n    best, lowest = None"
    )
    + BIG
    + "split = best_split(X, y)\n",
    "tree built by hand": TREE + BIG + "root = Node(1)\nroot.left = Node(X[0])\nNode.count = 0\n",
    "forest below": TREE
    + f"class Forest:\n    def fit(self, X, y):\n        self.trees = [{NAME}().fit(X, y)]\n"
    + BIG
    + "Forest().fit(X, y)\n",
    "entropy variant below": TREE
    + f"class EntropyTree({NAME}):\n    pass\n{BIG}EntropyTree().fit(X, y)\n",
    "pickled": TREE + TOY + FIT + "import pickle\ntree = pickle.load(open('tree.pkl', 'rb'))\n",
    "warnings as errors in a test": TREE.replace("    p = np", "    np.log(0)\n    p = np")
    + MAIN
    + "    np.seterr(all='raise')\n",
    "debug switch on the command line": "from sys import argv\nDEBUG = '-v' in argv\n"
    + TREE.replace("        self.root =", "        DEBUG and print(X)\n        self.root ="),
    "settings from argparse's defaults": "import argparse\nparser = argparse.ArgumentParser()\n"
    "parser.add_argument('--eps', default=1e-12)\nEPS = parser.parse_args([]).eps\n" + WITH_EPS,
    "long chain of constants": "EPS = 1e-12\n" + "EPS = EPS * 1\n" * 800 + WITH_EPS,
    "pasted data": TREE + "X = [" + "[1.0, 2.0, 3.0, 4.0],\n" * 5000 + "]\n" + FIT,
    "timed line in an export": "get_ipython().run_line_magic('time', 'EPS = 1e-12')\n" + WITH_EPS,
    "doctest": TREE + MAIN + "    import doctest\n    doctest.testmod()\n",
    "notebook from the course": notebook(
        {"cell_type": "markdown", "source": "# Bài 3"},
        "!gdown 1a2B3c\n!unzip -q data.zip\n%cd /content\nimport pandas as pd, numpy as np",
        "df = pd.read_csv('a.csv')\nX, y = df.values[:, 1:], df.y\ndf.head()",
        *(NODE, GINI, "gini(y)", SPLIT, CLASS.replace("<=", "<"), FIT, CLASS, "%%time\n" + FIT),
        "Accuracy: 0.95",
    ),
    "notebook run out of order": notebook(FIT, CLASS, SPLIT, GINI, NODE, NP, TOY),
    "import cell below a default": notebook(
        NODE, GINI, SPLIT.replace("(X, y):", "(X, y, top=np.inf):"), CLASS, NP
    ),
    "base class in a later cell": notebook(
        CLASS.replace(f"{NAME}:", f"{NAME}(Base):"), HELPERS, "class Base:\n    pass"
    ),
    "output pasted in a cell": notebook(TREE, ">>> tree.predict(X)\narray([0, 1])", "Out[3]: 5"),
    "Colab form": notebook("#@title Cây\nEPS = 1e-12 #@param {type:'number'}", WITH_EPS),
    "self-check in the notebook": notebook(
        "%pip install scratch-judge", TREE, f"import judge\njudge.check({NAME})"
    ),
    "project layout": {
        "hw/src/__init__.py": "",
        "hw/src/utils.py": HELPERS + IRIS,
        "hw/src/tree.py": NP + "from src.utils import Node, best_split\n" + CLASS,
        "hw/main.py": f"from src.tree import {NAME}\n{IRIS}{FIT}",
        "hw/setup.py": "from setuptools import setup\nsetup()",
        "hw/.git/HEAD": "ref",
        "hw/Báo cáo.docx": zipped({"[Content_Types].xml": ""}),
    },
    "either way of importing": {
        "utils.py": HELPERS,
        "tree.py": "try:\n    from .utils import *\nexcept ImportError:\n"
        "    from utils import *\n" + CLASS,
    },
    "helper holds the demo's data": {
        "utils.py": HELPERS + BIG,
        "tree.py": "import utils\nfrom utils import *\n" + CLASS + "print(utils.X)\n" + FIT,
    },
    "helper's function found by name": {
        "criteria.py": NP + GINI,
        "tree.py": f"import criteria\n{NP}{NODE}"
        + SPLIT.replace("gini(", "getattr(criteria, 'gini')(")
        + CLASS,
    },
    "helper runs the comparison": {
        "report.py": "def compare(model, X, y):\n    model.fit(X, y)\n    model.name = 'mine'\n",
        "tree.py": f"from report import compare\n{TREE}{BIG}compare({NAME}(), X, y)\n",
    },
    "main renames it": {"tree.py": TREE, "main.py": f"import tree\n{NAME} = tree.{NAME}\n{FIT}"},
    "main has a fallback": {
        "tree.py": TREE,
        "test.py": f"try:\n    {IMPORT}except ImportError:\n    {NAME} = None\n",
    },
    "notebook and file, one with a plot": {
        "tree.py": TREE,
        "tree.ipynb": notebook("import matplotlib.pyplot as plt", HELPERS, CLASS, IRIS, FIT),
    },
}


@pytest.fixture(scope="module")
def tree_grader(sandbox):
    return Evaluator(load_problem("decision-tree"), sandbox)


@pytest.fixture
def grade_tree(tree_grader, write):
    def run(work, cases):
        path = write("work", zipped(work) if isinstance(work, dict) else work)
        return tree_grader.grade(read_submission(path), cases)

    return run


@table("work", SUBMISSIONS)
def test_a_correct_tree_is_accepted_however_it_is_submitted(grade_tree, tree_grader, work):
    first_of_group = {case.group: case for case in reversed(tree_grader.problem.cases)}
    result = grade_tree(work, [first_of_group[name] for name in ("interface", "splits", "ties")])
    assert result.verdict == "AC", said(result)
