import json
import shutil
import subprocess
import sys

import pytest

import judge

CASES = """\
- name: empty
  steps: [{run: "f([])", equals: 0}]
- name: negative
  steps: [{run: "f([-2, 5])", equals: 3}]
- name: only negative
  steps: [{run: "f([-4])", equals: -4}]
- name: repeated
  steps: [{run: "f([7, 7])", equals: 14}]
- name: long
  hidden: true
  steps: [{run: "f(list(range(20)))", equals: 190}]
"""
SIGNS, REPEATS = "signs that are dropped", "repeats counted once"
SIGNS_VI = "bỏ mất dấu âm"
SAMPLES = {
    "signs": (f"{SIGNS}\nvi: {SIGNS_VI}", "sum(map(abs, xs))"),
    "repeats": (REPEATS, "sum(set(xs))"),
    "short": ("a list that is cut short", "sum(xs[:10])"),
    "none": ("None for an empty list", "sum(xs) if xs else None"),
    "falsy": ("None for a sum of zero", "sum(xs) or None"),
}
DROPS_SIGNS = "sum(max(x, -x) for x in xs)"


def source(expression):
    return f"def f(xs):\n    return {expression}\n"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):

    folder = tmp_path_factory.mktemp("sums")
    (folder / "samples/wrong_answer").mkdir(parents=True)
    files = {
        "problem.yaml": "format: 1\nentry: f\ngroups: {main: 10}\n"
        "reference: reference.py\nsamples: samples\n",
        "main.yaml": CASES,
        "reference.py": source("sum(xs)"),
    }
    for stem, (name, expression) in SAMPLES.items():
        files[f"samples/wrong_answer/{stem}.py"] = f'"""{name}\n"""\n{source(expression)}'
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    subprocess.run([sys.executable, "-m", "judge", "record", folder], check=True)
    return folder


@pytest.fixture
def problem(recorded, tmp_path):
    return shutil.copytree(recorded, tmp_path / "sums")


@pytest.fixture
def grade(check, write, problem):
    return lambda expression: check(write("solution.py", source(expression)), problem)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], f"This looks like a known mistake: {SIGNS}"),
        (["--format", "html"], f"This looks like a known mistake: {SIGNS}"),
        (["--lang", "vi"], f"Có vẻ bạn mắc một lỗi thường gặp: {SIGNS_VI}"),
    ],
)
def test_the_report_names_a_known_mistake(cli, write, problem, options, words):
    path = write("solution.py", source(DROPS_SIGNS))
    assert words in cli("check", path, "--problem", problem, *options).stdout


def test_json_names_the_mistake_unless_only_some_cases_run(cli, write, problem):
    command = ("check", write("solution.py", source(DROPS_SIGNS)), "--problem", problem, "--json")
    assert json.loads(cli(*command).stdout)["mistakes"] == [SIGNS]
    some = json.loads(cli(*command, "--case", "negative").stdout)
    assert (some["verdict"], some["mistakes"]) == ("WA", [])


def test_two_mistakes_are_both_named(grade):
    assert grade("sum({abs(x) for x in xs})").mistakes == [SIGNS, REPEATS]


@pytest.mark.parametrize(
    ("expression", "verdict"),
    [
        pytest.param("sum(reversed(xs))", "AC", id="correct"),
        pytest.param("sum(x for x in xs if x > 0)", "WA", id="same cases, other answers"),
        pytest.param("sum(set(xs)) if xs == [7, 7] else 99", "WA", id="mostly unexplained"),
        pytest.param("sum(xs[:10])", "WA", id="fails only a hidden case"),
        pytest.param("10 ** 400", "WA", id="too large for a float"),
    ],
)
def test_no_mistake_is_named_without_good_evidence(grade, expression, verdict):
    result = grade(expression)
    assert (result.verdict, result.mistakes) == (verdict, [])


def test_two_samples_that_fail_alike_leave_it_to_the_general_words(grade):
    general = "f gives None, as it does when its return is missing"
    assert grade("sum(xs) or None").mistakes == [general]


def test_nothing_is_stored_about_hidden_cases(problem):
    stored = json.loads((problem / "mistakes.json").read_bytes())["mistakes"]
    assert len(stored) == len(SAMPLES) - 1
    assert SAMPLES["short"][0] not in [mistake["en"] for mistake in stored]


def test_a_student_bundle_names_a_mistake_in_a_tree_it_has_never_seen(cli, write, root, tmp_path):
    cli("pack", "decision-tree", "--for", "student", "--out", "tree.zip")
    correct = (root / "benchmarks/fresh_solutions/tuning/loops.txt").read_text("utf-8")
    path = write("solution.py", correct.replace("1 - np.sum(p**2)", "-np.sum(p * np.log2(p))"))
    result = judge.check(path, tmp_path / "tree.zip")
    assert result.mistakes == ["entropy instead of Gini impurity"]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda text: b"", id="empty"),
        pytest.param(lambda text: text[:-20], id="cut short"),
        pytest.param(lambda text: text.replace(b"signs", b"\xff"), id="not UTF-8"),
        pytest.param(lambda text: text.replace(b'"format": 2', b'"format": 3'), id="newer"),
        pytest.param(lambda text: b'{"mistakes": [3]}', id="another shape"),
        pytest.param(lambda text: b'{"x": ' + b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_file_costs_only_the_remark(grade, problem, damage):
    before, file = grade(DROPS_SIGNS), problem / "mistakes.json"
    file.write_bytes(damage(file.read_bytes()))
    after = grade(DROPS_SIGNS)
    assert (before.mistakes, after.mistakes) == ([SIGNS], [])
    assert (after.verdict, after.score) == (before.verdict, before.score)


def test_a_mistake_is_not_named_from_what_is_left_after_its_cases_change(grade, problem):
    (problem / "main.yaml").write_text(CASES.replace("[-2, 5]", "[1, 2]"))
    result = grade(DROPS_SIGNS)
    assert (result.verdict, result.score, result.mistakes) == ("WA", 8, [])
