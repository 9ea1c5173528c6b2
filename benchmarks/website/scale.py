"""How pages slow as a site fills or a class grows, and what its dispatcher and server can pass.

Exits with 1 if a target is missed. Needs Linux.
"""

import argparse
import functools
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from benchmarks.table import Row, report
from benchmarks.timing import CommandFailed
from benchmarks.website.server import Server, serving
from judge.executors.grade_one import GradedSubmission
from judge.problem import load_problem
from judge.web.operating.site import configure, open_site

STUDENTS, FEW, MANY = 1000, 10_000, 100_000
SMALL_CLASS, LARGE_CLASS = 1000, 10_000
COURSE = "/courses/term/"
PAGE = f"{COURSE}assignments/decision-tree/"

Pages = dict[str, tuple[str, dict[str, str]]]


def page_times(server: Server, pages: Pages) -> dict[str, float]:
    """Return each page's median time in units of the sign-in page's, which reads no table.

    The unit is taken in the same rounds, so a machine whose speed drifts does not count.
    """
    pages = {**pages, "unit": ("/sign-in/", {})}
    rounds = [{name: server.seconds_for(*page) for name, page in pages.items()} for _ in range(60)]
    medians = {name: statistics.median(each[name] for each in rounds) for name in pages}
    unit = medians.pop("unit")
    return {name: seconds / unit for name, seconds in medians.items()}


def staff_pages(size: int) -> dict[str, Callable[[], float]]:
    """Make a class, and return for each staff page a function that gives the seconds it takes."""
    from django.db import connection
    from django.test import Client

    from benchmarks.website import filling

    course, teacher, student = filling.course_in_mid_term(f"class{size}", size)
    client = Client(headers={"Host": "localhost"})
    client.force_login(teacher)
    # SQLite works in this process, so its CPU time counts it and leaves out a busy machine's load.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter

    def seconds_for(path: str) -> float:
        start = clock()
        if (status := client.get(path, follow=True).status_code) != 200:
            raise CommandFailed(f"{path} answered {status}.")
        return clock() - start

    home = course.get_absolute_url()
    lab = course.assignments.get(name="tree-lab").get_absolute_url()
    paths = {
        "the course": home,
        "the list of questions": f"{lab}marking/",
        "the first answer to mark": f"{lab}marking/0/",
        "one question": f"{lab}marking/0/?student={student.pk}",
        "a student": f"{lab}students/{student.pk}/",
        "the gradebook": f"{home}gradebook/",
        "people": f"{home}people/",
        "submissions": f"{lab}submissions/",
        "the log": f"{home}log/",
        "extensions": f"{lab}extensions/",
        "storage": f"{home}storage/",
        "the platform": f"{home}platform/",
    }
    return {name: functools.partial(seconds_for, path) for name, path in paths.items()}


def measure_class_size() -> list[Row]:
    """Compare each staff page of a large class with that of a small one, asked for in turns."""
    from django.db import connection

    small, large = staff_pages(SMALL_CLASS), staff_pages(LARGE_CLASS)
    if connection.vendor == "postgresql":
        # Its autovacuum would soon do the same.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
    rows = []
    for name in small:
        rounds = [(small[name](), large[name]()) for _ in range(15)]
        few, many = map(statistics.median, zip(*rounds, strict=True))
        remark = f"ms: {many * 1000:.1f} and {few * 1000:.1f}; the first {rounds[0][1] * 1000:.0f}"
        rows.append(
            Row(f"{name}, {LARGE_CLASS:,} students over {SMALL_CLASS:,}", many / few, 1.5, remark)
        )
    return rows


def requests_a_second(server: Server, path: str, headers: dict[str, str]) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: server.ask(path, headers), range(1000)))
    return 1000 / (time.perf_counter() - start)


def dispatched_a_second(graded: GradedSubmission) -> float:
    """Run the real dispatcher until the queue is empty, with a grader that answers at once."""
    from judge.web.models import Job
    from judge.web.queue.dispatcher import Dispatcher

    def submit(*_: object) -> Future[GradedSubmission]:
        (future := Future[GradedSubmission]()).set_result(graded)
        return future

    warm = load_problem("decision-tree"), SimpleNamespace(submit=submit), ExitStack()
    dispatcher: Any = Dispatcher(lambda is_ready: is_ready or dispatcher.stop.set())
    dispatcher._executors = SimpleNamespace(
        slots=lambda: 16, get=lambda *_: warm, are_sound=lambda *_: True, close=bool
    )
    count, start = Job.objects.count(), time.perf_counter()
    (thread := threading.Thread(target=dispatcher.run)).start()
    while Job.objects.exists():
        assert thread.is_alive(), "The dispatcher failed."
        time.sleep(0.1)
    seconds = time.perf_counter() - start
    dispatcher.stop.set()
    thread.join()
    return count / seconds


def measure() -> list[Row]:
    from django.utils import timezone

    from benchmarks.website import filling
    from judge.web.access import Visitor
    from judge.web.models import Role
    from judge.web.submissions.submitting import submit

    course, teacher, users = filling.new_course("term", STUDENTS)
    graded, student, staff = (
        filling.graded_reference(),
        *map(filling.headers_for, [users[0], teacher]),
    )
    filling.add_attempts(course, users, FEW, graded)
    own = users[0].submissions.earliest("pk")
    pages: Pages = {
        "a student's courses": ("/", student),
        "a student's assignments": (COURSE, student),
        "a problem": (PAGE, student),
        "a submission": (own.get_absolute_url(), student),
        "a teacher's assignments": (COURSE, staff),
        "the list of submissions": (f"{PAGE}submissions/", staff),
        "the gradebook": (f"{COURSE}gradebook/", staff),
        "the log of marks": (f"{COURSE}log/", staff),
    }
    with serving() as server:
        few = page_times(server, pages)
    filling.add_attempts(course, users, MANY - FEW, graded)
    with serving() as server:
        many = page_times(server, pages)
        served = requests_a_second(server, PAGE, student)
        polled = requests_a_second(server, f"{own.get_absolute_url()}status/", student)
    assignment, file = own.assignment, ("a.py", filling.REFERENCE.read_bytes())
    start = time.perf_counter()
    for user in users * 2:
        submit(Visitor(user, course, Role.STUDENT), assignment, file, timezone.now())
    stored = 2 * len(users) / (time.perf_counter() - start)
    return [
        *(Row(f"{name}, {MANY:,} over {FEW:,}", many[name] / few[name], 1.5) for name in pages),
        Row("problem pages a second, one server", served),
        Row("results shown a second, one server", polled),
        Row("submissions stored a second", stored),
        Row("results a second, the dispatcher alone", dispatched_a_second(graded)),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    parser.add_argument(
        "--class-size", action="store_true", help="measure only the staff pages by class size"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        configure(Path(folder), options.database)
        with open_site():
            rows = []
            if not options.class_size:
                rows += measure()
            return report(rows + measure_class_size())


if __name__ == "__main__":
    sys.exit(main())
