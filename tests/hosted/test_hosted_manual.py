"""The scripts of docs/hosted.md, run as they are printed."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from judge.authoring.pack.student import for_student
from judge.problem import load_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the platforms run Linux")
WRONG = "def f(x):\n    print('```\\n# <b>big</b>')\n    return x\n"


@pytest.fixture
def script(root):
    manual = (root / "docs/hosted.md").read_text(encoding="utf-8")
    return lambda language: re.search(rf"(?s)```{language}\n(.*?)```", manual)[1]


def run(command, folder):
    settings = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(command, cwd=folder, env=settings, **merged)


def test_the_workflow_writes_the_report_that_it_publishes(script, knn, write):
    *_, check, publish = yaml.safe_load(script("yaml"))["jobs"]["check"]["steps"]
    write("repo/.judge/knn.zip", for_student(load_problem(knn))[0])
    repo = write("repo/a.py", WRONG).parent
    assert run(["bash", "-c", check["run"]], repo).returncode == 1
    assert ElementTree.parse(repo / publish["with"]["path"]).getroot().get("failures") == "1"


@pytest.mark.parametrize("broken", [False, True])
def test_the_classroom50_autograder_fails_only_when_the_judge_does(script, knn, write, broken):
    write("bundle/knn.zip", for_student(load_problem(knn))[0])
    installed = re.sub(r'(?m)^.*"pip".*\n', "", script("python"))
    repo = write("repo/a.py", WRONG).parent
    write("repo/judge.py", "raise SystemExit")
    write("broken" if broken else "sound", "")
    done = run([sys.executable, write("bundle/autograder.py", installed)], repo)
    assert bool(done.returncode) is broken and (repo / "result.json").exists() is not broken
    if not broken:
        body = (repo / "release-body.md").read_text(encoding="utf-8")
        assert "Multiply by two." in body and "<b>big</b>" in body
        assert all(line.startswith("    ") for line in body.split("\n") if line)


def test_the_prairielearn_script_writes_its_results(script, knn, write, tmp_path):
    if os.geteuid() != 0:
        pytest.skip("the container runs as root")
    write("grade/student/a.py", WRONG)
    write("grade/data/data.json", "{}")
    entry = write("grade/tests/run.sh", script("bash").replace("/grade", f"{tmp_path}/grade"))
    knn.rename(entry.with_name("knn"))
    done = run(["bash", entry], tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    found = json.loads((tmp_path / "grade/results/results.json").read_bytes())
    assert found["score"] == pytest.approx(1 / 3, abs=1e-4)


@pytest.mark.parametrize(
    ("file", "score"), [("sound", 3.3333), ("broken", None), ("knn/main.yaml", None)]
)
def test_the_autolab_makefile_always_ends_on_the_scores(script, knn, write, sandbox, file, score):
    if sandbox.level != "landlock" or not shutil.which("make"):
        pytest.skip("it needs Landlock and make")
    write(file, "[")
    job = write("job/handin.py", WRONG).parent
    write("job/Makefile", script("make").encode())
    with tarfile.open(job / "autograde.tar", "w") as archive:
        archive.add(knn, "knn")
    assert json.loads(run(["make"], job).stdout.splitlines()[-1]) == {"scores": {"knn": score}}
