"""Registering a platform, choosing problems, reading rosters and rotating keys."""

import json
import os
import ssl
import time
from datetime import datetime

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from lti_platforms import (
    CORE,
    INSTRUCTOR,
    LEARNER,
    LINKING,
    ROSTER,
    TOOL,
    Canvas,
    Moodle,
    Server,
    admin_of,
    private_key,
)
from websites import Client, wait_for


@pytest.fixture
def moodle(site):
    with Moodle(site) as platform:
        yield platform


@pytest.fixture
def canary():
    with Server() as server:
        yield server
    assert not server.requests


def test_moodle_registers_itself_once_with_an_invitation(moodle, site):
    path = moodle.invitation()
    assert Client(site).get(path.replace("/?", "x/?")).status == 404 and not moodle.requests
    assert "Moodle is registered" in Client(site).get(path).words
    assert moodle.registration["jwks_uri"] == f"{site.url}/lti/keys/"
    assert moodle.registration["redirect_uris"] == [moodle.begin(Client(site))["redirect_uri"]]
    assert moodle.launch("an").page.endswith("/double/")
    assert Client(site).get(path).status == 404
    assert Client(site).get(moodle.invitation()).status == 409


def test_canvas_registers_itself_and_launches_once_its_deployment_is_added(site):
    with Canvas(site) as canvas:
        assert "named no deployment" in Client(site).get(canvas.invitation()).words
        tool = canvas.registration[TOOL]
        assert tool["https://canvas.instructure.com/lti/privacy_level"] == "public"
        assert "$Canvas.membership.roles" in tool["custom_parameters"].values()
        assert 'deployment "7"' in canvas.attempt(canvas.claims("an")).words
        [(pk,)] = site.sql("SELECT id FROM web_platform WHERE client_id = %s", canvas.client_id)
        path = f"/admin/platforms/details/?id={pk}"
        admin_of(site).post(path, canvas.details() | {"deployments": " 6:ab, 7\r\n"})
        an = canvas.launch("an")
        assert {admin_of(site).post(path, action="delete").status for _ in range(2)} == {302}
        assert "not opened from" in admin_of(site).get(f"{an.course}platform/").words


@pytest.mark.parametrize("name", ["jwks_uri", "token_endpoint", "registration_endpoint"])
def test_a_registration_reaches_only_the_addresses_that_the_admin_named(moodle, canary, name):
    told = moodle.on_configuration(None)[1] | {name: canary.url}
    moodle.trouble = lambda request: (200, told)
    assert "not among" in Client(moodle.site).get(moodle.invitation()).words
    assert "not among" in Client(moodle.site).get(moodle.invitation(canary.url)).words
    assert len(moodle.requests) == 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [((200, "<html>"), "not valid LTI"), ((200, "x" * (17 << 20)), "larger than 16 MB")],
    ids=["a page", "too much"],
)
def test_an_answer_of_no_use_is_named_and_spends_no_invitation(moodle, answer, words):
    path, moodle.trouble = moodle.invitation(), lambda request: answer
    assert words in Client(moodle.site).get(path).words
    moodle.trouble = lambda request: None
    assert Client(moodle.site).get(path).status == 200


@pytest.mark.slow
def test_a_platform_that_never_answers_is_given_up_on(moodle):
    moodle.trouble = lambda request: time.sleep(20)
    assert "timed out" in Client(moodle.site).get(moodle.invitation()).words


@pytest.mark.parametrize(
    "url", ["http://lms.invalid/token", "file:///x", "https://a@lms.invalid", "https://[", "x y"]
)
def test_pasted_details_need_plain_https_addresses(moodle, url):
    reply = admin_of(moodle.site).post(
        "/admin/platforms/details/", moodle.details() | {"token_url": url}
    )
    assert "is not an address that starts with https://" in reply.words


def test_details_sent_twice_make_one_platform_and_other_details_for_it_are_refused(moodle, site):
    moodle.paste().paste()
    assert len(site.sql("SELECT 1 FROM web_platform WHERE client_id = %s", moodle.client_id)) == 1
    reply = admin_of(site).post("/admin/platforms/details/", moodle.details() | {"name": "Other"})
    assert "registered already" in reply.words


def self_signed(file):
    key, name = private_key("tls"), x509.Name.from_rfc4514_string("CN=localhost")
    years = datetime(2020, 1, 1), datetime(2999, 1, 1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, *years)
    unsigned = unsigned.add_extension(
        x509.SubjectAlternativeName([x509.DNSName("localhost")]), False
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    secret = key.private_bytes(pem, form, serialization.NoEncryption())
    file.write_bytes(unsigned.sign(key, hashes.SHA256()).public_bytes(pem) + secret)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(file)
    return tls


@pytest.mark.slow
def test_over_https_a_platform_needs_a_trusted_certificate(new_site, tmp_path):
    site = new_site().start(is_ready=False)
    with Moodle(site, self_signed(tmp_path / "pem")) as moodle:
        assert "CERTIFICATE_VERIFY_FAILED" in moodle.paste().attempt(moodle.claims("an")).words
        site.stop()
        trusting = os.environ | {"SSL_CERT_FILE": str(tmp_path / "pem")}
        site.start("--url", "https://judge.invalid", is_ready=False, env=trusting)
        an = moodle.launch("an")
        assert "__Host-judge_lti" in an.cookies and an.get(an.page).status == 200
        assert moodle.begin(an)["redirect_uri"] == "https://judge.invalid/lti/launch/"


def chosen(platform, claims, **fields):
    ticket = platform.attempt(claims).value("ticket")
    return Client(platform.site).post("/lti/choose/", ticket=ticket, **fields)


def test_deep_linking_returns_signed_links_that_carry_their_terms(moodle):
    request = moodle.paste().choosing(accept_multiple=True, data="opaque")
    reply = chosen(moodle, request, problem=["double", "essay"], max_attempts=2, late_penalty="")
    message = moodle.verified(reply.value("JWT"), moodle.issuer)
    assert (message[f"{LINKING}data"], message[f"{CORE}deployment_id"]) == ("opaque", "7")
    items = message[f"{LINKING}content_items"]
    assert [item["lineItem"]["scoreMaximum"] for item in items] == [10, 20]
    an = moodle.launch("an", **items[1]["custom"])
    assert an.page.endswith("/essay/") and "Attempts left 2" in an.get(an.page).words


def test_deep_linking_can_be_cancelled_and_asks_again_when_nothing_is_chosen(moodle):
    assert "Choose a problem." in chosen(moodle.paste(), moodle.choosing(), action="add").words
    reply = chosen(moodle, moodle.choosing(), action="cancel", problem="double", max_attempts="x")
    assert moodle.verified(reply.value("JWT"), moodle.issuer)[f"{LINKING}content_items"] == []


def test_deep_linking_is_for_teachers_signs_no_one_in_and_returns_to_the_platform(moodle, canary):
    assert "Only a teacher" in moodle.paste().attempt(moodle.choosing(LEARNER)).words
    assert "not among" in moodle.attempt(moodle.choosing(deep_link_return_url=canary.url)).words
    browser = Client(moodle.site)
    ticket = moodle.attempt(moodle.choosing(), browser).value("ticket")
    assert browser.get(f"/lti/enter/?ticket={ticket}").status == 403
    assert browser.get("/").status == 302


@pytest.mark.slow
def test_a_rotated_key_signs_at_once_and_the_old_one_lasts_until_it_is_revoked(moodle, site):
    def signed():
        return chosen(moodle, moodle.choosing(), problem="double").value("JWT")

    moodle.paste()
    old = signed()
    assert site.admin_command("rotate-lti-key").returncode == 0
    new = signed()
    assert old.split(".")[0] != new.split(".")[0]
    assert moodle.verified(old, moodle.issuer) and moodle.verified(new, moodle.issuer)
    said = site.admin_command("rotate-lti-key", "--revoke").stdout
    [key] = Client(site).get("/lti/keys/").json["keys"]
    assert key["kid"] in said and set(key) == {"kty", "kid", "alg", "use", "n", "e"}
    assert moodle.verified(signed(), moodle.issuer)


def teacher_with_roster(platform):
    roster = {ROSTER: {"context_memberships_url": f"{platform.url}/members"}}
    return platform.launch("teacher", INSTRUCTOR, roster)


def after_reading(teacher, again=False):
    """Return what the page says, and each member's role."""
    path = f"{teacher.course}platform/"
    if again:
        teacher.post(path, action="roster")
    wait_for(lambda: "Last read" in teacher.get(path).words)
    rows = teacher.site.sql(
        "SELECT subject, role FROM web_identity i, web_member m, web_course c "
        "WHERE i.user_id = m.user_id AND course_id = c.id AND c.name = %s",
        teacher.course.split("/")[2],
    )
    return teacher.get(path).words, dict(rows)


@pytest.mark.parametrize("kind", [Moodle, Canvas])
def test_a_roster_is_read_through_its_pages_and_follows_who_leaves(site, kind):
    with kind(site) as platform:
        role = "Learner" if kind is Moodle else LEARNER
        platform.members = [{"user_id": str(n), "roles": [role]} for n in range(520)]
        platform.members[0] |= {"given_name": "Văn An", "family_name": "Nguyễn", "name": None}
        platform.members[1]["roles"] = ["Mentor"]
        teacher = teacher_with_roster(platform.paste())
        expected = {str(n): 1 for n in range(520) if n != 1} | {"teacher": 3}
        assert after_reading(teacher)[1] == expected
        last = platform.requests[-1].query
        assert (last["From"], last["a"]) == ("500", "b,c")
        assert "Văn An Nguyễn" in teacher.get(f"{teacher.course}people/?q=van-an").words
        leaver = platform.launch("2")
        platform.members[2]["status"] = "Inactive"
        del platform.members[3], expected["2"], expected["3"]
        assert after_reading(teacher, again=True)[1] == expected
        assert leaver.get(leaver.page).status == 404


@pytest.mark.parametrize(
    "words",
    ["not among", "does not end", "answered 500", "another course's", "from 1 to", "a web page"],
)
def test_a_roster_that_is_not_whole_changes_nothing(moodle, canary, words):
    page = {"members": [{"user_id": "binh", "roles": ["Learner"]}]}
    answer = {
        "not among": (200, page, ("Link", f"<{canary.url}>; rel=next")),
        "does not end": (200, page, ("Link", "</members>; rel=next")),
        "answered 500": (500, json.dumps(page)),
        "another course's": (200, page | {"context": {"id": "c2"}}),
        "a web page": (200, "<h1>Sign in</h1>"),
        "from 1 to": (200, {"members": []}),
    }[words]
    moodle.trouble = lambda request: request.path == "/members" and answer
    moodle.paste().launch("an")
    said, members = after_reading(teacher_with_roster(moodle))
    assert words in said and members == {"an": 1, "teacher": 3}
