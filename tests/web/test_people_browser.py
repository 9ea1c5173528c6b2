"""Rosters, links and accounts in Chromium, with slow replies and double clicks."""

import re

import pytest
from playwright.sync_api import expect
from rosters import Teacher, join_path, people, self_made
from test_browser import AUDIT, MARKUP, PHONE, press, window  # noqa: F401
from websites import PASSWORD, Client

pytestmark = pytest.mark.slow

# With no script, the server alone must cope with a second click.
NO_SCRIPT = {"java_script_enabled": False}


@pytest.fixture
def open_at(window):  # noqa: F811
    return window


@pytest.fixture
def teacher(course, boss):
    return Teacher(course, boss)


def click_twice(site, page, name):
    """Click, and click again once the site has acted but its reply has not come.

    The browser then drops that reply with its cookies, as it does on a slow network.
    """
    button = page.get_by_role("button", name=name, exact=True).last
    button.scroll_into_view_if_needed()
    box, held = button.bounding_box(), []

    def hold_the_first(route):
        request = route.request
        if held or request.method != "POST":
            route.continue_()
            return
        sender = Client(site)
        sender.cookies = {each["name"]: each["value"] for each in page.context.cookies()}
        path, kind = request.url.removeprefix(site.url), request.headers["content-type"]
        held.append(sender.request("POST", path, request.post_data_buffer, Content_Type=kind))

    page.route("**/*", hold_the_first)
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    while not held:
        page.wait_for_timeout(50)
    with page.expect_event("load"):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
    return held[0]


def links_on(page):
    return re.findall(r"/welcome/[\w-]+/", page.content())


@pytest.mark.parametrize("options", [{}, NO_SCRIPT], ids=["script", "no script"])
def test_a_double_click_joins_once(course, open_at, options):
    page = open_at(join_path(course), **options)
    for field, value in (("name", "An"), ("username", f"an.{course.name}"), ("password", PASSWORD)):
        page.fill(f"[name={field}]", value)
    page.get_by_role("button", name="Join the course").dblclick(delay=60)
    expect(page.get_by_role("link", name="An", exact=True)).to_be_visible()
    assert people(course) == ["an.#|An|||1"]


def test_a_rosters_links_and_a_new_password_outlast_a_lost_reply(course, teacher, open_at, write):
    site, page = course.site, open_at(f"{course.path}people/", teacher.client, **NO_SCRIPT)
    page.set_input_files("#roster", write("list.csv", f"username,name\nha.{course.name},Đỗ Hà\n"))
    press(page, "Preview the roster")
    dropped = click_twice(site, page, "Apply")
    [link] = links_on(page)
    page.reload()
    assert links_on(page) == [link] and link in dropped.text

    page = open_at(link, **NO_SCRIPT)
    page.get_by_label("Password").fill(PASSWORD)
    click_twice(site, page, "Save and sign in")
    page.get_by_role("link", name="Đỗ Hà").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill(f"{PASSWORD}!")
    click_twice(site, page, "Change the password")
    expect(page.get_by_role("status")).to_have_text("Saved.")


def test_a_removal_and_a_reset_outlast_a_lost_reply(course, teacher, open_at):
    an = course.member("an")
    page = open_at(f"{course.path}people/", teacher.client, **NO_SCRIPT)
    dropped = click_twice(course.site, page, "Reset password")
    [link] = links_on(page)
    assert link in dropped.text and an.get(link).status == 200
    page.get_by_role("link", name="Done").click()
    click_twice(course.site, page, "Remove")
    expect(page.get_by_role("status")).to_contain_text("is removed")
    assert an.get(link).status == 404


@pytest.mark.parametrize(
    "look",
    [{}, {"color_scheme": "dark", "locale": "vi-VN", **PHONE}],
    ids=["light English desktop", "dark Vietnamese phone"],
)
def test_a_teacher_settles_a_row_in_doubt(course, teacher, open_at, write, look):
    teacher.add("username,name,id\nan#,Vo An,01#\nvy#,Đỗ Vy,02#\n")
    self_made(course, "minh#", MARKUP)
    roster = (
        "username,name,id,role\nminh#,Trần Minh,,assistant\n,Võ Văn An,01#,\nvy#,Đỗ Vy,,\n"
        "ha#,Lê Hà,03#,\n,Tổng cộng: 4,,\n"
    )
    page = open_at(f"{course.path}people/", teacher.client, **look)
    page.set_input_files("#roster", write("list.csv", roster.replace("#", course.name)))
    page.click("[value=roster]")
    page.locator("[name=answer-0]").nth(1).check()
    assert page.evaluate(AUDIT) == []
    page.locator("[value=apply]").dblclick(delay=60)
    expect(page.locator("input[readonly]")).to_have_count(2)
    assert people(course)[2:] == [
        f"minh#|{MARKUP}|||1",
        "ha#|Lê Hà||03#|1",
        "minh#-2|Trần Minh|||2",
    ]
