import json
import os
import pty
import shlex
import signal
import subprocess
import sys
import zipfile

import pytest

from judge.problem import load_problem
from judge.student.case_filter import pick_cases

CASES = """
- name: {en: doubles a list, vi: nhân đôi một dãy}
  hint: Multiply by two.
  data: {x: [1.5, .nan]}
  steps: [{run: f(x), equals: [3.0, .nan]}]
- name: refuses nothing
  steps: [{run: f(None), raises: ValueError, message: empty}]
- name: a secret
  hidden: true
  hint: HIDDEN-HINT
  data: {x: [424242]}
  steps: [{run: f(x), equals: [848484]}]
"""
RIGHT = "def f(x):\n    if x is None:\n        raise ValueError('empty')\n    return x * 2\n"
WRONG = "def f(x):\n    print('saw', x, '\\x1b[2J<script>')\n    return x\n"


@pytest.fixture
def run(cli, make_problem):
    problem = make_problem(CASES)
    return lambda *arguments, **options: cli("check", *arguments, "--problem", problem, **options)


def test_the_report_leads_with_input_steps_difference_prints_and_hint(run, write):
    out = run(write("a.py", WRONG)).stdout
    parts = ["main", "Fix this first", "x = [1.5, nan]", "f(x)", "expected [3.0", "saw", "Multiply"]
    assert sorted(parts, key=out.index) == parts
    assert "\x1b" not in out


@pytest.mark.parametrize("form", ["text", "json", "html"])
def test_a_hidden_case_shows_only_its_name_and_verdict(run, write, form):
    out = run(write("a.py", WRONG), "--format", form, "--case", "secret").stdout
    assert "a secret" in out and "WA" in out
    assert not any(secret in out for secret in ("424242", "848484", "HIDDEN-HINT", "saw"))


def test_a_students_text_stays_text_in_a_page(run, write):
    out = run(write("a.py", WRONG), "--format", "html").stdout
    assert "&lt;script&gt;" in out and "<script>" not in out


@pytest.mark.parametrize("text", ["DOUBLES", "nhân đôi", "nhan doi", "main: doubles a list"])
def test_case_picks_by_a_part_of_the_name_as_a_student_types_it(make_problem, text):
    [case] = pick_cases(load_problem(make_problem(CASES)), text)
    assert case.name.say("en") == "doubles a list"


def test_case_runs_only_the_cases_that_it_picks(run, write):
    result = json.loads(run(write("a.py", RIGHT), "--case", "nhân đôi", "--json").stdout)
    assert [case["name"] for case in result["cases"]] == ["doubles a list"]


def test_a_case_that_is_not_there_is_wrong_usage(run, write):
    done = run(write("a.py", RIGHT), "--case", "triples")
    assert done.returncode == 2 and "triples" in done.stderr


def test_vietnamese_survives_a_terminal_that_is_not_utf8(run, write):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "LANGUAGE": "vi"}
    done = run(write("a.py", WRONG), env=environment)
    assert done.returncode == 1 and "nhan doi mot day" in done.stdout


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(run, write, no_color, coloured):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    run(write("a.py", RIGHT), env=environment, capture_output=False, stdout=theirs)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as screen:
        assert (b"\x1b[" in screen.read(65536)) is coloured


def python(script):
    command = [sys.executable, "-I", script]
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("case", ["doubles", "refuses"])
def test_a_repro_script_fails_until_the_file_is_mended(run, write, case):
    demo = "import not_installed\nname = input()\n"
    script = run(write("a.py", demo + WRONG), "--case", case, "--repro").stdout
    assert "judge" not in script.replace("a.py", "").split("solution = ")[0]
    assert "AssertionError" in python(write("repro.py", script)).stderr
    write("a.py", "# mended\n" + demo + RIGHT)
    assert python(write("repro.py", script)).returncode == 0


def test_a_repro_script_stops_on_the_students_own_line(run, write):
    file = write(
        "a.py",
        "from dataclasses import dataclass\n@dataclass\n"
        "class A:\n    x: 'int'\ndef f(x):\n    return A(1).y\n",
    )
    script = write("repro.py", run(file, "--repro").stdout)
    assert f'File "{file}", line 6' in python(script).stderr


def test_a_repro_script_works_for_a_notebook_a_folder_and_a_zip(run, write, tmp_path):
    cells = [{"cell_type": "code", "source": text} for text in ("!ls", RIGHT, "input()")]
    notebook = write("a.ipynb", json.dumps({"cells": cells}))
    files = {
        "w/main.py": "from helper import g\ndef f(x): return g(x)\ninput()",
        "w/helper.py": "def g(x): return x * 2",
    }
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name, text in files.items():
            archive.write(write(name, text), name)
    for path in (notebook, tmp_path / "w", tmp_path / "a.zip"):
        done = python(write("repro.py", run(path, "--case", "doubles", "--repro").stdout))
        assert (done.returncode, done.stderr) == (0, "")
        assert "f(x) -> [ 3. nan]" in done.stdout


def test_a_repro_script_works_for_a_notebook_that_needs_ipython(run, write):
    texts = [
        "from IPython import get_ipython\nimport asyncio\n%matplotlib inline",
        "%%capture out\nprint(1)",
        "await asyncio.sleep(0, int(out.stdout))",
        "one = %time _\nfiles = !ls",
        ">>> def f(x):\n...     display(x)\n...     return x * (2 * one + len(files))",
    ]
    cells = [{"cell_type": "code", "source": text} for text in texts]
    notebook = write("a.ipynb", json.dumps({"cells": cells}))
    done = python(write("repro.py", run(notebook, "--case", "doubles", "--repro").stdout))
    assert (done.returncode, done.stderr) == (0, "")
    assert "f(x) -> [ 3. nan]" in done.stdout


@pytest.mark.parametrize("name", ["a.py", "a.ipynb"])
def test_a_repro_script_accepts_the_annotations_that_the_judge_does(run, write, name):
    source = "class Node:\n    left: Node\ndef f(x) -> Node:\n    return Node() and x * 2\n"
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": source}]})
    file = write(name, source if name == "a.py" else notebook)
    done = python(write("repro.py", run(file, "--case", "doubles", "--repro").stdout))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_repro_script_saved_beside_the_solution_is_not_a_second_one(run, write):
    file = write("work/a.py", RIGHT)
    write("work/repro.py", run(file, "--repro").stdout)
    assert json.loads(run(file.parent, "--json").stdout)["verdict"] == "AC"


def test_a_hidden_case_has_no_repro(run, write):
    done = run(write("a.py", WRONG), "--case", "secret", "--repro")
    assert (done.returncode, done.stdout) == (2, "")


def test_watch_checks_again_after_a_save(make_problem, write):
    file = write("a.py", WRONG)
    command = [
        sys.executable,
        "-m",
        "judge",
        "check",
        file,
        "--watch",
        "--problem",
        make_problem(CASES),
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as judge:
        try:
            verdicts = (line[:2] for line in judge.stdout if line.startswith(("WA (", "AC (")))
            assert next(verdicts) == "WA"
            file.unlink()
            write("a.tmp", RIGHT).rename(file)
            assert next(verdicts) == "AC"
        finally:
            judge.send_signal(signal.SIGINT)
        assert "Traceback" not in judge.stderr.read()


def test_list_names_the_bundled_problems(cli):
    assert "Decision tree from scratch" in cli("list").stdout
    assert "Cây quyết định từ đầu" in cli("list", "--lang", "vi").stdout


def test_start_writes_a_statement_and_a_starter_and_overwrites_nothing(cli, tmp_path):
    assert cli("start", "decision-tree", "--lang", "vi").returncode == 0
    assert "Gini" in (tmp_path / "decision-tree.vi.md").read_text(encoding="utf-8")
    assert json.loads(cli("check", "decision_tree.py", "--json").stdout)["score"] == 0
    (tmp_path / "decision_tree.py").write_text("mine")
    assert "left as it is" in cli("start", "decision-tree").stdout
    assert (tmp_path / "decision_tree.py").read_text() == "mine"


def test_the_command_that_start_suggests_can_be_pasted(cli, make_problem, tmp_path):
    folder = make_problem(CASES).rename(tmp_path / "Bài 1 (2)")
    said = cli("start", folder.name, "--lang", "vi").stdout
    done = cli(*shlex.split(said.partition(": judge ")[2]))
    assert done.returncode == 1 and 'chưa có "f"' in done.stdout
