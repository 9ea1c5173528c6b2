"""Read a roster as a registrar, Moodle, Canvas or Excel saves it, and add its people."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.db import transaction

from judge.grading.show import one_line
from judge.language import Text, joined
from judge.spreadsheet import read_table, unescape_formula
from judge.web.accounts import clean_username, new_user
from judge.web.models import Course, Member, Role, User
from judge.web.models.accounts import username_key
from judge.web.refusal import Refusal

MAX_ROWS = 20_000

# Titles and roles are matched without case, diacritics or punctuation.
_TITLES = {
    "username": ("username", "user name", "login", "sis login id", "login id", "ten dang nhap"),
    "number": (
        *("student number", "student no", "student id", "id number", "sis user id", "mssv", "msv"),
        *("ma sinh vien", "ma so sinh vien", "ma sv", "ma so sv", "ma hoc vien", "ma so", "so id"),
        "id",
    ),
    "email": ("email", "email address", "dia chi email", "thu dien tu", "dia chi thu dien tu"),
    "name": (
        *("full name", "student name", "name", "student", "ho va ten", "ho ten"),
        *("ho va ten sinh vien", "ho ten sinh vien", "ten sinh vien"),
    ),
    "first": ("first name", "given name"),
    "last": ("last name", "surname", "family name"),
    "ho": ("ho", "ho dem", "ho lot", "ho va", "ho va dem", "ho va ten dem", "ho va ten lot"),
    "dem": ("ten dem", "dem", "ten lot"),
    "ten": ("ten", "ten dem va ten"),
    "role": ("role", "roles", "vai tro"),
}
_KEYS = ("username", "number", "email")
_ROLES = {
    Role.STUDENT: ("student", "learner", "sinh vien", "hoc vien"),
    Role.ASSISTANT: ("assistant", "ta", "teaching assistant", "non editing teacher", "tro giang"),
    Role.TEACHER: ("teacher", "instructor", "giang vien", "giao vien"),
}
_CANVAS_ROWS = ("points possible", "student, test", "test student")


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
    if table is None or len(table.body()) > MAX_ROWS:
        raise _no_roster()
    columns, people, faults = _columns(table.titles), dict[str, Listed](), list[Text]()
    for number, row in table.body():
        cells = {key: _clean("".join(row[at : at + 1])) for key, at in columns.items()}
        name = _name(cells).casefold()
        is_no_one = not name and not any(map(cells.get, _KEYS))
        # A long list repeats its header on each page.
        if is_no_one or name in _CANVAS_ROWS or row == table.rows[table.header_at]:
            continue
        try:
            if any(map(str.strip, row[len(table.rows[table.header_at]) :])):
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
    if not people:
        raise _no_roster()
    return list(people.values())


def _no_roster() -> Refusal:
    return Refusal(
        Text(
            'A roster needs a column titled "username", "student number" or "email", and '
            "from 1 to {limit} people under it.",
            limit=MAX_ROWS,
        )
    )


def _clean(cell: str) -> str:
    return one_line(unescape_formula(" ".join(unicodedata.normalize("NFC", cell).split())))


@transaction.atomic
def add_roster(course: Course, people: list[Listed], by: User) -> list[User]:
    """Add or update the members, and return the accounts that had to be made."""
    members = {member.user_id: member for member in course.members.select_related("user")}
    by_key = _by_account(people, members.values())
    users = User.objects.in_bulk(by_key, field_name="key")
    made = User.objects.bulk_create(
        new_user(person.username, person.name, course)
        for key, person in by_key.items()
        if key not in users
    )
    users |= {user.key: user for user in made}
    rows, named = [], []
    for key, person in by_key.items():
        user = users[key]
        if person.name and not user.name and user.created_by_id == course.pk:
            user.name = person.name
            named.append(user)
        old = members.get(user.pk) or Member()
        # A teacher who is on their own list stays a teacher.
        role = old.role if user.pk == by.pk else person.role or old.role
        row = Member(course=course, user=user, role=role)
        row.email = person.email or old.email
        row.student_number = person.student_number or old.student_number
        rows.append(row)
    Member.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["course", "user"],
        update_fields=["role", "email", "student_number"],
    )
    User.objects.bulk_update(named, ["name"], 200)
    return made


def _by_account(people: list[Listed], members: Collection[Member]) -> dict[str, Listed]:
    """Key each person by their account, which an earlier roster may have named another way."""
    holders: dict[tuple[str, str], list[Member]] = {}
    for member in members:
        for identifier in _identifiers(member).items():
            holders.setdefault(identifier, []).append(member)
    listed = {username_key(person.username): person for person in people}
    taken, found = {member.user.key for member in members}, dict[str, Listed]()
    for key, person in listed.items():
        own = _identifiers(person)
        same = {
            member.user.key
            for identifier in own.items()
            for member in holders.get(identifier, [])[:2]
            if all(own.get(kind, value) == value for kind, value in _identifiers(member).items())
        }
        other = same.pop() if len(same) == 1 and key not in taken else key
        found[key if other in listed or other in found else other] = person
    return found


def _identifiers(person: Listed | Member) -> dict[str, str]:
    """Return the email and the number, but not what stands in for a missing one, such as "-"."""
    pairs = ("@", person.email), ("[1-9]", person.student_number)
    return {sign: value.casefold() for sign, value in pairs if re.search(sign, value)}


def without_marks(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", without_marks(text))


def _columns(titles: list[str]) -> dict[str, int]:
    plain = list(map(_letters, titles))
    columns = {}
    for key, known in _TITLES.items():
        if places := [plain.index(title) for title in map(_letters, known) if title in plain]:
            columns[key] = places[0]
    if (at := columns.get("name")) is not None:
        # Registrars merge this title over two columns, of which the second has the given name.
        if plain[at].startswith("ho") and titles[at + 1 : at + 2] == [""]:
            columns["ho"], columns["ten"] = columns.pop("name"), at + 1
        elif plain[at] == "name" and "last" in columns and "first" not in columns:
            columns["first"] = columns.pop("name")
    return columns


def _name(cells: Mapping[str, str]) -> str:
    parts = map(cells.get, ("first", "last", "ho", "dem", "ten"))
    return cells.get("name") or " ".join(filter(None, parts))


def _listed(cells: Mapping[str, str]) -> Listed:
    username, number, email = (cells.get(key, "") for key in _KEYS)
    if not (username or number or email):
        raise Refusal(Text("It has no username, student number or email."))
    if any(re.fullmatch(r"\d[.,]?\d*[Ee]\+\d+", cell) for cell in (username, number)):
        raise Refusal(Text("Excel has shortened a long number. Make that column text."))
    typed = cells.get("role", "")
    role = next((r for r, words in _ROLES.items() if _letters(typed) in map(_letters, words)), None)
    if typed and not role:
        raise Refusal(Text('"{role}" is not student, assistant or teacher.', role=typed[:40]))
    chosen = clean_username(username or number or email)
    return Listed(chosen, _name(cells)[:200], email[:254], number[:100], role)
