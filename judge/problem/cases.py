"""Reads the cases in a group's YAML file."""

import ast
import builtins
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge.language import Wording
from judge.problem.faults import Fault, Faults, suggestion
from judge.problem.keys import CASE_KEYS, STEP_KEYS, python_name, read_keys
from judge.problem.model import Absent, Case, Step
from judge.problem.values import Values
from judge.problem.yamltree import Node, read_yaml

MAX_STEP_CHARACTERS = 10_000

_VALUE_KEYS = ("equals", "recorded", "dtype", "check", "as")
_NEEDS = {
    "message": ("raises",),
    "shape": ("check",),
    "tolerance": ("equals", "recorded"),
    "example": ("check", "as"),
}
_EXCLUDES = [("equals", "recorded"), *(("raises", key) for key in _VALUE_KEYS)]


class CaseReader:
    def __init__(
        self,
        values: Values,
        faults: Faults,
        entries: tuple[str, ...],
        functions: dict[str, list[str] | None],
    ) -> None:
        """Take in `functions` the names that each Python file defines, or None if it is faulty."""
        self.values, self.faults, self.entries, self.functions = values, faults, entries, functions

    def group(self, file: Path, group: str, points: float) -> list[Case]:
        root = read_yaml(file, self.faults, self.values.snapshot.read)
        if root is None:
            return []
        if not root.items:
            self.faults.add(file, root.line, 'must be a list of cases. Start each with "- name:".')
            return []
        cases = [self.case(node, file, group) for node in root.items]
        first: dict[str, Case] = {}
        for case in cases:
            if case.name.en and (twin := first.setdefault(case.name.en, case)) is not case:
                message = f'the case on line {twin.line} is also named "{case.name.en}".'
                self.faults.add(file, case.line, f"{message} Rename one of them.")
        return [replace(case, points=points / len(cases)) for case in cases]

    def case(self, node: Node, file: Path, group: str) -> Case:
        keys = read_keys(node, CASE_KEYS, "a case", file, self.faults)
        if (named := node.get("generator")) and "generator" in keys:
            for message in self._undefined(keys["generator"], "generators.py"):
                self.faults.add(file, named.line, message)
        return Case(
            name=keys.get("name", Wording("", "")),
            group=group,
            steps=tuple(self._step(step, file) for step in keys.get("steps", ())),
            data=self._data(keys.get("data"), file),
            secret=self._data(keys.get("secret"), file),
            hint=keys.get("hint"),
            hidden=keys.get("hidden", False),
            generator=keys.get("generator"),
            file=file,
            line=node.line,
        )

    def _data(self, node: Node | None, file: Path) -> dict[str, Any]:
        data = {}
        for key, value in node.pairs.values() if node and node.pairs else ():
            with self.faults.of(file):
                name = python_name(key, "data")
                if name == "np" or name in self.entries:
                    raise Fault(key.line, f'"{name}" is already in use. Choose another name.')
                data[name] = self.values.data(value, name)
        return data

    def _step(self, node: Node, file: Path) -> Step:
        keys = read_keys(node, STEP_KEYS, "a step", file, self.faults)
        lines = {name: key.line for name, (key, _) in (node.pairs or {}).items()}
        for key, message in self._misuses(keys, lines):
            self.faults.add(file, lines[key], message)
        with self.faults.of(file):
            if "run" in keys:
                _check_python(
                    keys["run"].strip(), lines["run"], any(k in keys for k in _VALUE_KEYS)
                )
        expected: Any = Absent.NO_VALUE
        for key in keys.keys() & {"equals", "recorded"}:
            with self.faults.of(file):
                if keys[key].is_empty and key == "equals":
                    raise Fault(lines[key], '"equals" is empty. Give the value, or null for None.')
                empty = keys[key].is_empty
                expected = Absent.UNFILLED if empty else self.values.expected(keys[key], key)
        example: Any = Absent.NO_VALUE
        with self.faults.of(file):
            if "example" in keys:
                example = self.values.expected(keys["example"], "example")
        return Step(
            run=keys.get("run", "").strip(),
            line=node.line,
            expected=expected,
            is_recorded="recorded" in keys,
            any_shape="shape" in keys,
            keep_as=keys.get("as"),
            example=example,
            **{
                k: keys[k]
                for k in keys.keys() & {"tolerance", "dtype", "raises", "message", "check"}
            },
        )

    def _misuses(self, keys: dict[str, Any], lines: dict[str, int]) -> list[tuple[str, str]]:
        found = [
            (second, f'a step cannot have both "{first}" and "{second}". Keep one of them.')
            for first, second in _EXCLUDES
            if first in lines and second in lines
        ]
        if lines.keys() <= STEP_KEYS.keys():
            found += [
                (key, f'"{key}" has no effect without "{needs[0]}". Add that, or remove this.')
                for key, needs in _NEEDS.items()
                if key in lines and not lines.keys() & needs
            ]
        if "check" in keys:
            found += [("check", text) for text in self._undefined(keys["check"], "checkers.py")]
        if (name := keys.get("raises")) and name not in self.entries and (meant := _misspelt(name)):
            found.append(("raises", f'there is no exception "{name}". Did you mean "{meant}"?'))
        return found

    def _undefined(self, name: str, file: str) -> Iterator[str]:
        known = self.functions[file]
        if known is not None and name not in known:
            cure = suggestion(name, known) if known else "Define it there."
            yield f'{file} has no function "{name}". {cure}'


def _misspelt(name: str) -> str | None:
    """Return the built-in exception that a name nearly is. Any other may be the problem's own."""
    if hasattr(builtins, name):
        return None
    from difflib import get_close_matches

    known = {n.lower(): n for n in dir(builtins) if n.endswith(("Error", "Exception"))}
    return next((known[n] for n in get_close_matches(name.lower(), known, 1, 0.89)), None)


def _check_python(source: str, line: int, needs_value: bool) -> None:
    if len(source) > MAX_STEP_CHARACTERS:
        raise Fault(line, f'the step is over {MAX_STEP_CHARACTERS:,} characters. Use "data".')
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "<step>", "exec")
            body = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", "too complex")
        cure = 'Correct it, and put quotes around a step that holds " #".'
        raise Fault(line, f"the step is not Python ({cause}): {source[:80]}. {cure}") from None
    if len(body) != 1:
        raise Fault(line, f'a step is one statement, not {len(body)}. Give each its own "- run:".')
    if needs_value and not isinstance(body[0], ast.Expr):
        raise Fault(line, "this statement has no value to judge. Add a step with the expression.")
