"""The time and memory of scratch_trees over scikit-learn's, on 20 features and 3 classes.

Exits with 1 if a target is missed. Needs Linux and the dev extra.
"""

import argparse
import functools
import multiprocessing
import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sklearn import datasets, tree

import scratch_trees
from benchmarks.table import Row, report
from benchmarks.timing import median_seconds

ROWS = 100_000
LIBRARIES: dict[str, Any] = {"ours": scratch_trees, "theirs": tree}


def classes(rows: int) -> Any:
    return datasets.make_classification(rows, 20, n_informative=10, n_classes=3, random_state=0)


def numbers(rows: int) -> Any:
    return datasets.make_friedman1(rows, 20, noise=1, random_state=0)


def fitting(data: Any, kind: str = "Classifier", **options: object) -> dict[str, Callable[[], Any]]:
    return {
        name: functools.partial(getattr(library, f"DecisionTree{kind}")(**options).fit, *data)
        for name, library in LIBRARIES.items()
    }


def peak_mb(name: str, data: Any) -> float:
    """What `fit` adds to the resident size of a fresh process."""

    def status(key: str) -> float:
        return int(re.findall(rf"{key}:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024

    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = status("VmRSS")
    fitting(data)[name]()
    return status("VmHWM") - before


def time_ratio(
    rounds: int, what: str, pair: Mapping[str, Callable[[], Any]], at_most: float | None = None
) -> Row:
    first, second = median_seconds(pair, rounds).values()
    return Row(what, first / second, at_most, f"{first * 1000:.1f} and {second * 1000:.1f} ms")


def measure_predict(rounds: int) -> list[Row]:
    data, rows = classes(ROWS), []
    for what, depth in ("predict, depth 8", 8), ("predict, no depth limit", None):
        fits = fitting(data, max_depth=depth)
        pair = {name: functools.partial(fit().predict, data[0]) for name, fit in fits.items()}
        rows.append(time_ratio(rounds, what, pair, 2))
    return rows


def measure(rounds: int) -> list[Row]:
    ratio = functools.partial(time_ratio, rounds)

    def growth(rows: int, depth: int | None) -> Row:
        pair = {str(n): fitting(classes(n), max_depth=depth)["ours"] for n in (rows, rows // 10)}
        return ratio(f"{rows:,} rows over {rows // 10:,}, depth {depth}", pair, 15)

    data, iris = classes(ROWS), datasets.load_iris(return_X_y=True)
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        ours, theirs = (pool.apply(peak_mb, (name, data)) for name in LIBRARIES)
    return [
        ratio("fit, depth 8", fitting(data, max_depth=8), 0.33),
        ratio("fit, no depth limit", fitting(data), 0.6),
        ratio("entropy, depth 8", fitting(data, max_depth=8, criterion="entropy")),
        ratio("32 leaves", fitting(data, max_leaf_nodes=32)),
        ratio("max_features=sqrt", fitting(data, max_features="sqrt")),
        ratio("regression, depth 8", fitting(numbers(ROWS), "Regressor", max_depth=8)),
        ratio("regression, no depth limit", fitting(numbers(ROWS), "Regressor")),
        ratio(
            "absolute error, 10,000 rows, depth 8",
            fitting(numbers(ROWS // 10), "Regressor", max_depth=8, criterion="absolute_error"),
        ),
        ratio("fit on iris", fitting(iris)),
        *measure_predict(rounds),
        Row("peak memory of fit", ours / theirs, None, f"{ours:.0f} and {theirs:.0f} MB"),
        *(growth(rows, depth) for rows in (ROWS, 10 * ROWS) for depth in (8, None)),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="timed runs of each")
    parser.add_argument("--predict", action="store_true", help="measure only predict")
    options = parser.parse_args()
    return report((measure_predict if options.predict else measure)(max(1, options.rounds)))


if __name__ == "__main__":
    sys.exit(main())
