import functools
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import textwrap
from importlib import metadata
from pathlib import Path

import pytest

import judge as package

ORDINARY_USER = 64_998
SETUPS = {
    "landlock": ("landlock", "fork"),
    "landlock-ordinary": ("landlock", "fork"),
    "user": ("user", "fork"),
    "none": ("none", "fork"),
    "no-fork": ("none", "spawn"),
}


def open_folder():
    folder = Path(tempfile.mkdtemp(prefix="judge-test-")).resolve()
    folder.chmod(0o755)
    return folder


@pytest.fixture
def tmp_path():
    """Open to every user, unlike pytest's own, so that it is the sandbox that keeps a child out."""
    umask = os.umask(0o022)
    yield (folder := open_folder())
    os.umask(umask)
    shutil.rmtree(folder)


def dependencies(name, found):
    for need in metadata.requires(name) or ():
        other = re.match(r"[\w.-]+", need)[0]
        if "extra" not in need.partition(";")[2] and other not in found:
            try:
                found[other] = metadata.distribution(other)
            except metadata.PackageNotFoundError:
                continue  # It is for another platform or Python.
            dependencies(other, found)
    return found


def link(source, target):
    try:
        os.link(os.path.realpath(source), target)
    except OSError:
        shutil.copy2(source, target)


class Installation:
    """Python and the judge where any user can run them, wherever the tests' own Python lives.

    As under pyenv, site-packages lies inside the standard library.
    """

    def __init__(self, prefix):
        source = Path(os.__file__).parent
        library = prefix / source.parent.name / source.name
        packages = library / "site-packages"
        unneeded = shutil.ignore_patterns("site-packages", "test", "config-*", "*.opt-?.pyc")
        shutil.copytree(
            source, library, ignore=unneeded, copy_function=link, ignore_dangling_symlinks=True
        )
        for shared in Path(sys.base_prefix, "lib").glob("*.so*"):
            if shared.is_file():
                link(shared, library.parent / shared.name)
        link(sys.executable, prefix / "python")
        shutil.copytree(Path(package.__file__).parent, packages / "judge")
        for distribution in dependencies("scratch-judge", {}).values():
            for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
                if (path := Path(distribution.locate_file(top))).is_dir():
                    shutil.copytree(path, packages / top, copy_function=link)
                else:
                    link(path, packages / top)
        self.answers = packages / "judge/bundled/answers.yaml"
        self.answers.parent.mkdir(exist_ok=True)
        self.answers.write_text("canary")
        self.python = prefix / "python"
        self.environment = {
            "PYTHONHOME": str(prefix),
            "PYTHONPATH": str(packages),
            "LD_LIBRARY_PATH": str(library.parent),
            "LANGUAGE": "en",
            "PATH": os.defpath,
        }
        root = os.geteuid() == 0
        ids = {"user": ORDINARY_USER, "group": ORDINARY_USER, "extra_groups": []}
        self.account = ids if root else {}


@pytest.fixture(scope="session")
def installation():
    if not sysconfig.get_platform().startswith("linux"):
        pytest.skip("needs Linux")
    prefix = open_folder()
    try:
        yield Installation(prefix)
    finally:
        shutil.rmtree(prefix)


class Judge:
    """A running grading_host.py. With "+scratch" after its setup, it has files."""

    def __init__(self, setup, request):
        setup, _, scratch = setup.partition("+")
        self.level = SETUPS[setup][0]
        python, environment, self.account = sys.executable, os.environ, {}
        if setup == "landlock-ordinary":
            copy = request.getfixturevalue("installation")
            python, environment, self.account = copy.python, copy.environment, copy.account
        script = Path(__file__).with_name("grading_host.py").read_text()
        self.process = subprocess.Popen(
            [python, "-c", script, *SETUPS[setup], scratch],
            env={**environment, "JUDGE_TEST_CANARY": "canary"},
            cwd=os.sep,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **self.account,
        )
        request.addfinalizer(self.process.communicate)
        greeting = self.process.stdout.readline().strip()
        if "is not available" in greeting:
            pytest.skip(greeting)
        assert greeting == "ready"

    def send(self, problem, path):
        print(json.dumps([str(problem), str(path)]), file=self.process.stdin, flush=True)

    def receive(self):
        result = json.loads(self.process.stdout.readline())
        assert result["isolation"] == self.level
        return result

    def grade(self, problem, path):
        self.send(problem, path)
        return self.receive()


@pytest.fixture(scope="session")
def warm_judges(request):
    return functools.cache(lambda setup: Judge(setup, request))


@pytest.fixture(params=[setup for setup in SETUPS if setup != "no-fork"])
def judge(request, warm_judges):
    """Without a fork each case costs a new interpreter, so a test asks for "no-fork" by name."""
    return warm_judges(request.param)


@pytest.fixture(params=SETUPS)
def doomed_judge(request):
    """One that the test may damage."""
    return Judge(request.param, request)


@pytest.fixture
def exercise(make_problem, write):
    """A problem that expects `f()` to give "done", and a submission whose `f` has this body."""

    def make(body, time_ms=5000, memory_mb=256, cases=1):
        case = "- {{name: case {}, steps: [{{run: f(), equals: done}}]}}\n"
        problem = make_problem(
            "".join(map(case.format, range(cases))),
            f"imports: [numpy]\nlimits: {{time_ms: {time_ms}, memory_mb: {memory_mb}}}\n",
        )
        lines = textwrap.indent(textwrap.dedent(body), "    ")
        head = "import os, sys, time\nimport numpy as np\ndef f():\n"
        return problem, write("solution.py", f"{head}{lines}\n    return 'done'\n")

    return make


@pytest.fixture
def attempt(judge, exercise):
    """The result of the one case."""
    return lambda body, **limits: judge.grade(*exercise(body, **limits))["cases"][0]
