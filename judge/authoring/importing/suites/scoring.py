"""Give each test its points and its visibility, by the rules of pytest or of gradescope-utils."""

import ast
import math

from judge.authoring.importing.suites.code import last_name, tree_of
from judge.authoring.importing.suites.layout import Layout
from judge.authoring.importing.suites.survey import Test
from judge.problem.model import MOST_CREDIT_STEPS

MOST_POINTS = 1_000_000


def is_weighed(tests: list[Test]) -> bool:
    """Return whether the suite gives its tests points, with gradescope-utils' weights."""
    return any(test.weight for test in tests)


def points_of(test: Test, has_weights: bool) -> float:
    """Return a test's points. One that even the reference cannot earn anything by has none."""
    if test.outcome == "skipped" or test.is_leaderboard:
        return 0.0
    if not has_weights:
        return 1.0
    if test.weight and 0 < test.weight <= MOST_POINTS:
        return test.weight
    return 0.0


def credit_steps_of(test: Test) -> int:
    """Return the most steps of credit in which each whole point is exact, if there are such."""
    points = test.weight or 0.0
    if not test.sets_score or points != math.floor(points) or not 0 < points <= MOST_CREDIT_STEPS:
        return MOST_CREDIT_STEPS
    return int(MOST_CREDIT_STEPS // points * points)


def runner_arguments(layout: Layout) -> dict[str, ast.expr]:
    """Return the keyword arguments with which a script starts gradescope-utils' runner."""
    found: dict[str, ast.expr] = {}
    for source in layout.runners.values():
        for node in ast.walk(tree_of(source)):
            if isinstance(node, ast.Call) and last_name(node) == "JSONTestRunner":
                found |= {each.arg or "**": each.value for each in node.keywords}
    return found


def is_hidden(test: Test, runner: dict[str, ast.expr]) -> bool:
    """Return whether students may not see a test yet. The runner sets the default."""
    default = runner.get("visibility", ast.Constant(None))
    if test.visibility:
        return test.visibility != "visible"
    return not isinstance(default, ast.Constant) or default.value not in (None, "visible")
