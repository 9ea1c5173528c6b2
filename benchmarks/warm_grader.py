"""The cost of a submission in a warm `judge.Grader`, and whether its memory stays flat.

Exits with 1 if a target is missed. Needs Linux.
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from benchmarks import small_cases
from benchmarks.table import Row, report
from benchmarks.timing import Command, median_seconds
from judge import Grader
from judge.problem import load_problem
from judge.problem.bundle import problem_files, zipped

REFERENCE = Path(__file__).resolve().parents[1] / "reference" / "decision_tree.py"
CORES = len(os.sched_getaffinity(0))
_AT_ONCE = 4 * CORES


def _memory_mb() -> float:
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return float(sum(each.memory_full_info().pss for each in family)) / 2**20


def time_rows(folder: Path, rounds: int) -> list[Row]:
    with Grader("decision-tree") as grader, ThreadPoolExecutor(CORES) as pool:
        seconds = median_seconds(
            {
                "numpy": Command((sys.executable, "-c", "import numpy"), folder),
                "one": lambda: grader.grade(REFERENCE),
                "many": lambda: list(pool.map(grader.grade, [REFERENCE] * _AT_ONCE)),
            },
            rounds,
        )
    unit = f"numpy: {seconds['numpy'] * 1000:.0f} ms"
    return [
        Row(
            "a submission, one on each core",
            seconds["many"] / _AT_ONCE / seconds["numpy"],
            1.0,
            unit,
        ),
        Row("a lone submission on all cores", seconds["one"] / seconds["numpy"]),
    ]


def notebook_rows(folder: Path) -> list[Row]:
    """Grade 40 cases on a script that trains for five seconds, under `run: all`."""
    (problem := folder / "lab").mkdir()
    (problem / "problem.yaml").write_text("format: 3\nentry: w\nrun: all\ngroups: {q: 40}\n")
    cases = (
        f"- {{name: c{n}, steps: [{{run: w + {n}, equals: {n % 2 + n}}}]}}\n" for n in range(40)
    )
    (problem / "q.yaml").write_text("".join(cases))
    (work := folder / "lab.py").write_text(
        "import time\nwhile time.process_time() < 5:\n    w = 1\n"
    )
    with Grader(problem) as grader:
        plain = Command((sys.executable, work), folder)
        seconds = median_seconds({"plain": plain, "graded": lambda: grader.grade(work)}, rounds=1)
    return [
        Row("a 5 s notebook with 40 cases, over itself", seconds["graded"] / seconds["plain"], 3)
    ]


def memory_rows(folder: Path, count: int) -> list[Row]:
    problem, sizes = small_cases.write_problem(folder, 10), []
    with Grader(problem) as grader:
        for number in range(count):
            # Every other one is wrong, each in its own way.
            source = small_cases.SOLUTION.replace("return y", f"return {number % 2 * number} + y")
            grader.grade({"a.py": f"{source}# {number}\n".encode()})
            sizes += [_memory_mb()] if number in (count // 10, count - 1) else []
    loaded, bundle = load_problem("decision-tree"), folder / "bundle.zip"
    bundle.write_bytes(zipped(problem_files(loaded, loaded.cases)))
    for number in range(loads := count // 10):
        with Grader(bundle) as grader:
            grader.grade(REFERENCE, cases=[loaded.cases[0].id])
        sizes += [_memory_mb()] if number in (loads // 10, loads - 1) else []
    return [
        Row(
            f"memory, from a tenth of {what} to all",
            sizes[n + 1] / sizes[n],
            1.1,
            f"{sizes[n]:.0f} MB",
        )
        for n, what in ((0, f"{count} submissions"), (2, f"{loads} loads"))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="timed runs of each kind")
    parser.add_argument("--submissions", type=int, default=2000, help="for the memory; 0 skips it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        rows = time_rows(Path(name), options.rounds) + notebook_rows(Path(name))
        return report(
            rows + (memory_rows(Path(name), options.submissions) if options.submissions else [])
        )


if __name__ == "__main__":
    sys.exit(main())
