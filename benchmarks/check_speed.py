"""The time of `judge check` against one cold `python -c "import numpy"`, and its memory.

Exits with 1 if a target is missed, and with 2 if a command fails. Needs Linux and the dev extra.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import small_cases
from benchmarks.memory import peak_pss_mb
from benchmarks.table import Row, report
from benchmarks.timing import Command, CommandFailed, median_seconds, on_one_core

REFERENCE = Path(__file__).resolve().parents[1] / "reference" / "decision_tree.py"
FEW, FURTHER = 10, 200
WITHOUT_FORK = "import os; del os.fork; from judge.cli import main; main()"


def measure(folder: Path, rounds: int) -> list[Row]:
    few, many = (small_cases.with_judge(folder, count) for count in (FEW, FEW + FURTHER))
    bundled = small_cases.judge_check(folder, REFERENCE, "decision-tree")
    rivals: dict[str, Callable[[], object]] = {
        "numpy": Command((sys.executable, "-c", "import numpy"), folder),
        "few": few,
        "many": many,
        "few, one core": on_one_core(few),
        "many, one core": on_one_core(many),
        "pytest": small_cases.with_pytest(folder, FEW),
        "bundled": bundled,
        "no fork": Command((sys.executable, "-c", WITHOUT_FORK, *bundled.arguments[1:]), folder),
    }
    try:
        bubblewrap = small_cases.with_bubblewrap(folder)
        bubblewrap()
        rivals["bubblewrap"] = bubblewrap
    except (FileNotFoundError, CommandFailed) as error:
        print(f"Skipping bubblewrap, which does not run here: {error}")

    seconds = median_seconds(rivals, rounds)
    seconds["further"] = (seconds["many"] - seconds["few"]) / FURTHER
    seconds["further, one core"] = (seconds["many, one core"] - seconds["few, one core"]) / FURTHER
    timed = [
        ('python -c "import numpy"', "numpy", None),
        ("each further small case", "further", 0.012),
        ("  the same on one core", "further, one core", None),
        ("  a bubblewrap process per case", "bubblewrap", None),
        (f"the whole command, {FEW} small cases", "few", 2.2),
        ("  pytest with pytest-timeout", "pytest", None),
        ("the whole command, decision-tree", "bundled", 3.5),
        ("  the same without fork", "no fork", 5.3),
    ]
    rows = [
        Row(what, seconds[name] / seconds["numpy"], target, f"{seconds[name] * 1000:7.1f} ms")
        for what, name, target in timed
        if name in seconds
    ]
    memory = max(peak_pss_mb(bundled) for _ in range(3))
    return [*rows, Row("the judge's processes, peak PSS in MB", memory, 150)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="timed runs of each command")
    rounds = max(1, parser.parse_args().rounds)
    print(f"Medians of {rounds} interleaved rounds on {len(os.sched_getaffinity(0))} cores.")
    with tempfile.TemporaryDirectory() as folder:
        try:
            return report(measure(Path(folder), rounds))
        except CommandFailed as error:
            print(error, file=sys.stderr)
            return 2


if __name__ == "__main__":
    sys.exit(main())
