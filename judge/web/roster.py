"""Read a roster as a registrar, Moodle, Canvas or Excel saves it, and add its people."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from judge.grading.show import one_line
from judge.language import Text, joined
from judge.spreadsheet import normalize_title, read_table, unescape_formula
from judge.web.accounts import clean_username, new_user
from judge.web.models import Course, Member, Role, User
from judge.web.models.accounts import username_key
from judge.web.refusal import Refusal

MAX_ROWS = 20_000

_TITLES = {
    "username": ("username", "user name", "login", "sis login id", "login id", "tên đăng nhập"),
    "number": (
        *("student number", "student id", "id number", "idnumber", "sis user id", "mssv"),
        *("mã sinh viên", "mã số sinh viên", "mã sv", "mã số", "id"),
    ),
    "email": ("email", "e mail", "email address", "thư điện tử", "địa chỉ thư điện tử"),
    "name": ("name", "full name", "student", "họ và tên", "họ tên"),
    "first": ("first name", "firstname", "given name"),
    "last": ("last name", "lastname", "surname"),
    "ho": ("họ", "họ đệm", "họ lót", "họ và tên đệm"),
    "ten": ("tên",),
    "role": ("role", "vai trò"),
}
_KEYS = ("username", "number", "email")
_ROLES = {role.name.lower(): role for role in Role} | {
    "ta": Role.ASSISTANT,
    "instructor": Role.TEACHER,
    "sinh viên": Role.STUDENT,
    "trợ giảng": Role.ASSISTANT,
    "giảng viên": Role.TEACHER,
}


class Listed(NamedTuple):
    username: str
    name: str
    email: str
    student_number: str
    role: Role | None


def read_roster(data: bytes) -> list[Listed]:
    """Return everyone in the file, or refuse it whole with its wrong rows."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(Text('The file is not UTF-8 text. Save it as "CSV UTF-8".')) from None
    table = read_table(text, lambda titles: any(key in _columns(titles) for key in _KEYS))
    if table is None or not 0 < len(table.body()) <= MAX_ROWS:
        raise Refusal(
            Text(
                'A roster needs a column titled "username", "student number" or "email", and '
                "from 1 to {limit} people under it.",
                limit=MAX_ROWS,
            )
        )
    columns, people, faults = _columns(table.titles), dict[str, Listed](), list[Text]()
    for number, row in table.body():
        cells = {
            key: one_line(unescape_formula("".join(row[at : at + 1]).strip()))
            for key, at in columns.items()
        }
        # Canvas puts rows with no one in them under its header.
        if table.titles[0] == "student" and not any(map(cells.get, _KEYS)):
            continue
        try:
            if any(map(str.strip, row[len(table.titles) :])):
                raise Refusal(Text("It has more cells than the header. Put quotes around a name."))
            person = _listed(cells)
            if people.setdefault(username_key(person.username), person) != person:
                raise Refusal(
                    Text('An earlier row has the username "{name}".', name=person.username)
                )
        except Refusal as refusal:
            faults.append(Text("Row {row}: {cause}", row=number, cause=refusal.text))
    if faults:
        raise Refusal(joined([*faults[:20], Text("No one was added.")], "\n"))
    return list(people.values())


@transaction.atomic
def add_roster(course: Course, people: list[Listed]) -> list[User]:
    """Add or update the members, and return the accounts that had to be made."""
    by_key = {username_key(person.username): person for person in people}
    users = User.objects.in_bulk(by_key, field_name="key")
    made = User.objects.bulk_create(
        new_user(person.username, person.name, course)
        for key, person in by_key.items()
        if key not in users
    )
    users |= {user.key: user for user in made}
    members = {member.user_id: member for member in course.members.all()}
    rows = []
    for key, person in by_key.items():
        old = members.get(users[key].pk) or Member()
        row = Member(course=course, user=users[key], role=person.role or old.role)
        row.email = person.email or old.email
        row.student_number = person.student_number or old.student_number
        rows.append(row)
    Member.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["course", "user"],
        update_fields=["role", "email", "student_number"],
    )
    return made


def _columns(titles: list[str]) -> dict[str, int]:
    plain = [re.sub(r"[_-]", " ", title) for title in titles]
    found = {key: [plain.index(t) for t in known if t in plain] for key, known in _TITLES.items()}
    return {key: places[0] for key, places in found.items() if places}


def _listed(cells: Mapping[str, str]) -> Listed:
    username, number, email = (cells.get(key, "") for key in _KEYS)
    if any(re.fullmatch(r"\d[.,]?\d*E\+\d+", cell) for cell in (username, number)):
        raise Refusal(Text("Excel has shortened a long number. Make that column text."))
    role = normalize_title(cells.get("role", ""))
    if role and role not in _ROLES:
        raise Refusal(Text('"{role}" is not student, assistant or teacher.', role=role[:40]))
    parts = filter(None, map(cells.get, ("first", "last", "ho", "ten")))
    name = cells.get("name") or " ".join(parts)
    username = clean_username(username or number or email)
    return Listed(username, name[:200], email[:254], number[:100], _ROLES.get(role))
