import json
import os
import re
import shutil

import pytest

import judge

CASES = "- {name: doubles, steps: [{run: f(2), equals: 4}]}"


def test_the_reference_is_accepted_with_the_json_of_the_contract(cli, root):
    done = cli("check", root / "reference/decision_tree.py", "--json")
    result = json.loads(done.stdout)
    assert done.returncode == 0
    assert (result["schema"], result["problem"]) == (1, "decision-tree")
    assert (result["verdict"], result["score"], result["max_score"]) == ("AC", 100, 100)
    assert (result["submission"], result["message"], result["notes"]) == (
        "decision_tree.py",
        "",
        [],
    )
    keys = {"name", "group", "verdict", "cpu_ms", "wall_ms", "memory_mb", "message"}
    assert all(keys <= case.keys() for case in result["cases"])


def test_a_wrong_answer_is_status_1_and_names_the_step(cli, make_problem, write):
    done = cli("check", write("a.py", "def f(x): return 5"), "--problem", make_problem(CASES))
    assert done.returncode == 1
    assert "f(2)   gave 5, expected 4" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "nowhere.py"], 'There is no file or folder "nowhere.py"'),
        (["check", "a.py", "--problem", "tree"], 'There is no problem "tree"'),
        (["check", "a.py", "--lang", "fr"], "--lang"),
        (["check"], "PATH"),
    ],
)
def test_wrong_usage_is_status_2_with_nothing_on_standard_output(cli, write, arguments, said):
    write("a.py", "")
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


def test_the_problem_in_the_current_folder_is_the_default(cli, make_problem, write):
    done = cli("check", write("a.py", "def f(x): return 2 * x"), "--json", cwd=make_problem(CASES))
    assert (json.loads(done.stdout)["problem"], done.returncode) == ("problem", 0)


def test_a_file_that_solves_nothing_is_held_against_the_decision_tree(cli, write):
    result = json.loads(cli("check", write("a.py", "x = 1"), "--json").stdout)
    assert (result["problem"], result["verdict"], result["score"]) == ("decision-tree", "CE", 0)
    assert "DecisionTreeClassifierScratch" in result["message"]


def test_a_random_py_in_the_current_folder_does_not_disturb_the_judge(cli, root, write, tmp_path):
    write("work/random.py", "raise SystemExit('shadowed')")
    shutil.copy(root / "reference/decision_tree.py", tmp_path / "work/tree.py")
    assert cli("check", "work").returncode == 0


def test_a_check_imports_no_other_verb(cli, make_problem, write):
    arguments = write("a.py", "def f(x): return 2 * x"), "--problem", make_problem(CASES)
    done = cli("check", *arguments, env=os.environ | {"PYTHONVERBOSE": "1"})
    imported = set(re.findall(r"^import 'judge\.cli\.(\w+)'", done.stderr, re.MULTILINE))
    assert (done.returncode, imported) == (0, {"app", "check", "options", "usage", "verbs"})


def test_python_callers_get_a_typed_result(make_problem, write):
    result = judge.check(write("a.py", "def f(x): return 2 * x"), problem=make_problem(CASES))
    assert isinstance(result, judge.Result)
    assert (result.verdict, result.score, result.cases[0].name) == (judge.Verdict.AC, 10, "doubles")
    with pytest.raises(judge.UsageError, match="nowhere"):
        judge.check("nowhere.py")
