"""Reads the test cells of one Otter question, and shares its points among them."""

import ast
import re
from dataclasses import replace
from typing import Any

import yaml

from judge.authoring.importing.assignment import Test, read_points
from judge.authoring.importing.code import nodes_of, statements
from judge.authoring.importing.notebook import Cell

_CONFIG = re.compile(
    r"\A.*#\s*BEGIN\s*TEST\s*CONFIG.*\n((?:.*\n)*?).*#\s*END\s*TEST\s*CONFIG.*", re.IGNORECASE
)
_HIDDEN = re.compile(r"\s*#.*\bhidden\b", re.IGNORECASE)
_NEEDS_A_FUNCTION = (ast.Return, ast.Nonlocal, ast.Global, ast.Yield, ast.YieldFrom)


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
    head: Cell, question: dict[str, Any], cells: list[Cell], are_doctests: bool, notes: list[str]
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
        part = _unwrapped(code, are_doctests)
        tests.append(Test(f"test {index + 1}", (part,), shares[index], hidden, hint, are_doctests))
        if config.get("success_message"):
            notes.append(f"cell {cell.number}: its success_message is not shown.")
    if not question.get("all_or_nothing") or len(tests) < 2:
        return tuple(tests)
    parts = tuple(part for test in tests for part in test.parts)
    whole = Test("all tests", parts, sum(shares), any(t.hidden for t in tests), "", are_doctests)
    return (*(replace(test, points=0) for test in tests if not test.hidden), whole)


def _shares(head: Cell, total: Any, own: list[float | None]) -> list[float]:
    """Return each test's points. Those without their own share what the question has left."""
    if isinstance(total, list):
        if len(total) != len(own):
            raise head.fault(f"it lists {len(total)} points for {len(own)} tests. Give one each.")
        return [read_points(each, head) for each in total]
    if isinstance(total, dict):
        total = read_points(total.get("each", 1), head) * len(own)
    given = sum(each or 0 for each in own)
    left = ((given or 1) if total is None else read_points(total, head)) - given
    if left < -1e-9:
        raise head.fault(f"its tests have {given:g} points, which is more than its own. Raise it.")
    return [max(left, 0) / own.count(None) if each is None else each for each in own]


def _unwrapped(cell: Cell, is_doctest: bool) -> Cell:
    """Return a test that is a function as plain statements, which feedback can show one by one."""
    match statements(cell):
        case [ast.FunctionDef() as function, *rest] if not is_doctest or len(rest) == 1:
            names = [each.arg for each in (*function.args.args, *function.args.kwonlyargs)]
        case _:
            return cell
    if is_doctest and (
        cell.result or ast.unparse(rest[0]) != f"{function.name}({', '.join(names)})"
    ):
        return cell
    is_plain = not any(isinstance(node, _NEEDS_A_FUNCTION) for node in nodes_of(function.body))
    if is_plain and "env" not in names and not function.args.defaults:
        return replace(cell, text="\n".join(map(ast.unparse, function.body)))
    if is_doctest:
        return cell
    arguments = ", ".join(f"{name}={'globals()' if name == 'env' else name}" for name in names)
    return replace(cell, text=f"{ast.unparse(function)}\n{function.name}({arguments})")
