import pytest

import judge
from judge.problem import load_problem

CASE = "- {name: a, steps: [{run: f(), equals: 1}]}\n"
FILES = {"reference.py": "f = 1", "data/x.csv": "1\n2", "data/y.csv": "3\n4", "checkers.py": ""}
HIDDEN = "- {name: h, hidden: true, data: {x: {file: data/x.csv}}, steps: [run: f(x)]}"
SECRET = "- {name: s, secret: {y: {file: data/y.csv}}, steps: [run: f()]}"

FAULTS = {
    "run": ("run: al", CASE, "problem.yaml:4", 'Did you mean "all"'),
    "load_ms alone": ("limits: {load_ms: 5}", CASE, "problem.yaml:4", "run: all"),
    "files above": ("files: [../x.csv]", CASE, "problem.yaml:4", "outside"),
    "files from the root": ("files: /data", CASE, "problem.yaml:4", "outside"),
    "files on a drive": ("files: 'C:\\data'", CASE, "problem.yaml:4", "outside"),
    "files missing": ("files: [none.csv]", CASE, "problem.yaml:4", "not there"),
    "files cover all": ("files: ['.']", CASE, "problem.yaml:4", "would give students"),
    "files cover cases": ("files: [data/../q.yaml]", CASE, "problem.yaml:4", "part of the cases"),
    "files cover the reference": ("files: reference.py", CASE, "problem.yaml:4", "the reference"),
    "files cover hidden data": ("files: data", HIDDEN, "problem.yaml:4", "hidden case"),
    "files cover a secret": ("files: data", SECRET, "problem.yaml:4", "secret"),
    "starter is the reference": ("starter: reference.py", CASE, "problem.yaml:4", "the reference"),
    "starter missing": ("starter: lab.ipynb", CASE, "problem.yaml:4", "not there"),
    "helpers are the checkers": ("helpers: checkers.py", CASE, "problem.yaml:4", "the checkers"),
    "helpers not Python": ("helpers: data/x.csv", CASE, "problem.yaml:4", "helpers.py"),
    "group key": ("groups:\n  q: {points: 1, require: q}", CASE, "problem.yaml:5", '"requires"'),
    "no points": ("groups:\n  q: {title: Q}", CASE, "problem.yaml:5", '"points"'),
    "unknown group": ("groups:\n  q: {points: 1, requires: r}", CASE, "problem.yaml:5", "no group"),
    "circle": ("groups:\n  q: {points: 1, requires: q}", CASE, "problem.yaml:5", "Remove one"),
    "requires manual": (
        "groups:\n  q: {points: 1, requires: m}\n  m: {points: 1, manual: true}",
        *(CASE, "problem.yaml:5", "a person marks"),
    ),
    "manual with cases": (
        "groups:\n  q: {points: 1, manual: true}",
        CASE,
        "problem.yaml:5",
        "Delete",
    ),
    "short name": ("groups:\n  q: {points: 1, forbid: np.sort}", CASE, ":5", '"numpy.sort"'),
    "a call": ("groups:\n  q: {points: 1, forbid: sorted()}", CASE, ":5", "no name"),
    "weight": ("", CASE.replace("a,", "a, weight: -1,"), "q.yaml:1", "from 0"),
    "no weight at all": ("", CASE.replace("a,", "a, weight: 0,"), "q.yaml:1", "Give one case"),
    "stdin alone": ("", "- {name: a, stdin: x}", "q.yaml:1", '"stdout"'),
    "script with steps": ("", CASE.replace("a,", "a, stdout: x,"), "q.yaml:1", 'no "steps"'),
    "empty stdout": ("", "- name: a\n  stdout:", "q.yaml:2", '""'),
    "no value at the end": ("", CASE.replace("f()", "'f(); x = 1'"), "q.yaml:1", "no value"),
}


@pytest.mark.parametrize(("head", "cases", "at", "cure"), FAULTS.values(), ids=FAULTS)
def test_a_misused_key_gets_its_file_line_and_cure(problem, head, cases, at, cure):
    with pytest.raises(judge.UsageError) as fault:
        load_problem(problem(f"entry: f\nreference: reference.py\n{head}", FILES, q=cases))
    assert any(f"{at}: " in line and cure in line for line in str(fault.value).splitlines())


def test_a_link_cannot_bring_in_a_file_from_outside(problem, write):
    folder = problem("entry: f\nfiles: data", FILES, q=CASE)
    (folder / "data/z.csv").symlink_to(write("canary.csv", "1"))
    with pytest.raises(judge.UsageError, match="is a link"):
        load_problem(folder)


@pytest.mark.parametrize(
    ("head", "cases"),
    [("run: all", CASE), ("files: []", CASE), ("", CASE.replace("a,", "a, weight: 2,"))],
)
def test_a_new_key_in_format_1_asks_for_format_2(make_problem, head, cases):
    with pytest.raises(judge.UsageError, match='Write "format: 2"'):
        load_problem(make_problem(cases, head))


def test_only_a_problem_of_scripts_does_without_an_entry(problem):
    with pytest.raises(judge.UsageError, match='needs "entry"'):
        load_problem(problem("", q=CASE))


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("helpers: tools.py", "tools.py:2: ZeroDivisionError"),
        ("groups: {q: {points: 1, forbid: numpy.srot}}", 'problem.yaml: .*"numpy.srot"'),
    ],
)
def test_what_fails_only_when_it_runs_is_still_the_problems_fault(grade, problem, head, cause):
    folder = problem(f"entry: f\n{head}", {"tools.py": "x = 0\n1 / x"}, q=CASE)
    with pytest.raises(judge.UsageError, match=cause):
        grade("def f(): return 1", folder)
