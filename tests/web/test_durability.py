"""A submission that got its 202 gets exactly one result, whatever happens to the one server."""

import os
import signal
import sys
import time
from contextlib import contextmanager

import psutil
import pytest
from outages import Load, family, have_ended, health, kept_full, on_sqlite, small_disk
from websites import FULL, Course, Site, another, slow, wait_for, write_problem

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

LARGE = FULL + "#" * (500 << 10)


@pytest.mark.slow
@pytest.mark.parametrize("victims", ["server", "dispatcher", "server and dispatcher"])
def test_a_kill_loses_nothing_and_leaves_no_process(new_site, victims):
    site = new_site().start()
    with Load(site) as load:
        load.goes_on()
        wait_for(load.is_being_graded)
        server, dispatcher, *sandbox = family(site.process)
        assert sandbox
        if "dispatcher" in victims:
            dispatcher.kill()
        if "server" in victims:
            server.kill()
        else:
            wait_for(lambda: health(site) == 503, 5)
        wait_for(lambda: have_ended([dispatcher, *sandbox]), 15)
        if "server" in victims:
            site.stop()
            site.start()
        load.goes_on()
    load.assert_nothing_is_lost()
    assert health(site) == 200


@pytest.mark.parametrize(
    "how", ["Ctrl+C", pytest.param("SIGTERM to every process", marks=pytest.mark.slow)]
)
def test_a_stop_is_quiet_and_gives_back_the_work_under_way(new_site, how):
    site = new_site().start(start_new_session=True)
    course = Course(site)
    an = course.member("an")
    number = an.submit(course.assignment(), slow(0.4)).json["id"]
    wait_for(lambda: site.sql("SELECT 1 FROM web_job WHERE progress IS NOT NULL"))
    processes = family(site.process)
    if how == "Ctrl+C":
        os.killpg(site.process.pid, signal.SIGINT)
    else:
        for process in processes:
            process.terminate()
    assert site.process.wait(30) == 0 and site.log.read_text() == ""
    wait_for(lambda: have_ended(processes), 5)
    assert not any(log.stat().st_size for log in site.data.glob("*-wal"))
    assert site.sql("SELECT claim, failures FROM web_job") == [("", 0)]
    site.stop()
    site.start()
    assert an.result(number)["score"] == 10


@pytest.mark.slow
def test_a_frozen_dispatcher_is_seen_and_its_late_result_is_dropped(new_site):
    site = new_site().start()
    other = new_site(is_empty=True, database=site.database)
    other.data, other.database = site.data, site.database
    course = Course(site)
    an = course.member("an")
    number = an.submit(course.assignment(), slow(0.5)).json["id"]
    wait_for(lambda: site.sql("SELECT 1 FROM web_job WHERE progress IS NOT NULL"))
    (dispatcher := family(site.process)[1]).suspend()
    try:
        other.start()
        assert an.result(number)["score"] == 10
        wait_for(lambda: health(site) == 503, 40)
    finally:
        dispatcher.resume()
    wait_for(lambda: health(site) == 200)
    assert an.graded(course.assignment("two"), slow(0.5))[1]["score"] == 10
    assert site.sql("SELECT count(*) FROM web_outcome") == [(2,)]
    assert site.sql("SELECT count(*) FROM web_gradechange") == [(2,)]


@contextmanager
def no_file_may_grow(site):
    processes = family(site.process)[:2]
    for process in processes:
        process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
    yield
    for process in family(site.process):
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)


@pytest.mark.slow
@pytest.mark.parametrize("full", ["the site's", "the temporary", "both"])
def test_a_full_disk_is_refused_and_costs_no_result(tmp_path, full):
    with small_disk(disk := tmp_path / "disk") as is_mounted:
        site = on_sqlite(Site(tmp_path))
        site.data = site.data if full == "the temporary" else disk / "data"
        problem = write_problem(tmp_path / "writes", **{"given.txt": "given"})
        with (problem / "problem.yaml").open("a") as head:
            head.write("files: [given.txt]\n")
        assert site.admin_command("token", "root", "--admin").returncode == 0
        assert site.admin_command("add-problem", problem).returncode == 0
        site.start(env=os.environ | ({} if full == "the site's" else {"TMPDIR": str(disk)}))
        writes = "import time; time.sleep(0.2)\nwith open('notes', 'w') as n: n.write('.')\n"
        try:
            with Load(site, problem="writes", first_lines=writes) as load:
                load.goes_on()
                teacher = load.course.member("co", "teacher").sign_in()
                with kept_full(disk) if is_mounted else no_file_may_grow(site):
                    if full != "the temporary":
                        # It fits in memory. The write-ahead log may have room for the first few.
                        replies = (teacher.submit(load.page, another(LARGE)) for _ in range(9))
                        refused = next(reply for reply in replies if reply.status != 202)
                        assert refused.status == 503 and "cannot store" in refused.json["detail"]
                    huge = FULL + "#" * (8 << 20)
                    if full == "the site's" and is_mounted:
                        reply = teacher.post(load.page, files={"f.py": huge})
                        assert reply.status == 503 and "cannot store" in reply.words
                    else:
                        with pytest.raises(ConnectionError):
                            teacher.submit(load.page, huge)
                    wait_for(lambda: health(site) == 503, 30)
                    time.sleep(12)  # A JE would have used up its tries by now.
                    assert health(site) == 503
                load.goes_on()
            load.assert_nothing_is_lost()
            assert health(site) == 200 and site.sql("PRAGMA integrity_check") == [("ok",)]
        finally:
            site.stop()
