"""A class that keeps submitting, and servers of the test's own that may be killed meanwhile."""

import http.client
import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from websites import FULL, HALF, QUARTER, Client, Course, another, wait_for

ROOT = Path(__file__).resolve().parents[2]
ANSWERS = [(QUARTER, 2.5), (HALF, 5), (FULL, 10)]
MAX_ATTEMPTS = 4


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def health(site):
    return Client(site).get("/healthz").status


def family(process):
    """A process that the test started, and then all that it has started, children first."""
    return [parent := psutil.Process(process.pid), *parent.children(recursive=True)]


def have_ended(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return not any(map(is_alive, processes))


def on_sqlite(site):
    site.database = None
    return site


class Load:
    """Students who submit answers of known worth, to each server in turn, and ignore errors.

    One more student sends from two threads to an assignment that has a limit of attempts.
    """

    def __init__(self, *sites, problem="double", first_lines="import time; time.sleep(0.2)\n"):
        self.sites, self.course, self._first_lines = sites, Course(sites[0]), first_lines
        self.page = self.course.assignment(problem=problem)
        self.limited = self.course.assignment("limited", problem, max_attempts=MAX_ATTEMPTS)
        self.students = [self.course.member(f"s{number}") for number in range(3)]
        self._senders = [(student, self.page, 0.4) for student in self.students]
        self._senders += [(self.course.member("eager"), self.limited, 1)] * 2
        self.accepted, self.statuses, self._stop = {}, set(), threading.Event()

    def __enter__(self):
        self._threads = [threading.Thread(target=self._send, args=each) for each in self._senders]
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *exception):
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _send(self, student, page, pause):
        for (code, score), site in zip(itertools.cycle(ANSWERS), itertools.cycle(self.sites)):
            with suppress(OSError, http.client.HTTPException):
                reply = Client(site, student.token).submit(page, another(self._first_lines + code))
                self.statuses.add(reply.status)
                if reply.status == 202:
                    self.accepted[reply.json["id"]] = score
            if self._stop.wait(pause):
                return

    def _count(self, rows):
        return self.sites[0].sql(f"SELECT count(*) FROM {rows}")[0][0]

    def is_being_graded(self):
        return self._count("web_job WHERE claim <> ''")

    def goes_on(self):
        """Wait, for a minute at most, until all that waits now and one more have been graded."""
        last = self.sites[0].sql("SELECT coalesce(max(id), 0) FROM web_submission")[0][0] + 1
        graded = f"web_submission WHERE verdict <> '' AND id >= {last}"
        waiting = f"web_job WHERE submission_id < {last}"
        wait_for(lambda: self._count(graded) and not self._count(waiting), 60)

    def assert_nothing_is_lost(self):
        sql = self.sites[0].sql
        wait_for(lambda: not self._count("web_job"), 60)
        rows = sql(
            "SELECT s.id, s.score, o.score FROM web_submission s "
            "LEFT JOIN web_outcome o ON o.submission_id = s.id"
        )
        scores = {number: score for number, score, _ in rows}
        assert len(rows) == len(scores) and all(a == b is not None for _, a, b in rows)
        assert self.accepted and {n: scores.get(n) for n in self.accepted} == self.accepted
        best = (
            "SELECT user_id, assignment_id, max(score) FROM web_submission GROUP BY 1, 2",
            "SELECT user_id, assignment_id, score FROM web_grade",
        )
        assert sorted(sql(best[0])) == sorted(sql(best[1]))
        limited = "web_submission s JOIN web_assignment a ON a.id = s.assignment_id"
        assert self._count(f"{limited} WHERE a.name = 'limited'") <= MAX_ATTEMPTS
        assert self.statuses <= {202, 403, 429, 503}
        assert not any("Traceback" in site.log.read_text() for site in self.sites)


class Service:
    """A server that can be killed, and started again on the same port."""

    def __init__(self, log, *command, **popen):
        self.log, self._command, self._popen = log, list(map(str, command)), popen

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._popen)
        return self

    def kill(self):
        if self.process.poll() is None:
            # Once stopped, it starts no process that the list would miss.
            self.process.send_signal(signal.SIGSTOP)
            processes = family(self.process)
            for process in reversed(processes):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            wait_for(lambda: have_ended(processes))

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()


class Postgres(Service):
    def __init__(self, log):
        # Its owner may be another user, who cannot enter the test's folder.
        self._folder, port = tempfile.mkdtemp(prefix="judge-test-"), free_port()
        self.url = f"postgresql://judge:only-for-tests@127.0.0.1:{port}/postgres"
        super().__init__(log, ROOT / ".ci" / "postgres", self._folder, port)

    def start(self):
        import psycopg

        def answers():
            assert self.process.poll() is None, self.log.read_text()
            with suppress(psycopg.OperationalError), psycopg.connect(self.url):
                return True

        super().start()
        wait_for(answers)
        return self

    def __exit__(self, *exception):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()
        shutil.rmtree(self._folder)


class Cluster:
    def __init__(self, folder):
        self._folder, port = folder, free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self._service("scheduler", "--port", port)

    def worker(self):
        options = ("--nthreads=1", "--no-nanny", "--local-directory", self._folder)
        return self._service("worker", self.address, *options)

    def _service(self, kind, *options):
        loopback = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        command = (sys.executable, "-m", "dask", kind, *options, *loopback)
        environment = os.environ | {"TMPDIR": str(self._folder)}
        return Service(self._folder / f"{kind}.log", *command, cwd=self._folder, env=environment)


@contextmanager
def small_disk(folder):
    """Mount 24 MB at a new folder. Yield whether this user may."""
    folder.mkdir(parents=True)
    command = ["mount", "-t", "tmpfs", "-o", "size=24m,mode=711", "tmpfs", folder]
    is_mounted = subprocess.run(command, capture_output=True).returncode == 0
    try:
        yield is_mounted
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def kept_full(disk):
    """Fill a `small_disk`, and take at once any room that comes free."""
    assert disk.is_mount()
    stop = threading.Event()

    def fill():
        while not stop.is_set():
            try:
                filler.write(bytes(4096))
            except OSError:
                time.sleep(0.001)

    with (disk / "filler").open("wb", 0) as filler:
        (thread := threading.Thread(target=fill)).start()
        try:
            wait_for(lambda: not shutil.disk_usage(disk).free)
            yield
        finally:
            stop.set()
            thread.join()
    (disk / "filler").unlink()
