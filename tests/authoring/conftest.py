from contextlib import ExitStack, nullcontext
from typing import NamedTuple

import pytest

from judge.authoring import reference_answers, workspace
from judge.cli.app import run
from judge.sandbox.sandbox import Sandbox


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


@pytest.fixture(scope="module")
def warm_sandboxes():
    """Stand for `Sandbox`, and start a plain one only once, as that is most of what a test costs.

    A problem that has its own files or packages still gets a sandbox of its own.
    """
    started = {}
    with ExitStack() as stack:

        def sandbox(imports, *, hash_seed=0, files=None):
            if files or list(imports) != ["numpy"]:
                return Sandbox(imports, hash_seed=hash_seed, files=files)
            key = hash_seed, files is None
            if key not in started:
                fresh = Sandbox(imports, hash_seed=hash_seed, files=files)
                started[key] = stack.enter_context(fresh)
            return nullcontext(started[key])

        yield sandbox


@pytest.fixture
def judge(tmp_path, monkeypatch, capsys, warm_sandboxes):
    """Run the command in this process, in the test's own folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGE_DEBUG", "1")
    monkeypatch.setattr(workspace, "Sandbox", warm_sandboxes)
    monkeypatch.setattr(reference_answers, "Sandbox", warm_sandboxes)

    def command(*arguments):
        return Done(run(list(map(str, arguments))), *capsys.readouterr())

    return command


@pytest.fixture
def author(make_problem, write):
    """Write "problem", with a reference for `f` and samples such as {"accepted/a": source}."""

    def make(cases, reference="def f(x): return x", samples=None, extra="", **files):
        for name, source in (samples or {}).items():
            write(f"problem/samples/{name}.py", source)
        head = "reference: reference.py\n" + "samples: samples\n" * bool(samples) + extra
        return make_problem(cases, head, reference=reference, **files)

    return make


@pytest.fixture
def snapshot(tmp_path):
    return lambda: {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
