"""Keep one pytest session open, and run its tests one at a time."""

import contextlib
import io
import os
import signal
import sys
import tempfile
import time
import unittest
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import invalidate_caches
from typing import Any
from unittest import mock

import numpy as np
import pytest

# `pytest.main` runs a session from start to end, but the judge asks for each test separately.
from _pytest.config import _prepareconfig

_OPTIONS = [
    # The judge gathers what is printed, and the failures are put into words elsewhere.
    "--capture=no",
    "--no-header",
    "--tb=no",
    "--color=no",
    "--override-ini=log_cli=false",
    # A scratch folder holds only so many files.
    "--override-ini=tmp_path_retention_policy=failed",
    "-pno:faulthandler",
]
_PLAIN_DATA = (int, float, str, list, tuple, set, dict, np.ndarray)


@dataclass(frozen=True)
class Settings:
    """Say how pytest is started. Paths begin at the folder that holds the suite's files."""

    target: str
    """The file or the folder to collect."""
    configuration: str
    working_folder: str
    import_path: list[str]
    options: list[str]
    unittest_files: list[str]
    """The files that unittest would collect, but pytest would pass over."""


@dataclass
class Ending:
    """Hold what pytest reported about one test."""

    outcome: str = "passed"
    """`passed`, `failed`, `skipped` (which an expected failure is too), `slow` or `absent`."""
    error: BaseException | None = None
    text: str = ""
    """pytest's own words, for an ending with no exception."""
    arguments: dict[str, object] = field(default_factory=dict)
    """The parameters and plain fixtures of the test, and those of its subtest that failed."""
    has_failed_subtest: bool = False


def gradescope_setting(item: pytest.Item, name: str) -> Any:
    """Return what one of gradescope-utils' decorators has noted on a test, or None."""
    return getattr(getattr(item, "obj", None), f"__{name}__", None)


def without_parameters(test_id: str) -> str:
    """Return the id that all the tests made from one function share."""
    file, separator, rest = test_id.partition("::")
    return file + separator + rest.partition("[")[0]


def timeout_of(item: pytest.Item) -> float:
    """Return the seconds that pytest-timeout would give a test, or 0 for no limit."""
    if mark := item.get_closest_marker("timeout"):
        positional = next(iter(mark.args), 0)
        return float(mark.kwargs.get("timeout", positional) or 0)
    return float(item.config.getoption("timeout") or item.config.getini("timeout") or 0)


@contextlib.contextmanager
def _stopping_after(seconds: float) -> Iterator[None]:
    """Fail a test once it is over this CPU time. On Windows, only the judge's limit stops it."""
    if sys.platform == "win32" or not seconds:
        yield
    else:
        signal.signal(signal.SIGPROF, lambda *_: pytest.fail("timeout"))
        # This timer is coarser than the clock that is read afterwards.
        signal.setitimer(signal.ITIMER_PROF, seconds * 1.25 + 0.05)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)


class OpenSession:
    """Collect a suite when it is made. It is also the plugin that hears pytest's reports."""

    def __init__(self, root: str, settings: Settings) -> None:
        self._settings = settings
        self._ending = Ending()
        self._last_error: BaseException | None = None
        self.items: list[pytest.Item] = []
        self.uncollected: dict[str, Ending] = {}
        """What became of each file or class that gave no tests, by its id."""
        sys.path[:0] = [os.path.normpath(os.path.join(root, each)) for each in settings.import_path]
        invalidate_caches()
        os.chdir(os.path.join(root, settings.working_folder))
        arguments = [
            os.path.join(root, settings.target),
            f"--config-file={os.path.join(root, settings.configuration)}",
            f"--rootdir={root}",
            f"--confcutdir={root}",
            f"--basetemp={os.path.join(tempfile.mkdtemp(), 'tests')}",
            *_OPTIONS,
            *settings.options,
        ]
        # pytest's own report goes to the stream that it finds while it starts.
        with (
            contextlib.redirect_stdout(io.StringIO()),
            mock.patch.dict(os.environ, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
        ):
            config = _prepareconfig(arguments, [self])
            self._session = pytest.Session.from_config(config)
            config._do_configure()
        config.hook.pytest_sessionstart(session=self._session)
        # A file that was written to be run as a script may end in this call, with no guard.
        with mock.patch.object(unittest, "main"):
            config.hook.pytest_collection(session=self._session)
        self.items = self._in_running_order(self._session.items)

    @staticmethod
    def _in_running_order(items: list[pytest.Item]) -> list[pytest.Item]:
        """Return the tests as pytest runs them, or as gradescope-utils does if it weighs them."""
        weighed = [item for item in items if gradescope_setting(item, "weight") is not None]
        if not weighed or not all(map(_is_unittest, weighed)):
            return items
        # unittest runs nothing but test cases, and takes their classes by name.
        cases = filter(_is_unittest, items)
        return sorted(cases, key=lambda item: (item.path.parts, item.nodeid.split("::")[1]))

    def find(self, test_id: str, position: int) -> pytest.Item | None:
        """Return a test by its id, or by its place among its function's tests.

        An id is made from the parameters' values, and the solution may have a hand in those.
        """
        for item in self.items:
            if item.nodeid == test_id:
                return item
        function = without_parameters(test_id)
        alike = [item for item in self.items if without_parameters(item.nodeid) == function]
        if position < len(alike):
            return alike[position]
        return None

    def why_absent(self, test_id: str) -> Ending:
        """Return what became of the file or the class that should have given a test."""
        for collector, ending in self.uncollected.items():
            if collector == "." or test_id.startswith((f"{collector}::", f"{collector}/")):
                return ending
        return Ending("absent")

    def run(self, item: pytest.Item) -> Ending:
        """Run a test, and keep the fixtures that the next one shares with it."""
        # The judge may have left out the test that was to come next.
        with contextlib.suppress(Exception):
            self._session._setupstate.teardown_exact(item)
        following = self.items[self.items.index(item) + 1 :]
        self._ending = ending = Ending()
        if callspec := getattr(item, "callspec", None):
            ending.arguments.update(callspec.params)
        item.ihook.pytest_runtest_protocol(item=item, nextitem=next(iter(following), None))
        return ending

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Iterator[None]:
        seconds, began = timeout_of(item), time.process_time()
        with _stopping_after(seconds):
            yield
        if 0 < seconds <= time.process_time() - began:
            self._ending.outcome, self._ending.text = "slow", f"{seconds:g}"

    def pytest_addoption(self, parser: pytest.Parser) -> None:
        parser.addoption("--timeout", type=float)
        parser.addini("timeout", "The CPU time of each test, in seconds.")

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "timeout: the CPU time of a test, in seconds")
        for name in self._settings.unittest_files:
            config.addinivalue_line("python_files", name)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: "pytest.CallInfo[None]"
    ) -> Iterator[None]:
        if call.when == "call":
            values = getattr(item, "funcargs", {})
            asked_for = getattr(getattr(item, "_fixtureinfo", None), "argnames", ())
            plain = (name for name in asked_for if isinstance(values.get(name), _PLAIN_DATA))
            self._ending.arguments |= {name: values[name] for name in plain}
        # Only after the other plugins does this hold the exception of a unittest test.
        yield
        self._last_error = None
        if call.excinfo:
            self._last_error = call.excinfo.value

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        ending, subtest = self._ending, getattr(report, "context", None)
        if report.failed and ending.outcome in ("passed", "skipped"):
            ending.outcome, ending.error = "failed", self._last_error
            ending.text = report.longreprtext
            if subtest:
                ending.has_failed_subtest = True
                if subtest.msg:
                    ending.arguments["subtest"] = subtest.msg
                ending.arguments |= subtest.kwargs
        elif report.skipped and not subtest and ending.outcome == "passed":
            ending.outcome, ending.text = "skipped", _reason_for_skipping(report)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped:
            self.uncollected[report.nodeid] = Ending("skipped", text=_reason_for_skipping(report))
        elif report.failed:
            self.uncollected.setdefault(report.nodeid, Ending("failed", text=report.longreprtext))

    def pytest_exception_interact(self, call: "pytest.CallInfo[Any]", report: Any) -> None:
        if isinstance(report, pytest.CollectReport) and call.excinfo:
            self.uncollected[report.nodeid] = failure_to_collect(call.excinfo.value)


def failure_to_collect(error: BaseException) -> Ending:
    """Return the ending for an error of collection, which pytest may have wrapped in its own."""
    if type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__cause__:
        error = error.__cause__
    return Ending("failed", error)


def _is_unittest(item: pytest.Item) -> bool:
    return issubclass(getattr(item, "cls", None) or object, unittest.TestCase)


def _reason_for_skipping(report: "pytest.TestReport | pytest.CollectReport") -> str:
    if hasattr(report, "wasxfail"):
        return f"expected to fail: {report.wasxfail}".removesuffix(": ")
    if isinstance(report.longrepr, tuple):
        return report.longrepr[2].removeprefix("Skipped").removeprefix(": ")
    return ""
