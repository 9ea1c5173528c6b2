"""Imports a suite: runs it on the reference, tries the problem that it makes, and writes that."""

import ast
import dataclasses
import posixpath
import re
import shlex
import sys
import tempfile
import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path

from judge.authoring.importing.report import Imported, refuse_to_overwrite
from judge.authoring.importing.suites.code import as_imported, imports_in, tree_of, words_in
from judge.authoring.importing.suites.division import divide
from judge.authoring.importing.suites.entries import entries_of
from judge.authoring.importing.suites.layout import (
    Layout,
    is_installed,
    is_named_for_pytest,
    layout_of,
    read,
    with_their_packages,
)
from judge.authoring.importing.suites.problem_files import HELPERS, Plan, problem_files
from judge.authoring.importing.suites.remarks import faults_of, notes_of
from judge.authoring.importing.suites.scoring import (
    is_hidden,
    is_weighed,
    points_of,
    runner_arguments,
)
from judge.authoring.importing.suites.shipped.session import Settings
from judge.authoring.importing.suites.starter import starter_of
from judge.authoring.importing.suites.survey import Survey, survey
from judge.authoring.plural import counted
from judge.errors import UsageError
from judge.grading.grader import Grader
from judge.problem.faults import place
from judge.result.model import Result, Verdict
from judge.saving import save_all

_MOST_FAILURES_SHOWN = 10
_OPTIONS_THAT_COUNT = re.compile(r"(?<!\S)(-[kmWox]|--(deselect|ignore|doctest|runxfail|timeout))")


def import_suite(tests: Path, reference: Path, out: Path) -> Imported:
    refuse_to_overwrite(out)
    _check_arguments(tests, reference)
    notes, faults = list[str](), list[str]()
    plan = _plan(tests, layout_of(tests, reference), notes, faults)
    files = problem_files(plan)
    _try_out(plan, files, notes, faults)
    refuse_to_overwrite(out)
    save_all({out / name: content for name, content in files.items()})

    lines = [f"Wrote {place(out)} from this suite: {_totals(plan)}."]
    shown = [name for name in plan.division.public if not name.startswith("gradescope_utils/")]
    shown.remove(plan.layout.configuration)
    if shown:
        lines.append(f"Students get, without any hidden test: {', '.join(shown)}")
    for heading, items in (("Not carried over as it was:", notes), ("To be mended:", faults)):
        if items:
            lines.append(heading)
            lines += [textwrap.indent(item, "    ")[2:] for item in items]
    to_read = f"{plan.path_of('starter')} and the end of {HELPERS}"
    lines.append(f"Read {to_read} for answers, then run: judge verify {shlex.quote(str(out))}")
    return Imported("\n".join(lines).split("\n"), not faults)


def _check_arguments(tests: Path, reference: Path) -> None:
    for path in (tests, reference):
        if not path.exists():
            raise UsageError(f"{place(path)}: is not there. Correct the path.")
    if not tests.is_dir() and tests.suffix != ".py":
        cure = "Give a .py file or a folder, or leave --reference out for a notebook."
        raise UsageError(f"{place(tests)}: is no test suite. {cure}")
    if reference.is_dir() or reference.suffix != ".py" or not reference.stem.isidentifier():
        cure = "Give one .py file, under the name by which the tests import it."
        raise UsageError(f"{place(reference)}: cannot be imported as the solution. {cure}")
    if tests.samefile(reference):
        cure = "Move the tests to a file of their own, which imports the solution."
        raise UsageError(f"{place(tests)}: is both the suite and the reference. {cure}")
    if not tree_of(source := read(reference)).body:
        try:
            ast.parse(source)
        except (SyntaxError, ValueError, RecursionError) as error:
            where = place(reference, getattr(error, "lineno", None) or 0)
            cause = getattr(error, "msg", error)
            raise UsageError(f"{where}: is not Python 3 ({cause}). Correct it.") from None


def _plan(tests: Path, layout: Layout, notes: list[str], faults: list[str]) -> Plan:
    names = with_their_packages(layout.test_files, layout.files)
    needed = layout.needed_by({name: layout.files[name] for name in names}, layout.files)
    code = {name: layout.files[name] for name in sorted(needed) if name.endswith(".py")}
    imports = _packages(layout, code, notes)
    settings, whole = _first_survey(layout, imports, notes, faults)
    if not whole.has_loaded_solution or not whole.tests:
        raise UsageError(f"{place(tests)}: {_why_useless(layout, whole)}")
    code |= {name: layout.files[name] for name in whole.opened}
    code = {name: x for name, x in code.items() if name.endswith(".py")}
    trees = [tree_of(x) for name, x in code.items() if not name.startswith("gradescope_utils/")]

    reference = tree_of(layout.reference)
    if not (entries := entries_of(reference, layout.module, trees)):
        cure = "Put its work in a function, or write the problem with stdin and stdout."
        raise UsageError(f"{layout.module}.py defines nothing for a test to use. {cure}")
    runner = runner_arguments(layout)
    hidden = {test.key for test in whole.tests if is_hidden(test, runner)}
    division = divide(
        layout, whole, hidden, entries, lambda files: survey(layout, files, settings, imports)
    )
    notes += notes_of(whole, division)
    faults += faults_of(whole, division, runner)
    starter = starter_of(reference, entries, set[str]().union(*map(words_in, trees)))
    return Plan(layout.module, layout, settings, imports, entries, whole, division, starter)


def _packages(layout: Layout, code: Mapping[str, bytes], notes: list[str]) -> list[str]:
    """Return the installed packages that the suite or the reference imports."""

    def imported_by(files: Iterable[tuple[str, bytes]]) -> set[str]:
        trees = ((name, as_imported(content)) for name, content in files if name.endswith(".py"))
        return {x.partition(".")[0] for name, tree in trees for x in imports_in(tree, name)}

    paths = [layout.solution, *code, *(name for name in layout.support if name.endswith(".py"))]
    local = {part.removesuffix(".py") for path in paths for part in path.split("/")}
    support = [(name, layout.files[name]) for name in layout.support]
    by_reference = imported_by([(layout.solution, layout.reference), *support])
    packages = ["numpy", "pytest"]
    for name in sorted(by_reference | imported_by(code.items())):
        if name in {*packages, *local, "_pytest", "judge"} or name in sys.stdlib_module_names:
            continue
        if not is_installed(name):
            notes.append(
                f'"{name}" is not installed. If a test needs it, install it and import again.'
            )
            continue
        packages.append(name)
        if name not in by_reference:
            notes.append(f'The tests import "{name}", so a submission may too. See "forbid".')
    return packages


def _first_survey(
    layout: Layout, imports: list[str], notes: list[str], faults: list[str]
) -> tuple[Settings, Survey]:
    """Return the way to start pytest that suits the suite, and what running it that way showed."""
    stems = map(posixpath.basename, layout.test_files)
    settings = Settings(
        target=layout.target,
        configuration=layout.configuration,
        working_folder="",
        import_path=layout.import_path,
        options=[],
        unittest_files=sorted({name for name in stems if not is_named_for_pytest(name)}),
    )
    found = survey(layout, layout.files, settings, imports)
    _, refusal = found.uncollected.get(".", ("", ""))
    if unknown := re.search("unrecognized arguments: (.*)", refusal):
        settings = dataclasses.replace(settings, options=["--override-ini=addopts="])
        found = survey(layout, layout.files, settings, imports)
        text = layout.files[layout.configuration].decode(errors="replace")
        may_count = _OPTIONS_THAT_COUNT.search(re.sub("[\"'=]", " ", text))
        remark = f'"addopts" in {layout.configuration} is left out, as no plugin takes {unknown[1]}'
        (faults if may_count else notes).append(remark)
    if found.failures and layout.folder:
        # Some suites are written to be run from their own folder.
        inside = dataclasses.replace(settings, working_folder=layout.folder)
        other = survey(layout, layout.files, inside, imports)
        if (-len(other.tests), other.failures) < (-len(found.tests), found.failures):
            return inside, other
    return settings, found


def _why_useless(layout: Layout, whole: Survey) -> str:
    reports = [report for _, report in whole.uncollected.values()]
    reports += [test.report for test in whole.tests if test.outcome == "failed"]
    cause = textwrap.indent(f"\n{reports[0]}", "  ") if reports else ""
    if not whole.tests and not reports:
        return "pytest finds no test in it. A test is a function or a method named test_..."
    if not whole.tests and layout.module in _imported_names(layout):
        return f"its tests cannot be collected. Mend this, and import again:{cause}"
    cure = "Give the reference the name by which the tests import it."
    return f'no test loads "{layout.module}". {cure}{cause}'


def _imported_names(layout: Layout) -> set[str]:
    names = with_their_packages(layout.test_files, layout.files)
    texts = (layout.files[name].decode(errors="replace") for name in names)
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _try_out(plan: Plan, files: dict[str, bytes], notes: list[str], faults: list[str]) -> None:
    """Grade the reference and the starter as a student's file would be graded."""
    with tempfile.TemporaryDirectory() as folder:
        save_all({Path(folder, name): content for name, content in files.items()})
        with Grader(folder, lang="en") as grader:

            def graded(role: str, name: str) -> Result:
                return grader.grade({name: files[plan.path_of(role)]}, show_hidden=True)

            own_name = f"{plan.layout.module}.py"
            starter, reference = graded("starter", own_name), graded("reference", "submission.py")
            if reference.verdict is not Verdict.AC and not plan.whole.failures:
                reference = graded("reference", own_name)
                if reference.verdict is Verdict.AC:
                    notes.append(f"A test looks at the file's name, so it must be {own_name}.")
    failed = [case for case in reference.cases if case.verdict is not Verdict.AC]
    for case in failed[:_MOST_FAILURES_SHOWN]:
        cause = case.detail.outcome if case.detail else case.message or reference.message
        if "PermissionError" in cause:
            cause += "\nIn the sandbox, a test cannot start a process or use the network."
        faults.append(f"The reference fails {case.group}, {case.name}: {cause}")
    if len(failed) > _MOST_FAILURES_SHOWN:
        faults.append(f"The reference fails {len(failed) - _MOST_FAILURES_SHOWN} more.")
    free = [case.name for case in starter.cases if case.earned]
    if starter.score == starter.max_score:
        faults.append("The untouched starter earns full marks. Add a test that it fails.")
    elif free:
        notes.append(f"The untouched starter earns points by: {', '.join(free)}")


def _totals(plan: Plan) -> str:
    tests = plan.whole.tests
    points = sum(points_of(test, is_weighed(tests)) for test in tests)
    return f"{counted(len(tests), 'case')} ({len(plan.division.hidden)} hidden), worth {points:g}"
