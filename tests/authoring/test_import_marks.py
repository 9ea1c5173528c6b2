"""An imported assignment gives each question the mark that its own tool gives."""

import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from imported_courses import COURSES, marks_given

from judge import Grader
from judge.authoring.importing.notebooks.convert import import_notebook

NBGRADER_MARKS = """
    SELECT submitted_assignment.student_id, base_cell.name, grade.auto_score FROM grade
    JOIN base_cell ON base_cell.id = grade.cell_id
    JOIN submitted_notebook ON submitted_notebook.id = grade.notebook_id
    JOIN submitted_assignment ON submitted_assignment.id = submitted_notebook.assignment_id
"""


def run_tool(folder, *arguments):
    own = {name: str(folder / "home") for name in ("HOME", "IPYTHONDIR", "JUPYTER_DATA_DIR")}
    own["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, cwd=folder, env=os.environ | own, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-3000:]


def graded_by_nbgrader(course, folder):
    """Return each submission, written on the tool's own release, with the tool's marks."""
    course.write_source(folder / "source" / "lab")
    run_tool(folder, "nbgrader", "generate_assignment", "lab")
    release = (folder / "release" / "lab" / "lab.ipynb").read_bytes()
    found = {name: (course.submission(name, release), {}) for name in course.submissions}
    for name, (submission, _) in found.items():
        (folder / "submitted" / name / "lab").mkdir(parents=True)
        (folder / "submitted" / name / "lab" / "lab.ipynb").write_bytes(submission)
    run_tool(folder, "nbgrader", "autograde", "lab")
    with closing(sqlite3.connect(folder / "gradebook.db")) as gradebook:
        for name, question, mark in gradebook.execute(NBGRADER_MARKS):
            found[name][1][question] = mark
    return found


def graded_by_otter(course, folder):
    """Return each submission, written on the tool's own release, with the tool's marks."""
    folder = course.write_source(folder / "master").parent
    run_tool(folder, "otter", "assign", "lab.ipynb", "dist", "--no-run-tests")
    release = (folder / "dist" / "student" / "lab.ipynb").read_bytes()
    [autograder] = (folder / "dist" / "autograder").glob("*.zip")

    def grade(name):
        (own := folder / name).mkdir()
        (own / "lab.ipynb").write_bytes(submission := course.submission(name, release))
        run_tool(own, "otter", "run", "-a", str(autograder), "lab.ipynb")
        tests = json.loads((own / "results.json").read_bytes())["tests"]
        return submission, {each["name"]: each["score"] for each in tests if "score" in each}

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(course.submissions, pool.map(grade, course.submissions), strict=True))


@pytest.fixture(scope="module", params=COURSES)
def imported(request, tmp_path_factory):
    """Return a course, the judge's starter for it, and a grader."""
    course, folder = COURSES[request.param], tmp_path_factory.mktemp(request.param)
    done = import_notebook(course.write_source(folder / "source"), folder / "problem")
    assert not [line for line in done.lines if "To be mended" in line], done.lines
    with Grader(folder / "problem") as grader:
        yield course, (folder / "problem" / "starter.ipynb").read_bytes(), grader


def test_work_on_the_judges_starter_gets_the_marks_of_its_tool(imported):
    course, starter, grader = imported
    given = {
        name: marks_given(grader, course.submission(name, starter)) for name in course.submissions
    }
    assert given == {name: course.marks(name) for name in course.submissions}


@pytest.mark.peer_tools
@pytest.mark.timeout(900)
def test_work_on_the_tools_release_gets_the_marks_that_the_real_tool_gives(imported, tmp_path):
    course, _, grader = imported
    grade = graded_by_nbgrader if course.tool == "nbgrader" else graded_by_otter
    graded = grade(course, tmp_path)
    theirs = {name: marks for name, (_, marks) in graded.items()}
    assert theirs == {name: course.marks(name) for name in course.submissions}
    assert {
        name: marks_given(grader, submission) for name, (submission, _) in graded.items()
    } == theirs
