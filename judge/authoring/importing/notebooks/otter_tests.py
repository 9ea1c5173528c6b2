"""Reads the test cells of one Otter question, and shares its points among them."""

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
    configs = [read_config(c, m[1]) if (m := _CONFIG.match(c.text.strip())) else {} for c in cells]
    own = [
        None if config.get("points") is None else read_points(config["points"], cell)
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


def _starts_with_a_function(cell: Cell) -> bool:
    return any(isinstance(each, ast.FunctionDef) for each in statements(cell)[:1])


def _shares(head: Cell, total: Any, own: list[float | None]) -> list[float]:
    """Return each test's points. Those without their own share what the question has left."""
    if isinstance(total, list):
        if len(total) != len(own):
            raise head.fault(f"it lists {len(total)} points for {len(own)} tests. Give one each.")
        own = [None if each is None else read_points(each, head) for each in total]
        total = None
    if isinstance(total, dict):
        total = read_points(total.get("each", 1), head) * len(own)
    given = sum(each or 0 for each in own)
    left = ((given or 1) if total is None else read_points(total, head)) - given
    if left < -1e-9:
        raise head.fault(f"its tests have {given:g} points, which is more than its own. Raise it.")
    return [max(left, 0) / own.count(None) if each is None else each for each in own]
