"""A site as it is installed, with all its threads and its slow hashes, under a crowd."""

import http.client
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import datetime, timezone

import pytest
from websites import FULL, Course, Site, multipart


@pytest.fixture(scope="module")
def course(template, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("installed"), template)
    site.is_light = False
    try:
        yield Course(site.start())
    finally:
        site.stop()


@contextmanager
def nothing_can_be_stored(site):
    if site.database:
        import psycopg

        connection, lock = psycopg.connect(site.database), "LOCK web_upload IN EXCLUSIVE MODE"
    else:
        connection, lock = sqlite3.connect(site.data / "site.sqlite3", 30), "BEGIN IMMEDIATE"
    with closing(connection):
        connection.execute(lock)
        yield


def start_submitting(student, page):
    body, kind = multipart([], {"f.py": FULL})
    headers = {"Authorization": f"Bearer {student.token}", "Content-Type": kind}
    connection = http.client.HTTPConnection("127.0.0.1", student.site.port, timeout=90)
    connection.request("POST", f"/api/v1{page}submissions", body, headers)
    return connection


def test_submissions_that_wait_hold_up_no_page_and_are_not_made_late(course):
    page = course.assignment()
    # They outnumber all the threads that do the site's work.
    students = [course.member(f"s{number}") for number in range(12)]
    reader = course.member("co", "teacher").sign_in()
    # The first view after the members change stores the course's counts.
    reader.get(course.path)
    with nothing_can_be_stored(course.site):
        connections = [start_submitting(student, page) for student in students]
        for path in (course.path, page, "/account/"):
            assert reader.get(path).status == 200
        due = datetime.now(timezone.utc)
    for connection in connections:
        with closing(connection):
            assert connection.getresponse().status == 202
    for (arrived,) in course.site.sql("SELECT arrived FROM web_submission"):
        moment = datetime.fromisoformat(str(arrived))
        # SQLite stores UTC with no zone.
        assert moment.replace(tzinfo=moment.tzinfo or timezone.utc) < due


def test_a_password_is_stored_with_a_slow_hash(course):
    an = course.member("an").sign_in()
    [(stored,)] = course.site.sql("SELECT password FROM web_user WHERE id = %s", an.id)
    assert int(stored.split("$")[1]) >= 600_000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_a_server_leaves_half_of_a_limit_on_tasks_to_grading():
    code = (
        "import resource; resource.setrlimit(resource.RLIMIT_NPROC, (100, 100)); "
        "from judge.web.operating.thread_limit import threads_allowed; "
        "print(threads_allowed(2000), threads_allowed(7))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "50 7\n"


def test_a_site_starts_under_a_limit_on_its_address_space(new_site):
    resource = pytest.importorskip("resource")
    site = new_site()
    site.is_light = False
    site.start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (8 << 30, 8 << 30)))
    assert Course(site).member("an").get("/healthz").status == 200
