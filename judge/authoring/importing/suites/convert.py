"""Import a suite: run it on the reference, try the problem that it makes, and save that."""

import ast
import dataclasses
import posixpath
import re
import sys
import textwrap
from collections.abc import Mapping
from pathlib import Path

from judge.authoring.importing.report import (
    Imported,
    Remarks,
    refuse_to_overwrite,
    report,
    save_problem,
)
from judge.authoring.importing.suites.code import as_imported, imports_in, tree_of, words_in
from judge.authoring.importing.suites.dependencies import is_installed, with_their_packages
from judge.authoring.importing.suites.disk import read
from judge.authoring.importing.suites.division import divide
from judge.authoring.importing.suites.entries import entries_of
from judge.authoring.importing.suites.gradescope_package import is_gradescope_file
from judge.authoring.importing.suites.layout import (
    Layout,
    is_named_for_pytest,
    layout_of,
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
from judge.authoring.importing.trial import draft_problem
from judge.authoring.plural import counted
from judge.errors import UsageError
from judge.language.safe_text import one_line
from judge.problem.faults import place

_MOST_FAILURES_SHOWN = 10
_OPTIONS_THAT_COUNT = re.compile(r"(?<!\S)(-[kmWox]|--(deselect|ignore|doctest|runxfail|timeout))")


def import_suite(tests: Path, reference: Path, out: Path) -> Imported:
    """Write the problem that a suite and its solution give to the folder `out`."""
    refuse_to_overwrite(out)
    _check_arguments(tests, reference)
    remarks = Remarks()
    plan = _plan(tests, layout_of(tests, reference), remarks)
    files = problem_files(plan)
    _try_out(plan, files, remarks)
    save_problem(files, out)

    summary = [f"Wrote {place(out)} from this suite: {_totals(plan)}."]
    shown = [name for name in plan.division.public if not is_gradescope_file(name)]
    shown.remove(plan.layout.configuration)
    if shown:
        summary.append(f"Students get, without any hidden test: {', '.join(shown)}")
    return report(summary, remarks, f"{plan.path_of('starter')} and the end of {HELPERS}", out)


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
    source = read(reference)
    # `tree_of` gives an empty tree for a file that is not Python, and does not say why.
    if not tree_of(source).body:
        try:
            ast.parse(source)
        except (SyntaxError, ValueError, RecursionError) as error:
            where = place(reference, getattr(error, "lineno", None) or 0)
            cause = getattr(error, "msg", error)
            raise UsageError(f"{where}: is not Python 3 ({cause}). Correct it.") from None


def _plan(tests: Path, layout: Layout, remarks: Remarks) -> Plan:
    """Run the suite on the reference, and decide all that the problem will hold."""
    names = with_their_packages(layout.test_files, layout.files)
    needed = layout.needed_by({name: layout.files[name] for name in names}, layout.files)
    imports = _packages(layout, _python_files(layout, needed), remarks)
    settings, whole = _first_survey(layout, imports, remarks)
    if not whole.has_loaded_solution or not whole.tests:
        raise UsageError(f"{place(tests)}: {_why_useless(layout, whole)}")
    code = _python_files(layout, needed | whole.opened)
    trees = [tree_of(source) for name, source in code.items() if not is_gradescope_file(name)]

    reference = tree_of(layout.reference)
    entries = entries_of(reference, layout.module, trees)
    if not entries:
        cure = "Put its work in a function, or write the problem with stdin and stdout."
        raise UsageError(f"{layout.module}.py defines nothing for a test to use. {cure}")
    runner = runner_arguments(layout)
    hidden = {test.key for test in whole.tests if is_hidden(test, runner)}
    division = divide(
        layout, whole, hidden, entries, lambda files: survey(layout, files, settings, imports)
    )
    remarks.notes += notes_of(whole, division)
    remarks.faults += faults_of(whole, division, runner)
    starter = starter_of(reference, entries, set[str]().union(*map(words_in, trees)))
    return Plan(layout.module, layout, settings, imports, entries, whole, division, starter)


def _python_files(layout: Layout, names: set[str]) -> dict[str, bytes]:
    return {name: layout.files[name] for name in sorted(names) if name.endswith(".py")}


def _packages(layout: Layout, code: Mapping[str, bytes], remarks: Remarks) -> list[str]:
    """Return the installed packages that the suite or the reference imports."""
    reference_code = {layout.solution: layout.reference} | _python_files(layout, layout.support)
    paths = [*reference_code, *code]
    local = {part.removesuffix(".py") for path in paths for part in path.split("/")}
    by_reference = _imported_by(reference_code)
    packages = ["numpy", "pytest"]
    known = {*packages, *local, "_pytest", "judge", *sys.stdlib_module_names}
    for name in sorted((by_reference | _imported_by(code)) - known):
        if not is_installed(name):
            cure = "If a test needs it, install it and import again."
            remarks.notes.append(f'"{name}" is not installed. {cure}')
            continue
        packages.append(name)
        if name not in by_reference:
            note = f'The tests import "{name}", so a submission may too. See "forbid".'
            remarks.notes.append(note)
    return packages


def _imported_by(code: Mapping[str, bytes]) -> set[str]:
    """Return the top-level names of the modules that these files import."""
    found: set[str] = set()
    for name, source in code.items():
        found.update(module.partition(".")[0] for module in imports_in(as_imported(source), name))
    return found


def _first_survey(layout: Layout, imports: list[str], remarks: Remarks) -> tuple[Settings, Survey]:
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
        if may_count:
            remarks.faults.append(remark)
        else:
            remarks.notes.append(remark)
    if found.failures and layout.folder:
        # Some suites are written to be run from their own folder.
        inside = dataclasses.replace(settings, working_folder=layout.folder)
        other = survey(layout, layout.files, inside, imports)
        # The way that finds more tests wins, and then the one with fewer failures.
        if (-len(other.tests), other.failures) < (-len(found.tests), found.failures):
            return inside, other
    return settings, found


def _why_useless(layout: Layout, whole: Survey) -> str:
    """Return why the suite gives no test that uses the solution, and the way out."""
    reports = [words for _, words in whole.uncollected.values()]
    reports += [test.report for test in whole.tests if test.outcome == "failed"]
    cause = ""
    if reports:
        cause = textwrap.indent(f"\n{reports[0]}", "  ")
    if not whole.tests and not reports:
        return "pytest finds no test in it. A test is a function or a method named test_..."
    if not whole.tests and layout.module in _words_of_the_tests(layout):
        return f"its tests cannot be collected. Mend this, and import again:{cause}"
    cure = "Give the reference the name by which the tests import it."
    return f'no test loads "{layout.module}". {cure}{cause}'


def _words_of_the_tests(layout: Layout) -> set[str]:
    names = with_their_packages(layout.test_files, layout.files)
    texts = (layout.files[name].decode(errors="replace") for name in names)
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _try_out(plan: Plan, files: dict[str, bytes], remarks: Remarks) -> None:
    """Grade the reference and the starter as a student's file would be graded."""
    own_name = f"{plan.layout.module}.py"
    with draft_problem(files) as draft:
        starter = draft.grade(plan.path_of("starter"))
        # Students may call their file anything.
        failures = draft.grade(plan.path_of("reference"), renamed="submission.py").failures
        if failures and not plan.whole.failures:
            failures = draft.grade(plan.path_of("reference")).failures
            if not failures:
                remarks.notes.append(f"A test looks at the file's name, so it must be {own_name}.")
    for tried in failures[:_MOST_FAILURES_SHOWN]:
        case, cause = tried.case, tried.outcome
        if "PermissionError" in cause:
            cause += "\nIn the sandbox, a test cannot start a process or use the network."
        remarks.faults.append(
            f"The reference fails {case.group}, {one_line(case.name.en)}: {cause}"
        )
    if len(failures) > _MOST_FAILURES_SHOWN:
        remarks.faults.append(f"The reference fails {len(failures) - _MOST_FAILURES_SHOWN} more.")
    if starter.has_full_marks:
        remarks.faults.append("The untouched starter earns full marks. Add a test that it fails.")
    elif starter.earning:
        names = ", ".join(one_line(case.name.en) for case in starter.earning)
        remarks.notes.append(f"The untouched starter earns points by: {names}")


def _totals(plan: Plan) -> str:
    tests = plan.whole.tests
    points = sum(points_of(test, is_weighed(tests)) for test in tests)
    return f"{counted(len(tests), 'case')} ({len(plan.division.hidden)} hidden), worth {points:g}"
