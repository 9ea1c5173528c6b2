import subprocess
import sys

import pytest

CASES = """
- {name: "doubles x[0]", hint: Multiply., steps: [{run: f(2), equals: 4}]}
- {name: keeps zero, steps: [{run: f(0), equals: 0}]}
- {name: a secret, hidden: true, steps: [{run: f(424242), equals: 848484}]}
"""


@pytest.fixture
def run_pytest(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "pytest", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_each_case_is_a_test_with_the_judges_feedback(run_pytest, make_problem, write):
    done = run_pytest(make_problem(CASES), "--submission", write("a.py", "def f(x): return x"))
    assert done.returncode == 1 and "2 failed, 1 passed" in done.stdout
    assert "gave 2, expected 4" in done.stdout and "Multiply." in done.stdout
    assert "424242" not in done.stdout and "Traceback" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "summary"),
    [
        (["problem", "-k", "zero"], "1 passed, 2 deselected"),
        (["problem", "-x"], " 1 failed in"),
        (["problem/main.yaml::doubles x(0)"], " 1 failed in"),
    ],
)
def test_pytests_own_ways_of_choosing_work(run_pytest, make_problem, write, arguments, summary):
    make_problem(CASES)
    write("a.py", "def f(x): return x")
    assert summary in run_pytest(*arguments, "--submission", "a.py").stdout


def test_without_a_folder_the_bundled_problem_is_found(run_pytest, root):
    done = run_pytest(f"--submission={root / 'reference/decision_tree.py'}", "-k", "ties")
    assert done.returncode == 0 and " passed" in done.stdout


@pytest.mark.parametrize("problem", ["decision-tree", "bundle.zip"])
def test_a_bundled_name_or_a_bundle_does_for_a_folder(run_pytest, cli, root, problem):
    if problem.endswith(".zip"):
        cli("pack", "decision-tree", "--for", "student", "--out", problem)
    done = run_pytest(problem, "--submission", root / "reference/decision_tree.py", "-k", "ties")
    assert done.returncode == 0 and " passed" in done.stdout


def test_another_project_sees_nothing_of_it_and_may_have_its_own_option(run_pytest, write):
    write("conftest.py", "def pytest_addoption(parser): parser.addoption('--submission')")
    write(
        "test_other.py",
        """
        import sys
        def test_it(pytestconfig):
            assert pytestconfig.getoption("submission") == "theirs"
            loaded = {m for m in sys.modules if m.startswith("judge")}
            assert loaded == {"judge", "judge.pytest_plugin"}
        """,
    )
    assert "1 passed" in run_pytest("--submission", "theirs").stdout
