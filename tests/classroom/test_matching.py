import csv
import html
import io
import random
import re

import pytest
from classes import FULL, HALF, results, table, zipped

from judge.lms.download import open_download
from judge.lms.gradebook import read_gradebook
from judge.lms.matching import match

HEADER = "Identifier|Full name|Status|Group|Grade|Maximum grade|Grade can be changed"


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def moodle_book(*people, header=HEADER, status="Submitted for grading", changeable="Yes"):
    rows = (
        [f"Participant {n}", name, status, team, "", "10.00", changeable]
        for n, name, team in people
    )
    return as_csv([header.split("|"), *rows])


def canvas_book(*people):
    head = [["Student", "ID", "Section", "Tree (501)"], ["    Points Possible", "", "", "10.00"]]
    return as_csv([*head, *([name, number, "A", ""] for number, name in people)])


def team_book(*teams):
    return moodle_book(*((n, f"Student {n}", team) for n, team in enumerate(teams, 201)))


def folder(name, number):
    return f"{name}_{number}_assignsubmission_file/tree.py"


@pytest.fixture
def matched(write):
    """The matches of a download that has these names, without grading it."""

    def matches(names, book):
        book = read_gradebook(write("book.csv", book.encode()), None)
        download = write("class.zip", zipped(dict.fromkeys(names, FULL)))
        with open_download(download, {row.id for row in book.rows}, ()) as entries:
            return match(entries, book)

    return matches


def owners(matches):
    """For each row that gets a grade, the names in the download that it comes from."""
    return {
        int(row.id): {item.name for _, item in each.entry.parts}
        for each in matches
        for row in each.rows
    }


def test_a_team_that_submitted_nothing_gets_no_other_teams_grade(grade):
    done = grade({folder("Group 12", 7): FULL}, book=team_book("Group 12", "Group 1-2"))
    assert [row[4] for row in table(done.out / "gradebook.csv")[1:]] == ["10.00", ""]


@pytest.mark.parametrize(
    "spellings",
    [
        {"Group 12": "Group 12", "Group 1-2": "Group 1-2", "Group 1 2": "Group 1 2"},
        {"Team A": "Team A", "team a": "team a", "Team  A": "Team  A", "Team A!": "Team A!"},
        {"Roots & Leaves": "Roots amp; Leaves", "Roots Leaves": "Roots Leaves"},
        {"R&amp;D": "Ramp;D", "a > b": "a gt; b", "a < b": "a lt; b", "<b>Bold</b>": "Bold"},
        {"R&D": "Ramp;D", "RD": "RD"},
        {"Roots & Leaves": "Roots  Leaves"},
        {"L01_Nhóm 3: 'Cây'": "L01 Nhóm 3 Cây", "🌲": "🌲", "🌳": "🌳", "第1组": "第1组"},
        {"Nhóm 12": "Nh├│m 12", "Nhóm 1-2": "Nh?m 1-2"},
    ],
    ids=range(8),
)
def test_a_team_is_found_as_moodle_spells_it_and_shown_as_the_gradebook_does(matched, spellings):
    names = [folder(name, n) for n, name in enumerate(spellings.values(), 1)]
    found = {
        int(each.entry.id): [(student.id, student.team) for student in each.students()]
        for each in matched(names, team_book(*spellings))
    }
    assert found == {n: [(str(200 + n), team)] for n, team in enumerate(spellings, 1)}


@pytest.mark.parametrize("submitted", [1, 2])
def test_teams_that_moodle_spells_alike_get_no_grade_and_are_named(matched, submitted):
    names = [folder("Group 12", n + 1) for n in range(submitted)]
    matches = matched(names, team_book("Group 12", "Group 1/2"))
    assert owners(matches) == {} and len(matches) == submitted
    assert all('"Group 12", "Group 1/2"' in each.doubt.say("en") for each in matches)


@pytest.mark.parametrize("header", [HEADER, HEADER.replace("Group", "Ομάδα")])
@pytest.mark.parametrize(("team", "expected"), [("Team An", [9]), ("Renamed since", [])])
def test_a_teams_number_is_not_taken_for_a_student_with_a_like_name(
    matched, header, team, expected
):
    book = moodle_book((7, "An", "Other"), (9, "Lê Bình", team), header=header)
    assert list(owners(matched([folder("Team An", 7)], book))) == expected


@pytest.mark.parametrize(
    "spelling",
    ["Niê HLinh Chi", "Nie HLinh Chi", "Chi Niê HLinh", "Nhóm 3-Niê HLinh Chi", "Ni├¬ HLinh Chi"],
)
def test_a_student_is_shown_in_the_gradebooks_spelling(matched, spelling):
    [found] = matched([folder(spelling, 7)], moodle_book((7, "Niê H'Linh_Chi", "")))
    assert [student.name for student in found.students()] == ["Niê H'Linh_Chi"]


def test_a_worksheet_whose_names_were_erased_is_matched_by_id(matched):
    [found] = matched([folder("Lê An", 7)], moodle_book((7, "", "")))
    assert ([row.id for row in found.rows], found.name) == (["7"], "Lê An")


def test_a_file_named_by_one_students_id_and_anothers_number_grades_neither(matched):
    book = moodle_book((7, "An", "9"), (9, "Bình", "8"), header=HEADER.replace("Group", "Number"))
    assert owners(matched(["9.py", "8.py"], book)) == {9: {"8.py"}}


@pytest.mark.parametrize("book", [canvas_book((101, "Alpha, Ann"), (103, "Gamma, Cy")), None])
def test_a_repeated_canvas_file_name_unmatches_nobody_and_the_later_upload_counts(grade, book):
    files = {
        "alphaann_101_9001_a.py": HALF,
        "gammacy_103_10004_a.py": FULL,
        "gammacy_103_9003_a.py": HALF,
    }
    found = {r["student"]["id"]: r["score"] for r in results(grade(files, book=book).out)}
    assert found == {"101": 5, "103": 10}


def test_a_canvas_name_with_two_possible_ids_counts_only_where_the_name_settles_it(matched):
    book = canvas_book((3, "Alpha, Ann"), (52, "Beta, Bo"), (53, "Student_4"))
    names = ["alphaann_3_52_2026_a.py", "student_4_53_9002_a.py", "team_3_52_9001_a.py"]
    matches = matched(names, book)
    assert owners(matches) == {3: {names[0]}, 53: {names[1]}}
    assert "Alpha, Ann got no grade" in matches[2].doubt.say("en")


@pytest.mark.parametrize(
    ("title", "status", "late", "draft"),
    [
        ("Status", "Submitted for grading - Graded", False, False),
        ("Status", "Submitted for grading - 2 days 3 hours late - Graded", True, False),
        ("Status", "Submitted for grading – 1 day late", True, False),
        ("Status", "Draft (not submitted)", False, True),
        ("Status", "Draft (not submitted) - 5 mins 1 sec late", True, True),
        ("Status", "No submission - Assignment is overdue by: 2 days 3 hours", False, False),
        ("Status", "Reopened - Extension granted until: 2 March 2026, 9:14 PM", False, False),
        ("Trạng thái", "Đã nộp để chấm điểm - Trễ hạn 1 ngày 2 giờ", True, False),
        ("Trạng thái", "Bản nháp (chưa nộp) - Muộn 3 phút", True, True),
        ("Trạng thái", "Đã nộp để chấm điểm - Không cho phép thay đổi bài nộp", False, False),
        ("Status", "Entwurf (nicht abgegeben) - 2 Tage später", True, True),
        ("狀態", "草稿（尚未繳交）", False, True),
    ],
)
@pytest.mark.parametrize("name", ["Lê An", "Nhóm 1 - 2 (A)"])
def test_late_and_draft_work_is_shown_as_moodle_marks_it(matched, name, title, status, late, draft):
    header = HEADER.replace("Status", title)
    book = moodle_book((7, "Lê An", "Nhóm 1 - 2 (A)"), header=header, status=f"{status} -  - ")
    [[student]] = [each.students() for each in matched([folder(name, 7)], book)]
    assert (student.late, student.draft) == (late, draft)
    assert student.status == (status if late or draft else "")


@pytest.mark.parametrize(("word", "locked"), [("Yes", False), ("No", True), ("Không", True)])
def test_a_grade_that_moodle_will_not_change_is_known(matched, word, locked):
    [found] = matched([folder("An", 7)], moodle_book((7, "An", ""), changeable=word))
    assert found.rows[0].is_locked is locked


def cleaned(name):
    return "".join(c for c in name.replace("_", " ") if c not in "&<>\"`|':\\/")


def draw_people(rng):
    """A class whose few names and small numbers clash as often as they can."""
    words = ["An", "Ân", "Lê", "H'Linh", "Văn_An", "李"]
    return {n: " ".join(rng.sample(words, rng.randint(1, 3))) for n in rng.sample(range(1, 13), 9)}


def moodle_teams(rng, people):
    pieces = ["1", "2", "-", " ", "_", "/", "&", ".", "'", "a", "A", "á"]
    names = ["Nhóm 1" + "".join(rng.choices(pieces, k=rng.randint(0, 2))) + "2" for _ in range(5)]
    teams = list(dict.fromkeys([*names, rng.choice(list(people.values()))]))
    team_of = {n: rng.choice(teams) for n in people}
    names = {
        team: f"{cleaned(html.escape(team, quote=False))}_{number}_assignsubmission_file"
        for number, team in enumerate(teams, 1)
    }
    book = moodle_book(*((n, name, team_of[n]) for n, name in people.items()))
    return {n: names[team] for n, team in team_of.items()}, book


def moodle_people(rng, people):
    names = {n: f"{cleaned(name)}_{n}_assignsubmission_file" for n, name in people.items()}
    listed = rng.sample(list(people), 7)
    return names, moodle_book(*((n, people[n], "") for n in listed))


def canvas_people(rng, people):
    files = ["a.py", "{}_a.py", "{0}_{0}_a.py", "a_LATE_{}_1_a.py", "a_{}_assignsubmission_file.py"]
    names = {
        n: re.sub(r"\W", "", name.lower())
        + f"{rng.choice(['', '_LATE'])}_{n}_{rng.randint(1, 12)}_"
        + rng.choices(files, [4, 2, 2, 2, 1])[0].format(rng.randint(1, 12))
        for n, name in people.items()
    }
    return names, canvas_book(*((n, people[n]) for n in rng.sample(list(people), 7)))


@pytest.mark.parametrize("draw", [moodle_teams, moodle_people, canvas_people])
def test_no_student_ever_gets_anothers_grade(matched, draw):
    due = filled = 0
    for seed in range(250):
        rng = random.Random(seed)
        own, book = draw(rng, draw_people(rng))
        names = sorted(set(own.values()))
        names = rng.sample(names, rng.randint(1, len(names)))
        ending = "" if draw is canvas_people else "/a.py"
        found = owners(matched([name + ending for name in names], book))
        assert found == {n: {own[n]} for n in found}, seed
        listed = [n for n in own if re.search(rf"^Participant {n},|,{n},A,", book, re.MULTILINE)]
        due, filled = due + sum(own[n] in names for n in listed), filled + len(found)
    assert filled > (0.8 if draw is moodle_teams else 0.98) * due
