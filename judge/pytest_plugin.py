"""Add `pytest PROBLEM --submission FILE`.

Every pytest run imports this, so it imports nothing slow.
"""

from collections.abc import Generator
from pathlib import Path

import pytest


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, None, None]:
    yield
    # Added after the conftest files are read, since a project may have a --submission of its own.
    _, unknown = parser.parse_known_and_unknown_args(["--submission=x"])
    if unknown:
        parser.getgroup("scratch-judge").addoption(
            "--submission",
            dest="judge_submission",
            metavar="PATH",
            help="Grade PATH, with each case of a problem folder as a test.",
        )


def pytest_configure(config: pytest.Config) -> None:
    if path := config.getoption("judge_submission", None):
        from judge.student.pytest_items import Collector

        config.pluginmanager.register(Collector(config, Path(path)))
