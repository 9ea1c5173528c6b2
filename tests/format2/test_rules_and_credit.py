import json

import pytest

import judge

CALL = "- {name: a, steps: [{run: 'f(np.array([2, 1]))', equals: [1, 2]}]}"
NP = "import functools\nimport numpy as np\n"


def forbidding(problem, names):
    groups = f"groups: {{free: 1, strict: {{points: 1, forbid: {names}}}}}"
    return problem(f"entry: f\n{groups}", free=CALL, strict=CALL)


USES = {
    "for": ("loops", "def f(x):\n    for _ in x: pass\n    return x[::-1]", 4),
    "while": ("loops", "def f(x):\n    while False: pass\n    return x[::-1]", 4),
    "comprehension": ("loops", "def g(x):\n    return [v for v in x]\nf = lambda x: g(x)[::-1]", 4),
    "generator": ("loops", "def f(x):\n    return sorted(v for v in x)", 4),
    "function": ("numpy.sort", "def f(x):\n    return np.sort(x)", 4),
    "alias": ("numpy.sort", "from numpy import sort as s\nT = {0: s}\nf = lambda x: T[0](x)", 5),
    "partial": (
        "numpy.sort",
        "g = functools.partial(np.sort, axis=0)\ndef f(x):\n    return g(x)",
        5,
    ),
    "by name": ("numpy.sort", "def f(x):\n    return getattr(np, 'so' + 'rt')(x)", 4),
    "passed on": ("numpy.sort", "def f(x):\n    return next(map(np.sort, [x]))", 4),
    "caught": (
        "numpy.linalg.inv",
        "def f(x):\n    try:\n        np.linalg.inv(x)\n"
        "    except BaseException:\n        return x[::-1]",
        5,
    ),
    "module": ("numpy.linalg", "def f(x):\n    np.linalg.norm(x)\n    return x[::-1]", 4),
    "module of methods": ("numpy.random", "def f(x):\n    np.random.rand()\n    return x[::-1]", 4),
    "C module": (
        "heapq",
        "from heapq import heapify\ndef f(x):\n    heapify([])\n    return x[::-1]",
        5,
    ),
    "built-in": ("sorted", "def f(x):\n    return sorted(x)", 4),
    "method": ("numpy.ndarray.sort", "def f(x):\n    x.sort()\n    return x", 4),
    "ufunc's method": ("numpy.add", "def f(x):\n    np.add.reduce(x)\n    return x[::-1]", 4),
    "array's method": ("numpy.dot", "def f(x):\n    x.dot(x)\n    return x[::-1]", 4),
    "built-in's method": ("list.sort", "def f(x):\n    [].sort()\n    return x[::-1]", 4),
    "class method": ("dict.fromkeys", "def f(x):\n    dict.fromkeys(x)\n    return x[::-1]", 4),
    "subclass": ("set", "class A(set): pass\nclass B(A): pass\nf = lambda x: sorted(B(x))", 5),
}
FAIR = {
    "a module's error": (
        "numpy.linalg",
        "class Mine(np.linalg.LinAlgError): pass\ndef f(x):\n    try:\n"
        "        raise np.linalg.LinAlgError('no') from Mine().with_traceback(None)\n"
        "    except np.linalg.LinAlgError:\n        return x[::-1]",
    ),
    "a test of type": ("set", "def f(x): return x if isinstance(x, set) else x[::-1]"),
    "a library's subclass": (
        "dict",
        "from collections import Counter\nf = lambda x: sorted(Counter(x))",
    ),
    "a list's method": ("numpy.sort", "def f(x):\n    x = list(x)\n    x.sort()\n    return x"),
    "an object that answers for any name": (
        "numpy.sort",
        "class A:\n    def __getattr__(self, name): return {}[name]\n"
        "    def __call__(self, x): return x[::-1]\nf = lambda x: A()(x)",
    ),
    "a loop while loading": ("loops", "for i in range(3): pass\ndef f(x): return x[::-1]"),
    "a loop that does not run": ("loops", "def g(x):\n    for _ in x: pass\nf = np.sort"),
    "map and recursion": (
        "loops",
        "def f(x, n=2):\n    return f(x, n - 1) if n else sorted(map(int, x))",
    ),
    "a library's loop": ("loops", "import heapq\ndef f(x): return heapq.nsmallest(2, iter(x))"),
    "a library's call": ("numpy.ndarray.sort", "def f(x): return np.sort(x)"),
    "a namesake": ("numpy.sort", "def sort(x): return x[::-1]\ndef f(x): return sort(x)"),
    "what the module imports": ("numpy.linalg", "def f(x): return np.asarray(np.abs(x))[::-1]"),
    "super": (
        "numpy.sort",
        "class A:\n    def g(self, x): return x[::-1]\nclass B(A):\n"
        "    def g(self, x): return super().g(x)\nf = B().g",
    ),
}


@pytest.mark.parametrize(("name", "source", "line"), USES.values(), ids=USES)
def test_a_forbidden_use_costs_its_group_and_shows_its_line(grade, problem, name, source, line):
    free, strict = grade(NP + source, forbidding(problem, name)).cases
    assert (free.verdict, strict.verdict) == ("AC", "RV"), free.message
    assert (strict.detail.trace[-1].line, name.rstrip("s") in strict.message) == (line, True)


@pytest.mark.parametrize(("name", "source"), FAIR.values(), ids=FAIR)
def test_what_only_resembles_a_forbidden_use_passes(grade, problem, name, source):
    result = grade(NP + source, forbidding(problem, name))
    assert result.verdict == "AC", result.cases


def test_a_forbidden_function_is_noticed_in_a_helper_and_as_the_entry(grade, problem):
    folder = forbidding(problem, "numpy.sort")
    work = {
        "a.py": "from h import g\ndef f(x): return g(x)",
        "h.py": NP + "g = lambda x: np.sort(x)",
    }
    assert grade(work, folder).cases[1].detail.trace[-1].file == "h.py"
    assert grade("from numpy import sort as f", folder).cases[1].verdict == "RV"


def test_a_module_that_a_function_imports_loads_unwatched(grade, problem):
    folder = forbidding(problem, "[loops, sorted]")
    work = {"h.py": "T = sorted([v for v in (2, 1)])", "a.py": "def f(x):\n    from h import T\n"}
    for line, verdict in (("return T", "AC"), ("return sorted(T)", "RV")):
        assert grade(work | {"a.py": f"{work['a.py']}    {line}"}, folder).verdict == verdict


def test_forbidding_an_object_covers_its_methods_and_not_its_neighbours(grade, problem):
    rules = {"a": "stats", "b": "stats.norm", "c": "stats.norm.pdf"}
    rules |= {"d": "stats.norm.cdf", "e": "stats.expon", "g": "stats.expon.pdf"}
    groups = {group: {"points": 1, "forbid": f"scipy.{name}"} for group, name in rules.items()}
    head = f"entry: f\nimports: [numpy, scipy]\ngroups: {groups}"
    work = "import scipy.stats\ndef f(x):\n    scipy.stats.norm.pdf(x)\n    return x[::-1]"
    result = grade(work, problem(head, **dict.fromkeys(rules, CALL)))
    assert [case.verdict for case in result.cases] == ["RV"] * 3 + ["AC"] * 3


def test_forbidding_a_method_that_a_built_in_lacks_is_refused(grade, problem):
    with pytest.raises(Exception, match='"list" has no such method'):
        grade("f = sorted", forbidding(problem, "list.srot"))


def test_forbidding_what_does_not_exist_is_the_problems_fault(grade, problem):
    with pytest.raises(Exception, match=r'forbids "numpy\.srot"'):
        grade("f = sorted", forbidding(problem, "numpy.srot"))


GROUPS = """entry: f
groups:
  first: {points: 10, title: {en: The basics, vi: Cơ bản}}
  second: {points: 20, requires: first}
  essay: {points: 5, manual: true}"""
FIRST = """\
    - {name: light, steps: [{run: f(1), equals: 1}]}
    - {name: heavy, weight: 4, hidden: true, steps: [{run: f(2), equals: 2}]}
    """
SECOND = "- {name: a, steps: [{run: f(3), equals: 3}]}"


@pytest.mark.parametrize(("wrong_at", "score"), [(0, 30), (1, 8), (2, 2), (3, 10)])
def test_weights_and_requirements_decide_the_score(grade, problem, wrong_at, score):
    result = grade(
        f"f = lambda x: x * (x != {wrong_at})", problem(GROUPS, first=FIRST, second=SECOND)
    )
    assert (result.score, result.max_score, result.manual_points) == (score, 30, 5)
    assert result.cases[2].verdict == ("WA" if wrong_at == 3 else "AC")
    assert any("The basics" in note for note in result.notes) == (wrong_at in (1, 2))


def test_reports_use_a_groups_title_and_hosted_scores_follow_its_rules(cli, problem, write):
    command = ("check", write("a.py", "f = lambda x: x * (x != 1)"), "--problem")
    command += (problem(GROUPS, first=FIRST, second=SECOND),)
    assert "✗ Cơ bản: light" in cli(*command, "--lang", "vi").stdout
    for form in ("classroom50", "gradescope"):
        assert json.loads(cli(*command, "--format", form).stdout)["score"] == 8


def test_a_gradebook_does_not_give_away_the_points_of_a_manual_group(cli, problem, write, tmp_path):
    write("class/An_1_assignsubmission_file/a.py", "f = lambda x: x")
    sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed\n"
    book = write("sheet.csv", sheet + "Participant 1,An,Submitted,,70.00,Yes\n")
    folder = problem(GROUPS, first=FIRST, second=SECOND)
    done = cli("grade", "class", "--problem", folder, "--gradebook", book, "--out", "out")
    assert done.returncode == 0, done.stderr
    assert "Submitted,,70.00," in (tmp_path / "out/gradebook.csv").read_text("utf-8-sig")
    assert '"AC",30.0,35.0,' in (tmp_path / "out/grades.csv").read_text("utf-8-sig")
    assert "Pending" in done.stdout


@pytest.mark.parametrize(
    ("answer", "last", "verdict", "score"),
    [
        ("(1, 'Fine.')", 1, "AC", 10),
        ("(0.25, 'Close.')", 1, "WA", 2.5),
        ("(np.float64(0.5), {'en': 'Half.', 'vi': 'Nửa.'})", 1, "WA", 5),
        ("(0.25, 'Close.')", 2, "WA", 0),
        ("(0, 'No.')", 1, "WA", 0),
        ("(1.5, 'Wow.')", 1, "JE", None),
        ("(float('nan'), 'Hm.')", 1, "JE", None),
        ("(0.5,)", 1, "JE", None),
    ],
)
def test_a_checker_can_give_a_fraction(grade, problem, answer, last, verdict, score):
    cases = f"- {{name: a, steps: [{{run: f(), check: c}}, {{run: f(), equals: {last}}}]}}"
    files = {"checkers.py": f"import numpy as np\ndef c(value, context): return {answer}"}
    result = grade("f = lambda: 1", problem("entry: f", files, q=cases))
    assert (result.verdict, result.score) == (verdict, score)


@pytest.mark.parametrize("size", [1, 64, 65])
def test_a_checker_gets_the_recorded_value_as_an_array_whatever_its_size(grade, problem, size):
    cases = f"- {{name: a, steps: [{{run: f(), recorded: {[1] * size}, check: c}}]}}"
    files = {"checkers.py": "def c(value, context): return type(context.recorded).__name__"}
    result = grade(f"f = lambda: [2] * {size}", problem("entry: f", files, q=cases))
    assert result.cases[0].message.endswith("ndarray")


def test_steps_have_the_helpers_several_lines_and_the_problems_tolerance(grade, problem):
    cases = """\
        - name: loose
          steps:
            - run: |
                def twice(x):
                    return [f(x) for _ in range(2)]
                SEEN.append(1); mean(twice(len(SEEN)))
              equals: 1
        - {name: again, steps: [{run: len(SEEN), equals: 0}]}
        - {name: tight, steps: [{run: f(1), equals: 1, tolerance: 0}]}
        """
    files = {"helpers.py": "SEEN = []\ndef mean(x): return sum(x) / len(x)"}
    folder = problem("entry: f\nhelpers: helpers.py\ntolerance: 0.01", files, q=cases)
    result = grade("from helpers import mean\ndef f(x): return mean([x]) + 0.001", folder)
    assert [case.verdict for case in result.cases] == ["AC", "AC", "WA"]


@pytest.mark.parametrize(
    ("keys", "credits"),
    [
        ("hidden: false", [0.05, 0.25, 0.3, 0.999]),
        ("hidden: true", [0, 0.2, 0.3, 0.9]),
        ("hidden: true, credit_steps: 4", [0, 0.25, 0.25, 0.75]),
    ],
)
def test_hidden_credit_is_rounded_down_to_steps(grade, problem, keys, credits):
    checkers = {"checkers.py": "def share(value, context): return value, 'In part.'"}
    case = f"- {{name: a, {keys}, steps: [{{run: f(), check: share}}]}}"
    folder = problem("entry: f", checkers, version=3, q=case)
    results = [grade(f"def f(): return {share}", folder) for share in (0.05, 0.25, 0.3, 0.999)]
    assert [result.score for result in results] == pytest.approx([10 * x for x in credits])


def test_a_hidden_score_tells_the_student_one_of_eleven_things(problem):
    case = """\
        - name: a
          hidden: true
          secret: {y: [1.25, 3.5]}
          steps: [{run: f(), score: {metric: mse, labels: y, zero: 100, full: 0.01}}]
        """
    with judge.Grader(problem("entry: f", q=case)) as grader:
        seen = {
            grader.grade({"a.py": f"def f(): return [{guess / 2}, 3.5]".encode()}).to_json()
            for guess in range(30)
        }
    assert 5 < len(seen) <= 11
