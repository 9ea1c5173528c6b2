"""Apply the rules of credit that span cases: requirements, and slips that cost only once."""

from collections.abc import Iterable, Iterator, Mapping

from judge.checkers.attempt import Attempt
from judge.language import Text, joined
from judge.problem.model import Case, Problem


def charge_slips_once(attempts: Mapping[Case, Attempt]) -> dict[Case, Attempt]:
    """Pass each case that is wrong only in form, if an earlier one has failed for that alone."""
    charged: set[str] = set()
    result = dict(attempts)

    def clearest_first(case: Case) -> tuple[bool, bool]:
        failure = attempts[case].failure
        return case.hidden, failure is not None and failure.is_downstream

    # The case that pays is one that the student can see, and where the slip itself shows.
    for case in sorted(attempts, key=clearest_first):
        run, failure = attempts[case]
        if failure and failure.slips:
            if failure.slips <= charged:
                result[case] = Attempt(run, None)
            charged |= failure.slips
    return result


def unmet_requirements(problem: Problem, passed: Mapping[Case, bool]) -> dict[str, list[str]]:
    """Return, for each group that earns nothing, the required groups that have a failed case."""
    failed = {case.group for case, has_passed in passed.items() if not has_passed}
    graded = {case.group for case in passed}
    unmet = {}
    for name, group in problem.rules.items():
        required = [each for each in group.requires if each in failed]
        if required and name in graded:
            unmet[name] = required
    return unmet


def notes_on_credit(problem: Problem, unmet: dict[str, list[str]]) -> Iterator[Text]:
    """Yield why some points are not in the score: unmet requirements, and marking by hand."""

    def titles(names: Iterable[str]) -> Text:
        return joined([problem.rules[name].title for name in names], ", ")

    waiting: dict[tuple[str, ...], list[str]] = {}
    for name, required in unmet.items():
        # A group that waits for another one itself is no news.
        first = [each for each in required if each not in unmet] or required
        waiting.setdefault(tuple(first), []).append(name)
    for causes, names in waiting.items():
        if len(names) == 1:
            yield Text(
                '"{group}" earns its points only once every case of these passes: {required}.',
                group=titles(names),
                required=titles(unmet[names[0]]),
            )
        else:
            yield Text(
                "Until every case passes in {required}, these earn no points: {groups}.",
                groups=titles(names),
                required=titles(causes),
            )
    for group in problem.rules.values():
        if group.is_manual:
            yield Text(
                '"{group}" is marked by hand. Its {points} points are not in this score.',
                group=group.title,
                points=f"{group.points:g}",
            )
