"""Writes an assignment as the files of a problem."""

import json
import re
from collections.abc import Collection

from judge.authoring.importing.assignment import Assignment, Question
from judge.authoring.importing.code import imported_names, names_read, readable_statements
from judge.authoring.importing.helpers import HELPERS, helpers_source
from judge.authoring.importing.needs import Needs
from judge.authoring.importing.notebook import Unfit, notebook_bytes
from judge.authoring.importing.steps import Scope, steps_of
from judge.authoring.new.schema import schema_files
from judge.language import Wording
from judge.loading.names import names_in
from judge.problem import Case
from judge.problem.writing import Arrays, case_yaml

STARTER, REFERENCE = "starter.ipynb", "reference.ipynb"

_LIMITS = "{time_ms: 10000, memory_mb: 1024}"
_MODELINE = "# yaml-language-server: $schema=.schema/{}.schema.json\n"


def groups_of(assignment: Assignment) -> dict[str, Question]:
    """Return the questions by names that can be those of files, even where case is ignored."""
    groups: dict[str, Question] = {}
    for question in (part for each in assignment.questions for part in _parts(each)):
        name = stem = re.sub(r"[^\w.-]+", "-", question.name)[:60].strip(".-") or "question"
        taken, number = {"problem", "audit", *map(str.lower, groups)}, 1
        while name.lower() in taken:
            name = f"{stem}-{(number := number + 1)}"
        groups[name] = question
    return groups


def _parts(question: Question) -> list[Question]:
    """Split a question whose visible tests earn nothing, as a bundle needs a case with weight."""
    visible = tuple(test for test in question.tests if not test.hidden)
    hidden = tuple(test for test in question.tests if test.hidden)
    if not (visible and question.points) or any(test.points for test in visible):
        return [question]
    return [
        Question(question.name, 0, visible),
        Question(f"{question.name}-hidden", question.points, hidden),
    ]


def problem_files(
    assignment: Assignment, needs: Needs, as_written: Collection[tuple[str, str]] = ()
) -> dict[str, bytes]:
    """Return the files. The tests in `as_written`, by group and name, keep their assertions."""
    code = readable_statements(assignment.reference)
    tests = readable_statements(part for test in assignment.tests for part in test.parts)
    imported, notebook = imported_names(code + tests), names_in(code)
    shared = names_in(readable_statements(assignment.solutions)).later_reads.keys() & notebook.binds
    scope, groups = Scope(dict(imported), shared), groups_of(assignment)
    texts = {
        f"{name}.yaml": _cases(name, question, scope, as_written)
        for name, question in groups.items()
        if question.tests
    }
    whole = "\n".join([*texts.values(), *(cell.text for cell in assignment.reference)])
    words = set(re.findall(r"\w+", whole))
    has_helpers = not words.isdisjoint({HELPERS, "shown_by", "run_in_notebook"})
    head = {
        "format": "2",
        "title": _yaml(assignment.title),
        "entry": _yaml(_entries(assignment, names_read(tests) - scope.imported.keys())),
        "run": "all",
        "starter": STARTER,
        "reference": REFERENCE,
        "files": _yaml(sorted(needs.files)) if needs.files else "",
        "helpers": f"{HELPERS}.py" if has_helpers else "",
        "imports": _yaml(["numpy", *needs.imports]),
        "limits": _LIMITS,
    }
    lines = [*(f"{key}: {value}" for key, value in head.items() if value), "groups:"]
    lines += [f"  {_yaml(name)}: {_group(question)}" for name, question in groups.items()]
    texts["problem.yaml"] = _MODELINE.format("problem") + "\n".join(lines) + "\n"
    files = {name: text.encode(errors="replace") for name, text in texts.items()}
    files[STARTER] = notebook_bytes(assignment.starter)
    files[REFERENCE] = notebook_bytes(assignment.reference)
    files |= {f".schema/{name}": content for name, content in schema_files().items()}
    if has_helpers:
        files[f"{HELPERS}.py"] = helpers_source([name for _, name in imported], words)
    for name in sorted(needs.files.keys() & {*files, "checkers.py", "generators.py"}):
        raise Unfit(f'it uses "{name}", and a problem has a file of that name. Rename it.')
    return files | needs.files


def _entries(assignment: Assignment, used: set[str]) -> list[str]:
    solutions = readable_statements(assignment.solutions)
    written = names_in(solutions).binds - {"*", *dict(imported_names(solutions))}
    defined = names_in(readable_statements(assignment.reference)).binds
    if not (entries := written & used or defined & used or written):
        raise Unfit("its solutions define nothing for a test to use. Mark the solution cells.")
    return sorted(entries)


def _group(question: Question) -> str:
    points = f"{question.points:.10g}"
    return points if question.tests else f"{{points: {points}, manual: true}}"


def _cases(
    group: str, question: Question, scope: Scope, as_written: Collection[tuple[str, str]]
) -> str:
    is_even = len({test.points for test in question.tests}) == 1
    cases = (
        Case(
            name=Wording(test.name, test.name),
            group=group,
            steps=steps_of(test, scope, (group, test.name) in as_written),
            weight=1 if is_even else test.points,
            hint=Wording(test.hint, test.hint) if test.hint else None,
            hidden=test.hidden,
        )
        for test in question.tests
    )
    return _MODELINE.format("cases") + "\n".join(case_yaml(case, Arrays("")) for case in cases)


def _yaml(value: str | list[str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_yaml, value))}]"
    is_plain = re.fullmatch(r"[A-Za-z_][\w./-]*", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)
