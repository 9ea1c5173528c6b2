import json
import zipfile
from pathlib import Path

import pytest

from judge.classroom.similar import similar_section
from judge.cli.app import run
from judge.lms.download import open_download
from judge.problem import load_problem

ACCEPTED = Path(__file__).parents[2] / "submissions/decision-tree/accepted"
TREE, OTHER = ((ACCEPTED / name).read_text("utf-8") for name in ("first_best.py", "in_place.py"))


@pytest.fixture
def moodle(tmp_path):
    def download(submissions, name="class.zip"):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            for who, code in submissions.items():
                archive.writestr(f"{who}_assignsubmission_file/tree.py", code)
        return tmp_path / name

    return download


@pytest.fixture
def similar(capsys):
    def command(*arguments, status=0):
        assert run(["similar", *map(str, arguments)]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in arguments else printed.out + printed.err

    return command


def test_the_json_has_the_highest_pairs_and_names_the_sources(moodle, similar, write):
    now = moodle({"An_1": TREE, "Bình_2": OTHER, "Chi_3": TREE})
    old, blog = moodle({"Dũng_9": OTHER}, "2025.zip"), write("blog.py", OTHER)
    found = similar(now, "--against", old, "--against", blog, "--top", 1, "--json")
    assert found["schema"] == 1 and found["groups"] == [["1", "3"]]
    assert found["pairs"] == [{"a": "1", "b": "3", "score": 1.0, "flagged": True}]
    sources = [(each["id"], each["source"]) for each in found["sources"]]
    assert sources == [("2", f"{old.as_posix()}/9"), ("2", blog.as_posix())]


def test_the_terminal_names_the_students_and_gives_no_verdict(moodle, similar):
    download = moodle({"An_1": TREE, "Chi_3": TREE, "Em_4": "x = 1"})
    printed = similar(download, "--problem", "decision-tree")
    assert "100%  An (1)  ~  Chi (3)" in printed and "not a verdict" in printed
    assert "set aside (1): Em (4)" in printed
    assert "không phải kết luận" in similar(download, "--lang", "vi")


def test_a_team_that_moodle_repeats_for_each_member_is_no_pair(moodle, similar):
    members = ["Nhóm 1-An_1", "Nhóm 1-Anne-Marie_2", "Nhóm 1-Bình_3", "Nhóm 12-Chi_4"]
    assert similar(moodle(dict.fromkeys(members, TREE)), "--json")["groups"] == [["1", "4"]]


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [("--against", "nowhere", "no file or folder"), ("--html", "tree.py", "ends in .html")],
)
def test_a_wrong_path_is_refused(moodle, similar, tmp_path, option, value, message):
    assert message in similar(moodle({"An_1": TREE}), option, tmp_path / value, status=2)


def test_the_class_reports_section_has_the_gradebooks_names_and_a_bounded_size(moodle):
    def section(count):
        with open_download(moodle({f"S_{n}": TREE for n in range(count)}), (), []) as entries:
            return similar_section(entries, {"0": "H'Linh"}, load_problem("decision-tree"), "en")

    html = section(50)
    assert "H&#39;Linh (0)" in html and "word for word" in html
    assert not any(part in html for part in ("<script", "style=", "href="))
    assert len(section(150)) < 1.05 * len(html)


def test_the_page_shows_a_pair_side_by_side_and_keeps_code_as_text(
    moodle, similar, tmp_path, browser
):
    code = TREE.replace("best, lowest = None, np.inf", "best, lowest = None, np.inf  # <u>a</u>")
    similar(moodle({"An_1": code, "Chi_3": TREE}), "--html", tmp_path / "alike.html")
    page = browser.new_page()
    page.goto((tmp_path / "alike.html").as_uri())
    page.click("summary")
    left, right = (
        each.bounding_box() for each in page.locator("mark", has_text="mask = X[:, j]").all()
    )
    assert left["x"] + left["width"] <= right["x"]
    assert "<u>a</u>" in page.inner_text(".sides") and not page.locator("u").count()
