"""Holds assignments, submissions to them, and the marks that nbgrader or Otter gives those."""

from collections import Counter
from typing import NamedTuple

from notebook_cells import (
    Draft,
    answer,
    cell,
    code,
    configured,
    graded,
    hidden,
    locked,
    notebook,
    question,
    raw,
)


class Course(NamedTuple):
    tool: str
    cells: list
    answers: dict
    """The right code for each answer cell."""
    full: dict
    """Each question's points."""
    submissions: dict
    """For each submission: its other answers, its edits, and the marks that are not full."""
    files: dict = {}  # noqa: RUF012

    def write_source(self, folder):
        folder.mkdir(parents=True)
        for name, text in self.files.items():
            (folder / name).write_text(text)
        (folder / "lab.ipynb").write_bytes(notebook(*self.cells))
        return folder / "lab.ipynb"

    def submission(self, name, release):
        answers, edits, _ = self.submissions[name]
        draft = Draft(release)
        for key, source in (self.answers | answers).items():
            draft.write(key, source)
        for method, *arguments in edits:
            method(draft, *arguments)
        return bytes(draft)

    def marks(self, name):
        return self.full | self.submissions[name][2]


MEAN = "def mean(xs):\n    return sum(xs) / len(xs)"
SCALE = "def scale(xs, by):\n    return [x * by for x in xs]"
CELLS = Course(
    "nbgrader",
    [
        locked("given", "import numpy as np\nsample = [2, 4, 9]"),
        answer("mean", MEAN),
        graded("plain", 2, "assert mean(sample) == 5\n" + hidden("far = [70, 90]")),
        graded("rests-on-hidden", 1, hidden("assert mean(far) == 80")),
        answer("queue", "queue = [0] * 3\nfor i in range(3):\n    queue[i] = i"),
        graded("takes", 1, "assert queue.pop() == 2\n" + hidden("assert queue.pop() == 1")),
        code("left = len(queue)"),
        graded("sees-what-is-left", 1, "for i in [left]:\n    assert i == 1"),
        answer("scale", SCALE),
        graded("is-a-list", 1, "assert scale([1, 2], 2) == [2, 4]"),
        graded("quiet", 1, "scale([0.0], 3)\nprint('done')"),
        graded("parts", 4, "got = 1 if scale([1], 1) else 0\ngot + 3 * (scale([], 2) == [])"),
        graded("hidden-parts", 3, hidden("1.5 * (mean([1]) == 1) + 1.5 * (mean([1, 2]) == 1.5)")),
        graded("no-number", 1, "mean([1, 2]) == 1.5"),
        graded("semicolon", 1, "mean([0]);"),
        graded("file", 1, hidden("assert mean(np.loadtxt('key.txt')) == 3")),
        answer("style", "[n for n in sample]"),
        graded("reads-the-cell-above", 1, "assert ' for ' in _i and _ == sample"),
        graded("needs-hidden", 1, "assert far\n" + hidden("assert mean(far) > 0")),
        graded("module", 1, "import tools\nassert tools.twice(mean, [1]) == 2"),
    ],
    {
        "mean": MEAN,
        "queue": "queue = list(range(3))",
        "scale": SCALE,
        "style": "[x for x in sample]",
    },
    {"plain": 2, "parts": 4, "hidden-parts": 3}
    | dict.fromkeys(["rests-on-hidden", "takes", "sees-what-is-left", "is-a-list", "quiet"], 1)
    | dict.fromkeys(["no-number", "semicolon", "file", "module"], 1)
    | dict.fromkeys(["reads-the-cell-above", "needs-hidden"], 1),
    {
        "right": ({}, [], {}),
        "floor": ({"mean": MEAN.replace("/", "//")}, [], {"hidden-parts": 1.5}),
        "tuple": (
            {"scale": "def scale(xs, by):\n    return tuple(x * by for x in xs)"},
            [],
            {"is-a-list": 0, "parts": 1},
        ),
        "no-comprehension": ({"style": "list(sample)"}, [], {"reads-the-cell-above": 0}),
        "warns": (
            {"scale": SCALE.replace("    ret", "    np.log(xs)\n    ret")},
            [],
            {"quiet": 0},
        ),
        "stops-at-the-first-failure": (
            {"queue": "queue = [0, 1, 5]"},
            [],
            {"takes": 0, "sees-what-is-left": 0},
        ),
        "raises-in-a-cell": (
            {"scale": f"1 / 0\n{SCALE}"},
            [],
            {"is-a-list": 0, "quiet": 0, "parts": 0},
        ),
        "changes-it-later": ({}, [(Draft.add_below, "module", "mean = scale = None")], {}),
        "edits-locked-cells": (
            {"given": "sample = [5]", "is-a-list": "pass", "scale": SCALE.replace("*", "+")},
            [],
            {"is-a-list": 0},
        ),
        "deletes-a-locked-cell": (
            {},
            [(Draft.delete, "given")],
            {
                "plain": 0,
                "rests-on-hidden": 0,
                "file": 0,
                "reads-the-cell-above": 0,
                "needs-hidden": 0,
            },
        ),
        "moves-a-test-up": ({}, [(Draft.move_above, "is-a-list", "scale")], {"is-a-list": 0}),
        "turns-cells-to-text": ({}, [(Draft.make_text, "given"), (Draft.make_text, "takes")], {}),
    },
    {"key.txt": "1\n5\n", "tools.py": "def twice(f, x):\n    return 2 * f(x)\n"},
)

TEMPLATES = """
python3:
  setup: import hashlib
  hash: 'hashlib.md5(({{snippet}} + "{{salt}}").encode()).hexdigest()'
  dispatch: type({{snippet}})
  normalize: str({{snippet}})
  check: 'assert {{snippet}} == "{{value}}", "{{message}}"'
  success: print("Passed.")
  templates:
    default: [{test: "{{snippet}}", fail: "{{snippet}} differs"}]
    float: [{test: "round({{snippet}}, 1)", fail: "{{snippet}} is not near"}]
    list: [{test: "len({{snippet}})", fail: length}, {test: "sorted({{snippet}})", fail: items}]
"""
HALVE = "def halve(x):\n    return x / 2"
GENERATED = Course(
    "nbgrader",
    [
        answer("halve", HALVE),
        graded("near", 2, "n = 7\n### AUTOTEST halve(n); halve(1)\nn = 0"),
        graded("hashed", 1, "### HASHED AUTOTEST halve(-3)"),
        answer("odd", "odd = [1, 3]"),
        graded("any-order", 3, "### AUTOTEST odd[:0]\n" + hidden("### AUTOTEST odd")),
    ],
    {"halve": HALVE, "odd": "odd = [1, 3]"},
    {"near": 2, "hashed": 1, "any-order": 3},
    {
        "as-the-templates-allow": ({"halve": HALVE + " + 0.01", "odd": "odd = [3, 1]"}, [], {}),
        "wrong": (
            {"halve": "def halve(x):\n    return abs(x) / 2", "odd": "odd = [1, 5]"},
            [],
            {"hashed": 0, "any-order": 0},
        ),
    },
    {"autotests.yml": TEMPLATES},
)

TOTAL = "def total(xs):\n    return sum(xs)"
DOCTESTS = Course(
    "otter",
    [
        raw(
            "ASSIGNMENT CONFIG\ngenerate: {seed: 11}\nexport_cell: {pdf: false}\n"
            "check_all_cell: true\nfiles: [tools.py]\nautograder_files: [key.txt, rules.py]"
        ),
        code("## Ignore the largest\nimport random\nreadings = [3, 5]"),
        code("# ignore\nreadings = None"),
        *question(
            "name: total\npoints: 6",
            code(f"{TOTAL} # SOLUTION"),
            code("total(readings)", "8"),
            code("total([0.5, 0.5])", "1.0"),
            code("total([True])", "1"),
            code("# HIDDEN\nfor n in (1, 2):\n    print(total([n, n]))", "2\n4\n"),
            code("# HIDDEN\nimport rules\nassert total(rules.read('key.txt')) == 6"),
            code("import tools\nown = tools.twice(total, [1])\nassert own == 2"),
        ),
        *question(
            "name: stack",
            code("stack = [1] # SOLUTION"),
            code("stack.append(2)\nassert stack == [1, 2]\n_ = stack.pop()"),
            code("len(stack), 'own' in globals()", "(1, False)"),
        ),
        *question(
            "name: draw\npoints: 2\ncheck_cell: false",
            code("random.seed(11) # SEED\ndraw = random.randrange(1000) # SOLUTION"),
            code("# HIDDEN\ndraw", "463"),
        ),
        *question(
            "name: pair\npoints: 3\nall_or_nothing: true",
            code("pair = (1, 2) # SOLUTION"),
            code("pair[0] == 1", "True"),
            code("# HIDDEN\npair[1] == 2", "True"),
        ),
        code("stack = draw = None"),
        *question("name: why\nmanual: true", cell("markdown", "Because.")),
    ],
    {
        "def total": TOTAL,
        "stack = ...": "stack = [1]",
        "draw = ...": "draw = random.randrange(1000)",
        "pair = ...": "pair = 1, 2",
    },
    {"total": 6, "stack": 1, "draw": 2, "pair": 3},
    {
        "right": ({}, [], {}),
        "gives-floats": ({"def total": TOTAL + " * 1.0"}, [], {"total": 3}),
        "gives-true-for-1": ({"def total": TOTAL + " if xs[1:] else xs[0]"}, [], {}),
        "prints": (
            {"def total": TOTAL.replace("    ret", "    print()\n    ret")},
            [],
            {"total": 0},
        ),
        "warns": (
            {"def total": "import warnings\n" + TOTAL.replace("sum", "warnings.warn('x') or sum")},
            [],
            {},
        ),
        "half-right": (
            {"stack = ...": "stack = [7]", "pair = ...": "pair = 0, 2"},
            [],
            {"stack": 0.5, "pair": 0},
        ),
        "draws-twice": (
            {"draw = ...": "random.random()\ndraw = random.randrange(1000)"},
            [],
            {"draw": 0},
        ),
        "deletes-checks": (
            {},
            [(Draft.delete, '"total"'), (Draft.delete, '"stack"')],
            {"stack": 0},
        ),
        "moves-a-check-up": ({}, [(Draft.move_above, '"pair"', "pair = 1")], {"pair": 0}),
        "checks-twice": ({}, [(Draft.copy_above, '"pair"', "pair = 1")], {}),
    },
    {
        "tools.py": CELLS.files["tools.py"],
        "key.txt": "1\n5\n",
        "rules.py": "def read(path):\n    return list(map(int, open(path)))\n",
    },
)

FUNCTIONS = Course(
    "otter",
    [
        raw(
            "ASSIGNMENT CONFIG\ngenerate: true\nexport_cell: false\ntests: {ok_format: false}\n"
            "seed: {variable: seed, autograder_value: 4, student_value: 9}"
        ),
        code("seed = 4"),
        *question(
            "name: double",
            code("double = 2 * seed # SOLUTION"),
            configured("points: 2", "def test_value(double):\n    assert max([double]) == 8"),
            configured("points: 1", "def test_unset(spare):\n    assert spare is None"),
            code("# HIDDEN\ndef test_leaves(env):\n    env['token'] = 5\ntest_leaves(globals())"),
        ),
        *question(
            "name: later",
            code("later = token + 1 # SOLUTION"),
            code("def test_later(later):\n    assert later == 6"),
        ),
    ],
    {"double = ...": "double = seed + seed", "later = ...": "later = 1 + token"},
    {"double": 3, "later": 1},
    {
        "hides-a-built-in": ({"double = ...": "max = double = 2 * seed"}, [], {}),
        "copies-the-students-value": (
            {"double = ...": "double = 18\nspare = 0"},
            [],
            {"double": 0},
        ),
    },
)

COURSES = {"cells": CELLS, "generated": GENERATED, "doctests": DOCTESTS, "functions": FUNCTIONS}


def marks_given(grader, submission):
    """Return the judge's mark for each question. A group with no points only serves another."""
    result = grader.grade({"lab.ipynb": submission})
    marks = Counter()
    for case in result.cases:
        if case.points:
            marks[case.group] += case.earned
    return dict(marks)
