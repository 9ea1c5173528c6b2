"""How often feedback names a mistake in a solution written afresh, and how often it is right.

Give `tuning` as the argument while changing the matching, so the other half stays unseen.
"""

import sys

from benchmarks.fresh_solutions import HALVES, KINDS, Solution, solutions
from judge.grading.grader import Grader
from judge.grading.result import Result, Verdict

Graded = list[tuple[Solution, Result]]


def _grade(grader: Grader, solution: Solution) -> Result:
    return grader.grade({"solution.py": solution.source.encode()}, show_hidden=True)


def _row(title: str, graded: Graded) -> str:
    names = [name in each.right_names for each, result in graded for name in result.mistakes]
    passed = sum(result.verdict is Verdict.AC for _, result in graded)
    named = sum(bool(result.mistakes) for _, result in graded)
    return f"{title:20}{len(graded):10}{passed:8}{named:12}{len(names):7}{sum(names):7}"


def main(halves: list[str]) -> int:
    """The exit status is 1 if a correct solution fails or a wrong one passes."""
    misjudged, misnamed = [], []
    print(f"{'':20} solutions  passed  got a name  names  right")
    with Grader("decision-tree") as grader:
        for half in halves:
            graded = [(each, _grade(grader, each)) for each in solutions(half)]
            for kind in KINDS:
                print(_row(f"{half}, {kind}", [pair for pair in graded if pair[0].kind == kind]))
            print(_row(f"{half}, all wrong", [p for p in graded if p[0].kind != "correct"]))
            for each, result in graded:
                if (result.verdict is Verdict.AC) != (each.kind == "correct"):
                    misjudged.append(f"Misjudged as {result.verdict}: {half}/{each.title}")
                misnamed += [
                    f'Misnamed "{name}": {half}/{each.title}'
                    for name in result.mistakes
                    if name not in each.right_names
                ]
    print("", *misnamed, *misjudged, sep="\n")
    return int(bool(misjudged))


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(HALVES):
        sys.exit(f"The halves are {' and '.join(HALVES)}.")
    sys.exit(main(sys.argv[1:] or list(HALVES)))
