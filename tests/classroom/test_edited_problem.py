import hashlib
import io
import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from classes import CASES, FULL, scores

from judge.errors import UsageError
from judge.executors.cluster import _Cluster
from judge.executors.local import Task
from judge.feedback.known_mistakes import stored_mistakes
from judge.problem import load_problem
from judge.problem.export import grading_files, problem_digest

FILES = ["problem.yaml", "main.yaml", "checkers.py", "mistakes.json", "x.csv", "pair.npz"]
WITH_DATA = """\
    - name: a
      data: {x: {file: x.csv}, a: {file: pair.npz}, b: {file: pair.npz}}
      steps: [{run: f(x), check: c}]
    """


def pair(number):
    np.savez(saved := io.BytesIO(), a=[number], b=[number])
    return saved.getvalue()


@pytest.fixture
def folder(make_problem, write):
    write("problem/x.csv", "1\n2\n")
    write("problem/pair.npz", pair(1))
    mistakes = [{"en": "Off by one.", "vi": "Lệch một.", "fails": {}}]
    write("problem/mistakes.json", json.dumps({"mistakes": mistakes}))
    return make_problem(WITH_DATA, checkers="def c(value, context): pass\n")


def journals_digest(folder):
    """The digest that stored journals hold."""
    each = b"".join(hashlib.sha256((folder / name).read_bytes()).digest() for name in FILES)
    return hashlib.sha256(b"'problem'" + each).hexdigest()


def test_an_unchanged_problem_has_the_digest_that_journals_hold(folder):
    assert problem_digest(load_problem(folder)) == journals_digest(folder)


@pytest.mark.parametrize("name", FILES)
def test_the_digest_is_of_the_bytes_that_were_loaded(folder, name, monkeypatch):
    expected, read = journals_digest(folder), Path.read_bytes

    def read_and_then_edit(path):
        content = read(path)
        if path == folder / name:
            path.write_bytes(pair(2) if name == "pair.npz" else content + b"\n")
        return content

    monkeypatch.setattr(Path, "read_bytes", read_and_then_edit)
    problem = load_problem(folder)
    monkeypatch.undo()
    assert problem_digest(problem) == expected != problem_digest(load_problem(folder))
    assert [problem.cases[0].data[key].tolist() for key in "ab"] == [[1], [1]]


def test_the_known_mistakes_are_those_that_were_loaded(folder):
    problem = load_problem(folder)
    (folder / "mistakes.json").unlink()
    assert [mistake.en for mistake in stored_mistakes(problem)] == ["Off by one."]


def test_a_problem_that_is_edited_as_a_run_starts_is_graded_anew_by_the_next(
    grade, write, monkeypatch
):
    def load_and_then_edit(name):
        loaded = load_problem(name)
        write("problem/main.yaml", CASES.replace("equals: 4", "equals: 5"))
        return loaded

    monkeypatch.setattr("judge.classroom.grade.load_problem", load_and_then_edit)
    assert scores(grade({"an.py": FULL}).out) == {"an": 10}
    assert scores(grade({"an.py": FULL}).out) == {"an": 7.5}


def test_the_loaded_files_are_shipped_and_none_that_came_later(folder):
    (folder / "mistakes.json").rename(folder / "aside")
    problem = load_problem(folder)
    (folder / "aside").rename(folder / "mistakes.json")
    loaded = set(FILES) - {"mistakes.json"}
    assert grading_files(problem) == {f"problem/{n}": (folder / n).read_bytes() for n in loaded}


@pytest.mark.parametrize("change", [Path.unlink, lambda path: path.write_bytes(b"3\n")])
@pytest.mark.parametrize("name", FILES)
def test_a_file_that_changed_after_loading_never_reaches_a_cluster(folder, name, change):
    task, sent = Task(load_problem(folder), "en", None, []), []
    change(folder / name)
    with pytest.raises(UsageError) as refusal:
        _Cluster(SimpleNamespace(submit=lambda *job, **_: sent.append(job)), task, None)
    words = f'"{folder / name}" changed after the problem was loaded. Run the command again.'
    assert (refusal.value.say("en"), sent) == (words, [])
