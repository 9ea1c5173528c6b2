"""The time of a check and of a class, over that of another installation of the judge.

Each grades the same files with its own bundled `decision-tree`. Exits with 1 if this one is slower,
and with 2 if a command fails.
"""

import argparse
import functools
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import small_cases
from benchmarks.check_speed import FEW, REFERENCE
from benchmarks.class_speed import class_of, tree_samples, write_download
from benchmarks.table import Row, report
from benchmarks.timing import Command, CommandFailed, median_seconds


def grade_afresh(judge: Path, download: Path, folder: Path) -> None:
    out = folder / "graded"
    Command((judge, "grade", download, "--problem", "decision-tree", "--out", out), folder)()
    shutil.rmtree(out)


def measure(folder: Path, other: Path, rounds: int, size: int) -> list[Row]:
    judges = {"this": Path(sys.executable).with_name("judge"), "other": other}
    few = small_cases.with_judge(folder, FEW).arguments[1:]
    tree = ("check", REFERENCE, "--problem", "decision-tree")
    download = write_download(folder, class_of(tree_samples(), size))

    def row(what: str, work_of: Callable[[Path], Callable[[], object]], rounds: int) -> Row:
        seconds = median_seconds({name: work_of(judge) for name, judge in judges.items()}, rounds)
        both = f"seconds: {seconds['this']:.2f} and {seconds['other']:.2f}"
        return Row(what, seconds["this"] / seconds["other"], 1, both)

    return [
        row(f"check, {FEW} small cases", lambda judge: Command((judge, *few), folder), rounds),
        row("check, decision-tree", lambda judge: Command((judge, *tree), folder), rounds),
        row(
            f"a class of {size}",
            lambda judge: functools.partial(grade_afresh, judge, download, folder),
            max(1, rounds // 5),
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other installation's judge command")
    parser.add_argument("--rounds", type=int, default=15, help="timed runs of each check")
    parser.add_argument("--size", type=int, default=40, help="students in the class")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        try:
            rows = measure(Path(folder), options.other.resolve(), options.rounds, options.size)
        except (CommandFailed, FileNotFoundError) as error:
            print(error, file=sys.stderr)
            return 2
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
