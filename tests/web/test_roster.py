"""Rosters as registrars and platforms save them. Every person here is invented."""

import csv
import io
import re
import secrets
import unicodedata
import zipfile
from base64 import b64decode

import openpyxl
import pytest
from outages import on_sqlite
from rosters import Teacher, join_path, people, self_made
from websites import FULL, PASSWORD, Client, Course


@pytest.fixture
def teacher(course, boss):
    return Teacher(course, boss)


@pytest.fixture
def digits():
    """Seven digits that no other test's numbers have."""
    return str(1_000_000 + secrets.randbelow(9_000_000))


REGISTRAR = (
    "TRƯỜNG ĐẠI HỌC,,,,\r\nDANH SÁCH LỚP,,,,\r\n,,,,\r\nSTT,Mã SV,Họ và tên,,Ngày sinh\r\n"
    "1,01#,Lê  Thị,Hà,02/03/2005\r\nSTT,Mã SV,Họ và tên,,Ngày sinh\r\nTổng số: 1,,,,\r\n"
)
HA = "01#|Lê Thị Hà||01#|1"
ROSTERS = {
    "registrar": (REGISTRAR, HA),
    "decomposed": (unicodedata.normalize("NFD", REGISTRAR), HA),
    "long heading": ("Danh sách\n\n" * 8 + "MSSV,Họ tên\n01#,Lê Thị Hà\n", HA),
    "no diacritics": ("\ufeffMa SV;Ho dem;Ten\n01#;Lê Thị;Hà\n", HA),
    "three parts": ("MSSV (*)\tHọ\tTên đệm\tTên\n01#\tLê\tThị\tHà\n", HA),
    "moodle": (
        '\ufeff"First name","Last name","ID number","Email address",Groups\nHà,Lê,,#@x.edu,A\n',
        "#@x.edu|Hà Lê|#@x.edu||1",
    ),
    "moodle in vietnamese": (
        "Tên đệm và tên,Họ,Số ID,Địa chỉ email,Nhóm\nThị Hà,Lê,01#,#@x.edu,\n",
        "01#|Lê Thị Hà|#@x.edu|01#|1",
    ),
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,KNN (731)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10.00\n"Lê, Thị Hà",5203,SV42,ha#,ML,7.50\n'
        '"Student, Test",5299,,0f3a9c,ML,\n',
        "ha#|Lê, Thị Hà||SV42|1",
    ),
    "canvas with split names": (
        "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nLê,Hà,5203,ha#,ML\n",
        "ha#|Hà Lê||5203|1",
    ),
    "a longer title": ("MSSV,Họ và tên người học,,Lớp\n01#,Lê Thị,Hà,A\n", HA),
    "a given name apart": ("MSSV,Họ và tên,Tên\n01#,Lê Thị,Hà\n", HA),
    "a given name again": ("MSSV,Họ và tên,Tên\n01#,Lê Thị Hà,Hà\n", HA),
    "a label in the heading": ("Mã số,INT3405\nMSSV,Họ tên\n01#,Lê Thị Hà\n", HA),
    "full-width digits": ("MSSV,Họ tên\n０１#,Lê Thị Hà\n", HA),
    "a total": ("MSSV,Họ tên\n01#,Lê Thị Hà\nTotal,1\n", HA),
    "a footer": (
        "STT,MSSV,Họ tên\n1,01#,Lê Thị Hà\n,Sĩ số: 1,\n,,Hà Nội ngày 5 tháng 9\n,Tổng cộng,1\n",
        HA,
    ),
    "roles": ("Username,Name,Surname,Role\nta#,Ann,Lee,Non-editing teacher\n", "ta#|Ann Lee|||2"),
}


@pytest.mark.parametrize("kind", ROSTERS)
def test_a_roster_is_read_as_it_was_saved(course, teacher, kind):
    text, person = ROSTERS[kind]
    assert "People in the roster: 1. New accounts: 1." in teacher.add(text).words
    assert people(course) == [person]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def zip_of_spaces(megabytes):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made:
        made.writestr("xl/sharedStrings.xml", b" " * (megabytes << 20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name\nHà\n", "needs a column"),
        ("username\n", "needs a column"),
        ("username\nhà\n".encode("utf-16"), "CSV UTF-8"),
        ("username,name\na#,An\nA#,Hà\n", "Row 3: An earlier row"),
        ("username,name\na#,Lê, Hà\n", "Row 2: It has more cells"),
        ("mssv,name\n2.20102E+07,Hà\n", "Excel has shortened"),
        ("username,role\na#,dean\n", '"dean" is not student'),
        ('username,name\na#,"An\nb#,Hà\n', "Row 2 opens a quote"),
        ("username\nlê hà\n", "cannot be a username"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
        pytest.param(lambda: saved(workbook(A=[["id"], [1]]))[:-30], "not a workbook", id="cut"),
        pytest.param(lambda: saved(workbook(A=[["id"], [10**16]])), "shortened", id="17 digits"),
        pytest.param(lambda: zip_of_spaces(51), "more than 50 MB", id="large"),
    ],
)
def test_a_wrong_roster_names_the_cause_and_adds_no_one(course, teacher, text, cause):
    reply = teacher.preview(text() if callable(text) else text)
    assert reply.status == 400 and cause in reply.words and people(course) == []


def test_a_registrars_workbook_keeps_its_numbers_as_they_are_shown(course, teacher, digits):
    rows = [["DANH SÁCH LỚP"], [], ["STT", "Mã\nSV", "Họ và tên", None, "Ngày sinh"]]
    rows += [[1, int(digits), "Lê Thị", "Hà"], [2, float(f"2{digits}"), "Võ", "An"]]
    book = workbook(Lớp=[*rows, [None, 2, "Tổng cộng"]], Old=[["id"], ["x1"]], Notes=[["Room 3"]])
    book["Lớp"].merge_cells("C3:D3")
    book["Lớp"]["B4"].number_format = "00000000"
    book["Old"].sheet_state = "hidden"
    preview = teacher.preview(saved(book))
    assert re.search("sheets are not read.*: Notes", preview.words)
    teacher.apply(preview)
    assert people(course) == [f"0{digits}|Lê Thị Hà||0{digits}|1", f"2{digits}|Võ An||2{digits}|1"]


def test_a_workbook_of_several_lists_asks_which_are_meant(course, teacher):
    sheets = {name: [["username"], [f"{name}.{course.name}"]] for name in "abc"}
    asked = teacher.preview(saved(workbook(**sheets)))
    assert "Which sheets?" in asked.words
    teacher.apply(teacher.post(asked.form(), action="sheets", sheet=["0", "2"]))
    assert people(course) == ["a.#||||1", "c.#||||1"]


def test_the_preview_shows_each_change_and_makes_none(course, teacher):
    teacher.add("username,name,email\nan#,Vo An,an#@x.edu\nha#,Lê Hà,\n")
    before = people(course)
    preview = teacher.preview("username,name,email\n,Võ Văn An,an#@x.edu\nha#,,\nvy#,Vy,\n,Bình,\n")
    words = preview.words.replace(course.name, "#")
    assert "2 Vo An an# email Name: Vo An → Võ Văn An" in words
    assert re.search("New accounts: 1 .* 4 Vy vy# Student Unchanged: 1 .* ha# username", words)
    assert "Left out: 1 5 Bình It has no username" in words and people(course) == before
    teacher.apply(preview)
    assert people(course) == ["an#|Võ Văn An|an#@x.edu||1", "ha#|Lê Hà|||1", "vy#|Vy|||1"]


def test_a_preview_that_the_course_has_outrun_is_not_applied(course, teacher):
    preview = teacher.preview("username,role\nminh.#,assistant\nan#,\n")
    self_made(course, "minh.#", "Not Minh")
    reply = teacher.apply(preview)
    assert reply.status == 409 and "for themselves" in reply.words
    assert people(course) == ["minh.#|Not Minh|||1"]


def test_taking_an_assistants_username_does_not_make_a_student_staff(course, teacher):
    self_made(course, "minh#", "Trần Minh")
    roster = "username,name,email,role\nminh#,Trần Minh,minh#@x.edu,assistant\n"
    teacher.add(roster, likely="on")
    teacher.apply(teacher.post(action="one", username=f"minh{course.name}", role="assistant"))
    assert people(course) == ["minh#|Trần Minh|||1"]
    teacher.add(roster, {"answer-0": 1})
    assert people(course) == ["minh#|Trần Minh|||1", "minh#@x.edu|Trần Minh|minh#@x.edu||2"]


def test_a_row_that_the_teacher_confirms_is_joined_and_not_asked_about_again(course, teacher):
    self_made(course, "hale#", "Hà Lê")
    self_made(course, "02#", "Vo An")
    roster = "MSSV,Họ tên\n01#,Lê Hà\n02#,Võ An\n"
    teacher.add(roster, {"answer-1": 2}, likely="on")
    assert people(course) == ["hale#|Lê Hà||01#|1", "02#|Vo An|||1"]
    teacher.add(roster, {"answer-0": 0})
    assert people(course) == ["hale#|Lê Hà||01#|1", "02#|Võ An||02#|1"]
    assert "Unchanged: 2" in teacher.preview(roster).words


def test_a_number_that_is_someone_elses_username_is_not_theirs(course, teacher):
    teacher.add("username,name\n01#,Võ An\n")
    roster = "student number,name\n01#,Lê Hà\n"
    teacher.add(roster)
    assert people(course) == ["01#|Võ An|||1"]
    teacher.add(roster, {"answer-0": 1})
    assert people(course) == ["01#|Võ An|||1", "01#-2|Lê Hà||01#|1"]
    assert "Unchanged: 1" in teacher.preview(roster).words


@pytest.mark.parametrize(
    ("roster", "doubt"),
    [
        ("username,id\nan#,09#\n", "another student number"),
        ("id,name\n01#,Đỗ Vy\n", "another name"),
        ("id,name\n01#,Võ Thị Bình\n", "another name"),
        ("username,name,role\nan#,Võ Minh,teacher\n", "another name"),
        ("username,email\nan#,ha#@x.edu\n", "more than one account"),
        ("username,id\nx#,07#\ny#,07#\n", "same student number"),
        ("username,email\nha#,\n,ha#@x.edu\n", "fits the same account"),
        ("email,name\nvo#@x.edu,An Võ\n", "Only the name is the same"),
        ("username,name\nan#,Võ An\nSignature#,\n", "may be a total"),
        ("username\nan#\nTotal\n", "may be a total"),
    ],
)
def test_a_row_in_doubt_is_left_out(course, teacher, roster, doubt):
    teacher.add("username,name,id,email\nan#,Võ An,01#,\nha#,Lê Hà,,ha#@x.edu\n")
    before, preview = people(course), teacher.preview(roster)
    assert doubt in preview.words
    assert teacher.apply(preview).status == 302 and people(course) == before


def test_one_person_listed_in_two_ways_gets_one_account(course, teacher):
    teacher.add("username,email\nha#,ha#@x.edu\n,ha#@x.edu\n")
    assert people(course) == ["ha#||ha#@x.edu||1"]


def test_two_rows_cannot_be_confirmed_as_one_account(course, teacher):
    teacher.add("username,email\nha#,ha#@x.edu\n")
    reply = teacher.add("username,email\nha#,\n,ha#@x.edu\n", {"answer-0": 0, "answer-1": 0})
    assert reply.status == 400 and "Rows 2 and 3 cannot both be" in reply.words


def test_a_number_that_a_spreadsheet_respelled_makes_no_second_account(course, teacher, digits):
    teacher.add(f"MSSV;Họ tên\n0{digits};Lê Hà\n2{digits}.0;Võ An\n{digits};Lê Hà\n")
    listed = [f"0{digits}|Lê Hà||0{digits}|1", f"2{digits}|Võ An||2{digits}|1"]
    assert people(course) == listed
    grouped = f"{int(f'2{digits}'):,}"
    ways = {
        digits: f"2.{digits}E+07",
        f"{digits}.0": grouped,
        f"'0{digits}": grouped.replace(",", "."),
    }
    for ha, an in ways.items():
        preview = teacher.preview(f"MSSV;Họ tên\n{ha};Lê Hà\n{an};Võ An\n")
        assert "Unchanged: 2" in preview.words


def test_a_new_number_that_may_have_lost_its_zero_is_asked_about(course, teacher, digits):
    roster = f"MSSV,Họ tên\n{digits},Lê Hà\n2{digits},Võ An\n"
    teacher.add(roster)
    assert people(course) == [f"2{digits}|Võ An||2{digits}|1"]
    teacher.add(roster, {"answer-0": 1})
    assert people(course)[1:] == [f"0{digits}|Lê Hà||0{digits}|1"]


def test_a_second_list_of_the_same_people_makes_no_second_accounts(course, teacher):
    teacher.add("MSSV,Email\n01#,#@x.edu\n02#,-\n")
    teacher.add("Name,Email\nHà,#@X.edu\n")
    teacher.add("Username,Email\nnew#,-\n")
    assert people(course) == ["01#|Hà|#@X.edu|01#|1", "02#|||02#|1", "new#||||1"]


def test_another_course_takes_the_same_accounts_but_renames_no_one(course, teacher, boss):
    teacher.add("MSSV,Họ tên\n01#,Lê Hà\n02#,Võ An\n")
    other = Teacher(Course(course.site), boss)
    preview = other.preview(f"MSSV,Họ tên\n01{course.name},Le Ha\n02{course.name},Đỗ Vy\n")
    assert 'Not renamed to "Le Ha"' in preview.words and "In doubt: 1" in preview.words
    other.apply(preview)
    assert people(other.course) == [f"01{course.name}|Lê Hà||01{course.name}|1"]


def test_adding_one_person_demotes_no_one(course, teacher):
    assistant = course.member("minh", "assistant")
    teacher.post(action="one", username=assistant.name, role="student")
    assert people(course) == ["minh.#||||2"]
    assert "higher role, and keeps it" in teacher.client.get(f"{course.path}people/").words


def test_a_teacher_cannot_demote_themselves_by_accident(course, teacher, boss):
    teacher.add(f"username,role\n{boss.name},student\n")
    reply = teacher.post(action="one", username=boss.name.upper())
    assert "Ask another teacher" in reply.words
    assert boss.get(f"{course.path}new-assignment/").status == 200


def test_a_removed_student_comes_back_by_a_teacher_and_not_by_the_link(course, teacher, boss):
    teacher.add("username,id\nan.#,01#\n")
    an = course.site.client(f"an.{course.name}").sign_in()
    course.site.client(an.name).graded(course.assignment(), FULL)
    assert boss.post(f"{course.path}people/{an.id}/", action="remove").status == 302
    assert "You were removed" in an.post(join_path(course)).words
    assert an.get(course.path).status == 404
    preview = teacher.preview("id\n01#\n")
    assert "would come back" in preview.words
    teacher.apply(preview)
    assert course.grades() == {("an", "one"): 10} and an.post(join_path(course)).status == 302


def test_each_invitation_works_once_and_the_sheet_of_them_holds_no_formula(course, teacher):
    sheet = re.search(r'base64,([^"]+)"', teacher.add("username,name\nan#,=A+1\n").text)[1]
    [row] = csv.DictReader(io.StringIO(b64decode(sheet).decode("utf-8-sig")))
    assert row["name"] == "'=A+1"
    an, link = Client(course.site), row["link"].removeprefix(course.site.url)
    assert "too short" in an.post(link, password="short").words
    assert an.post(link, password=PASSWORD).status == 302 and an.get(course.path).status == 200
    assert "has been used" in Client(course.site).get(link).words


@pytest.mark.slow
def test_the_largest_roster_can_have_every_row_answered(new_site):
    course = Course(new_site().start())
    teacher = Teacher(course, course.member("boss").sign_in())
    rows = [f"{22_000_000 + each},Nguyễn Văn An" for each in range(20_000)]
    made = teacher.add("\n".join(["username,name", *rows]))
    assert made.text.count("/welcome/") == 20_000
    answers = {f"answer-{each}": 0 for each in range(20_000)}
    preview = teacher.preview("\n".join(["student number", *(row[:8] for row in rows)]))
    assert "In doubt: 20000" in preview.words and teacher.apply(preview, answers).status == 302
    assert people(course)[-1] == "22019999|Nguyễn Văn An||22019999|1"


@pytest.mark.slow
def test_an_older_sites_accounts_and_removals_are_not_taken_on_trust(new_site, root):
    site = new_site(is_empty=True)
    on_sqlite(site)
    with zipfile.ZipFile(root / "tests/released/version_2/site.zip") as archive:
        archive.extract("site.sqlite3", site.data)
    # These are the rows that joining by the link, and a removal, left there.
    site.sql("UPDATE web_user SET name = 'An', password = 'set' WHERE username = 'an'")
    site.sql("DELETE FROM web_member WHERE user_id = %s", Client(site, name="binh").id)
    admin = site.start().client("root").sign_in()
    files = {"list.csv": "username,role\nan,assistant\nbinh,\n"}
    words = admin.post("/courses/ml/people/add/", files=files, action="roster").words
    assert re.search("In doubt: 1 .* older than .* Changed: 1 .* binh .* Was removed", words)
