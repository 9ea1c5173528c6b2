"""Measure `judge similar` beside copydetect and compare50: accuracy, CPU time and memory."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.copies.disguises import disguised, in_notebook
from benchmarks.copies.held_out_kit import HELD_OUT
from benchmarks.table import Row, report
from judge.problem import load_problem
from judge.similarity.given import asked_by

ROOT = Path(__file__).parents[1]
PEERS = ("copydetect", "compare50")
SINGLE = ("renamed", "reordered", "dead code", "rewritten")
ALL = "all, in a notebook"
SEEDS = 3

_TUNED_ON = (
    "submissions/decision-tree/accepted/*.py",
    "benchmarks/fresh_solutions/tuning/*.txt",
    "benchmarks/copies/plain/*.txt",
)
_HELD_OUT = {
    "decision-tree": (
        "benchmarks/fresh_solutions/held_out/*.txt",
        "benchmarks/copies/plain_held_out/*.txt",
    ),
    **{
        name: (f"submissions/{name}/accepted/*.py",)
        for name in ("tree-classifier", "tree-regressor", "pruning", "feature-importance")
    },
}


class Run(NamedTuple):
    scores: dict[frozenset[str], float]
    flagged: set[frozenset[str]]
    seconds: float
    megabytes: float


def run(tool: str, folder: Path, problem: str, top: int, peers_python: str) -> Run:
    command = [peers_python, str(ROOT / "benchmarks/copies/peers.py"), tool, str(folder), str(top)]
    if tool == "judge":
        command = [sys.executable, "-m", "judge", "similar", str(folder), "--json"]
        command += ["--problem", problem, "--top", str(top)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        output = json.load(child.stdout)
        usage = os.wait4(child.pid, 0)[2]
    if tool == "judge":
        found = [(x["score"], x["a"], x["b"]) for x in output["pairs"]]
        flagged = {frozenset((x["a"], x["b"])) for x in output["pairs"] if x["flagged"]}
    else:
        found, flagged = output, set()
    scores = {frozenset(pair): score for score, *pair in found}
    return Run(scores, flagged, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def solutions(patterns: tuple[str, ...]) -> list[str]:
    return [path.read_text("utf-8") for each in patterns for path in sorted(ROOT.glob(each))]


def names_to_keep(problem: str) -> set[str]:
    asked = asked_by(load_problem(problem))
    return {*asked.entries, *(name for name in asked.methods if len(name) > 2)}


def write_class(folder: Path, problem: str, how: str, seed: int, notebooks: bool) -> list[str]:
    """Write the honest solutions and a copy of each held-out one, and return those ones' names.

    A peer reads no notebook, so it gets the solution's code alone, which is to its advantage.
    """
    held_out, keep = solutions(_HELD_OUT[problem]), names_to_keep(problem)
    for n, code in enumerate(held_out + solutions(_TUNED_ON if problem == "decision-tree" else ())):
        (folder / f"s{n}.py").write_text(code, "utf-8")
    for n, code in enumerate(held_out):
        copy = disguised(code, SINGLE if how == ALL else [how], HELD_OUT, keep, 100 * seed + n)
        if how == ALL and notebooks:
            (folder / f"s{n}-copy.ipynb").write_text(in_notebook(copy, HELD_OUT), "utf-8")
        else:
            (folder / f"s{n}-copy.py").write_text(copy, "utf-8")
    return [f"s{n}" for n in range(len(held_out))]


def accuracy(peers_python: str) -> Iterator[Row]:
    for how in (*SINGLE, ALL):
        counts, closest = Counter[str](), 0.0
        for problem in _HELD_OUT:
            for seed in range(SEEDS):
                for tool in ("judge", *PEERS):
                    with tempfile.TemporaryDirectory() as folder:
                        names = write_class(Path(folder), problem, how, seed, tool == "judge")
                        found = run(tool, Path(folder), problem, 10_000, peers_python)
                    copies = {frozenset((name, f"{name}-copy")) for name in names}
                    honest = found.scores.keys() - copies
                    line = max((found.scores[pair] for pair in honest), default=0)
                    counts[tool] += sum(found.scores.get(pair, 0) > line for pair in copies)
                    if tool == "judge":
                        closest = max(closest, line)
                        counts["copies"] += len(copies)
                        counts["flagged"] += len(found.flagged & copies)
                        counts["wrong"] += len(found.flagged - copies)
        above = ", ".join(f"{tool} {counts[tool]}" for tool in ("judge", *PEERS))
        remark = f"{counts['flagged']} of {counts['copies']} flagged; above all honest: {above}"
        yield Row(f"{how}: copies missed", 1 - counts["flagged"] / counts["copies"], 0.1, remark)
        yield Row(f"{how}: honest pairs flagged", counts["wrong"], 0, f"highest {closest}")


def cost(peers_python: str) -> Iterator[Row]:
    """Measure on 1,000 different disguises of the solutions, and then on five of each."""
    problem = "decision-tree"
    honest, keep = solutions(_TUNED_ON + _HELD_OUT[problem]), names_to_keep(problem)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for n in range(1000):
            copy = disguised(honest[n % len(honest)], SINGLE, HELD_OUT, keep, n)
            (folder / f"s{n}.py").write_text(copy, "utf-8")
        ours = run("judge", folder, problem, 100, peers_python)
        for peer in PEERS:
            theirs = run(peer, folder, problem, 100, peers_python)
            remark = f"{ours.seconds:.1f} s and {theirs.seconds:.1f} s"
            yield Row(f"CPU time over {peer}'s, 1,000", ours.seconds / theirs.seconds, 1, remark)
        for n in range(1000, 5000):
            shutil.copy(folder / f"s{n % 1000}.py", folder / f"s{n}.py")
        large = run("judge", folder, problem, 100, peers_python)
        yield Row("Peak MB, 5,000", large.megabytes, 1000, f"{large.seconds:.0f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers_python", help="a Python that has copydetect and compare50")
    parser.add_argument("--only", choices=["accuracy", "cost"])
    options = parser.parse_args()
    parts = [part for part in (accuracy, cost) if options.only in (None, part.__name__)]
    return report([row for part in parts for row in part(options.peers_python)])


if __name__ == "__main__":
    sys.exit(main())
