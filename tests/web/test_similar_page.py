"""The similarity page lists every flagged pair, with the times at which the two were submitted."""

import itertools
import re

import pytest

pytestmark = pytest.mark.slow


def pairs_on(reply):
    rows = reply.text.partition('id="pairs"')[2].split("<tr>")[2:]
    assert all(row.count("<time ") == 2 for row in rows)
    return [tuple(map(int, re.findall(r"/submissions/(\d+)/", row))) for row in rows]


def test_every_pair_of_a_large_group_is_listed_earlier_first(course, root, browser):
    code = (root / "submissions/decision-tree/accepted/first_best.py").read_text("utf-8")
    page, teacher = course.assignment(), course.member("co", "teacher").sign_in()
    students = [course.member(f"s{number:02}") for number in range(34)]
    numbers = [each.graded(page, code)[0] for each in reversed(students[1:])]
    assert "Flagged pairs: 528" in teacher.get(f"{page}similar/").words
    numbers.append(students[0].graded(page, code)[0])
    listed = [pair for n in (1, 2) for pair in pairs_on(teacher.get(f"{page}similar/?page={n}"))]
    assert sorted(listed) == list(itertools.combinations(numbers, 2))

    url = course.site.url
    with browser.new_context(base_url=url) as context:
        cookies = teacher.cookies.items()
        context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies])
        window = context.new_page()
        window.goto(f"{page}similar/")
        window.get_by_role("searchbox").fill(students[0].name)
        window.get_by_role("button", name="Search").dblclick()
        window.get_by_text("Flagged pairs: 33").wait_for()
        window.locator("#pairs a").last.click()
        window.wait_for_url(f"**/submissions/{numbers[-1]}/")
