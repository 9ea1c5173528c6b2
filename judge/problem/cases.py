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
from judge.problem.model import MOST_CREDIT_STEPS, Absent, Case, Group, Step
from judge.problem.ready_checks import GRADIENT_TOLERANCE, misfits, read_gradient, read_score
from judge.problem.values import Values
from judge.problem.yamltree import Node, read_yaml

MAX_STEP_CHARACTERS = 10_000
SCRIPT_STEP = "python main.py"
"""What reports show as the step of a case that runs a script."""

_VALUE_KEYS = ("equals", "recorded", "dtype", "check", "as", "compare", "gradient", "score")
_NEEDS = {
    "message": ("raises",),
    "shape": ("check",),
    "tolerance": ("equals", "recorded", "gradient"),
    "compare": ("equals", "recorded"),
    "example": ("check", "as"),
}
_EXCLUDES = [
    ("equals", "recorded"),
    ("check", "compare"),
    *(("raises", key) for key in _VALUE_KEYS),
    *((key, "gradient") for key in ("equals", "recorded", "check", "dtype", "as", "score")),
    *((key, "score") for key in ("equals", "recorded", "check")),
]


class CaseReader:
    def __init__(
        self,
        values: Values,
        faults: Faults,
        entries: tuple[str, ...],
        functions: dict[str, list[str] | None],
        version: int,
        tolerance: float,
    ) -> None:
        """Take in `functions` the names that each Python file defines, or None if it is faulty."""
        self.values, self.faults, self.entries, self.functions = values, faults, entries, functions
        self._version, self._tolerance = version, tolerance
        self.public_files: set[Path] = set()
        """The data files that a visible case hands to the submission."""
        self.answer_files: set[Path] = set()
        """Those that hold an expected value or a secret."""

    def group(self, file: Path, group: str, rules: Group) -> list[Case]:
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
        if not (weights := sum(case.weight for case in cases)) and rules.points:
            self.faults.add(file, root.line, 'every "weight" is 0. Give one case a share.')
        title = None if rules.title == (group, group) else rules.title
        return [
            replace(
                case,
                points=rules.points * case.weight / (weights or 1),
                group_title=title,
                forbid=rules.forbid,
            )
            for case in cases
        ]

    def case(self, node: Node, file: Path, group: str) -> Case:
        keys = read_keys(node, CASE_KEYS, "a case", file, self.faults, self._version)
        if (named := node.get("generator")) and "generator" in keys:
            for message in self._undefined(keys["generator"], "generators.py"):
                self.faults.add(file, named.line, message)
        uses = self.values.uses
        uses.clear()
        steps = tuple(self._step(step, file) for step in keys.get("steps", ()))
        secret = self._data(keys.get("secret"), file)
        self.answer_files.update(uses)
        uses.clear()
        data = self._data(keys.get("data"), file)
        self.public_files.update(() if keys.get("hidden") else uses)
        for index, step_node in enumerate(keys.get("steps", ())):
            for key, message in misfits(steps[index], steps[:index], data, secret):
                self.faults.add(file, step_node.pairs[key][0].line, message)
        stdin = self._script_input(node, keys, file)
        if stdin is not None:
            tolerance = keys.get("tolerance", self._tolerance)
            steps = (Step(SCRIPT_STEP, node.line, keys.get("stdout", ""), tolerance=tolerance),)
            data = {"stdin": stdin}
        return Case(
            name=keys.get("name", Wording("", "")),
            group=group,
            steps=steps,
            data=data,
            secret=secret,
            weight=keys.get("weight", 1.0),
            stdin=stdin,
            hint=keys.get("hint"),
            hint_for=keys.get("hint_for"),
            hint_covers=tuple(each.text for each in keys.get("hint_covers", ())),
            hidden=keys.get("hidden", False),
            generator=keys.get("generator"),
            place=keys.get("place"),
            one_seed=keys.get("one_seed", False),
            credit_steps=keys.get("credit_steps", MOST_CREDIT_STEPS),
            file=file,
            line=node.line,
        )

    def _script_input(self, node: Node, keys: dict[str, Any], file: Path) -> str | None:
        """Return the input of a case that runs a script, or None for one that has steps."""
        lines = {name: key.line for name, (key, _) in (node.pairs or {}).items()}
        if self._version < 2 or not lines.keys() & {"stdin", "stdout"}:
            if "tolerance" in keys:
                cure = 'Indent it under its step, in line with "run".'
                self.faults.add(
                    file, lines["tolerance"], f'a case\'s "tolerance" is for "stdout". {cure}'
                )
            return None
        if "stdout" not in lines:
            self.faults.add(file, lines["stdin"], '"stdin" needs "stdout". Add what it must print.')
        for key in sorted(lines.keys() & {"steps", "data", "secret", "generator"}):
            self.faults.add(
                file, lines[key], f'a case that runs a script has no "{key}". Remove one.'
            )
        return str(keys.get("stdin", ""))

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
        keys = read_keys(node, STEP_KEYS, "a step", file, self.faults, self._version)
        lines = {name: key.line for name, (key, _) in (node.pairs or {}).items()}
        for key, message in self._misuses(keys, lines):
            self.faults.add(file, lines[key], message)
        split: tuple[str, ...] = ()
        with self.faults.of(file):
            if "run" in keys:
                needs_value = any(key in keys for key in _VALUE_KEYS)
                split = _split_python(keys["run"].strip(), lines["run"], needs_value, self._version)
                if "gradient" in keys and not split:
                    # It will stand between brackets, where a comment or a semicolon cannot.
                    split = (ast.unparse(ast.parse(keys["run"].strip())),)
        ready: dict[str, Any] = {"compare": keys.get("compare")}
        for key, read in (("gradient", read_gradient), ("score", read_score)):
            with self.faults.of(file):
                ready[key] = read(keys[key], file, self.faults) if key in keys else None
        if "gradient" in keys:
            keys.setdefault("tolerance", max(self._tolerance, GRADIENT_TOLERANCE))
        if keys.keys() & _NEEDS["tolerance"]:
            keys.setdefault("tolerance", self._tolerance)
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
            split=split,
            **ready,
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


def _split_python(source: str, line: int, needs_value: bool, version: int) -> tuple[str, ...]:
    """Check a step's code, and return its earlier statements and its last, if it has several."""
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
    if not body or (len(body) > 1 and version < 2):
        raise Fault(line, f'a step is one statement, not {len(body)}. Give each its own "- run:".')
    if needs_value and not isinstance(body[-1], ast.Expr):
        raise Fault(line, "this statement has no value to judge. Add a step with the expression.")
    earlier = ast.Module(body[:-1], [])
    return (ast.unparse(earlier), ast.unparse(body[-1])) if earlier.body else ()
