import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from judge.authoring.pack.gradescope import for_gradescope
from judge.authoring.samples import sample_sources
from judge.errors import UsageError
from judge.problem import load_problem

as_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0 or not find_spec("ensurepip"),
    reason="Gradescope's scripts run as root on Linux",
)
# pip finds every dependency already there, so it needs no index. The judge is not on this path.
IMAGE = {
    "PATH": f"{Path(os.path.realpath(sys.executable)).parent}:{os.defpath}",
    "PYTHONPATH": sysconfig.get_path("purelib"),
    "PIP_NO_INDEX": "1",
    "JUDGE_ISOLATION": "user",
}
RIGHT = "def f(x):\n    return x * 2\n"


def unpack(archive, source):
    with zipfile.ZipFile(archive) as opened:
        for member in opened.infolist():
            os.chmod(opened.extract(member, source), member.external_attr >> 16)
    shutil.copy(source / "run_autograder", source.parent)


@pytest.fixture(scope="module")
def image():
    """The bundled problem, after setup.sh."""
    with tempfile.TemporaryDirectory(prefix="judge-test-") as name:
        (root := Path(name)).chmod(0o755)
        command = ["judge", "pack", "decision-tree", "--for", "gradescope", "--lang", "en"]
        subprocess.run([sys.executable, "-m", *command, "--out", root / "a.zip"], check=True)
        unpack(root / "a.zip", root / "source")
        (root / "a.zip").unlink()
        subprocess.run(["bash", root / "source/setup.sh"], env=IMAGE, cwd="/", check=True)
        yield root


@pytest.fixture
def small(image, cli, knn, tmp_path):
    """A small problem with the image's packages, whose folders nothing has closed yet."""
    done = cli("pack", knn, "--for", "gradescope", "--lang", "vi", "--out", "a.zip")
    assert done.returncode == 0
    unpack(tmp_path / "a.zip", (root := tmp_path / "autograder") / "source")
    (root / "venv").symlink_to(image / "venv")
    shutil.rmtree(knn)
    return root


def submission(root, files, **settings):
    shutil.rmtree(root / "submission", ignore_errors=True)
    (root / "submission").mkdir()
    for name, text in files.items():
        (root / "submission" / name).write_text(text, encoding="utf-8")
    options = {"cwd": root, "env": IMAGE | settings, "capture_output": True, "encoding": "utf-8"}
    done = subprocess.run([root / "run_autograder"], **options)
    # The instructor's log has the traceback of a checker that broke, and no other.
    assert "Traceback" not in done.stderr or "the checker broke" in done.stderr
    file = root / "results/results.json"
    return done, json.loads(file.read_bytes()) if file.exists() else None


@as_root
@pytest.mark.parametrize(
    "sample", ["accepted/dict_nodes", "wrong_answer/entropy", "compile_error/syntax_error"]
)
def test_the_autograder_gives_the_grade_of_a_local_check(image, write, check, sample):
    file = write(f"{sample}.py", sample_sources(load_problem("decision-tree"))[sample])
    done, found = submission(image, {file.name: file.read_text(encoding="utf-8")})
    local = check(file)
    assert done.returncode == 0 and found["score"] == local.score
    assert found["extra_data"] == {"verdict": local.verdict, "isolation": "user"}
    assert local.message in found["output"] and len(found["tests"]) == len(local.cases)


@as_root
def test_an_empty_submission_is_told_so(image):
    done, found = submission(image, {})
    assert done.returncode == 0 and found["score"] == 0 and "is empty" in found["output"]


@as_root
def test_several_files_are_graded_together_and_none_replaces_a_part_of_the_judge(small):
    files = {
        "main.py": "from helper import twice\ndef f(x):\n    return twice(x)\n",
        "helper.py": "def twice(x):\n    return x * 2\n",
        "judge.py": "raise SystemExit",
        "problem.yaml": "not a problem",
    }
    _, found = submission(small, files)
    assert found["score"] == 10 and found["tests"][0]["name"] == "main: nhân đôi"


@as_root
def test_a_submission_can_read_neither_source_nor_results(small):
    (small / "results").mkdir()
    names = ["source/canary", "results/canary", "submission_metadata.json", "open-canary"]
    for name in names:
        (small / name).write_text(f"read {name}")
    source = f"""
def f(x):
    for name in {names}:
        try:
            print(open({str(small)!r} + "/" + name).read())
        except PermissionError:
            print("refused", name)
"""
    _, found = submission(small, {"a.py": source})
    printed = [line.removeprefix("    | ") for line in found["output"].split("\n") if "| " in line]
    assert printed == [*(f"refused {name}" for name in names[:3]), "read open-canary"]


@as_root
def test_a_failure_of_the_judge_leaves_no_results_and_tells_the_instructor(small, write):
    assert submission(small, {"a.py": RIGHT})[1]["score"] == 10
    write("broken", "")
    done, found = submission(small, {"a.py": RIGHT})
    assert done.returncode == 3 and found is None and "the checker broke" in done.stderr


@as_root
def test_nothing_is_graded_on_an_image_that_gives_no_isolation(small):
    (small / "source/pyseccomp.py").write_text("raise RuntimeError('Unable to find libseccomp')")
    done, found = submission(small, {"a.py": RIGHT}, JUDGE_ISOLATION="")
    assert done.returncode == 3 and found is None and "libseccomp is missing" in done.stderr


def packed(folder, write):
    content, warnings = for_gradescope(load_problem(folder), "en")
    return zipfile.Path(write("a.zip", content)), warnings


CASE = "- {name: one, steps: [{run: f(1), equals: 2}]}"


def test_pip_is_asked_for_what_the_problem_needs_and_never_for_the_judge(make_problem, write):
    folder = make_problem(CASE, "imports: [numpy, sklearn]", checkers="from scipy import stats")
    needs = (packed(folder, write)[0] / "requirements.txt").read_text()
    assert {"scikit-learn", "scipy"} <= set(needs.split("\n")) and "numpy" in needs
    assert "judge" not in needs and "playwright" not in needs and "distributed" not in needs


def test_a_package_that_cannot_be_named_is_refused_before_the_upload(make_problem, write):
    with pytest.raises(UsageError, match='needs "my_helpers"'):
        packed(make_problem(CASE, checkers="import my_helpers"), write)


def test_a_file_that_only_this_machine_has_is_refused_before_the_upload(make_problem, write):
    data = write("problem/x.csv", "1,2\n3,4\n")
    case = f"- {{name: one, data: {{X: {{file: '{data}'}}}}, steps: [{{run: f(X)}}]}}"
    with pytest.raises(UsageError, match=r"x\.csv.*relative"):
        packed(make_problem(case), write)


@pytest.mark.parametrize(("memory", "warned"), [(256, False), (1024, True)])
def test_a_memory_limit_above_the_containers_is_warned_of(make_problem, write, memory, warned):
    _, warnings = packed(make_problem(CASE, f"limits: {{memory_mb: {memory}}}"), write)
    assert bool(warnings) is warned
