"""Students' and instructors' jobs in Chromium. Any error in a page's console fails the test."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from websites import CASES, FULL, HALF, PASSWORD, Course, slow, wait_for, write_problem

from judge.problem.bundle import zipped

pytestmark = pytest.mark.slow

AUDIT = Path(__file__).with_name("browser_audit.js").read_text("utf-8")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
MARKUP = '="><mark id=injected>'
RAISES = "def f(x):\n    y = 2\n    return x * z\n"
STATEMENT = r"""# Double

Return $2x$, where $x \in \mathbb{R}$ and $\hat{y} = \sqrt{\frac{1}{n}\sum_i x_i^2}$.

$$
\begin{aligned} G(S) &= 1 - \sum_{k=1}^{K} p_k^2 \\
\Delta &= G(S) - \left(\frac{|L|}{|S|} G(L) + \frac{|R|}{|S|} G(R)\right) + a + b + c + d
\end{aligned}
$$

$$f(x) = \begin{cases} 2x & x > 0 \\ 0 & \text{otherwise} \end{cases}
\quad \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$$

| $x$ | $f(x)$ |
|---|--:|
| 2 | 4 |

![A line](line.svg)
"""
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="90">'
    '<path d="M0 90 600 0" stroke="black"/></svg>'
)

expect.set_options(timeout=30_000)


@pytest.fixture
def window(browser, site):
    """Open a path in a new browser, as a client who is signed in or as no one."""
    contexts, errors = [], []

    def note(message):
        # A refusal's status is logged too, and is no fault of the page.
        if message.type == "error" and not re.search("status of 40[03]", message.text):
            errors.append(message.text)

    def open_at(path, client=None, **options):
        options = {"viewport": {"width": 1366, "height": 700}, "base_url": site.url} | options
        contexts.append(context := browser.new_context(**options))
        cookies = client.cookies.items() if client else ()
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in cookies])
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert errors == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write_code(page, code):
    page.locator(".ace_content").click()
    page.keyboard.press("Control+A")
    page.evaluate("code => ace.edit(document.querySelector('.ace_editor')).insert(code)", code)


def expect_code(page, code):
    expect(page.locator("#code")).to_have_value(code)


def selection(page):
    return page.evaluate("ace.edit(document.querySelector('.ace_editor')).getSelectedText()")


def sign_up(page, name, username):
    for label, value in (("Full name", name), ("Username", username), ("Password", PASSWORD)):
        page.get_by_label(label).fill(value)
    page.keyboard.press("Enter")


def test_the_printed_link_leads_to_a_first_mark(new_site, window, root):
    site = new_site(is_empty=True).start(is_ready=False)
    admin = window(site.process.stdout.readline().split()[-1])
    sign_up(admin, "Trần Minh", "minh")
    admin.get_by_role("link", name="Invite students").click()
    page = window(admin.input_value("#join"))
    sign_up(page, "Lê Thị Hà", "ha")
    page.get_by_role("link", name="Decision tree from scratch").click()
    page.set_input_files("[name=file]", root / "reference/decision_tree.py")
    press(page, "Submit")
    expect(page.locator("#facts")).to_contain_text("100 / 100")
    admin.get_by_role("link", name="Gradebook").click()
    expect(admin.get_by_role("row", name="Lê Thị Hà")).to_contain_text("100")


def test_a_student_works_by_keyboard_alone(course, an, window):
    page = window(course.assignment(), an)

    def tab_to(selector):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab does not reach {selector}.")

    tab_to(".skip")
    page.keyboard.press("Enter")
    tab_to(".ace_scroller")
    for key in ("Enter", "Control+A"):
        page.keyboard.press(key)
    page.keyboard.type("def f(x):\nreturn 2 * z")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#announcement")).to_contain_text("RE")
    expect(page.locator(".ace_editor")).to_be_in_viewport()
    expect(page.locator("#result a[data-line]").first).to_be_in_viewport()
    for key in ("Backspace", "x", "Escape"):
        page.keyboard.press(key)
    tab_to("[value=submit]")
    page.keyboard.press("Enter")
    expect(page.locator("#facts")).to_contain_text("10 / 10")
    expect(page.locator("#attempts a")).to_have_count(1)
    press(page, "Problem")
    expect(page.locator(".statement")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-GB", "vi-VN"])
def test_an_error_links_to_its_line_in_the_editor(course, an, window, locale):
    page = window(course.assignment(), an, locale=locale)
    for code, line in ((RAISES, 3), ("def f(x):\n    y = = 2\n    return y\n", 2)):
        write_code(page, code)
        page.click("[value=run]")
        page.locator(f"#result a[data-line='{line}']").first.click()
        assert selection(page) == code.splitlines()[line - 1]


def test_results_come_one_by_one_and_the_last_attempt_is_announced(course, an, window):
    page = window(course.assignment(max_attempts=1), an)
    expect(page.locator("#work")).to_contain_text("You have one attempt left.")
    write_code(page, slow(0.7))
    page.get_by_role("button", name="Submit").dblclick()
    expect(page.locator(".so-far")).to_contain_text("✓")
    expect(page.locator("#work")).to_contain_text("no attempts left. You can still use Run.")
    expect(page.get_by_role("button", name="Submit")).to_be_disabled()
    expect(page.locator("#refusal")).to_be_hidden()


def test_closing_while_the_page_is_open_is_said_and_keeps_the_code(course, an, window):
    page = window(course.assignment(), an, timezone_id="Asia/Ho_Chi_Minh", locale="en-GB")
    write_code(page, FULL)
    course.assignment(closes="2020-03-01T16:59:00Z")
    press(page, "Submit")
    expect(page.get_by_role("alert")).to_have_text("This assignment has closed.")
    page.reload()
    expect_code(page, FULL)
    expect(page.locator("#facts")).to_contain_text("1 Mar 2020, 23:59 GMT+7")


def test_a_draft_outlasts_a_reload_another_browser_and_signing_out(course, window):
    ha, path = course.member("ha").sign_in(), course.assignment()
    page = window(path, ha)
    write_code(page, "# one")
    page.reload()
    expect_code(page, "# one")
    expect(page.locator("#saved")).to_have_text("Draft saved")
    expect(page.locator("#other")).to_be_hidden()

    phone = window(path, ha, **PHONE)
    expect_code(phone, "# one")
    phone.fill("#code", "# two")
    expect(phone.locator("#saved")).to_have_text("Draft saved")
    write_code(page, "# three")
    expect(page.get_by_role("alert")).to_contain_text("another window")
    press(page, "Bring that draft back")
    expect_code(page, "# two")

    write_code(page, "# four")
    press(page, "Sign out")
    page.wait_for_url("**/sign-in/")
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0
    assert "# four" in ha.sign_in().get(path).text


def test_reopening_an_attempt_warns_of_the_draft_and_can_bring_it_back(course, an, window):
    an.graded(path := course.assignment(), HALF)
    an.post(f"{path}draft/", code="# newer\n")
    page = window(path, an)
    page.click("#attempts a")
    page.get_by_role("link", name="Open in the editor").click()
    expect_code(page, HALF)
    expect(page.get_by_role("alert")).to_contain_text("replaces your draft")
    assert "# newer" in an.get(path).text
    write_code(page, FULL)
    press(page, "Bring that draft back")
    expect_code(page, "# newer\n")


def test_every_kind_of_upload_is_graded_and_a_wrong_one_costs_nothing(course, an, window, write):
    page = window(course.assignment(), an)
    parts = {"main.py": b"import g\ndef f(x):\n    return g.g(x)\n", "g.py": b"g = lambda x: 2 * x"}
    several = [write(f"bài/{name}", data) for name, data in parts.items()]
    write("bài/.venv/other.py", HALF)
    cells = [{"cell_type": "code", "source": text} for text in ("import math", RAISES)]
    notebook = write("lab.ipynb", json.dumps({"nbformat": 4, "cells": cells}))

    page.set_input_files(".folder input", write("papers/a.pdf", b"%PDF-1.7\n").parent)
    expect(page.get_by_role("alert")).to_contain_text("no Python file")
    page.set_input_files("[name=file]", write("a.pdf", b"%PDF-1.7\n"))
    press(page, "Submit")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("used no attempt.*PDF"))

    uploads = [several, write("a.zip", zipped(parts | {"a.txt": b""})), several[0].parent, notebook]
    for count, upload in enumerate(uploads, 1):
        press(page, "Remove")
        is_folder = upload == several[0].parent
        page.set_input_files(".folder input" if is_folder else "[name=file]", upload)
        press(page, "Submit")
        expect(page.locator("#attempts a")).to_have_count(count)
    expect(page.locator("#attempts .badge[title]")).to_have_text(["RE", "AC", "AC", "AC"])
    page.get_by_role("link", name="lab.ipynb, cell 2, line 3").first.click()
    expect(page.locator(":target")).to_have_text("return x * z")


def test_a_folder_can_be_dropped_on_the_page(course, an, window, write):
    page, folder = window(course.assignment(), an), write("work/src/f.py", FULL).parents[1]
    write("work/data.csv", "1,2")
    box, session = page.locator("#work").bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": box["x"] + 99, "y": box["y"] + 99, "data": data}
        session.send("Input.dispatchDragEvent", event)
    expect(page.locator("#chosen b")).to_have_text("f.py")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result .headline")).to_contain_text("AC")


def test_the_downloads_work_with_the_command_that_the_page_shows(course, an, window, cli, tmp_path):
    page = window(course.assignment(), an)
    for name in ("Download the starter", "Download the bundle"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    _, *arguments = page.locator("pre", has_text="judge check").inner_text().split("\n")[0].split()
    with (tmp_path / arguments[1]).open("a") as starter:
        starter.write(FULL)
    done = cli(*arguments)
    assert done.returncode == 0 and "7.5 / 7.5" in done.stdout


@pytest.fixture(scope="module")
def term(site, tmp_path_factory):
    """A course in mid-term, in which every text that a user can write holds HTML."""
    course = Course(site)
    root, folder = course.new_admin(), tmp_path_factory.mktemp("term") / course.name
    title = f"title: '{MARKUP}'"
    groups = f"{{main: 10, why: {{points: 10, manual: true, {title}}}}}\n{title}"
    write_problem(folder, CASES, groups, **{"statement.en.md": STATEMENT, "line.svg": PICTURE})
    files = {each.name: each.read_bytes() for each in folder.iterdir()}
    assert root.post("/admin/problems/", files={f"{course.name}.zip": zipped(files)}).status == 302
    root.put(course.path[:-1], title=MARKUP)
    page = course.assignment(problem=course.name, due="2999-01-01T00:00:00Z", max_attempts=3)
    ha = course.member("ha").sign_in()
    ha.post("/account/", action="name", name=MARKUP)
    code = f"# </textarea></script>{MARKUP}\ndef f(x):\n    print('{MARKUP}')\n    return x + y\n"
    number, _ = ha.graded(page, code, "<mark id=injected>.py")
    ha.post(f"{page}draft/", code=code)
    root.post(f"{page}students/{ha.id}/", comment=MARKUP)
    root.post(f"{page}regrade/", action="start")
    wait_for(lambda: 'value="apply"' in root.get(f"{page}regrade/").text)
    own = ["/", course.path, f"/submissions/{number}/", f"{page}?reopen={number}", "/account/"]
    tabs = "submissions report similar export extensions regrade settings marking marking/0"
    staff = [f"{page}{tab}/" for tab in (*tabs.split(), f"students/{ha.id}")]
    staff += [course.path + rest for rest in ("", "people/", "gradebook/", "log/")]
    return page, (ha, own), (root, [*staff, "/admin/problems/", "/admin/users/"])


@pytest.mark.parametrize(
    "look",
    [{}, {"color_scheme": "dark", "locale": "vi-VN", **PHONE}],
    ids=["light English desktop", "dark Vietnamese phone"],
)
def test_every_page_is_legible_fits_and_keeps_text_as_text(term, window, look):
    faults = {}
    for client, paths in term[1:]:
        page = window("/", client, **look)
        for path in paths:
            assert page.goto(path).ok
            faults[path] = page.evaluate(AUDIT)
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_statement_shows_its_maths_and_picture_beside_legible_code(term, window, scheme):
    path, (ha, _), _ = term
    page = window(path, ha, color_scheme=scheme)
    expect(page.locator(".statement td").last).to_have_text("4")
    assert page.get_by_alt_text("A line").evaluate("picture => picture.naturalWidth") == 600
    first, second = (each.bounding_box() for each in page.locator("mtd > mo:text-is('=')").all())
    assert abs(first["x"] - second["x"]) < 1 and first["y"] < second["y"]
    write_code(page, "@a\nclass B(C):\n    def f(self, x=1):  # y\n        return len('z') + None")
    expect(page.locator(f".ace-github-{scheme}, .ace-github-{scheme}-default")).to_be_visible()
    expect(page.locator(".ace_comment")).to_have_text("# y")
    assert page.evaluate(AUDIT) == []


def test_a_student_submits_from_a_phone_in_vietnamese(course, an, window):
    page = window(course.assignment(), an, **PHONE)
    page.get_by_role("button", name="Tiếng Việt").tap()
    page.get_by_role("link", name="Đến bài làm của bạn").tap()
    page.fill("#code", "")
    page.keyboard.type("def f(x):\nreturn x * x")
    page.get_by_role("button", name="Nộp bài").tap()
    expect(page.locator("#result .headline")).to_contain_text("5 / 10")
    expect(page.locator("#result .headline")).to_be_in_viewport()


def test_an_empty_report_leads_back_to_settings_in_the_teachers_zone(term, window):
    root = term[2][0]
    path = Course(root.site).assignment(due="2027-03-28T00:30:59Z")
    page = window(f"{path}report/", root, timezone_id="Europe/Berlin")
    assert page.evaluate(AUDIT) == []
    page.get_by_role("link", name="Back to the assignment").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Closes").fill("2027-03-28T23:59:59")
    press(page, "Save")
    expect(page.get_by_role("status")).to_have_text("Saved.")
    shown = re.findall('<time datetime="([^"]+)', root.get(path).text)
    assert shown == ["2027-03-28T00:30:59+00:00", "2027-03-28T21:59:59+00:00"]


def test_a_teacher_invites_extends_marks_and_exports(course, term, window, write):
    page = window(f"{course.path}people/", term[2][0])
    roster = f"username,name\nha.{course.name},Đỗ Hà\nvy.{course.name},Võ Vy\n"
    page.set_input_files("#roster", write("list.csv", roster))
    press(page, "Preview the roster")
    press(page, "Apply")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    invited = window(re.search(r"http\S+", download.value.path().read_text("utf-8"))[0])
    invited.get_by_label("Password").fill(PASSWORD)
    invited.keyboard.press("Enter")
    expect(invited.get_by_role("banner")).to_contain_text("Đỗ Hà")

    path = course.assignment(problem="essay", max_attempts=1)
    for name in ("ha", "vy"):
        course.site.client(f"{name}.{course.name}").graded(path, FULL)
    page.goto(f"{path}extensions/")
    page.get_by_role("searchbox").fill("do ha")
    page.get_by_role("checkbox", name="Student").check()
    page.get_by_label("Extra attempts").fill("2")
    press(page, "Give the extension")
    expect(page.locator("#students td:last-child")).to_have_text(["3", ""])

    page.goto(f"{path}marking/0/")
    for name, points in (("Đỗ Hà", "8"), ("Võ Vy", "6")):
        expect(page.locator("main")).to_contain_text(name)
        page.wait_for_load_state()
        page.keyboard.type(f"{points}\n")
    expect(page.locator("main")).to_contain_text("2 of 2 marked")

    page.get_by_role("link", name="Class report").click()
    press(page, "Võ Vy")
    expect(page.get_by_role("dialog")).to_contain_text("return 2 * x")
    page.goto(f"{path}export/")
    sheet = f"Student,ID,SIS Login ID,Lab (1)\nPoints Possible,,,10\nHà,1,ha.{course.name},\n"
    page.set_input_files("#file", write("canvas.csv", sheet))
    press(page, "Fill in the sheet")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the sheet").click()
    assert download.value.path().read_text("utf-8") == f"{sheet[:-1]}9.00\n"
