"""Stand for gradescope-utils. Its decorators leave the same attributes on a test."""

import functools
import os
from collections.abc import Callable, Iterable
from typing import Any

Decorator = Callable[[Any], Any]


def _noting(**settings: object) -> Decorator:
    """Return a decorator that sets these attributes on a test, each between double underscores."""

    def decorate(test: Any) -> Any:
        for name, value in settings.items():
            setattr(test, f"__{name}__", value)
        return test

    return decorate


def _passing_a_setter(keyword: str, attribute: str, **settings: object) -> Decorator:
    """Return a decorator that hands its test a function with which to set an attribute."""

    def decorate(test: Any) -> Any:
        @functools.wraps(_noting(**settings)(test))
        def with_setter(*arguments: object, **options: object) -> object:
            options[keyword] = functools.partial(setattr, with_setter, attribute)
            return test(*arguments, **options)

        return with_setter

    return decorate


def weight(val: float) -> Decorator:
    return _noting(weight=val)


def number(val: object) -> Decorator:
    return _noting(number=str(val))


def visibility(val: str) -> Decorator:
    return _noting(visibility=val)


def hide_errors(val: str = "Test failed") -> Decorator:
    return _noting(hide_errors=val)


def tags(*args: str) -> Decorator:
    return _noting(tags=args)


def leaderboard(column_name: str, sort_order: str = "desc") -> Decorator:
    return _passing_a_setter(
        "set_leaderboard_value", "__leaderboard_value__", leaderboard_column=column_name
    )


def partial_credit(weight: float) -> Decorator:
    return _passing_a_setter("set_score", "__score__", weight=weight)


SUBMISSION_BASE = "."


def check_submitted_files(paths: Iterable[str], base: str = SUBMISSION_BASE) -> list[str]:
    """Return the files that are missing. The submission counts under the name of the reference."""
    present = {name for _, _, names in os.walk(SUBMISSION_BASE) for name in names}
    return [path for path in paths if os.path.basename(path) not in present]


class JSONTestRunner:
    """Stand for the runner, which a test file may import for use under its main guard."""
