import json
import os

import pytest

CASES = "- {name: nhân đôi, steps: [{run: f(2), equals: 4}]}"
RIGHT = "def f(x): return 2 * x"
ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}


@pytest.fixture
def in_ascii(cli):
    return lambda *arguments: cli(*arguments, env=os.environ | ASCII)


def test_an_ascii_locale_grades_a_class_with_vietnamese_names(
    in_ascii, make_problem, write, tmp_path
):
    write("lớp/Nguyễn Thị Ánh/bài.py", RIGHT)
    write("lớp/Trần Đức.py", RIGHT)
    done = in_ascii("grade", "lớp", "--problem", make_problem(CASES), "--out", "điểm")
    assert done.returncode == 0, done.stderr
    assert "điểm/report.html" in done.stdout
    pages = {page.stem for page in (tmp_path / "điểm/feedback").iterdir()}
    assert pages == {"Nguyễn Thị Ánh", "Trần Đức"}


def test_an_ascii_locale_keeps_the_letters_of_arguments_and_file_names(
    in_ascii, make_problem, write
):
    options = ["--problem", make_problem(CASES), "--case", "nhân đôi", "--json"]
    result = json.loads(in_ascii("check", write("bài.py", RIGHT), *options).stdout)
    assert (result["submission"], result["verdict"]) == ("bài.py", "AC")


def test_an_ascii_locale_keeps_the_letters_of_an_error(in_ascii):
    done = in_ascii("check", "bài.py", "--lang", "vi")
    assert done.returncode == 2
    assert "Không tìm thấy" in done.stderr and "bài.py" in done.stderr
