"""Names what an import could not carry over, and tells apart what could change a mark."""

import ast
import re
from collections.abc import Iterator

from judge.authoring.importing.suites.division import Division
from judge.authoring.importing.suites.scoring import MOST_POINTS, credit_steps_of, is_weighed
from judge.authoring.importing.suites.survey import Survey, Test

_MOST_NAMED = 5
_PYTEST_MARKS = {"parametrize", "skip", "skipif", "xfail", "usefixtures", "filterwarnings"}
# Plugins and graders read these, and none of them runs in the sandbox.
_MARKS_THAT_COUNT = {
    *("points", "point", "weight", "score", "grade", "marks"),
    *("dependency", "depends", "order", "run", "first", "last", "repeat", "flaky"),
    *("hidden", "private", "secret", "visibility"),
}
_REPORTING_HOOK = re.compile(rb"def pytest_(runtest_\w+report|terminal_summary|sessionfinish)")


def listed(tests: list[Test]) -> str:
    names = [test.id for test in tests[:_MOST_NAMED]]
    if len(tests) > _MOST_NAMED:
        names.append(f"{len(tests) - _MOST_NAMED} more")
    return ", ".join(names)


def faults_of(whole: Survey, division: Division, runner: dict[str, ast.expr]) -> Iterator[str]:
    """Yield what could give a submission another mark than the suite's own tool gives it."""
    for name, (outcome, report) in whole.uncollected.items():
        verb = "cannot be collected" if outcome == "failed" else "is skipped as a whole"
        yield f"{name} {verb}, so its tests are no cases:\n{report}"
    kinds = {
        "A package is not installed, so these are skipped and earn nothing": [
            x for x in whole.tests if x.outcome == "skipped" and "could not import" in x.report
        ],
        f"A weight must be from 0 to {MOST_POINTS:,}, so these are worth 0": [
            x for x in whole.tests if not 0 <= (x.weight or 0) <= MOST_POINTS
        ],
        "A score cannot be above its weight or below 0, so these lose that part": [
            x for x in whole.tests if x.score is not None and not 0 < (x.weight or 0) >= x.score
        ],
        "A hidden case earns credit in tenths, so the whole points of these are rounded down": [
            x for x in whole.tests if x.key in division.hidden and _is_rounded(x)
        ],
    }
    for mark in sorted(filter(_may_count, {mark for x in whole.tests for mark in x.marks})):
        marked = [test for test in whole.tests if mark in test.marks]
        kinds[f'No plugin reads the mark "{mark}" here. Do its work in the cases of'] = marked
    yield from (f"{what}: {listed(tests)}" for what, tests in kinds.items() if tests)
    for name, content in (division.public | division.private).items():
        if name.endswith(".py") and b"def load_tests(" in content:
            yield f"pytest does not call load_tests in {name}. Write what it adds as plain tests."
        if name.endswith(".py") and b"set_score(-" in content:
            yield f"{name} sets a score below 0, which counts as 0. Give points for doing it right."
    for name in sorted(runner.keys() & {"post_processor", "failfast", "**"}):
        if ast.unparse(runner[name]) not in ("None", "False"):
            yield f"JSONTestRunner is given {name}, which is not carried over."


def _may_count(mark: str) -> bool:
    """Return whether a mark's name, such as `points` or `weight_3`, speaks of grading."""
    return not _MARKS_THAT_COUNT.isdisjoint(mark.lower().split("_"))


def _is_rounded(test: Test) -> bool:
    weight = test.weight or 0
    return test.sets_score and weight > 1 and credit_steps_of(test) % weight != 0


def notes_of(whole: Survey, division: Division) -> Iterator[str]:
    """Yield what is different here, but changes no mark."""
    tests = whole.tests
    kinds = {
        "Worth 0, since the reference skips them or is expected to fail them": [
            x for x in tests if x.outcome == "skipped"
        ],
        "Worth 0, and there is no leaderboard": [x for x in tests if x.is_leaderboard],
        "Worth 0, since they have no weight": [
            x for x in tests if x.weight is None and is_weighed(tests) and not x.is_leaderboard
        ],
        "Hidden for good, and not only until a date or until marks are published": [
            x for x in tests if x.visibility in ("after_due_date", "after_published")
        ],
        "A score that these set counts only from 0 to their weight": [
            x for x in tests if x.sets_score
        ],
        "Hidden, so their scores are rounded down to at most ten steps": [
            x for x in tests if x.sets_score and x.key in division.hidden
        ],
        "The timeouts of these are in CPU time": [x for x in tests if x.timeout],
    }
    for reason, hidden in division.also_hidden.items():
        kinds[f"Hidden, because {reason}"] = hidden
    yield from (f"{what}: {listed(found)}" for what, found in kinds.items() if found)
    if any(test.is_labelled for test in tests):
        yield "Numbers and tags are not shown."
    marks = {mark for test in tests for mark in test.marks if not _may_count(mark)}
    if labels := marks - _PYTEST_MARKS - {"timeout"}:
        yield f"No plugin reads these marks: {', '.join(sorted(labels))}"
    for name, content in (division.public | division.private).items():
        if name.endswith("conftest.py") and _REPORTING_HOOK.search(content):
            yield f"{name} hears of the outcomes. If it adds up a score, set the cases' weights."
    if len(division.hidden) == len(tests):
        yield "Every case is hidden, so there can be no bundle for students."
