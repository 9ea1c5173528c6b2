"""Divide a suite into what students get, and what only the hidden cases carry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from judge.authoring.importing.suites.code import DEFINITIONS, last_name, tree_of
from judge.authoring.importing.suites.dependencies import with_their_packages
from judge.authoring.importing.suites.gradescope_package import is_gradescope_file
from judge.authoring.importing.suites.hiding import without_tests
from judge.authoring.importing.suites.layout import Layout
from judge.authoring.importing.suites.survey import Survey, Test

Key = tuple[str, int]


@dataclass
class Division:
    """Hold which tests are hidden, and which files students get."""

    hidden: set[Key]
    public: dict[str, bytes] = field(default_factory=dict)
    private: dict[str, bytes] = field(default_factory=dict)
    """The files that the whole suite needs beyond the public ones, or in place of them."""
    also_hidden: dict[str, list[Test]] = field(default_factory=dict)
    """The tests that had to be hidden though the suite shows them, by the reason."""

    def hide(self, tests: list[Test], reason: str) -> bool:
        """Hide the tests, and return whether any of them was still visible."""
        fresh = [test for test in tests if test.key not in self.hidden]
        if fresh:
            self.hidden.update(test.key for test in fresh)
            self.also_hidden.setdefault(reason, []).extend(fresh)
        return bool(fresh)


def divide(
    layout: Layout,
    whole: Survey,
    hidden: set[Key],
    entries: list[str],
    survey_of: Callable[[Mapping[str, bytes]], Survey],
) -> Division:
    """Return the division. Running the public part by itself proves that it is a sound one."""
    division = Division(set(hidden))
    files = layout.files
    # A file that could not be collected is named to the author, and has no part in the problem.
    needed = _needed(layout, files, whole.tests) | (whole.opened - whole.uncollected.keys())
    code = _own_code(layout, needed)
    answers = [name for name in code if _is_answer(code[name], entries)]
    public = needed
    # Each round hides more tests, until the visible ones run alone as they did among all.
    while division.hidden or answers:
        visible = [test for test in whole.tests if test.key not in division.hidden]
        files = _visible_files(layout, whole.tests, visible, code, entries)
        alone = Survey([], {}, set())
        if visible:
            alone = survey_of(files)
        if not _hide_what_cannot_be_shown(division, whole, alone, answers):
            public = _needed(layout, files, visible) | alone.opened
            break
    division.public = {name: files[name] for name in sorted(public)}
    if division.hidden:
        for name in sorted(needed):
            if layout.files[name] != division.public.get(name):
                division.private[name] = layout.files[name]
    return division


def _needed(layout: Layout, files: Mapping[str, bytes], tests: list[Test]) -> set[str]:
    """Return the files that these tests and the reference need, as far as their code shows."""
    names = with_their_packages({test.collected_from for test in tests}, files)
    starts = {name: files[name] for name in names if name in files}
    return layout.needed_by(starts, files) | layout.support | {layout.configuration}


def _own_code(layout: Layout, needed: set[str]) -> dict[str, bytes]:
    """Return the suite's own Python files, without those that the reference imports."""
    names = (name for name in sorted(needed - layout.support) if name.endswith(".py"))
    return {name: layout.files[name] for name in names if not is_gradescope_file(name)}


def _is_answer(content: bytes, entries: list[str]) -> bool:
    """Return whether a file has its own version of something that students are to write."""
    names = set()
    for node in tree_of(content).body:
        if isinstance(node, DEFINITIONS) and "fixture" not in map(last_name, node.decorator_list):
            names.add(node.name)
    return not (names - {"main"}).isdisjoint(entries)


def _visible_files(
    layout: Layout,
    tests: list[Test],
    visible: list[Test],
    code: dict[str, bytes],
    entries: list[str],
) -> dict[str, bytes]:
    """Return the suite's files without the hidden tests, and without those that hold answers."""
    keys = {test.key for test in visible}
    hidden = [test for test in tests if test.key not in keys]
    files = layout.files | without_tests(code, hidden, visible)
    for name in code:
        # A test file's own version of an entry is gone already if only hidden tests used it.
        if _is_answer(files[name], entries):
            del files[name]
    shown = _needed(layout, files, visible)
    for name in {test.collected_from for test in hidden} - shown:
        files.pop(name, None)
    return files


def _hide_what_cannot_be_shown(
    division: Division, whole: Survey, alone: Survey, answers: list[str]
) -> bool:
    """Hide more tests if the visible ones did not run as they should. Return whether it did."""
    outcomes = {test.key: test.outcome for test in alone.tests}
    stuck = {test.collected_from for test in alone.tests if test.key in division.hidden}
    neighbours = [test for test in whole.tests if test.collected_from in stuck]
    if division.hide(neighbours, "a hidden test cannot be taken out of their file"):
        return True
    dependent = [test for test in whole.tests if outcomes.get(test.key) != test.outcome]
    if answers:
        return division.hide(dependent, f"they need {', '.join(answers)}, with an answer in it")
    return division.hide(dependent, "they cannot run without the hidden tests")
