"""Read a course's nbgrader_config.py without running it."""

import ast
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.authoring.importing.notebooks.notebook import Unfit
from judge.authoring.importing.notebooks.regions import Markers

_FILE = "nbgrader_config.py"
# nbgrader spells "delimeter" so, in most of its settings.
_DEFAULTS: dict[str, Any] = {
    "ClearSolutions.begin_solution_delimeter": "BEGIN SOLUTION",
    "ClearSolutions.end_solution_delimeter": "END SOLUTION",
    "ClearSolutions.code_stub": "# YOUR CODE HERE\nraise NotImplementedError()",
    "ClearSolutions.text_stub": "YOUR ANSWER HERE",
    "ClearHiddenTests.begin_test_delimeter": "BEGIN HIDDEN TESTS",
    "ClearHiddenTests.end_test_delimeter": "END HIDDEN TESTS",
    "ClearMarkScheme.begin_mark_scheme_delimeter": "BEGIN MARK SCHEME",
    "ClearMarkScheme.end_mark_scheme_delimeter": "END MARK SCHEME",
    "InstantiateTests.autotest_filename": "autotests.yml",
    "InstantiateTests.autotest_delimiter": "AUTOTEST",
    "InstantiateTests.hashed_delimiter": "HASHED",
    "IncludeHeaderFooter.header": "",
    "IncludeHeaderFooter.footer": "",
    "Autograde.exclude_overwriting": {},
    "ExecutePreprocessor.timeout": 30,
    "Execute.timeout": 0,
}
_CHANGES_MARKS = (
    "IgnorePattern.pattern",
    "Autograde.autograde_preprocessors",
    "Autograde.sanitize_preprocessors",
    "GenerateAssignment.preprocessors",
    "InstantiateTests.sanitizers",
)
_LONGEST_SECONDS = 600


@dataclass
class Config:
    """Hold the course's settings, by their dotted names."""

    folders: list[Path]
    """The notebook's folder and the two above it, the last of which is usually the course's."""
    values: dict[str, Any] = field(default_factory=lambda: dict(_DEFAULTS))
    losses: list[str] = field(default_factory=list)

    @property
    def solution(self) -> Markers:
        return self._markers("ClearSolutions", "solution")

    @property
    def hidden(self) -> Markers:
        return self._markers("ClearHiddenTests", "test")

    @property
    def mark_scheme(self) -> Markers:
        return self._markers("ClearMarkScheme", "mark_scheme")

    @property
    def seconds(self) -> float:
        seconds = self.values["Execute.timeout"] or self.values["ExecutePreprocessor.timeout"]
        if seconds <= 0:
            return _LONGEST_SECONDS
        return min(float(seconds), _LONGEST_SECONDS)

    def stub(self, kind: str) -> list[str]:
        """Return the lines that take the place of a solution in a cell of this kind."""
        if kind == "code":
            return str(self.values["ClearSolutions.code_stub"]).split("\n")
        return str(self.values["ClearSolutions.text_stub"]).split("\n")

    def find(self, name: str) -> Path | None:
        """Return the nearest file of this name in the course."""
        return next((each / name for each in self.folders if (each / name).is_file()), None)

    def _markers(self, section: str, word: str) -> Markers:
        return Markers(
            begin=self.values[f"{section}.begin_{word}_delimeter"],
            end=self.values[f"{section}.end_{word}_delimeter"],
        )


def read_config(notebook: Path) -> Config:
    """Return the settings of the course that the notebook is in, or nbgrader's defaults."""
    config = Config(list(notebook.resolve().parents)[:3])
    if not (file := config.find(_FILE)):
        return config
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError) as error:
        raise Unfit(f'"{file}" cannot be read ({error}). Correct it.') from None
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Attribute(ast.Attribute(attr=section), name)], value):
                key = f"{section}.{name}"
                # Only running the file could tell whether a nested line takes effect.
                is_read = (
                    key in _DEFAULTS and node in tree.body and _take_setting(config, key, value)
                )
                if not is_read and (key in _DEFAULTS or key in _CHANGES_MARKS):
                    config.losses.append(f"{_FILE}, line {node.lineno}: {key} has no effect here.")
    return config


def _take_setting(config: Config, key: str, node: ast.expr) -> bool:
    """Take a setting's value, and return whether it was written out."""
    try:
        value = ast.literal_eval(node)
    except (ValueError, TypeError):
        match node:
            case ast.Call(ast.Name("dict"), [], keywords):
                keys: list[ast.expr | None] = [ast.Constant(each.arg) for each in keywords]
                return _take_setting(config, key, ast.Dict(keys, [each.value for each in keywords]))
        return False
    if key.endswith("code_stub") and isinstance(value, dict):
        value = value.get("python", _DEFAULTS[key])
    if key.endswith("timeout") and value is None:
        value = _LONGEST_SECONDS
    if not isinstance(value, type(_DEFAULTS[key])):
        return False
    config.values[key] = value
    return True
