"""Read the test cells of one Otter question, and share its points among them."""

import ast
import re
from dataclasses import replace
from typing import Any

import yaml

from judge.authoring.importing.notebooks.assignment import Style, Test, read_points
from judge.authoring.importing.notebooks.code import statements
from judge.authoring.importing.notebooks.notebook import Cell

_CONFIG = re.compile(
    r"\A.*#\s*BEGIN\s*TEST\s*CONFIG.*\n((?:.*\n)*?).*#\s*END\s*TEST\s*CONFIG.*", re.IGNORECASE
)
_HIDDEN = re.compile(r"\s*#.*\bhidden\b", re.IGNORECASE)


def read_config(cell: Cell, text: str) -> dict[str, Any]:
    """Return the settings in some YAML. A fault in it names this cell."""
    try:
        config = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        cause = getattr(error, "problem", error)
        raise cell.fault(f"its settings are not YAML ({cause}). Correct them.") from None
    if not isinstance(config, dict):
        raise cell.fault('its settings must be lines such as "points: 2".')
    return config


def read_tests(
    head: Cell, question: dict[str, Any], cells: list[Cell], style: Style, notes: list[str]
) -> tuple[Test, ...]:
    """Return a question's tests. `head` is its first cell, which has the settings `question`."""
    configs = [_test_config(cell) for cell in cells]
    own = [
        _stated_points(config.get("points"), cell)
        for cell, config in zip(cells, configs, strict=True)
    ]
    shares = _shares(head, question.get("points"), own)
    tests = []
    for index, (cell, config) in enumerate(zip(cells, configs, strict=True)):
        code = replace(cell, text=_CONFIG.sub("", cell.text.strip()))
        hidden = bool(config.get("hidden", _HIDDEN.match(cell.text)))
        hint = str(config.get("failure_message") or "").strip()
        if style is Style.FUNCTION and not _starts_with_a_function(code):
            raise cell.fault('with "ok_format: false", a test is a function. Make it one.')
        tests.append(Test(f"test {index + 1}", code, style, shares[index], hidden, hint))
        if config.get("success_message"):
            notes.append(f"cell {cell.number}: its success_message is not shown.")
    return tuple(tests)


def _test_config(cell: Cell) -> dict[str, Any]:
    if match := _CONFIG.match(cell.text.strip()):
        return read_config(cell, match[1])
    return {}


def _stated_points(value: object, cell: Cell) -> float | None:
    if value is None:
        return None
    return read_points(value, cell)


def _starts_with_a_function(cell: Cell) -> bool:
    return any(isinstance(each, ast.FunctionDef) for each in statements(cell)[:1])


def _shares(head: Cell, total: Any, own: list[float | None]) -> list[float]:
    """Return each test's points. Those without their own share what the question has left."""
    if isinstance(total, list):
        if len(total) != len(own):
            raise head.fault(f"it lists {len(total)} points for {len(own)} tests. Give one each.")
        own = [_stated_points(each, head) for each in total]
        total = None
    if isinstance(total, dict):
        total = read_points(total.get("each", 1), head) * len(own)
    given = sum(each or 0 for each in own)
    if total is None:
        # A question that states no points has those of its tests, or else 1.
        left = (given or 1) - given
    else:
        total = read_points(total, head)
        left = total - given
    if left < -1e-9:
        raise head.fault(f"its tests have {given:g} points, which is more than its own. Raise it.")
    shares = []
    for points in own:
        if points is None:
            points = max(left, 0) / own.count(None)
        shares.append(points)
    return shares
