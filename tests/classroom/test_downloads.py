import json
import unicodedata

import pytest
from classes import BROKEN, FULL, HALF, QUARTER, results, scores, zipped

HA, HA2 = "Lê Thị Hà_4107_assignsubmission_file", "Lê Thị Hà_4108_assignsubmission_file"
NOTEBOOK = json.dumps({"nbformat": 4, "cells": [{"cell_type": "code", "source": FULL}]})
USES_HELPER = "from helper import double\ndef f(x):\n    return double(x)\n"
HELPER = "def double(x):\n    return 2 * x\n"

DOWNLOADS = {
    "Moodle folders": ({f"{HA}/a.py": FULL, f"{HA2}/a.py": HALF}, {"4107": 10, "4108": 5}),
    "older Moodle folders": ({f"{HA}_/a.py": FULL, f"{HA2}_/a.py": HALF}, {"4107": 10, "4108": 5}),
    "flat Moodle": ({f"{HA}_my_1_a.py": FULL, f"{HA2}_a.py": HALF}, {"4107": 10, "4108": 5}),
    "flat with a helper": ({f"{HA}_a.py": USES_HELPER, f"{HA}_helper.py": HELPER}, {"4107": 10}),
    "a student's subfolders": (
        {f"{HA}/src/a.py": USES_HELPER, f"{HA}/src/helper.py": HELPER},
        {"4107": 10},
    ),
    "an uploaded zip": ({f"{HA}/work.zip": zipped({"w/a.py": FULL})}, {"4107": 10}),
    "a notebook beside a report": (
        {f"{HA}_a.ipynb": NOTEBOOK, f"{HA}_report.pdf": "%PDF-1.4"},
        {"4107": 10},
    ),
    "online text beside a file": (
        {f"{HA}/a.py": FULL, "Lê Thị Hà_4107_assignsubmission_onlinetext/onlinetext.html": "<p>"},
        {"4107": 10},
    ),
    "blind marking": (
        {f"Participant_{n}_assignsubmission_file/a.py": s for n, s in ((1, FULL), (2, HALF))},
        {"1": 10, "2": 5},
    ),
    "the default team": ({"Default group_assignsubmission_file/a.py": FULL}, {"Default group": 10}),
    "zipped again on a Mac": (
        {
            unicodedata.normalize("NFD", f"ML/{HA}/a.py"): FULL,
            f"__MACOSX/ML/{HA}/._a.py": b"\0\5",
            "ML/.DS_Store": b"\0",
        },
        {"4107": 10},
    ),
    "Canvas": (
        {"lêthịhà_5203_880114_a.py": FULL, "lêthịhà_LATE_5204_880290_a-1.py": HALF},
        {"5203": 10, "5204": 5},
    ),
    "Canvas, a file that starts with a number": (
        {"ha_5203_880114_2026_1_a.py": FULL},
        {"5203": 10},
    ),
    "Canvas, a helper uploaded twice": (
        {"ha_5203_880114_a-2.py": USES_HELPER, "ha_5203_880115_helper-1.py": HELPER},
        {"5203": 10},
    ),
    "anonymous Canvas": (
        {"anon_x7Qp2_880114_a.py": FULL, "LATE_anon_a1B2c_880115_a.py": HALF},
        {"anon_x7Qp2": 10, "anon_a1B2c": 5},
    ),
    "one entry each": (
        {
            "an.py": FULL,
            "bình/a.py": HALF,
            "chi.zip": zipped({"a.py": QUARTER}),
            "d.ipynb": NOTEBOOK,
        },
        {"an": 10, "bình": 5, "chi": 2.5, "d": 10},
    ),
    "names that only look like Canvas's": (
        {"sv_2026_101_tree.py": FULL, "sv_2026_102_tree.py": HALF},
        {"sv_2026_101_tree": 10, "sv_2026_102_tree": 5},
    ),
    "names with dots": ({"le.an.py": FULL, "le.binh.py": HALF}, {"le.an": 10, "le.binh": 5}),
}


@pytest.mark.parametrize("form", ["zip", "folder"])
@pytest.mark.parametrize("name", DOWNLOADS)
def test_each_student_gets_their_own_grade(grade, write, tmp_path, name, form):
    files, expected = DOWNLOADS[name]
    for file, content in files.items():
        write(f"class/{file}", content)
    done = grade(files if form == "zip" else tmp_path / "class")
    assert (done.status, scores(done.out)) == (0, expected)


def test_a_result_names_its_student_and_what_was_graded(grade):
    [result] = results(grade({f"{HA}/a.py": FULL}).out)
    assert result["student"] == {"id": "4107", "name": "Lê Thị Hà"}
    assert (result["schema"], result["verdict"], result["submission"]) == (1, "AC", "a.py")
    assert [len(result["hashes"][each]) for each in ("submission", "problem")] == [64, 64]


def test_a_name_in_utf8_without_the_flag_is_read_whole(grade, write):
    name = f"{HA}/bài.py".encode()
    stand_in = "x" * len(name)
    done = grade(write("mac.zip", zipped({stand_in: FULL}).replace(stand_in.encode(), name)))
    assert [(r["student"]["name"], r["score"]) for r in results(done.out)] == [("Lê Thị Hà", 10)]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({f"{HA}/a.py": BROKEN}, "line 1"),
        ({f"{HA}/a.pdf": "%PDF-1.4"}, "PDF"),
        ({f"{HA}/a.zip": zipped({"a.py": FULL})[:40]}, "cut off"),
        ({f"{HA}/a.py": ""}, "no code"),
        ({f"{HA}/": ""}, ""),
        ({f"{HA}/../../a.py": FULL}, "leads out"),
        ({"Lê Thị Hà_4107_assignsubmission_onlinetext/onlinetext.html": "<p>hi</p>"}, ""),
    ],
)
def test_an_unreadable_submission_gets_a_result_that_says_why(grade, files, cause):
    done = grade({**files, f"{HA2}/a.py": FULL})
    unread, other = results(done.out)
    assert (done.status, unread["verdict"], other["verdict"]) == (0, "CE", "AC")
    assert unread["message"] and cause in unread["message"]
    assert "Lê Thị Hà (4107)" in done.said


def test_damage_in_the_download_is_no_students_zero(grade, write):
    whole = zipped({f"{HA}/a.py": FULL, f"{HA2}/a.py": HALF})
    done = grade(write("bad.zip", whole.replace(b"2 * x", b"3 * x")))
    assert (done.status, scores(done.out)) == (3, {"4107": None, "4108": 5})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a whole zip"),
        (zipped({"a.py": FULL})[:50], "not a whole zip"),
        (zipped({}), "no submissions"),
    ],
)
def test_a_download_that_cannot_be_read_is_refused(grade, write, content, cause):
    done = grade(write("bad.zip", content))
    assert done.status == 2 and cause in done.error and not done.out.exists()


def test_the_output_and_the_problem_inside_the_class_folder_are_no_students(grade, write, tmp_path):
    write("an.py", FULL)
    assert [scores(grade(tmp_path).out) for _ in range(2)] == [{"an": 10}] * 2


def test_the_bundled_problem_is_found_from_the_submissions(cli, root, write, tmp_path):
    write("class/an.py", (root / "reference/decision_tree.py").read_bytes())
    assert cli("grade", "class", "--out", "out").returncode == 0
    assert scores(tmp_path / "out") == {"an": 100}
