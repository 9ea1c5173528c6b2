"""Pick the cases that `--case TEXT` means."""

from collections.abc import Iterable

from judge.errors import UsageError
from judge.language import Text, joined
from judge.language.accents import without_accents
from judge.problem import Case, Problem


def pick_cases(problem: Problem, text: str | None) -> list[Case]:
    """Return the cases whose name holds the text, in either language, ignoring diacritics."""
    if text is None:
        return list(problem.cases)
    found = [case for case in problem.cases if _is_in_any(text, case.name)]
    if not found:
        # The report writes "group: name", and students copy that.
        found = [case for case in problem.cases if _is_in_any(text, _names_with_group(case))]
    if not found:
        raise UsageError(
            Text(
                'No case has "{text}" in its name. Copy a part of a name from the report, '
                "or give a group: {groups}.",
                text=text,
                groups=joined((problem.rules[name].title for name in problem.groups), ", "),
            )
        )
    return found


def _names_with_group(case: Case) -> list[str]:
    groups = (case.group, *(case.group_title or ()))
    return [f"{group}: {name}" for name in case.name for group in groups]


def _is_in_any(text: str, names: Iterable[str]) -> bool:
    wanted = without_accents(text.casefold())
    return any(wanted in without_accents(name.casefold()) for name in names)
