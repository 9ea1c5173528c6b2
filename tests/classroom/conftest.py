import subprocess
import sys
import time
from types import SimpleNamespace

import pytest
from classes import CASES, zipped

from judge.cli.app import run


@pytest.fixture
def problem(make_problem):
    return make_problem(CASES)


@pytest.fixture
def grade(problem, tmp_path, write, capsys, monkeypatch):
    """`judge grade`, in this process. A dict of files is zipped first."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGE_DEBUG", "1")

    def command(source, *options, book=None):
        path = write("class.zip", zipped(source)) if isinstance(source, dict) else source
        if book is not None:
            content = book if isinstance(book, bytes) else book.encode()
            options = (*options, "--gradebook", write("book.csv", content))
        arguments = ["grade", path, "--problem", problem, "--out", "out", *options]
        status = run(list(map(str, arguments)))
        said, complained = capsys.readouterr()
        return SimpleNamespace(status=status, said=said, error=complained, out=tmp_path / "out")

    return command


@pytest.fixture
def spawn(tmp_path):
    """Start a Python module, and end it with the test."""
    started = []

    def start(*arguments, **options):
        options = {"cwd": tmp_path, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [sys.executable, "-m", *map(str, arguments)]
        started.append(subprocess.Popen(command, encoding="utf-8", **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def midway(spawn, problem, tmp_path):
    """A running `judge grade class.zip` that has journalled its first results."""

    def start(*options):
        process = spawn("judge", "grade", "class.zip", "--problem", problem, "--out=out", *options)
        journal = tmp_path / "out/journal.jsonl"
        while not journal.exists() or journal.read_bytes().count(b"\n") < 2:
            assert process.poll() is None, process.communicate()
            time.sleep(0.01)
        return process

    return start


@pytest.fixture
def with_essay(problem):
    head = problem / "problem.yaml"
    groups = "groups:\n  main: 10\n  essay: {points: 10, manual: true, title: Your essay}\n"
    head.write_text("format: 2\nentry: f\n" + groups)
