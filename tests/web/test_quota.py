"""One person cannot fill the disk, and staff can give them more room."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from websites import FULL, Course, another


def padded(kilobytes):
    return another(FULL) + "#" * (kilobytes << 10)


def with_one_megabyte(course, name="an"):
    """A student whose quota is less than any page would set, so that little fills it."""
    student = course.member(name).sign_in()
    course.site.sql("UPDATE web_user SET quota_mb = 1 WHERE id = %s", student.id)
    return student


def runs_of(student):
    query = "SELECT id FROM web_submission WHERE user_id = %s AND is_run ORDER BY id"
    return [number for (number,) in student.site.sql(query, student.id)]


def test_a_full_quota_costs_no_attempt_and_staff_can_raise_it(course):
    an, ta = with_one_megabyte(course), course.member("ta", "assistant").sign_in()
    page, other = course.assignment(max_attempts=1), course.assignment("two")
    an.post(f"{page}draft/", code="é" * (200 << 10))
    number = an.submit(other, work := padded(400)).json["id"]
    for reply in (an.submit(page, padded(400)), an.post(page, action="run", code=padded(400))):
        assert reply.status == 413 and "ask your teacher to raise your quota" in reply.words
    assert an.post(f"{other}draft/", code=padded(400)).status == 413
    assert an.submit(other, work).json["id"] == number
    assert "Attempts left 1" in an.get(page).words

    storage = f"{course.path}storage/"
    assert f"{an.name} 0.8" in ta.get(storage).words
    for wrong in ("", "1.5", 899, 10**30):
        assert "from 900 to" in ta.post(storage, person=an.id, quota_mb=wrong).words
    assert ta.post(storage, person=course.admin.id, quota_mb=2000).status == 404
    assert ta.post(storage, person=an.id, quota_mb=2000).status == 302
    assert re.findall(r'"quota_mb" value="(\d+)', ta.get(storage).text) == ["2000", "900"]
    assert an.submit(page, padded(400)).status == 202


@pytest.mark.slow
def test_the_oldest_runs_make_room_but_not_in_vain(course):
    an, page = with_one_megabyte(course), course.assignment()
    for _ in range(3):
        an.post(page, action="run", code=padded(300))
        an.result(runs_of(an)[-1])
    runs = runs_of(an)
    assert an.submit(page, padded(1024)).status == 413 and runs_of(an) == runs
    assert an.submit(page, padded(600)).status == 202 and runs_of(an) == runs[2:]


@pytest.mark.slow
def test_requests_at_once_cannot_pass_the_quota(course):
    an, page = with_one_megabyte(course), course.assignment()
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: an.submit(page, padded(400)).status, range(6))
    assert sorted(statuses) == [202] * 2 + [413] * 4


@pytest.mark.slow
def test_stored_results_count(course):
    an, page = with_one_megabyte(course), course.assignment()
    # Random digits pack to about half, and the result keeps a copy of the code.
    an.graded(page, f"{FULL}# {os.urandom(95 << 10).hex()}")
    assert an.submit(page, padded(780)).status == 413
    assert an.submit(page, padded(680)).status == 202


@pytest.mark.slow
def test_by_default_a_student_is_stopped_before_a_gigabyte(new_site):
    course = Course(site := new_site().start())
    an, page = course.member("an"), course.assignment()
    for _ in range(34):
        cell = {"cell_type": "code", "source": another(FULL), "outputs": ["A" * (31 << 20)]}
        reply = an.submit(page, json.dumps({"cells": [cell]}), "a.ipynb")
        if reply.status != 202:
            break
        an.result(reply.json["id"])
    assert reply.status == 413 and "900 MB" in reply.json["detail"]
    [(stored,)] = site.sql("SELECT sum(length(content)) FROM web_upload")
    assert 8 * 10**8 < stored < 10**9
    site.stop()
    shutil.rmtree(site.data)
