"""docs/api.md and docs/architecture.md agree with the code."""

import inspect
import re
import shlex
import subprocess
import sys
import types
import typing
import warnings
from pathlib import Path

import msgspec
import pytest

import judge

DOCS = Path(__file__).resolve().parents[1] / "docs"
PAGE = (DOCS / "api.md").read_text(encoding="utf-8")
JSON_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", type(None): "null"}


def section(name):
    return re.split(r"\n#+ ", PAGE.split(f"# `{name}`\n")[1])[0]


def table(name):
    """Return the first two cells of each row."""
    return re.findall(r"^\| `(\w+)` \| ([^|]*?) ?\|", section(name), re.M)


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)


def json_type(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union):
        return " or ".join(map(json_type, arguments))
    if origin in (list, tuple):
        return f"list of {json_type(arguments[0])}"
    if origin is dict:
        return f"object of {json_type(arguments[1])}"
    return JSON_TYPES.get(annotation) or f"`{annotation.__name__}`"


def structs_in(annotation):
    inner = typing.get_args(annotation)
    if not inner and isinstance(annotation, type) and issubclass(annotation, msgspec.Struct):
        yield annotation
        inner = [field.type for field in msgspec.structs.fields(annotation)]
    for each in inner:
        yield from structs_in(each)


def test_the_examples_run_as_they_are_printed(cli, tmp_path):
    start, *later = (shlex.split(line) for block in blocks("sh") for line in block.splitlines())
    assert cli(*start[1:]).returncode == 0
    (tmp_path / "examples.py").write_text("\n".join(blocks("python")), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "examples.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "Fix this first" in done.stdout and "Stopped after the first case." in done.stdout
    assert later
    for words in later:
        shown = cli(*words[1:])
        assert shown.returncode == 0 and "tree.py" in shown.stdout


@pytest.mark.parametrize("struct", list(structs_in(judge.Result)))
def test_a_field_table_has_the_fields_and_types_of_its_struct(struct):
    fields = msgspec.structs.fields(struct)
    assert table(struct.__name__) == [(each.encode_name, json_type(each.type)) for each in fields]


@pytest.mark.parametrize("function", [judge.Grader, judge.Grader.grade])
def test_a_parameter_table_has_the_parameters_and_their_defaults(function):
    documented = [
        (name, eval(cell.strip("`"), {"warnings": warnings}) if cell else inspect.Parameter.empty)
        for name, cell in table(function.__qualname__)
    ]
    parameters = inspect.signature(function).parameters.values()
    assert documented == [(each.name, each.default) for each in parameters if each.name != "self"]


def test_every_public_name_and_verdict_is_described():
    described = re.findall(r"^(?:#+|\|) `(\w+)`", PAGE, re.M)
    assert set(judge.__all__) <= set(described)
    assert re.findall(r"`([A-Z]+)`", section("Verdict")) == list(judge.Verdict)


def test_the_architecture_page_names_files_that_exist(root):
    page = (DOCS / "architecture.md").read_text(encoding="utf-8")
    paths = re.findall(r"`(\w+/[\w/]+\.py)`", page)
    assert paths and [path for path in paths if not (root / "judge" / path).is_file()] == []
