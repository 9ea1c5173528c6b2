"""What costs no attempt: an upload with nothing to grade, and the same work a second time."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from websites import CASES, FULL, HALF, slow, write_problem

from judge.problem.bundle import zipped
from judge.web.submissions.opening import why_unfit

PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(40)


def notebook(*sources, kind="code", output=""):
    cells = [{"cell_type": kind, "source": text, "outputs": [output]} for text in sources]
    return json.dumps({"nbformat": 4, "cells": cells}).encode()


NOTHING_TO_GRADE = {
    "empty.py": (b"", "has no code"),
    "blank.py": (b"\xef\xbb\xbf \r\n\t\r\n", "has no code"),
    "comments.py": (b"# To do\n    # later\n", "has no code"),
    "report.pdf": (b"%PDF-1.7\n", "is a PDF"),
    "renamed.py": (b"%PDF-1.7\n", "is a PDF"),
    "report.docx": (zipped({"[Content_Types].xml": b"<Types/>"}), "Word"),
    "cut.zip": (zipped({"f.py": FULL.encode()})[:-30], "damaged"),
    "pictures.zip": (zipped({"a.png": PICTURE, "b.png": PICTURE}), "a picture"),
    "package.zip": (zipped({"a/__init__.py": b"", "a/notes.txt": b"Notes"}), "has no code"),
    "cut.ipynb": (notebook(FULL)[:-20], "damaged"),
    "large and cut.ipynb": (notebook(FULL, output="A" * (2 << 20))[:-20], "damaged"),
    "zipped and cut.zip": (zipped({"a.ipynb": notebook(FULL)[:-20]}), "damaged"),
    "prose.ipynb": (notebook("x = 1", kind="markdown"), "has no code"),
    "new.ipynb": (notebook(""), "has no code"),
    "deep.ipynb": (b'{"cells": ' + b"[" * 500_000, ""),
    "binary.py": (bytes(range(256)) * 5000, "not UTF-8"),
    "data.csv": (b"x,y\n1,2\n", "no .py file"),
    "requirements.txt": (b"numpy==2.0\n", "no .py file"),
    "README.md": (b"# My work\n\nIt is in the other file (the notebook).\n", "no .py file"),
}
SOMETHING_TO_GRADE = {
    "syntax.py": b"def f(x:\n",
    "words.py": b"I could not do it.",
    "syntax.ipynb": notebook("def f(x:"),
    "large.ipynb": notebook(FULL, output="A" * (2 << 20)),
    "too much code.py": FULL.encode() + b"#" * (1 << 20),
    "solution.txt": FULL.encode(),
    "download": notebook(FULL),
    "beside a damaged one.zip": zipped({"a.ipynb": notebook(FULL)[:-20], "f.py": FULL.encode()}),
}


def test_an_upload_with_nothing_to_grade_is_no_attempt(course, an):
    page = course.assignment(max_attempts=2, counts="last")
    an.graded(page, FULL)
    for name, (content, cause) in NOTHING_TO_GRADE.items():
        by_api, on_page = an.submit(page, content, name), an.post(page, files={name: content})
        assert (by_api.status, on_page.status) == (400, 400), name
        for words in (by_api.json["detail"], on_page.words):
            assert "used no attempt" in words and cause in words, name
    assert "Attempts left 1" in an.get(page).words
    assert course.grades() == {("an", "one"): 10}
    assert an.graded(page, "def f(x:\n")[1]["verdict"] == "CE"
    assert "Attempts left 0" in an.get(page).words


@pytest.mark.parametrize("name", SOMETHING_TO_GRADE)
def test_code_is_taken_however_wrong_it_is(name):
    assert why_unfit(name, SOMETHING_TO_GRADE[name]) is None


@pytest.mark.slow
def test_a_notebook_that_is_too_costly_to_open_is_left_to_grading(caplog):
    lists = b'{"cells": [' + b"[]," * (20 << 20)
    assert why_unfit("a.zip", zipped({"a.ipynb": lists})) is None
    assert "taken unopened" in caplog.text


def test_the_same_bytes_again_give_the_latest_attempt_even_after_closing(course, an):
    page = course.assignment(max_attempts=1)
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: an.submit(page, FULL), range(6)))
    number = replies[0].json["id"]
    assert [(reply.status, reply.json) for reply in replies] == [(202, {"id": number})] * 6
    assert sum("Judge-Repeat" in reply.headers for reply in replies) == 5
    course.assignment(max_attempts=1, closes="2020-01-01T00:00:00Z")
    assert an.submit(page, FULL, "renamed.py").json == {"id": number}
    assert an.post(page, code=FULL).headers["Location"] == f"/submissions/{number}/"
    assert "same as your latest attempt" in an.get(f"/submissions/{number}/").words
    assert an.submit(page, FULL.replace("2", "3")).status == 403


def test_going_back_to_earlier_bytes_is_a_new_attempt_and_a_run_is_none(course, an):
    page = course.assignment(counts="last")
    run = an.post(page, action="run", code=FULL).headers["Location"].split("/")[2]
    numbers = [an.graded(page, code)[0] for code in (FULL, HALF, FULL)]
    assert len({int(run), *numbers}) == 4 and course.grades() == {("an", "one"): 10}
    an.post(page, action="run", code=HALF)
    assert an.submit(page, FULL).json["id"] == numbers[-1]
    assert course.member("ha").submit(page, FULL).json["id"] not in numbers


def test_a_second_click_on_run_queues_no_second_run(course, an):
    page = course.assignment()
    first, second = (an.post(page, action="run", code=slow(0.2)) for _ in range(2))
    assert first.headers["Location"] == second.headers["Location"]


def test_several_files_are_the_same_work_in_any_order(course, an):
    page, files = course.assignment(), {"f.py": FULL, "g.py": "g = 1\n"}
    first, second = (an.post(page, files=each) for each in (files, dict(reversed(files.items()))))
    assert first.status == 302 and first.headers["Location"] == second.headers["Location"]


@pytest.mark.slow
def test_judge_submit_says_that_a_folder_is_the_same_work_again(course, an, cli, write):
    url = course.site.url + course.assignment(max_attempts=1)
    files = [write("work/f.py", FULL), write("work/g.py", "g = 1\n")]
    for is_repeat in (False, True):
        done = cli("submit", "work", "--to", url, env=os.environ | {"JUDGE_TOKEN": an.token})
        assert done.returncode == 0 and ("same as your latest" in done.stderr) == is_repeat
        os.utime(files[0], (10**9, 10**9))


@pytest.mark.slow
def test_the_same_bytes_after_a_failure_of_the_judge_are_graded_again(course, an, tmp_path):
    checked = CASES + "- {name: checked, steps: [{run: f(5), check: ten, recorded: 11}]}\n"
    mended = tmp_path / "mended"
    checker = f"import os\ndef ten(answer, context):\n    assert os.path.exists({str(mended)!r})\n"
    folder = write_problem(tmp_path / course.name, checked, **{"checkers.py": checker})
    assert course.site.admin_command("add-problem", folder).returncode == 0
    page = course.assignment(problem=course.name, max_attempts=2)
    number, result = an.graded(page, FULL)
    assert result["verdict"] == "JE"
    mended.touch()
    again, result = an.graded(page, FULL)
    assert (again, result["verdict"]) == (number, "AC") and course.grades() == {("an", "one"): 10}
    assert "Attempts left 1" in an.get(page).words


def test_the_untouched_starter_can_be_run_but_is_no_attempt(course, an):
    page = course.assignment(problem="decision-tree", max_attempts=1)
    starter = an.get(f"{page}starter/").text
    assert "still the starter" in an.post(page, action="submit", code=starter).words
    assert "Attempts left 1" in an.get(page).words
    assert an.post(page, action="run", code=starter).status == 302


def test_only_ones_own_upload_can_be_sent_by_its_number(course, an):
    page = course.assignment()
    number = course.member("ha").submit(page, FULL).json["id"]
    for wrong in (number, "x", 10**30):
        assert "no longer kept" in an.post(page, upload=wrong, code=HALF).words
