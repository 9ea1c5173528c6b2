"""The site never lets one window's draft replace another's that it has not seen."""

import json

import pytest


@pytest.fixture
def page(course, an):
    return course.assignment()


@pytest.fixture
def save(student, page):
    def post(text, window, user=None, **seen):
        origin = json.dumps({"user": user, "window": window, "seen": seen})
        return student.post(f"{page}draft/", code=text, origin=origin)

    return post


@pytest.fixture
def kept(student, course):
    """The current draft's text, and then the others."""
    query = (
        "SELECT text FROM web_draft d JOIN web_assignment a ON a.id = d.assignment_id "
        "JOIN web_course c ON c.id = a.course_id WHERE c.name = %s ORDER BY is_current DESC, d.id"
    )
    return lambda: [text for (text,) in student.site.sql(query, course.name)]


def test_a_stale_window_is_kept_beside_the_newer_draft_until_one_is_chosen(save, kept):
    save("first", "a", a=1)
    save("newer", "b", a=1, b=1)
    for edits in (2, 3):
        others = save(f"stale {edits}", "a", a=edits).json["others"]
        assert [each["text"] for each in others] == ["newer"]
    assert kept() == ["newer", "stale 3"]
    assert save("chosen", "a", a=4, b=1).json == {"others": []} and kept() == ["chosen"]


def test_a_request_that_is_overtaken_or_repeated_changes_nothing(save, kept):
    save("second", "a", a=2)
    save("first", "a", a=1)
    assert kept() == ["second"]
    save("third", "b", a=2, b=1)
    save("second", "a", a=2)
    assert kept() == ["third"]


def test_a_page_that_does_not_say_what_it_has_seen_replaces_nothing(student, page, save, kept):
    save("newer", "a", a=1)
    student.post(f"{page}draft/", code="unknown")
    assert kept() == ["newer", "unknown"]


@pytest.mark.slow
def test_drafts_are_bounded_and_stay_with_their_owner(student, page, save, kept):
    assert save("é" * (600 << 10), "a", a=1).status == 413
    assert save("another's", "a", user=student.id + 1, a=1).status == 403
    assert save("text", "a\0", a=1).status == save("text", "a", a=-1).status == 400
    statuses = [save("text", f"w{number}").status for number in range(11)]
    assert statuses == [200] * 10 + [409] and len(kept()) == 10
