"""A teacher looks after a platform in Chromium, with slow replies and double clicks."""

import time
from contextlib import ExitStack

import pytest
from lti_platforms import GRADES, INSTRUCTOR, Canvas, Moodle
from playwright.sync_api import expect
from test_browser import AUDIT
from test_lti_grades import mark, queued
from websites import wait_for

pytestmark = pytest.mark.slow


def click_twice(page, name):
    """Click again while the first click's reply is on its way."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    slow = {"offline": False, "latency": 500, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", slow)
    button = page.get_by_role("button", name=name, exact=True).first
    button.evaluate("button => { button.click(); setTimeout(() => button.click(), 150); }")
    page.wait_for_event("load")
    session.detach()


@pytest.fixture
def open_as(browser, site):
    with ExitStack() as contexts:

        def open_page(person, path):
            context = contexts.enter_context(browser.new_context(base_url=site.url))
            cookies = person.cookies.items()
            context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
            page = context.new_page()
            page.goto(path)
            return page

        yield open_page


def test_a_teacher_takes_one_date_and_dismisses_another(site, open_as):
    with Canvas(site) as canvas:
        canvas.paste().choose("double")
        canvas.enrol("teacher", "TeacherEnrollment")
        canvas.due = "2031-01-02T12:00:00Z"
        teacher = canvas.click("teacher")
        page = open_as(teacher, teacher.course)
        page.get_by_role("link", name="New due date on the platform").click()
        assert page.evaluate(AUDIT) == []
        click_twice(page, "Use it for the whole class")
        expect(page.locator("#facts")).to_contain_text("Jan 2, 2031")
        expect(page.get_by_text("platform's due date")).to_have_count(0)

        canvas.own_due["an"] = "2031-02-03T12:00:00Z"
        canvas.click("teacher")
        page.reload()
        expect(page.locator("#offered-date")).to_contain_text("Feb 3, 2031")
        click_twice(page, "Dismiss")
        expect(page.get_by_text("platform's due date")).to_have_count(0)
        expect(page.locator("#facts")).to_contain_text("Jan 2, 2031")


def test_a_teacher_makes_one_column_and_deals_with_refused_marks(site, open_as):
    with Moodle(site) as moodle:
        no_column = {GRADES: {"lineitems": f"{moodle.url}/items"}}
        teacher = moodle.paste().launch("teacher", INSTRUCTOR, no_column)
        students = [moodle.launch(sub, more=no_column) for sub in ("an", "binh", "chi")]
        for student in students:
            mark(teacher, student, override="7")
        moodle.non_students = {"an", "binh", "chi"}
        moodle.trouble = lambda request: time.sleep(0.5) if request.path == "/items" else None
        page = open_as(teacher, f"{teacher.course}platform/")
        click_twice(page, "Find or make a column")
        wait_for(lambda: all(queued(each) == [(7, "refused")] for each in students))
        assert len(moodle.columns) == 1

        page.goto(teacher.course)
        page.get_by_role("link", name="Refused by the platform: 3").click()
        assert page.evaluate(AUDIT) == []
        moodle.non_students.remove("an")
        click_twice(page, "Send again")
        moodle.has("an", 70)
        click_twice(page, "Dismiss all of these")
        expect(page.get_by_text("Dismissed")).to_have_count(2)
        page.goto(teacher.course)
        expect(page.get_by_text("Refused by the platform")).to_have_count(0)


def test_a_student_whose_page_was_open_is_told_that_the_assignment_was_replaced(site, open_as):
    with Moodle(site) as moodle:
        an = moodle.paste().launch("an")
        page = open_as(an, an.page)
        moodle.launch("teacher", INSTRUCTOR, problem="essay")
        file = {"name": "f.py", "mimeType": "text/plain", "buffer": b"def f(x):\n    return x\n"}
        page.locator("input[name=file]").set_input_files(file)
        page.get_by_role("button", name="Submit", exact=True).dblclick()
        expect(page.locator("#refusal")).to_contain_text("replaced this assignment")
        page.reload()
        expect(page.get_by_role("button", name="Submit", exact=True)).to_be_disabled()
        assert not site.sql("SELECT 1 FROM web_submission WHERE user_id = %s", an.id)


def test_a_slow_platform_gets_a_chosen_problem_once(site, browser):
    with Moodle(site) as moodle, browser.new_context() as context:
        moodle.on_return = lambda request: time.sleep(1) or (200, "<p>Added</p>")
        form = moodle.paste().attempt(moodle.choosing())
        page = context.new_page()
        page.route(
            "**/choosing", lambda route: route.fulfill(body=form.text, content_type="text/html")
        )
        page.add_init_script(
            "setTimeout(() => document.querySelector('#return button')?.click(), 500)"
        )
        page.goto(f"{site.url}/choosing")
        page.locator("[value=double]").check()
        page.get_by_role("button", name="Add").dblclick()
        expect(page.get_by_text("Added")).to_be_visible()
        assert [request.path for request in moodle.requests].count("/return") == 1
