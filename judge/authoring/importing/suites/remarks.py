"""Name what an import could not carry over, and tell apart what could change a mark."""

import ast
import re
from collections.abc import Iterable, Iterator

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


def _about(remark: str, tests: Iterable[Test]) -> Iterator[str]:
    """Yield the remark with the first few of these tests, unless there is none."""
    names = [test.id for test in tests]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    if names:
        yield f"{remark}: {', '.join(names)}"


def faults_of(whole: Survey, division: Division, runner: dict[str, ast.expr]) -> Iterator[str]:
    """Yield what could give a submission another mark than the suite's own tool gives it."""
    for name, (outcome, report) in whole.uncollected.items():
        verb = "cannot be collected" if outcome == "failed" else "is skipped as a whole"
        yield f"{name} {verb}, so its tests are no cases:\n{report}"
    yield from _faults_of_tests(whole.tests, division)
    for name, content in (division.public | division.private).items():
        if name.endswith(".py") and b"def load_tests(" in content:
            yield f"pytest does not call load_tests in {name}. Write what it adds as plain tests."
        if name.endswith(".py") and b"set_score(-" in content:
            yield f"{name} sets a score below 0, which counts as 0. Give points for doing it right."
    for name in sorted(runner.keys() & {"post_processor", "failfast", "**"}):
        if ast.unparse(runner[name]) not in ("None", "False"):
            yield f"JSONTestRunner is given {name}, which is not carried over."


def _faults_of_tests(tests: list[Test], division: Division) -> Iterator[str]:
    yield from _about(
        "A package is not installed, so these are skipped and earn nothing",
        (test for test in tests if test.outcome == "skipped" and "could not import" in test.report),
    )
    yield from _about(
        f"A weight must be from 0 to {MOST_POINTS:,}, so these are worth 0",
        (test for test in tests if not 0 <= (test.weight or 0) <= MOST_POINTS),
    )
    yield from _about(
        "A score cannot be above its weight or below 0, so these lose that part",
        filter(_scores_beyond_its_weight, tests),
    )
    yield from _about(
        "A hidden case earns credit in tenths, so the whole points of these are rounded down",
        (test for test in tests if test.key in division.hidden and _is_rounded(test)),
    )
    for mark in sorted(filter(_may_count, _marks_of(tests))):
        yield from _about(
            f'No plugin reads the mark "{mark}" here. Do its work in the cases of',
            (test for test in tests if mark in test.marks),
        )


def _marks_of(tests: list[Test]) -> set[str]:
    return {mark for test in tests for mark in test.marks}


def _scores_beyond_its_weight(test: Test) -> bool:
    weight = test.weight or 0
    return test.score is not None and not (weight > 0 and test.score <= weight)


def _may_count(mark: str) -> bool:
    """Return whether a mark's name, such as `points` or `weight_3`, speaks of grading."""
    return not _MARKS_THAT_COUNT.isdisjoint(mark.lower().split("_"))


def _is_rounded(test: Test) -> bool:
    """Return whether a whole point of a score that the test sets falls between two steps."""
    weight = test.weight or 0
    return test.sets_score and weight > 1 and credit_steps_of(test) % weight != 0


def notes_of(whole: Survey, division: Division) -> Iterator[str]:
    """Yield what is different here, but changes no mark."""
    tests = whole.tests
    yield from _notes_on_worthless_tests(tests)
    yield from _notes_on_test_settings(tests, division)
    for reason, hidden in division.also_hidden.items():
        yield from _about(f"Hidden, because {reason}", hidden)
    if any(test.is_labelled for test in tests):
        yield "Numbers and tags are not shown."
    unknown_marks = _marks_of(tests) - _PYTEST_MARKS - {"timeout"}
    if labels := sorted(mark for mark in unknown_marks if not _may_count(mark)):
        yield f"No plugin reads these marks: {', '.join(labels)}"
    for name, content in (division.public | division.private).items():
        if name.endswith("conftest.py") and _REPORTING_HOOK.search(content):
            yield f"{name} hears of the outcomes. If it adds up a score, set the cases' weights."
    if len(division.hidden) == len(tests):
        yield "Every case is hidden, so there can be no bundle for students."


def _notes_on_worthless_tests(tests: list[Test]) -> Iterator[str]:
    yield from _about(
        "Worth 0, since the reference skips them or is expected to fail them",
        (test for test in tests if test.outcome == "skipped"),
    )
    yield from _about(
        "Worth 0, and there is no leaderboard", (test for test in tests if test.is_leaderboard)
    )
    if is_weighed(tests):
        yield from _about(
            "Worth 0, since they have no weight",
            (test for test in tests if test.weight is None and not test.is_leaderboard),
        )


def _notes_on_test_settings(tests: list[Test], division: Division) -> Iterator[str]:
    yield from _about(
        "Hidden for good, and not only until a date or until marks are published",
        (test for test in tests if test.visibility in ("after_due_date", "after_published")),
    )
    scoring = [test for test in tests if test.sets_score]
    yield from _about("A score that these set counts only from 0 to their weight", scoring)
    yield from _about(
        "Hidden, so their scores are rounded down to at most ten steps",
        (test for test in scoring if test.key in division.hidden),
    )
    yield from _about(
        "The timeouts of these are in CPU time", (test for test in tests if test.timeout)
    )
