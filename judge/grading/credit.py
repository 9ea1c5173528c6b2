"""Withhold the points of a group whose required groups did not pass."""

from collections.abc import Iterator, Mapping

from judge.language import Text, joined
from judge.problem.model import Case, Problem


def unmet_requirements(problem: Problem, passed: Mapping[Case, bool]) -> dict[str, list[str]]:
    """Return, for each group that earns nothing, the required groups that have a failed case."""
    failed = {case.group for case, has_passed in passed.items() if not has_passed}
    graded = {case.group for case in passed}
    unmet = {
        name: [r for r in problem.rules[name].requires if r in failed] for name in problem.rules
    }
    return {name: required for name, required in unmet.items() if required and name in graded}


def notes_on_credit(problem: Problem, unmet: dict[str, list[str]]) -> Iterator[Text]:
    for name, required in unmet.items():
        yield Text(
            '"{group}" earns its points only once every case of these passes: {required}.',
            group=problem.rules[name].title,
            required=joined([problem.rules[each].title for each in required], ", "),
        )
    for group in problem.rules.values():
        if group.is_manual:
            yield Text(
                '"{group}" is marked by hand. Its {points} points are not in this score.',
                group=group.title,
                points=f"{group.points:g}",
            )
