"""Read the cases in a group's YAML file."""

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
from judge.problem.modules import NOT_PYTHON
from judge.problem.values import Values
from judge.problem.yamltree import Node, read_yaml

MAX_STEP_CHARACTERS = 10_000
GRADIENT_TOLERANCE = 1e-5
SCRIPT_STEP = "python main.py"
"""What reports show as the step of a case that runs a script."""

# These go into the field of `Step` that has the same name.
_PLAIN_STEP_KEYS = ("tolerance", "dtype", "raises", "message", "check", "compare")
# These judge or keep a value, so the step must end in an expression.
_VALUE_KEYS = ("equals", "recorded", "dtype", "check", "as", "compare", "gradient", "score")
# Each of these has an effect only beside one of the others.
_NEEDS = {
    "message": ("raises",),
    "shape": ("check",),
    "tolerance": ("equals", "recorded", "gradient"),
    "compare": ("equals", "recorded"),
    "example": ("check", "as"),
}
# A step cannot have both keys of a pair. The fault is shown at the second.
_EXCLUDES = [
    ("equals", "recorded"),
    ("check", "compare"),
    *(("raises", key) for key in _VALUE_KEYS),
    *((key, "gradient") for key in ("equals", "recorded", "check", "dtype", "as", "score")),
    *((key, "score") for key in ("equals", "recorded", "check")),
]


class CaseReader:
    """Reads the cases of one problem, and notes which data files they use for what."""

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
        self.values = values
        self.faults = faults
        self.entries = entries
        self.functions = functions
        self._version = version
        self._tolerance = tolerance
        # Cases repeat their steps, and each text is compiled only once.
        self._parsed: dict[str, list[ast.stmt]] = {}
        self.public_files: set[Path] = set()
        """The data files that a visible case hands to the submission."""
        self.answer_files: set[Path] = set()
        """Those that hold an expected value or a secret."""

    def group(self, file: Path, group: str, rules: Group) -> list[Case]:
        """Return the cases in a group's file, each with its share of the group's points."""
        root = read_yaml(file, self.faults, self.values.snapshot.read)
        if root is None:
            return []
        if not root.items:
            self.faults.add(file, root.line, 'must be a list of cases. Start each with "- name:".')
            return []
        cases = [self.case(node, file, group) for node in root.items]
        by_name: dict[str, Case] = {}
        for case in cases:
            first = by_name.setdefault(case.name.en, case)
            if case.name.en and first is not case:
                message = f'the case on line {first.line} is also named "{case.name.en}".'
                self.faults.add(file, case.line, f"{message} Rename one of them.")
        weights = sum(case.weight for case in cases)
        if rules.points and not weights:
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
        if "generator" in keys and (named := node.get("generator")):
            for message in self._undefined(keys["generator"], "generators.py"):
                self.faults.add(file, named.line, message)
        self.values.uses.clear()
        steps = tuple(self._step(step, file) for step in keys.get("steps", ()))
        secret = self._data(keys.get("secret"), file)
        self.answer_files.update(self.values.uses)
        self.values.uses.clear()
        data = self._data(keys.get("data"), file)
        if not keys.get("hidden"):
            self.public_files.update(self.values.uses)
        if any(step.compare or step.gradient or step.score for step in steps):
            from judge.problem.ready_checks import misfits

            for index, step_node in enumerate(keys["steps"]):
                for key, message in misfits(steps[index], steps[:index], data, secret):
                    self.faults.add(file, step_node.key_lines()[key], message)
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
        lines = node.key_lines()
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
        """Return the values of a case's `data` or `secret`, by name."""
        if node is None or node.pairs is None:
            return {}
        data = {}
        for key, value in node.pairs.values():
            with self.faults.of(file):
                name = python_name(key, "data")
                if name == "np" or name in self.entries:
                    raise Fault(key.line, f'"{name}" is already in use. Choose another name.')
                data[name] = self.values.data(value, name)
        return data

    def _step(self, node: Node, file: Path) -> Step:
        keys = read_keys(node, STEP_KEYS, "a step", file, self.faults, self._version)
        lines = node.key_lines()
        for key, message in self._misuses(keys, lines):
            self.faults.add(file, lines[key], message)
        fields = {key: keys[key] for key in _PLAIN_STEP_KEYS if key in keys}
        if "run" in keys:
            with self.faults.of(file):
                fields["split"] = self._split(keys, lines["run"])
        if "gradient" in keys or "score" in keys:
            fields |= self._ready_checks(keys, file)
        if "gradient" in keys:
            fields.setdefault("tolerance", max(self._tolerance, GRADIENT_TOLERANCE))
        for key in ("equals", "recorded"):
            if key in keys:
                fields.setdefault("tolerance", self._tolerance)
                with self.faults.of(file):
                    fields["expected"] = self._expected(keys[key], key, lines[key])
        if "example" in keys:
            with self.faults.of(file):
                fields["example"] = self.values.expected(keys["example"], "example")
        return Step(
            run=keys.get("run", "").strip(),
            line=node.line,
            is_recorded="recorded" in keys,
            any_shape="shape" in keys,
            keep_as=keys.get("as"),
            **fields,
        )

    def _split(self, keys: dict[str, Any], line: int) -> tuple[str, ...]:
        """Check a step's code, and return its `Step.split`."""
        source = keys["run"].strip()
        if source not in self._parsed:
            self._parsed[source] = _statements(source, line)
        body = self._parsed[source]
        if not body or (len(body) > 1 and self._version < 2):
            cure = 'Give each its own "- run:".'
            raise Fault(line, f"a step is one statement, not {len(body)}. {cure}")
        if not isinstance(body[-1], ast.Expr) and not keys.keys().isdisjoint(_VALUE_KEYS):
            cure = "Add a step with the expression."
            raise Fault(line, f"this statement has no value to judge. {cure}")
        if len(body) > 1:
            return ast.unparse(ast.Module(body[:-1], [])), ast.unparse(body[-1])
        if "gradient" in keys:
            # It will stand between brackets, where a comment or a semicolon cannot.
            return (ast.unparse(ast.Module(body, [])),)
        return ()

    def _ready_checks(self, keys: dict[str, Any], file: Path) -> dict[str, Any]:
        """Return the fields of a `Step` that hold its `gradient` and its `score`."""
        from judge.problem.ready_checks import read_gradient, read_score

        fields = {}
        for key, read in (("gradient", read_gradient), ("score", read_score)):
            if key in keys:
                with self.faults.of(file):
                    fields[key] = read(keys[key], file, self.faults)
        return fields

    def _expected(self, node: Node, key: str, line: int) -> Any:
        if not node.is_empty:
            return self.values.expected(node, key)
        if key == "equals":
            raise Fault(line, '"equals" is empty. Give the value, or null for None.')
        return Absent.UNFILLED

    def _misuses(self, keys: dict[str, Any], lines: dict[str, int]) -> list[tuple[str, str]]:
        """Return the key and the message for each key that does not suit the rest of its step."""
        found = [
            (second, f'a step cannot have both "{first}" and "{second}". Keep one of them.')
            for first, second in _EXCLUDES
            if first in lines and second in lines
        ]
        # An unknown key may be the needed one, misspelt.
        if lines.keys() <= STEP_KEYS.keys():
            found += [
                (key, f'"{key}" has no effect without "{needs[0]}". Add that, or remove this.')
                for key, needs in _NEEDS.items()
                if key in lines and not lines.keys() & needs
            ]
        if "check" in keys:
            found += [("check", text) for text in self._undefined(keys["check"], "checkers.py")]
        name = keys.get("raises")
        if name and name not in self.entries and (meant := _misspelt(name)):
            found.append(("raises", f'there is no exception "{name}". Did you mean "{meant}"?'))
        return found

    def _undefined(self, name: str, file: str) -> Iterator[str]:
        """Yield a message if the file does not define the function."""
        known = self.functions[file]
        if known is not None and name not in known:
            cure = suggestion(name, known) if known else "Define it there."
            yield f'{file} has no function "{name}". {cure}'


def _misspelt(name: str) -> str | None:
    """Return the built-in exception that a name nearly is. Any other may be the problem's own."""
    if hasattr(builtins, name):
        return None
    from difflib import get_close_matches

    known = {each.lower(): each for each in dir(builtins) if each.endswith(("Error", "Exception"))}
    if close := get_close_matches(name.lower(), known, n=1, cutoff=0.89):
        return known[close[0]]
    return None


def _statements(source: str, line: int) -> list[ast.stmt]:
    """Return the statements of a step's code, or raise `Fault` if it is not Python."""
    if len(source) > MAX_STEP_CHARACTERS:
        raise Fault(line, f'the step is over {MAX_STEP_CHARACTERS:,} characters. Use "data".')
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Some errors, such as a `return` outside a function, get past the parser.
            compile(source, "<step>", "exec")
            return ast.parse(source).body
    except NOT_PYTHON as error:
        cause = getattr(error, "msg", "too complex")
        cure = 'Correct it, and put quotes around a step that holds " #".'
        raise Fault(line, f"the step is not Python ({cause}): {source[:80]}. {cure}") from None
