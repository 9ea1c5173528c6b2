"""Give the steps `run_test`, which runs one of the suite's tests on the submission."""

import io
import math
import os
import sys
import tempfile
import traceback
import zipfile
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any

import pytest

from .failures import describe_failure
from .session import Ending, OpenSession, Settings, failure_to_collect, gradescope_setting
from .solution import Aliases, Gaps, module_holding, not_defined, source_of

__all__ = ["run_test"]

HIDDEN_TESTS = "hidden_tests"
"""The name under which a hidden case's data holds a zip of the files that students do not get.

In the run that has hidden cases, the judge gives that data to the first case too.
"""


@dataclass(frozen=True)
class Suite:
    """Hold the visible part of a suite."""

    solution: str
    """The file that the suite takes for the solution."""
    entries: list[str]
    given: list[str]
    """The problem's `files`."""
    settings: Settings
    sources: dict[str, str]


SUITE: Any = None
"""The importer sets this to a `Suite`, at the end of the file."""
_runners: list["Runner"] = []


def run_test(test_id: str, position: int = 0, may_skip: bool = False) -> dict[str, Any]:
    """Run a test, and return its outcome, its share of its points and the words for a failure.

    `position` is its place among the tests of a parametrized function. An exception in the
    submission's own code is raised again, so that the judge shows the line.
    """
    step = sys._getframe(1)
    if not _runners:
        _runners.append(Runner(step))
    runner = _runners[0]
    result = runner.run(test_id, position)
    if may_skip and result["outcome"] == "skipped":
        return _result("passed", 1.0)
    if runner.is_debugging and result["share"] < 1:
        raise AssertionError(f"{result['outcome']}\n{result['report']}")
    return result


def _result(outcome: str, share: float, report: str = "") -> dict[str, Any]:
    return {"outcome": outcome, "share": share, "report": report}


def _entries_among(names: dict[str, Any]) -> dict[str, object]:
    """Return the entries that the submission defines, from the names that a step sees."""
    own = globals()
    entries = {}
    for name in SUITE.entries:
        # A step sees this module's own names too, and one of them may be that of a missing entry.
        if name in names and not (name in own and names[name] is own[name]):
            entries[name] = names[name]
    return entries


class Runner:
    """Lay the suite out on the disk around the submission, and keep its session."""

    def __init__(self, step: FrameType) -> None:
        self.is_debugging = step.f_code.co_filename != "<step>"
        """Whether this is a `--repro` script, whose working folder is the student's own."""
        if self.is_debugging:
            self._root = os.path.realpath(tempfile.mkdtemp())
            for name in SUITE.given:
                self._write(name, Path(name).read_bytes())
        else:
            self._root = os.path.realpath(os.getcwd())
        names = step.f_globals | dict(step.f_locals)
        self._module = module_holding(_entries_among(names))
        self._gaps = Gaps(self._module, SUITE.entries)
        self._write(SUITE.solution, source_of(self._module).encode(errors="replace"))
        for name, source in SUITE.sources.items():
            self._write(name, source.encode())
        if HIDDEN_TESTS in names:
            with zipfile.ZipFile(io.BytesIO(names[HIDDEN_TESTS].tobytes())) as archive:
                archive.extractall(self._root)
        self._serve_imports()
        self._session = self._collect()

    def _write(self, name: str, content: bytes) -> None:
        file = Path(self._root, name)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

    def _serve_imports(self) -> None:
        """Make the suite's imports find its own files, the submission and the `files` modules."""
        paths = [SUITE.solution, *SUITE.sources, *SUITE.given]
        own_names = {part.removesuffix(".py") for path in paths for part in path.split("/")}
        modules = {}
        for name, module in list(sys.modules.items()):
            if name.split(".")[0] not in own_names:
                continue
            spec = getattr(module, "__spec__", None)
            # What the judge has loaded from the submission comes from no file on the disk.
            if spec and spec.origin is None:
                del sys.modules[name]
                if (file := vars(module).get("__file__", "")) in SUITE.given:
                    modules[os.path.join(self._root, file)] = module
                    if file.endswith("__init__.py"):
                        module.__path__ = [os.path.join(self._root, os.path.dirname(file))]
        if not self.is_debugging:
            sys.modules.pop(Path(SUITE.solution).stem, None)
        self._module.__file__ = os.path.join(self._root, SUITE.solution)
        modules[self._module.__file__] = self._module
        sys.meta_path.insert(0, Aliases(modules))

    def _collect(self) -> OpenSession | Ending:
        """Return the open session, or the failure that every test then has."""
        try:
            return OpenSession(self._root, SUITE.settings)
        except Exception as error:
            # A conftest.py that imports the submission can fail through the submission's fault.
            return failure_to_collect(error)

    def run(self, test_id: str, position: int) -> dict[str, Any]:
        session = self._session
        if isinstance(session, Ending):
            return self._judged(session)
        item = session.find(test_id, position)
        if item is None:
            return self._judged(session.why_absent(test_id))
        self._gaps.used.clear()
        missing = self._gaps.named_by(item)
        function = getattr(item, "obj", None)
        ending = session.run(item)
        score = getattr(function, "__score__", None)
        missing += self._gaps.used
        # The part of its score that a test has set before it needs the entry still stands.
        if missing and not (score and ending.outcome == "failed"):
            raise not_defined(missing[0])
        return self._judged_by_gradescope(ending, item, score)

    def _judged_by_gradescope(
        self, ending: Ending, item: pytest.Item, score: Any
    ) -> dict[str, Any]:
        """Apply `hide_errors`, and the score that a test has set, which stands even if it fails."""
        weight = gradescope_setting(item, "weight")
        # gradescope-utils records nothing of a test that was skipped, or whose subtest failed.
        is_scored = score is not None and ending.outcome != "skipped"
        report = None
        if ending.outcome == "failed":
            report = gradescope_setting(item, "hide_errors")
        if not (weight and is_scored) or ending.has_failed_subtest:
            if report:
                return _result("failed", 0.0, str(report))
            return self._judged(ending)
        share = float(score / weight)
        if share >= 1 or math.isclose(share, 1):
            return _result("passed", 1.0)
        if ending.outcome == "failed" and not report:
            report = describe_failure(ending, self._root)
        return _result("scored", max(0.0, share), str(report or ""))

    def _judged(self, ending: Ending) -> dict[str, Any]:
        """Return the result for pytest's own outcome, or raise what the judge should explain."""
        if ending.outcome == "passed":
            return _result("passed", 1.0)
        if ending.outcome != "failed":
            return _result(ending.outcome, 0.0, ending.text)
        if ending.error and (self.is_debugging or self._is_for_the_judge(ending.error)):
            raise ending.error
        return _result("failed", 0.0, describe_failure(ending, self._root))

    def _is_for_the_judge(self, error: BaseException) -> bool:
        """Return whether the judge can say more: the submission raised it, or lacks an entry."""
        if isinstance(error, MemoryError):
            return True
        if isinstance(error, NameError | AttributeError | ImportError):
            missing = (name for name in SUITE.entries if name not in vars(self._module))
            if any(repr(name) in str(error) for name in missing):
                return True
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        return any(frame.f_globals is vars(self._module) for frame in frames)
