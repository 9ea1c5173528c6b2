"""The throughput of `judge grade` on all cores, and how its time and memory grow with the class.

Exits with 1 if a target is missed, and with 2 if a command fails. Needs Linux.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

from benchmarks import small_cases
from benchmarks.bare import bare_seconds
from benchmarks.memory import peak_pss_mb
from benchmarks.table import Row, report
from benchmarks.timing import Command, CommandFailed
from judge.authoring.samples import read_samples
from judge.problem import load_problem
from judge.result.model import Verdict

CORES = len(os.sched_getaffinity(0))
_SECONDS_BETWEEN_SAMPLES = 0.25


class Graded(NamedTuple):
    seconds: float
    cases: float
    memory_mb: float


def class_of(sources: list[bytes], size: int) -> list[bytes]:
    # No two are the same, so the judge can reuse nothing.
    return [sources[n % len(sources)] + b"\nSTUDENT = %d\n" % n for n in range(size)]


def tree_samples() -> list[bytes]:
    samples = read_samples(load_problem("decision-tree"), Verdict.AC, Verdict.WA)
    return [each.source for each in sorted(samples, key=lambda each: each.path.name)]


def write_download(folder: Path, sources: list[bytes]) -> Path:
    with zipfile.ZipFile(download := folder / "class.zip", "w") as archive:
        for number, source in enumerate(sources):
            archive.writestr(f"Student {number}_{number + 1}_assignsubmission_file/a.py", source)
    return download


def grade_class(folder: Path, sources: list[bytes], problem: str | Path, size: int) -> Graded:
    download, out = write_download(folder, class_of(sources, size)), folder / "graded"
    judge = Path(sys.executable).with_name("judge")
    command = Command((judge, "grade", download, "--problem", problem, "--out", out), folder)
    start = time.perf_counter()
    memory = peak_pss_mb(command, _SECONDS_BETWEEN_SAMPLES)
    seconds = time.perf_counter() - start
    with (out / "results.jsonl").open("rb") as lines:
        cases = sum(len(json.loads(line)["cases"]) for line in lines)
    shutil.rmtree(out)
    return Graded(seconds, cases, memory)


def rows_of(small: Graded, large: Graded, bare: float, has_target: bool) -> list[Row]:
    both = f"seconds: {small.seconds:.1f} and {bare:.1f}"
    return [
        Row(
            "time over the same cases run bare",
            small.seconds / bare,
            2 if has_target else None,
            both,
        ),
        Row("cases a second", small.cases / small.seconds),
        Row("time, ten times the class", large.seconds / small.seconds, 11, _pair(small, large, 0)),
        Row("memory, the same", large.memory_mb / small.memory_mb, 1.5, _pair(small, large, 2)),
    ]


def _pair(small: Graded, large: Graded, field: int) -> str:
    return f"{Graded._fields[field]}: {small[field]:.1f}, then {large[field]:.1f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=200, help="students in the smaller class")
    parser.add_argument("--problem", choices=["small", "decision-tree"], default="decision-tree")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, problem = Path(name), options.problem
        if problem == "small":
            problem, sources = (
                small_cases.write_problem(folder, 10),
                [small_cases.SOLUTION.encode()],
            )
        else:
            sources = tree_samples()
        try:
            grade_class(folder, sources, problem, CORES)  # Fills the caches.
            # A shared machine's speed drifts over minutes, so the short runs flank the long one.
            bare, runs = [], []
            for times in (1, 1, 10, 1, 1):
                bare.append(bare_seconds(class_of(sources, options.size), problem, CORES))
                runs.append(grade_class(folder, sources, problem, options.size * times))
        except (CommandFailed, FileNotFoundError) as error:
            print(error, file=sys.stderr)
            return 2
    print(f"{options.problem}: {options.size} and {options.size * 10} students on {CORES} cores.")
    print("Seconds, in order:", ", ".join(f"{run.seconds:.1f}" for run in runs))
    large = runs.pop(2)
    small = Graded(*map(statistics.fmean, zip(*runs, strict=True)))
    return report(rows_of(small, large, statistics.fmean(bare), options.problem != "small"))


if __name__ == "__main__":
    sys.exit(main())
