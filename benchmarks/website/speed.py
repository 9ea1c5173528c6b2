"""How quickly the site answers one student, and a whole class that submits at once.

Exits with 1 if a target is missed. Needs Linux.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.class_speed import class_of, grade_class
from benchmarks.table import Row, report
from benchmarks.timing import Command, median_seconds
from benchmarks.website.server import JUDGE, Server, serving
from judge.authoring.samples import read_samples
from judge.problem import load_problem
from judge.result.model import Verdict
from judge.web.operating.site import configure, open_site

COURSE = "/courses/term/"
PAGE = f"{COURSE}assignments/decision-tree/"


def page_seconds(
    server: Server, headers: dict[str, str], until: threading.Event, most: int
) -> list[float]:
    """Open a student's pages in turn, twenty a second."""
    seconds: list[float] = []
    for path in itertools.islice(itertools.cycle(["/", COURSE, PAGE]), most):
        if until.wait(0.05):
            break
        seconds.append(server.seconds_for(path, headers))
    return seconds


def percentile_95(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


def rush(
    server: Server, students: list[dict[str, str]], sources: list[bytes], reader: dict[str, str]
) -> tuple[float, list[float]]:
    """Return how long all take to be graded, and the times of the pages read meanwhile."""
    done = threading.Event()

    def submission(headers: dict[str, str], source: bytes) -> str:
        # A page that has waited a while asks this often.
        return server.verdict(server.submit(PAGE, headers, source), headers, 5)

    from judge.web.models import Job, Submission

    before = Submission.objects.count()
    with ThreadPoolExecutor(len(students) + 1) as pool:
        pages, start = pool.submit(page_seconds, server, reader, done, 10**5), time.perf_counter()
        verdicts = pool.map(submission, students, sources)
        while Submission.objects.count() < before + len(students) or Job.objects.exists():
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        done.set()
        assert "JE" not in list(verdicts)
    return seconds, pages.result()


def measure(folder: Path, size: int) -> list[Row]:
    from benchmarks.website.filling import REFERENCE, headers_for, new_course

    samples = read_samples(load_problem("decision-tree"), Verdict.AC, Verdict.WA)
    sources = [each.source for each in sorted(samples, key=lambda each: each.path.name)]
    reader, *students = map(headers_for, new_course("term", size + 1)[2])
    tries = itertools.count()
    with serving() as server:

        def submit() -> None:
            # The same bytes again would not be graded.
            source = REFERENCE.read_bytes() + b"# %d\n" % next(tries)
            number = server.submit(PAGE, reader, source)
            assert server.verdict(number, reader, 0.02) == "AC"

        submit()
        check = Command((JUDGE, "check", REFERENCE), folder)
        alone = median_seconds({"site": submit, "check": check}, 9)
        idle = page_seconds(server, reader, threading.Event(), 300)
        first = grade_class(folder, sources, "decision-tree", size).seconds
        seconds, busy = rush(server, students, class_of(sources, size), reader)
        batch = (first + grade_class(folder, sources, "decision-tree", size).seconds) / 2
    slow, usual = percentile_95(busy), percentile_95(idle)
    return [
        Row(
            "submit to verdict, over a cold judge check",
            alone["site"] / alone["check"],
            1,
            f"seconds: {alone['site']:.2f} and {alone['check']:.2f}",
        ),
        Row(
            f"{size} at once, over judge grade",
            seconds / batch,
            1.5,
            f"seconds: {seconds:.1f} and {batch:.1f}",
        ),
        Row(
            "pages meanwhile over idle, 95th percentile",
            slow / usual,
            5,
            f"ms: {slow * 1000:.1f} and {usual * 1000:.1f}; the slowest {max(busy) * 1000:.0f}",
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=300, help="students who submit at once")
    parser.add_argument("--database", help="an empty PostgreSQL database, in place of SQLite")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        configure(Path(folder, "site"), options.database)
        with open_site():
            return report(measure(Path(folder), options.size))


if __name__ == "__main__":
    sys.exit(main())
