import pytest
from classes import FULL, HALF, QUARTER, results, table, worksheet

PEOPLE = ((4107, "Lê Thị Hà"), (4108, "Lê Thị Hà"), (4109, "Trần An"))
MOODLE = {
    "Lê Thị Hà_4107_assignsubmission_file/a.py": FULL,
    "Lê Thị Hà_4108_assignsubmission_file/a.py": QUARTER,
}
CANVAS = {"lêthịhà_5203_880114_a.py": FULL, "trầnan_LATE_5204_880290_a.py": QUARTER}
CANVAS_BOOK = """\
Student,ID,SIS User ID,SIS Login ID,Section,KNN (731),Tree (732),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,30.00,(read only)
"Lê, Thị Hà",5203,SV0042,ha42,ML-01,7.50,,75.00
"Trần, An",5204,0043,an43,ML-01,EX,1.00,=1
"Võ, Bình",5205,SV0044,binh,ML-01,,2.00,
"""
TEAMS = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 58,Võ Bình,Submitted,Nhóm 4,,10.00,-
Participant 61,Lê Thị Hà,Submitted,Nhóm 3,,10.00,-
Participant 62,Trần An,Submitted,Nhóm 3,,10.00,-
Participant 63,Đỗ Chi,Submitted,Default group,,10.00,-
"""


def grades(done, tmp_path, column, separator=","):
    """The filled column, having checked that every other cell is as it was.

    Of a Canvas gradebook, only the columns up to the section may stand beside it.
    """
    assert done.status == 0, done.error
    old, new = (table(p, separator) for p in (tmp_path / "book.csv", done.out / "gradebook.csv"))
    if "Section" in old[0]:
        identifying = old[0].index("Section") + 1
        assert [row[:-1] for row in new] == [row[:identifying] for row in old]
        assert new[0][-1] == old[0][column]
        return [row[-1] for row in new[1:]]
    filled = [row.pop(column) for row in new]
    assert new == [row[:column] + row[column + 1 :] for row in old]
    return filled[1:]


def test_a_worksheet_is_filled_by_id_and_scaled_to_its_maximum(grade, tmp_path):
    done = grade(MOODLE, book=worksheet(*PEOPLE))
    assert grades(done, tmp_path, 4) == ["20.00", "5.00", ""]
    assert (done.out / "gradebook.csv").read_bytes().startswith("\ufeffIdentifier".encode())


def test_the_summary_lists_whoever_is_on_one_side_only(grade):
    said = grade(MOODLE, book=worksheet(PEOPLE[0], PEOPLE[2])).said
    assert "not in the gradebook:\n  Lê Thị Hà (4108)" in said
    assert "Only in the gradebook, and left as they were:\n  Trần An (4109)" in said


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("header", "prefix"),
    [
        ("Identifier|Họ tên|Trạng thái|Điểm|Điểm tối đa|Lần cuối sửa (điểm)", "Thành viên"),
        ("Mã định danh|Tên|Tình trạng|Điểm số|Điểm tối đa|Sửa đổi (điểm)", "Người tham gia"),
        ("Identifiant|Nom complet|Statut|Note|Note maximale|Modification (note)", "Participant"),
        ("ID|Vollständiger Name|Status|Bewertung|Bestwertung|Geändert", "Teilnehmer/in"),
        ("識別子|氏名|ステータス|評点|最大評点|最終更新日時", "参加者"),
    ],
)
def test_a_worksheet_may_be_in_any_language(grade, tmp_path, header, prefix, separator):
    rows = [header, *(f'{prefix}{n}|{name}|Đã nộp||"7,00"|-' for n, name in PEOPLE)]
    done = grade(MOODLE, book="\r\n".join(rows).replace("|", separator))
    assert grades(done, tmp_path, 3, separator) == ["7.00", "1.75", ""]


def test_a_blind_worksheet_has_no_names(grade, tmp_path):
    book = "Identifier,Status,Grade,Maximum grade\nParticipant 1,x,,10\nParticipant 2,x,3.00,10\n"
    files = {f"Participant_{n}_assignsubmission_file/a.py": HALF for n in (1, 2)}
    assert grades(grade(files, "--replace-grades", book=book), tmp_path, 2) == ["5.00", "5.00"]


def test_a_garbled_name_does_not_change_who_gets_a_grade(grade, tmp_path):
    files = {name.encode().decode("cp437"): source for name, source in MOODLE.items()}
    assert grades(grade(files, book=worksheet(*PEOPLE)), tmp_path, 4) == ["20.00", "5.00", ""]


def test_a_comment_of_several_lines_is_kept(grade, tmp_path):
    book = worksheet(*PEOPLE).replace(",-,\n", ',-,"said ""good"",\r\nthen left"\n', 1)
    assert grades(grade(MOODLE, book=book), tmp_path, 4)[0] == "20.00"


def test_a_team_is_graded_by_its_name_and_never_by_its_group_id(grade, tmp_path):
    files = {
        "Nhóm 3_58_assignsubmission_file/a.py": FULL,
        "Default group_assignsubmission_file/a.py": HALF,
    }
    done = grade(files, book=TEAMS)
    assert grades(done, tmp_path, 4) == ["", "10.00", "10.00", "5.00"]
    assert {r["student"]["id"]: r["student"]["team"] for r in results(done.out)} == {
        "61": "Nhóm 3",
        "62": "Nhóm 3",
        "63": "Default group",
    }


def test_an_older_team_download_has_a_copy_for_each_member(grade, tmp_path):
    files = {
        "Nhóm 3-Lê Thị Hà_61_assignsubmission_file_/a.py": HALF,
        "Nhóm 3-Trần An_62_assignsubmission_file_/a.py": HALF,
    }
    assert grades(grade(files, book=TEAMS), tmp_path, 4) == ["", "5.00", "5.00", ""]


def test_a_team_that_cannot_be_matched_is_listed_and_grades_nobody(grade, tmp_path):
    files = {"Nhóm 3_4109_assignsubmission_file/a.py": FULL}
    done = grade(
        files | {"Lê Thị Hà_4107_assignsubmission_file/a.py": HALF}, book=worksheet(*PEOPLE)
    )
    assert grades(done, tmp_path, 4) == ["10.00", "", ""]
    assert "could not be matched to their rows:\n  Nhóm 3 (4109)" in done.said


@pytest.mark.parametrize("column", ["Tree", "tree (732)", "732", "re"])
def test_a_canvas_assignment_is_picked_by_its_title(grade, tmp_path, column):
    done = grade(CANVAS, "--column", column, "--replace-grades", book=CANVAS_BOOK)
    assert grades(done, tmp_path, 6) == ["", "30.00", "30.00", "7.50", "2.00"]
    assert [r["student"] for r in results(done.out)] == [
        {"id": "5203", "name": "Lê, Thị Hà"},
        {"id": "5204", "name": "Trần, An", "late": True},
    ]


def test_an_excused_student_stays_excused(grade, tmp_path):
    done = grade(CANVAS, "--column", "KNN", "--replace-grades", book=CANVAS_BOOK)
    assert grades(done, tmp_path, 5)[2:] == ["10.00", "EX", ""]
    assert "Marked EX" in done.said


def test_a_canvas_gradebook_with_semicolons_and_one_assignment_needs_no_column(grade, tmp_path):
    book = (
        "LastName;FirstName;ID;Section;Cây (732);Final Score\n    Points Possible;;;;8,00;\n"
        "Lê;Thị Hà;5203;A;;\nTrần;An;5204;A;;1,5\n"
    )
    assert grades(grade(CANVAS, book=book), tmp_path, 4, ";") == ["8,00", "8.00", "2.00"]


def test_a_canvas_import_cannot_revert_the_teachers_notes_either(grade, tmp_path):
    book = "Student,ID,Section,Notes,Tree (7)\nPoints Possible,,,,10\nHà,5203,A,Was ill,\n"
    assert grades(grade(CANVAS, book=book), tmp_path, 4) == ["10", "10.00"]


def test_a_file_named_by_a_student_number_or_login_finds_its_row(grade, tmp_path):
    files = {"SV0042.py": HALF, "binh.py": FULL}
    done = grade(files, "--column", "Tree", "--replace-grades", book=CANVAS_BOOK)
    assert grades(done, tmp_path, 6)[2:] == ["15.00", "1.00", "30.00"]


def test_two_submissions_for_one_row_fill_in_neither(grade, tmp_path):
    done = grade({"SV0042.py": HALF, "ha42.py": FULL}, "--column", "Tree", book=CANVAS_BOOK)
    assert done.status == 2 and "fits the same row" in done.error and not done.out.exists()


@pytest.mark.parametrize(
    ("book", "cause"),
    [
        (CANVAS_BOOK, '--column: "KNN (731)", "Tree (732)"'),
        (CANVAS_BOOK.replace("Tree (732)", "Total").replace("30.00", ""), "from Moodle, but"),
        (worksheet(*PEOPLE).replace("Maximum Grade", "Scale"), "on a scale"),
        (worksheet(*PEOPLE, top="0"), 'row 2 has "0" as the maximum'),
        (worksheet(*PEOPLE, top="1.000"), 'row 2 has "1.000" as the maximum'),
        (worksheet(*PEOPLE).encode("utf-16"), "not UTF-8"),
        (worksheet(*PEOPLE)[:-30], "not a whole"),
        (worksheet(), "with students in it"),
        ("", "not a whole"),
    ],
    ids=range(9),
)
def test_a_gradebook_that_cannot_be_used_is_refused_before_any_grading(grade, book, cause):
    done = grade(MOODLE, book=book)
    assert done.status == 2 and cause in done.error and not done.out.exists()
