import compileall
import os
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem
from judge.sandbox.sandbox import Sandbox

ROOT = Path(__file__).resolve().parents[1]
BROWSER_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True)
def tracebacks(monkeypatch):
    """Without this, the command hides the traceback of a fault that it did not expect."""
    monkeypatch.setenv("JUDGE_DEBUG", "1")


def pytest_configure():
    # A shell's background job ignores Ctrl+C, and so would each command that a test interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Under PYTHONDONTWRITEBYTECODE, each command that a test runs would compile the judge anew.
    compileall.compile_dir(ROOT / "judge", quiet=2)


def pytest_runtest_setup(item):
    if item.get_closest_marker("torch") and not os.environ.get("JUDGE_TORCH"):
        pytest.skip("needs PyTorch, and JUDGE_TORCH=1")
    if item.get_closest_marker("lti_platform") and not os.environ.get("JUDGE_LTI_PLATFORM"):
        pytest.skip('needs the "test-lti" extra, and JUDGE_LTI_PLATFORM=1')
    if item.get_closest_marker("peer_tools") and not os.environ.get("JUDGE_PEER_TOOLS"):
        pytest.skip('needs the "test-peers" extra, and JUDGE_PEER_TOOLS=1')


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def sandbox():
    with Sandbox(["numpy"]) as warm:
        yield warm


@pytest.fixture(scope="session")
def check(sandbox):
    """Grade a path in the warm sandbox. Hidden cases show everything."""
    problems = {}

    def grade(path, problem="decision-tree", lang="en"):
        if isinstance(problem, Path) or problem not in problems:
            problems[problem] = load_problem(problem)
        return Evaluator(problems[problem], sandbox, lang).grade(read_submission(Path(path)))

    return grade


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=BROWSER_FLAGS)


@pytest.fixture
def write(tmp_path):
    """Write a file under the test's own folder."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
        return path

    return save


@pytest.fixture
def make_problem(write):
    """A problem whose entry is `f`, with one group, `main`."""

    def make(cases, extra="", **files):
        head = f"format: 1\nentry: f\ngroups: {{main: 10}}\n{extra}"
        write("problem/main.yaml", cases)
        for name, content in files.items():
            write(f"problem/{name}.py", content)
        return write("problem/problem.yaml", head).parent

    return make


@pytest.fixture
def cli(tmp_path):
    """Run the real command in the test's own folder."""

    def run(*arguments, **options):
        options = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", **options}
        done = subprocess.run([sys.executable, "-m", "judge", *map(str, arguments)], **options)
        assert "Traceback" not in str(done.stderr)
        return done

    return run
