"""Pick the cases that `--case TEXT` means."""

from judge.errors import UsageError
from judge.language import Text, joined
from judge.language.accents import without_accents
from judge.problem import Case, Problem


def pick_cases(problem: Problem, text: str | None) -> list[Case]:
    """Return the cases whose name holds the text, in either language, ignoring diacritics."""
    if text is None:
        return list(problem.cases)
    wanted = _fold_case_and_diacritics(text)
    in_name = [
        c
        for c in problem.cases
        if any(wanted in _fold_case_and_diacritics(name) for name in c.name)
    ]
    # The report writes "group: name", and students copy that.
    if found := in_name or [
        c
        for c in problem.cases
        if any(
            wanted in _fold_case_and_diacritics(f"{group}: {name}")
            for name in c.name
            for group in (c.group, *(c.group_title or ()))
        )
    ]:
        return found
    raise UsageError(
        Text(
            'No case has "{text}" in its name. Copy a part of a name from the report, '
            "or give a group: {groups}.",
            text=text,
            groups=joined((problem.rules[name].title for name in problem.groups), ", "),
        )
    )


def _fold_case_and_diacritics(text: str) -> str:
    return without_accents(text.casefold())
