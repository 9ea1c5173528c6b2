"""A restored site calls no platform until an admin says so."""

import shutil
import time

import pytest
from lti_platforms import INSTRUCTOR, ROSTER, Moodle, admin_of
from outages import on_sqlite
from websites import FULL, HALF, Client, wait_for

pytestmark = pytest.mark.slow

NOTICE = "This site was restored from a backup"


@pytest.fixture
def moodle(new_site, tmp_path):
    """A platform that got An's 100 after a backup in which her 50 waited. The site is stopped."""
    site = new_site().start()
    with Moodle(site) as platform:
        platform.paste()
        platform.teacher, an = platform.launch("teacher", INSTRUCTOR), platform.launch("an")
        platform.trouble = lambda request: (503, {})
        an.graded(an.page, HALF)
        assert site.admin_command("backup", tmp_path / "backup").returncode == 0
        platform.trouble = lambda request: None
        an.graded(an.page, FULL)
        platform.has("an", 100)
        site.stop()
        platform.requests.clear()
        yield platform


def restored(moodle, tmp_path):
    assert "resume-sending" in moodle.site.admin_command("restore", tmp_path / "backup").stdout
    return moodle.site.start()


def test_nothing_is_sent_until_an_admin_resumes_and_no_mark_is_lost(moodle, tmp_path):
    site, teacher = restored(moodle, tmp_path), moodle.teacher
    before = site.sql("SELECT state, failures FROM web_score")
    roster = {ROSTER: {"context_memberships_url": f"{moodle.url}/members"}}
    moodle.launch("teacher", INSTRUCTOR, roster)
    binh = moodle.launch("binh")
    binh.graded(binh.page, FULL)
    site.sql("UPDATE web_resourcelink SET line_item_url = ''")
    path = f"{teacher.course}platform/"
    asked = teacher.post(path, action="column", link=teacher.get(path).value("link"))
    assert asked.status == 409 and NOTICE in asked.words
    site.sql("UPDATE web_resourcelink SET line_item_url = %s", moodle.line_item("l1"))
    time.sleep(2)
    # A launch, which the platform itself begins, needs its public keys.
    assert {request.path for request in moodle.requests} == {"/keys"}
    assert site.sql("SELECT state, failures FROM web_score ORDER BY id") == [
        *before,
        ("waiting", 0),
    ]
    assert NOTICE in admin_of(site).get("/").words and NOTICE in teacher.get(path).words
    assert NOTICE not in binh.get(binh.page).words

    undecided = site.admin_command("resume-sending")
    assert undecided.returncode == 2 and "work in the backup: 1." in undecided.stderr
    assert site.admin_command("resume-sending", "--keep-old-marks").returncode == 0
    moodle.has("binh", 100)
    wait_for(lambda: any(request.path == "/members" for request in moodle.requests))
    assert moodle.grades["l1", "an"] == 100
    assert "it comes from a backup" in teacher.get(path).words
    assert NOTICE not in admin_of(site).get("/").words


def test_a_backup_that_is_copied_into_place_by_hand_is_held_too(moodle, new_site, tmp_path):
    copy = on_sqlite(new_site(is_empty=True))
    copy.data.mkdir()
    shutil.copy(tmp_path / "backup", copy.data / "site.sqlite3")
    assert Client(copy.start()).get("/healthz").status == 200
    assert NOTICE in copy.client("root").sign_in().get("/").words
    assert copy.admin_command("backup", tmp_path / "backup").returncode == 0
    assert not moodle.requests


def test_an_admin_resumes_in_the_browser_with_a_double_click(moodle, browser, tmp_path):
    site = restored(moodle, tmp_path)
    with browser.new_context(base_url=site.url) as context:
        cookies = admin_of(site).cookies.items()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        page = context.new_page()
        page.goto("/")
        page.get_by_role("link", name="Resume sending").click()
        page.route("**/resume-sending/", lambda route: (time.sleep(0.5), route.continue_()))
        page.get_by_role("button", name="Resume, and send them").dblclick()
        page.get_by_text("The site sends to its platforms.").wait_for()
    moodle.has("an", 50)
