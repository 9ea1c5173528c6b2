"""Who a launch lets in, where it takes them, and which launches are refused."""

import base64
import hashlib
import hmac
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from lti_platforms import CORE, INSTRUCTOR, LEARNER, VOCABULARY, Canvas, Moodle, private_key
from websites import Client, Course


@pytest.fixture
def moodle(site):
    with Moodle(site) as platform:
        yield platform.paste()


def rows_of(browser, columns, table):
    where = "JOIN web_course c ON c.id = course_id WHERE c.name = %s ORDER BY 1"
    name = browser.course.split("/")[2]
    return browser.site.sql(f"SELECT {columns} FROM {table} t {where}", name)


def test_a_students_first_click_makes_the_course_and_opens_the_problem(moodle):
    an = moodle.launch("an", max_attempts="3", late_penalty="10", counts="last")
    assert an.page.endswith("/assignments/double/")
    assert "Học máy <101>" in an.get(an.page).words
    terms = rows_of(an, "max_attempts, late_penalty, counts, join_code", "web_assignment")
    assert terms == [(3, 10, "last", None)]
    query = "SELECT name, is_admin, created_by_id, password FROM web_user WHERE id = %s"
    [(*account, password)] = an.site.sql(query, an.id)
    assert account == ["An", False, None] and password.startswith("!")
    again = moodle.launch("an")
    assert (again.id, again.page) == (an.id, an.page)


def test_a_class_that_clicks_at_once_gets_one_course_and_one_assignment(moodle):
    with ThreadPoolExecutor(6) as pool:
        browsers = list(pool.map(moodle.launch, ["an", "an", "binh", "chi", "dung", "em"]))
    assert len({each.page for each in browsers}) == 1
    assert len(rows_of(browsers[0], "user_id", "web_member")) == 5


def test_a_user_is_known_by_platform_and_subject_and_never_by_email(moodle, site):
    with Canvas(site) as one, Canvas(site) as other:
        people = [each.launch("root") for each in (moodle, one.paste(), other.paste())]
        people.append(moodle.launch("ROOT"))
    assert len({each.id for each in people} | {site.client("root").id}) == 5
    assert len({each.course for each in people}) == 3


def test_a_copied_link_gets_its_own_assignment_and_no_parameter_leaves_the_course(moodle, site):
    foreign, first = Course(site), moodle.launch("an")
    foreign.assignment("double")
    copy = moodle.launch("binh", context="c2", course=foreign.name, assignment=first.page)
    assert copy.course not in (first.course, foreign.path) and copy.page.endswith("/double/")
    assert {copy.get(path).status for path in (first.page, foreign.path)} == {404}
    assert moodle.launch("an", link="l2").page == f"{first.course}assignments/double-2/"


def test_a_link_with_no_problem_opens_the_course_and_one_with_another_problem_moves(moodle):
    teacher = moodle.launch("teacher", INSTRUCTOR, {f"{CORE}custom": []})
    assert "names no problem" in teacher.get(teacher.page).words
    assert moodle.launch("an").page.endswith("/double/")
    assert moodle.launch("an", problem="essay").page.endswith("/essay/")
    assert rows_of(teacher, "t.name", "web_assignment") == [("double",), ("essay",)]


@pytest.mark.parametrize(
    ("roles", "expected"),
    [
        (["membership#Instructor"], 3),
        (["membership#Instructor", "membership/Instructor#TeachingAssistant"], 2),
        (["membership/Instructor#Grader"], 2),
        (["membership#Learner", "institution/person#Instructor"], 1),
        (["membership#Learner", "institution/person#Administrator"], 1),
        (["membership/Learner#Instructor"], 1),
        (["membership#Administrator"], 3),
        (["membership#ContentDeveloper", "membership/Instructor#TeachingAssistant"], 3),
    ],
)
def test_the_role_in_the_course_comes_from_each_launch(moodle, roles, expected):
    moodle.launch("an", LEARNER if expected == 3 else INSTRUCTOR)
    an = moodle.launch("an", [VOCABULARY + role for role in roles])
    assert rows_of(an, "role", "web_member") == [(expected,)]
    assert an.get("/admin/users/").status == 403


def test_a_name_that_no_database_could_store_still_launches(moodle):
    an = moodle.launch("an", more={"name": "Đặng\0 \ud800Thị\n<b>" + "x" * 300})
    assert an.name.startswith("dang-thi-") and "Đặng Thị <b>xx" in an.get("/").words


def test_a_platforms_new_key_is_fetched(moodle):
    moodle.launch("an")
    moodle.launch("an")
    moodle.kid = "second"
    moodle.launch("an")
    assert [request.path for request in moodle.requests] == ["/keys"] * 2


def test_keys_that_cannot_be_read_are_named_and_not_asked_for_at_each_launch(moodle):
    moodle.trouble = lambda request: (500, {})
    for _ in range(2):
        assert "keys cannot be read" in moodle.attempt(moodle.claims("an")).words
    assert len(moodle.requests) == 1


def assert_refused(moodle, reply, words):
    assert reply.status in (400, 403) and words in reply.words
    assert "judge_session" not in str(reply.headers) and "X-Frame-Options" not in reply.headers
    query = "SELECT 1 FROM web_identity, web_platform p WHERE p.id = platform_id AND client_id = %s"
    assert not moodle.site.sql(query, moodle.client_id)


WRONG = {
    "expired": ({"exp": 1_700_000_000}, "has run out"),
    "from the future": ({"iat": 4_000_000_000}, "clocks"),
    "with no expiry": ({"exp": None}, '"exp"'),
    "for another audience": ({"aud": "other"}, "another tool"),
    "for another authorised party": ({"azp": "other"}, "another tool"),
    "from another issuer": ({"iss": "https://other.invalid"}, "another issuer"),
    "for another deployment": ({f"{CORE}deployment_id": "8"}, 'deployment "8"'),
    "with another nonce": ({"nonce": "0" * 32}, "another launch"),
    "of no one": ({"sub": None}, "sub"),
    "of another version": ({f"{CORE}version": "1.1"}, "LTI 1.3"),
    "of another kind": ({f"{CORE}message_type": "LtiStartProctoring"}, "neither"),
    "with no link": ({f"{CORE}resource_link": None}, "neither"),
    "outside a course": ({f"{CORE}context": None}, "inside a course"),
    "with malformed roles": ({f"{CORE}roles": "Instructor"}, "not valid"),
    "of an observer": ({f"{CORE}roles": [f"{VOCABULARY}membership#Mentor"]}, "students and staff"),
    "of an unknown problem": ({f"{CORE}custom": {"problem": "../x"}}, "no problem"),
    "with wrong terms": ({f"{CORE}custom": {"problem": "double", "counts": "x"}}, '"counts"'),
}


@pytest.mark.parametrize("case", WRONG)
def test_a_launch_is_refused_that_is(moodle, case):
    changes, words = WRONG[case]
    assert_refused(moodle, moodle.attempt(moodle.claims("an") | changes), words)


def test_a_launch_for_several_audiences_must_name_this_tool_as_its_party(moodle):
    claims = moodle.claims("an") | {"aud": [moodle.client_id, "other"]}
    assert_refused(moodle, moodle.attempt(claims), "another tool")
    assert moodle.attempt(claims | {"azp": moodle.client_id}).status == 302


def with_public_key_as_secret(claims):
    def encoded(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    secret = private_key("first").public_key()
    secret = secret.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    parts = ({"alg": "HS256", "kid": "first"}, claims)
    signed = b".".join(encoded(json.dumps(part).encode()) for part in parts)
    return signed + b"." + encoded(hmac.digest(secret, signed, hashlib.sha256))


SIGNERS = {
    "another key": lambda c: jwt.encode(c, private_key("second"), "RS256", {"kid": "first"}),
    "an unknown key": lambda c: jwt.encode(c, private_key("second"), "RS256", {"kid": "x"}),
    "nothing": lambda c: jwt.encode(c, None, "none", {"kid": "first"}),
    "the public key": with_public_key_as_secret,
    "nonsense": lambda c: "đ.b.c",
}


@pytest.mark.parametrize("case", SIGNERS)
def test_a_launch_is_refused_that_is_signed_with(moodle, case):
    for _ in range(2):
        reply = moodle.attempt(moodle.claims("an"), sign=SIGNERS[case])
        assert_refused(moodle, reply, "not signed")
    assert len(moodle.requests) <= 1


def begun(moodle):
    browser = Client(moodle.site)
    asked = moodle.begin(browser)
    return browser, asked["state"], moodle.sign(moodle.claims("an") | {"nonce": asked["nonce"]})


def test_a_replayed_launch_is_refused(moodle):
    browser, state, token = begun(moodle)
    onward = moodle.post_token(state, token).headers["Location"]
    assert_refused(moodle, moodle.post_token(state, token), "has been used")
    assert browser.get(onward).status == 302
    for replay in (browser.get(onward), moodle.post_token(state, token)):
        assert replay.status == 403 and "has been used" in replay.words
    assert token not in moodle.site.log.read_text()


@pytest.mark.parametrize("has_cookie", [False, True])
def test_a_launch_that_another_browser_began_is_refused(moodle, has_cookie):
    _, state, token = begun(moodle)
    victim = begun(moodle)[0] if has_cookie else Client(moodle.site)
    reply = victim.get(moodle.post_token(state, token).headers["Location"])
    assert_refused(moodle, reply, "another browser")


def test_a_launch_with_a_forged_state_is_refused(moodle):
    _, state, token = begun(moodle)
    assert_refused(moodle, moodle.post_token(f"x{state}", token), "did not begin here")


AGED = """
import sys, time
from django.conf import settings
from django.core import signing
settings.configure(SECRET_KEY=sys.argv[1])
state = signing.loads(sys.argv[2], salt="judge.web.lti")
time.time = lambda: float(sys.argv[3])
print(signing.dumps(state, salt="judge.web.lti"))
"""


def test_a_launch_that_began_too_long_ago_is_refused(moodle):
    _, state, token = begun(moodle)
    [(secret,)] = moodle.site.sql("SELECT value FROM web_secret WHERE name = 'secret_key'")

    def aged(minutes):
        command = [sys.executable, "-c", AGED, secret, state, str(time.time() - 60 * minutes)]
        return moodle.post_token(subprocess.check_output(command, text=True).strip(), token)

    assert_refused(moodle, aged(11), "took too long")
    assert aged(9).status == 303


def test_a_login_from_an_unknown_platform_is_refused(moodle):
    reply = Client(moodle.site).post("/lti/login/", iss=moodle.issuer, client_id="x", login_hint=1)
    assert_refused(moodle, reply, "No platform is registered")


def test_no_launch_opens_an_admins_account(moodle):
    an = moodle.launch("an")
    moodle.site.sql("UPDATE web_user SET is_admin = TRUE WHERE id = %s", an.id)
    assert "An admin's account" in moodle.attempt(moodle.claims("an")).words


def test_launches_in_two_tabs_do_not_spoil_each_other(moodle):
    browser, state, token = begun(moodle)
    assert moodle.attempt(moodle.claims("an", link="l2"), browser).status == 302
    assert browser.get(moodle.post_token(state, token).headers["Location"]).status == 302
