"""Rosters as registrars and platforms save them. Every person here is invented."""

import csv
import io
import re
import unicodedata
from base64 import b64decode

import pytest
from websites import PASSWORD, Client, Course


@pytest.fixture(scope="module")
def root(site):
    return Client(site, name=Course(site).member("boss").name).sign_in()


@pytest.fixture
def add(course, root):
    """Upload a roster as a teacher. Each "#" in it becomes the course's name, to be unique."""
    course.admin.put(f"{course.path}members/{root.name}", role="teacher")

    def upload(text):
        data = text.replace("#", course.name).encode() if isinstance(text, str) else text
        return root.post(f"{course.path}people/add/", files={"list.csv": data}, action="roster")

    return upload


def people(course):
    rows = course.site.sql(
        "SELECT u.username, u.name, m.email, m.student_number, m.role FROM web_member m "
        "JOIN web_user u ON u.id = m.user_id JOIN web_course c ON c.id = m.course_id "
        "WHERE c.name = %s AND u.username NOT LIKE %s ORDER BY u.id",
        course.name,
        "boss.%",
    )
    return ["|".join(map(str, row)).replace(course.name, "#") for row in rows]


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
    "roles": ("Username,Name,Surname,Role\nta#,Ann,Lee,Non-editing teacher\n", "ta#|Ann Lee|||2"),
}


@pytest.mark.parametrize("kind", ROSTERS)
def test_a_roster_is_read_as_it_was_saved(course, add, kind):
    text, person = ROSTERS[kind]
    assert "People in the roster: 1. New accounts: 1." in add(text).words
    assert people(course) == [person]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name\nHà\n", "needs a column"),
        ("username\n", "needs a column"),
        ("username\nhà\n".encode("utf-16"), "CSV UTF-8"),
        ("username,name\na#,An\n,Hà\n", "Row 3: It has no username"),
        ("username,name\na#,An\nA#,Hà\n", "Row 3: An earlier row"),
        ("username,name\na#,Lê, Hà\n", "Row 2: It has more cells"),
        ("mssv,name\n2.20123E+11,Hà\n", "Excel has shortened"),
        ("username,role\na#,dean\n", '"dean" is not student'),
        ("username\nlê hà\n", "cannot be a username"),
    ],
)
def test_a_wrong_roster_names_the_cause_and_adds_no_one(course, add, text, cause):
    reply = add(text)
    assert reply.status == 400 and cause in reply.words and people(course) == []


def test_a_second_list_of_the_same_people_makes_no_second_accounts(course, add):
    add("MSSV,Email\n01#,#@x.edu\n02#,-\n")
    add("Name,Email\nHà,#@X.edu\n")
    add("Username,Email\nnew#,-\n")
    assert people(course) == ["01#|Hà|#@X.edu|01#|1", "02#||-|02#|1", "new#||-||1"]


def test_a_teacher_cannot_demote_themselves_by_accident(course, add, root):
    add(f"username,role\n{root.name},student\n")
    reply = root.post(f"{course.path}people/add/", action="one", username=root.name.upper())
    assert "Ask another teacher" in reply.words
    assert root.get(f"{course.path}new-assignment/").status == 200


def test_each_invitation_works_once_and_the_sheet_of_them_holds_no_formula(course, add):
    sheet = re.search(r'base64,([^"]+)"', add("username,name\nan#,=1+1\n").text)[1]
    [row] = csv.DictReader(io.StringIO(b64decode(sheet).decode("utf-8-sig")))
    assert row["name"] == "'=1+1"
    an, link = Client(course.site), row["link"].removeprefix(course.site.url)
    assert "too short" in an.post(link, password="short").words
    assert an.post(link, password=PASSWORD).status == 302 and an.get(course.path).status == 200
    assert "has been used" in Client(course.site).get(link).words
