import json

import pytest

import judge
from judge.grading.evaluator import Evaluator
from judge.loading.submission import submission_from
from judge.problem import load_problem
from judge.sandbox.sandbox import Sandbox


def notebook(*cells):
    found = [{"cell_type": "code", "metadata": {}, "outputs": [], "source": cell} for cell in cells]
    return json.dumps({"cells": found, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()


@pytest.fixture(name="notebook")
def notebook_fixture():
    return notebook


@pytest.fixture
def problem(write):
    """Write a problem. A keyword is a group's cases, and `files` holds the other files."""

    def make(head, files=(), version=2, **groups):
        for name, content in {**{f"{g}.yaml": c for g, c in groups.items()}, **dict(files)}.items():
            write(f"p/{name}", content)
        points = "" if "groups:" in head else f"\ngroups: {dict.fromkeys(groups, 10)}"
        return write("p/problem.yaml", f"format: {version}\n{head}{points}\n").parent

    return make


@pytest.fixture(scope="session")
def sandbox():
    """Unlike that of format 1, it gives each process a scratch folder."""
    with Sandbox(["numpy"], files={}) as warm:
        yield warm


@pytest.fixture
def grade(sandbox):
    """Grade a source, a notebook or a dict of files. Hidden cases show everything."""

    def run(work, folder):
        if not isinstance(work, dict):
            work = {"a.ipynb" if isinstance(work, bytes) else "a.py": work}
        files = {name: x if isinstance(x, bytes) else x.encode() for name, x in work.items()}
        loaded = load_problem(folder)
        if loaded.given or loaded.imports != ("numpy",):
            with judge.Grader(loaded) as grader:
                return grader.grade(files, show_hidden=True)
        return Evaluator(loaded, sandbox).grade(submission_from(files))

    return run
