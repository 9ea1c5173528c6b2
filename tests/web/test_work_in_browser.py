"""Drafts, uploads and forms in Chromium, with slow replies, double clicks and lost connections."""

import pytest
from playwright.sync_api import expect
from test_browser import expect_code, press, write_code
from websites import FULL, HALF, PASSWORD, wait_for

pytestmark = pytest.mark.slow

LARGE = "".join(f"# dòng {number} {'x' * 60}\n" for number in range(2000))


@pytest.fixture
def window(browser, site):
    """Open a tab of one browser. A request may fail here, but a script may not."""
    context = browser.new_context(base_url=site.url, viewport={"width": 1366, "height": 700})
    errors = []

    def open_at(path, client=None):
        cookies = client.cookies.items() if client else ()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield open_at
    context.close()
    assert errors == []


def drafts_of(client, path):
    """The current draft's text, and then the others."""
    query = (
        "SELECT text FROM web_draft d JOIN web_assignment a ON a.id = d.assignment_id "
        "JOIN web_course c ON c.id = a.course_id WHERE c.name = %s ORDER BY is_current DESC, d.id"
    )
    return [text for (text,) in client.site.sql(query, path.split("/")[2])]


def write_and_save(page, code):
    write_code(page, code)
    expect(page.locator("#saved")).to_have_text("Draft saved")


def hold_replies(page, url):
    """Let each POST reach the site, and return the functions that give the page its replies."""
    held = []

    def hold(route):
        if route.request.method != "POST":
            route.fallback()
            return
        response = route.fetch(max_redirects=0)
        held.append(lambda: route.fulfill(response=response))

    page.route(url, hold)
    return held


def double_click(page, name):
    """Click twice, slowly, without waiting for what the first click began."""
    button = page.get_by_role("button", name=name, exact=True).first
    button.evaluate(
        "async b => { b.click(); await new Promise((go) => setTimeout(go, 900)); b.click(); }"
    )


@pytest.mark.parametrize("code", ["# small", LARGE], ids=["small", "large"])
def test_a_draft_reaches_the_site_when_the_page_is_left_at_once(course, an, window, code):
    page = window(path := course.assignment(), an)
    write_code(page, code)
    page.keyboard.type("!")
    page.click(".crumb")
    page.wait_for_url(f"**{course.path}")
    wait_for(lambda: drafts_of(an, path) == [f"{code}!"])
    page.go_back()
    expect_code(page, f"{code}!")
    expect(page.locator("#other")).to_be_hidden()
    page.wait_for_function("() => localStorage.length === 0")


def test_a_draft_reaches_the_site_when_the_tab_is_closed_at_once(course, an, window):
    page = window(path := course.assignment(), an)
    write_code(page, "# last words")
    page.close(run_before_unload=True)
    wait_for(lambda: drafts_of(an, path) == ["# last words"], 20)


def test_a_draft_written_offline_outlasts_its_tab(course, an, window):
    page = window(path := course.assignment(), an)
    write_and_save(page, "# online")
    page.context.set_offline(True)
    write_code(page, "# offline")
    expect(page.locator("#saved")).to_have_text("Draft not saved yet")
    with page.expect_event("close"), page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    page.context.set_offline(False)
    page = window(path)
    expect_code(page, "# offline")
    expect(page.locator("#saved")).to_have_text("Draft saved")
    assert drafts_of(an, path) == ["# offline"]


def test_a_draft_outlasts_its_session_and_goes_to_no_one_else(course, window):
    ha, vy = course.member("ha").sign_in(), course.member("vy").sign_in()
    page = window(path := course.assignment(), ha)
    page.context.clear_cookies(name="judge_session")
    write_code(page, "# ha's")
    expect(page.locator("#not-kept")).to_contain_text("signed out")
    expect(window(path, vy).locator("#code")).not_to_have_value("# ha's")
    write_code(page, "# still ha's")
    expect(page.locator("#not-kept")).to_contain_text("another account")
    assert drafts_of(ha, path) == []
    page.context.clear_cookies(name="judge_session")
    page.reload()
    page.get_by_label("Username").fill(ha.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect_code(page, "# still ha's")
    wait_for(lambda: drafts_of(ha, path) == ["# still ha's"])


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Bring that draft back", "# stale"), ("Keep only the one in the editor", "# newer")],
)
def test_a_stale_tab_overwrites_nothing_and_both_texts_outlast_it(course, an, window, choice, kept):
    stale = window(path := course.assignment(), an)
    write_and_save(stale, "# first")
    write_and_save(window(path), "# newer")
    write_code(stale, "# stale")
    expect(stale.get_by_role("alert")).to_contain_text("another window")
    expect_code(stale, "# stale")
    stale.close()
    page = window(path)
    expect_code(page, "# newer")
    page.get_by_text("Show that draft").click()
    expect(page.locator("#other pre")).to_have_text("# stale")
    press(page, choice)
    expect(page.locator("#saved")).to_have_text("Draft saved")
    expect(page.locator("#other")).to_be_hidden()
    assert drafts_of(an, path) == [kept]


def test_editing_an_earlier_attempt_and_leaving_keeps_the_draft_too(course, an, window):
    number, _ = an.graded(path := course.assignment(), HALF)
    an.post(f"{path}draft/", code="# draft")
    page = window(f"{path}?reopen={number}", an)
    write_and_save(page, FULL)
    page.reload()
    expect_code(page, FULL)
    press(page, "Bring that draft back")
    expect_code(page, "# draft")
    wait_for(lambda: drafts_of(an, path) == ["# draft"])


def test_slow_replies_make_no_rival_of_a_tabs_own_draft(course, an, window):
    page = window(path := course.assignment(), an)
    held = hold_replies(page, "**/draft/")
    for count in (1, 2):
        write_code(page, f"# {count}")
        while len(held) < count:
            page.wait_for_timeout(100)
    for reply in reversed(held):
        reply()
    expect(page.locator("#saved")).to_have_text("Draft saved")
    expect(page.locator("#other")).to_be_hidden()
    assert drafts_of(an, path) == ["# 2"]


def test_after_a_reload_the_run_is_there_and_submit_sends_its_upload(course, an, window, write):
    page = window(course.assignment(max_attempts=2), an)
    write_code(page, HALF)
    page.set_input_files("[name=file]", write("bài làm.py", FULL))
    press(page, "Run")
    expect(page.locator("#result .headline")).to_contain_text("AC")
    page.reload()
    press(page, "Result")
    expect(page.locator("#result")).to_contain_text("This was a run")
    expect(page.locator("#chosen b")).to_have_text("bài làm.py")
    press(page, "Submit")
    expect(page.locator("#facts")).to_contain_text("10 / 10")
    press(page, "Remove")
    write_and_save(page, "# back in the editor")
    page.reload()
    expect(page.locator(".ace_editor")).to_be_visible()
    expect(page.locator("#chosen")).to_be_hidden()


def test_a_reload_that_forgets_a_chosen_file_does_not_send_the_starter(course, an, window, write):
    page = window(course.assignment(), an)
    page.set_input_files("[name=file]", write("f.py", FULL))
    page.reload()
    press(page, "Submit")
    expect(page.get_by_role("alert")).to_contain_text("still the starter")


def test_submit_costs_one_attempt_whenever_the_second_click_comes(course, an, window):
    page = window(path := course.assignment(max_attempts=3), an)
    write_code(page, FULL)
    held = hold_replies(page, f"**{path}")
    double_click(page, "Submit")
    while not held:
        page.wait_for_timeout(100)
    [reply] = held
    reply()
    expect(page.locator("#facts")).to_contain_text("10 / 10")
    expect(page.locator("#worth")).to_contain_text("The mark that counts is 10 / 10.")
    page.unroute(f"**{path}")
    press(page, "Submit")
    expect(page.locator("#note")).to_contain_text("same as your latest attempt")
    expect(page.locator("#attempts a")).to_have_count(1)


def test_a_form_goes_once_while_its_reply_is_slow_and_again_after_back(course, window):
    ha = course.member("ha").sign_in()
    page = window("/account/", ha)
    held = hold_replies(page, "**/account/")
    double_click(page, "Make a token")
    while not held:
        page.wait_for_timeout(100)
    [reply] = held
    with page.expect_navigation():
        reply()
    page.unroute("**/account/")
    page.go_back()
    with page.expect_request(lambda request: request.method == "POST"):
        press(page, "Make a token")


def test_a_form_that_gives_a_file_can_be_sent_again(course, an, window):
    page = window(course.assignment(), an)
    page.evaluate(
        """() => {
          const form = document.querySelector("header form");
          form.action = "starter/";
          form.querySelector("button").textContent = "Fetch";
        }"""
    )
    button = page.get_by_role("button", name="Fetch")
    for _ in range(2):
        with page.expect_download():
            button.click()
        expect(button).to_be_enabled(timeout=15_000)
