import pytest

from judge.grading.evaluator import Evaluator
from judge.loading.submission import read_submission
from judge.problem import load_problem


@pytest.fixture(scope="session")
def grader(sandbox, tmp_path_factory):
    folder = tmp_path_factory.mktemp("doubler")
    (folder / "problem.yaml").write_text("format: 1\nentry: Doubler\ngroups: {main: 10}\n")
    (folder / "main.yaml").write_text(
        "- name: three\n  steps:\n    - run: Doubler().predict(3)\n      equals: 6\n"
    )
    return Evaluator(load_problem(folder), sandbox)


@pytest.fixture
def grade(grader, write):
    """Grade one file, or a dict of files as a folder."""

    def run(content, name="tree.py"):
        if not isinstance(content, dict):
            return grader.grade(read_submission(write(name, content)))
        for path, data in content.items():
            write(f"work/{path}", data)
        return grader.grade(read_submission(write("work/.keep", "").parent))

    return run
