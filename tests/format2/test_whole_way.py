"""One assignment through every command."""

import json
import subprocess
import sys
import zipfile

import pytest

HEAD = """entry: [mean, centre]
run: all
reference: reference.ipynb
starter: lab/work.ipynb
files: [data]
helpers: tools.py
tolerance: 0.01
groups:
  q: {points: 8, title: {en: Means, vi: Trung bình}, forbid: [numpy.mean]}
  variable: {points: 2, requires: q, forbid: [loops]}
  essay: {points: 5, manual: true}"""
Q = """\
    - name: a mean
      weight: 3
      generator: numbers
      data: {x: [1.0, 4.0]}
      steps:
        - run: |
            y = doubled(x)
            mean(y)
          recorded:
    - {name: secret, hidden: true, steps: [{run: "mean([31337])", recorded: }]}
    """
READ = "import numpy as np\nx = np.loadtxt('data/x.csv')"
MEAN = "def mean(x):\n    return sum(x) / len(x)"


@pytest.fixture
def folder(problem, notebook):
    files = {
        "reference.ipynb": notebook(READ, MEAN, "centre = mean(x)"),
        "lab/work.ipynb": notebook(READ, "def mean(x): ...", "centre = None"),
        "data/x.csv": "1\n2\n6\n",
        "tools.py": "def doubled(x): return 2 * x",
        "generators.py": "def numbers(rng): return {'x': rng.normal(size=3)}",
    }
    return problem(HEAD, files, q=Q, variable="- {name: c, steps: [{run: centre, recorded: }]}")


def test_an_assignment_goes_from_its_author_to_a_student(cli, folder, write, notebook, tmp_path):
    assert cli("record", folder).returncode == 0
    verified = cli("verify", folder)
    assert (verified.returncode, "only reads a variable" in verified.stdout) == (0, True)
    audit = json.loads(cli("audit", folder, "--json").stdout)
    [survivor] = audit["survivors"]
    assert (survivor["file"][-9:], survivor["now"]) == ("ipynb [2]", "return sum(x) // len(x)")
    assert cli("pack", folder, "--for", "student", "--out", "b.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "b.zip") as bundle:
        packed = b"".join(map(bundle.read, bundle.namelist()))
    assert b"31337" not in packed and b"sum(x)" not in packed

    home = write("home/.keep", "").parent
    assert "judge check work.ipynb" in cli("start", "../b.zip", cwd=home).stdout
    assert (home / "data/x.csv").read_text() == "1\n2\n6\n"

    def check(*cells, options=("--json",)):
        write("home/work.ipynb", notebook(READ, *cells))
        return cli("check", "work.ipynb", "--problem", "../b.zip", *options, cwd=home).stdout

    right = json.loads(check(MEAN + " + 0.001", "centre = 3"))
    assert (right["score"], right["max_score"], right["manual_points"]) == (8, 8, 5)
    lazy = json.loads(check("def mean(x): return np.mean(x)", "centre = 3"))
    assert ([case["verdict"] for case in lazy["cases"]], lazy["score"]) == (["RV", "AC"], 0)
    for body, status in ((MEAN, 0), (MEAN + " + 1", 1)):
        script = write(
            "home/repro.py", check(body, "centre = 1 / 0", options=("--repro", "--case", "a mean"))
        )
        done = subprocess.run([sys.executable, script], cwd=home, capture_output=True, text=True)
        assert (done.returncode, "mean(y) ->" in done.stdout) == (status, True), done.stderr

    assert cli("generate", folder, "--seed", 1, "--count", 2).returncode == 0
    write("class/an.ipynb", (folder / "reference.ipynb").read_bytes())
    assert cli("grade", "class", "--problem", folder, "--out", "out").returncode == 0
    assert json.loads((tmp_path / "out/results.jsonl").read_text())["score"] == 10


def test_a_case_may_change_what_another_reads(cli, problem):
    cases = "- {name: a, steps: [run: x.pop()]}\n- {name: b, steps: [{run: len(x), equals: 1}]}"
    head = "entry: x\nrun: all\nreference: r.py"
    assert cli("verify", problem(head, {"r.py": "x = {1}"}, q=cases)).returncode == 0


def test_a_script_problem_is_packed_and_has_a_repro(cli, problem, write):
    folder = problem("", q="- {name: a, stdin: '2', stdout: '4', tolerance: 0.1}")
    cli("pack", folder, "--for", "student", "--out", "b.zip")
    file = write("a.py", "print(int(input()) * 2.01)")
    assert cli("check", file, "--problem", "b.zip").returncode == 0
    script = write("repro.py", cli("check", file, "--problem", "b.zip", "--repro").stdout)
    assert subprocess.check_output([sys.executable, script], text=True).split()[-1] == "4.02"


def test_a_bundle_whose_visible_cases_are_worth_nothing_still_loads(cli, problem, write):
    cases = (
        "- {name: a, weight: 0, steps: [run: f()]}\n- {name: b, hidden: true, steps: [run: f()]}"
    )
    cli("pack", problem("entry: f", q=cases), "--for", "student", "--out", "b.zip")
    done = cli("check", write("a.py", "f = list"), "--problem", "b.zip")
    assert (done.returncode, "0 / 0" in done.stdout) == (0, True)
