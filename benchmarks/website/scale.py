"""How pages slow as a site fills, and what its dispatcher and its server can pass alone.

Exits with 1 if a target is missed. Needs Linux.
"""

import argparse
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from benchmarks.table import Row, report
from benchmarks.website.server import Server, serving
from judge.executors.grade_one import GradedSubmission
from judge.problem import load_problem
from judge.web.operating.site import configure, open_site

STUDENTS, FEW, MANY = 1000, 10_000, 100_000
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
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        configure(Path(folder), options.database)
        with open_site():
            return report(measure())


if __name__ == "__main__":
    sys.exit(main())
