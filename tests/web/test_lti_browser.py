"""A platform's frames in Chromium, with third-party cookies blocked."""

import json
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from lti_platforms import Moodle, admin_of
from playwright.sync_api import expect
from websites import FULL, Client, wait_for

expect.set_options(timeout=30_000)

TRY_COOKIE = "document.cookie = 'tried=1; SameSite=None; Secure', document.cookie.includes('tried')"


@pytest.fixture
def new_page(browser):
    contexts = []

    def make():
        contexts.append(browser.new_context())
        page = contexts[-1].new_page()
        controls = ("enableThirdPartyCookieRestriction", "disableThirdPartyCookieMetadata")
        controls += ("disableThirdPartyCookieHeuristics",)
        session = contexts[-1].new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setCookieControls", dict.fromkeys(controls, True))
        return page

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def independent(site):
    command = [sys.executable, Path(__file__).with_name("lti_independent.py"), site.url]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        url = process.stdout.readline().strip()
        details = {"name": "Independent", "issuer": url, "client_id": "judge", "deployments": "1"}
        details |= {"login_url": f"{url}/auth", "token_url": f"{url}/token"}
        saved = admin_of(site).post("/admin/platforms/details/", details, keys_url=f"{url}/keys")
        assert saved.status == 302
        yield url


@pytest.mark.lti_platform
def test_a_problem_is_chosen_opened_and_marked_on_a_platform_that_others_wrote(
    site, independent, new_page
):
    teacher = new_page()
    teacher.goto(f"{independent}/course?user=teacher&kind=LtiDeepLinkingRequest")
    frame = teacher.frame_locator("iframe")
    frame.locator("[value=double]").check()
    assert not teacher.frames[1].evaluate(TRY_COOKIE)
    frame.get_by_role("button", name="Add").click()
    expect(frame.get_by_text("Added")).to_be_visible()

    student = new_page()
    student.goto(f"{independent}/course?user=an")
    frame = student.frame_locator("iframe")
    with student.context.expect_page() as opened:
        frame.get_by_role("link", name="Open the judge").click()
    window = opened.value
    window.wait_for_url(f"{site.url}/courses/*/assignments/double/")
    expect(frame.get_by_text("open in another window")).to_be_visible()
    expect(window.locator(".me")).to_have_text("An")
    assert window.evaluate(TRY_COOKIE) and not student.frames[1].evaluate(TRY_COOKIE)
    an = Client(site)
    an.cookies = {cookie["name"]: cookie["value"] for cookie in student.context.cookies(site.url)}
    an.token = an.post("/account/", action="token").value("token")
    an.graded(window.url.removeprefix(site.url), FULL)
    [score] = wait_for(lambda: json.load(urllib.request.urlopen(f"{independent}/gradebook")))
    assert (score["userId"], score["scoreGiven"], score["scoreMaximum"]) == ("an", 10, 10)

    teacher.goto(f"{independent}/course?user=teacher&window=1")
    teacher.locator(".crumb").click()
    teacher.get_by_role("link", name="Platform").click()
    expect(teacher.get_by_text("Last read")).to_be_visible()
    teacher.get_by_role("link", name="People").click()
    expect(teacher.get_by_role("cell", name="Binh").first).to_be_visible()


def test_a_registration_tells_the_platform_to_close_its_frame(site, new_page):
    with Moodle(site) as moodle:
        script = "<script>onmessage = (event) => document.title = event.data.subject</script>"
        frame = f'<iframe src="{site.url}{moodle.invitation()}"></iframe>'
        moodle.on_tools = lambda request: (200, script + frame)
        (page := new_page()).goto(f"{moodle.url}/tools")
        expect(page).to_have_title("org.imsglobal.lti.close")
