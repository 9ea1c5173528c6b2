"""Define every key of the problem format, for the loader and the JSON Schemas."""

import keyword
import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from judge.language import LANGUAGES, Wording
from judge.problem.faults import Fault, Faults, suggestion
from judge.problem.model import COMPARISONS, METRICS, MOST_CREDIT_STEPS, TOOLS
from judge.problem.yamltree import Node

FORMAT = 3

_STRAY_DASH = 'If this belongs to the step above, remove its "-".'


class Kind(NamedTuple):
    """Holds how a kind of value is read, and its JSON Schema."""

    read: Callable[[Node, str], Any]
    """Takes the node and its key's name; raises `Fault`."""
    schema: dict[str, Any]


class Key(NamedTuple):
    """Describes one key of a mapping."""

    kind: Kind
    doc: str
    required: bool = False
    since: int = 1
    """The format that brought it."""
    unless: tuple[str, ...] = ()
    """The keys that can stand in for a required one."""


class PointRange(NamedTuple):
    """Holds the least and the most that a sample may score."""

    least: float
    most: float

    def __str__(self) -> str:
        return " to ".join(f"{end:.10g}" for end in dict.fromkeys(self))


def needs_format(version: int) -> str:
    """Return the end of a message about something that an older format lacks."""
    return f'came with format {version}. Write "format: {version}" in problem.yaml.'


def read_keys(
    node: Node, keys: dict[str, Key], what: str, file: Path, faults: Faults, version: int = FORMAT
) -> Any:
    """Return the valid keys of a mapping as a dict, and add a fault for each of the others."""
    found: dict[str, Any] = {}
    if node.pairs is None:
        faults.add(file, node.line, f'{what} must be a mapping, such as "{next(iter(keys))}: ...".')
        return found
    # A required key is not called missing if another fault already leads the author to it.
    advice = ""
    for name, (key, value) in node.pairs.items():
        if name not in keys:
            way_out = _way_out(name, keys, node)
            advice += way_out
            faults.add(file, key.line, f'unknown key "{name}". {way_out}')
        elif keys[name].since > version:
            advice += "".join(f'"{other}"' for other in keys if name in keys[other].unless)
            faults.add(file, key.line, f'"{name}" {needs_format(keys[name].since)}')
        else:
            with faults.of(file):
                found[name] = keys[name].kind.read(value, name)
    for name in _missing(keys, node.pairs):
        if f'"{name}"' in advice:
            continue
        cure = keys[name].doc
        if keys is STEP_KEYS and found:
            cure = _STRAY_DASH
        faults.add(file, node.line, f'{what} needs "{name}". {cure}')
    return found


def _missing(keys: dict[str, Key], given: Mapping[str, object]) -> list[str]:
    """Return the required keys that are not given, and that no given one stands in for."""
    return [
        name
        for name, key in keys.items()
        if key.required and given.keys().isdisjoint([name, *key.unless])
    ]


def _way_out(name: str, keys: dict[str, Key], node: Node) -> str:
    """Return the likeliest cure for an unknown key."""
    if node.flow and not name.isidentifier():
        return "Between braces, put quotes around text that holds a comma."
    if keys is CASE_KEYS and name in STEP_KEYS:
        return 'It belongs to a step. Indent it under "steps", in line with "run".'
    if keys is STEP_KEYS and name in CASE_KEYS:
        return 'It belongs to the case. Put it in line with "name".'
    return suggestion(name, keys)


def _text(node: Node, key: str) -> str:
    if node.text is None:
        raise Fault(node.line, f'"{key}" must be text. Put it in quotes.')
    if node.is_empty:
        raise Fault(node.line, f'"{key}" is empty. Fill it in or remove it.')
    return node.text


def _text_or_nothing(node: Node, key: str) -> str:
    if node.is_empty:
        return ""
    return _text(node, key)


def _wording(node: Node, key: str) -> Wording:
    """Read one text for all languages, or a mapping with one for each."""

    def prose(part: Node) -> str:
        return unicodedata.normalize("NFC", _text(part, key)).strip()

    if not node.pairs:
        return Wording(prose(node), prose(node))
    for lang, (label, _) in node.pairs.items():
        if lang not in LANGUAGES:
            cure = "Use en and vi, and put quotes around text that holds a comma or a colon."
            raise Fault(label.line, f'"{lang}" is not a language of "{key}". {cure}')
    texts = {lang: prose(value) for lang, (_, value) in node.pairs.items()}
    first = next(iter(texts.values()))
    return Wording(texts.get("en", first), texts.get("vi", first))


def python_name(node: Node, key: str) -> str:
    """Read a name that Python code can use."""
    name = _text(node, key)
    if not name.isidentifier() or keyword.iskeyword(name):
        raise Fault(node.line, f'"{name}" in "{key}" is not a Python name. Use letters, 0-9 and _.')
    # Python reads the names in a source file in this form.
    return unicodedata.normalize("NFKC", name)


def _names(node: Node, key: str) -> tuple[str, ...]:
    return tuple(python_name(item, key) for item in node.one_or_many())


def _text_nodes(node: Node, key: str) -> list[Node]:
    """Read one text or a list of them, as nodes, which keep their lines for later faults."""
    return [item for item in node.one_or_many() if _text(item, key)]


def _exception(node: Node, key: str) -> str:
    """Read an exception's name, without its module."""
    name = _text(node, key)
    if not all(part.isidentifier() for part in name.split(".")):
        cure = 'Give its type alone, such as ValueError, and its text under "message".'
        raise Fault(node.line, f'"{name}" is not the name of an exception. {cure}')
    return unicodedata.normalize("NFKC", name.rpartition(".")[2])


def _flag(node: Node, key: str) -> bool:
    word = (node.text or "").lower()
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise Fault(node.line, f'"{key}" must be true or false.')
    return word in ("true", "yes", "on")


def _number(least: float, most: float, whole: bool = False) -> Kind:
    """Return the kind of a number within a range."""

    def read(node: Node, key: str) -> float:
        value = node.scalar()
        if node.is_empty:
            raise Fault(node.line, f'"{key}" is empty. Give a number or remove it.')
        if node.quoted:
            raise Fault(node.line, f'"{key}" must be a number. Remove the quotes.')
        is_in_range = type(value) in (int, float) and least <= value <= most
        if not is_in_range or (whole and value != math.floor(value)):
            kind = "a whole number" if whole else "a number (with a decimal point, not a comma)"
            raise Fault(node.line, f'"{key}" must be {kind} from {least:,} to {most:,}.')
        return int(value) if whole else float(value)

    return Kind(read, {"type": "integer" if whole else "number", "minimum": least, "maximum": most})


def _choice(*choices: str) -> Kind:
    """Return the kind of a word that is one of these."""

    def read(node: Node, key: str) -> str:
        if (word := _text(node, key)) not in choices:
            raise Fault(node.line, f'"{key}" cannot be "{word}". {suggestion(word, choices)}')
        return word

    return Kind(read, {"enum": list(choices)})


def _format(node: Node, key: str) -> int:
    version = node.scalar()
    if type(version) not in (int, float) or version not in range(1, FORMAT + 1):
        cure = f'Write "format: {FORMAT}", or upgrade scratch-judge if the problem is newer.'
        raise Fault(node.line, f"this judge cannot read format {node.text}. {cure}")
    return int(version)


def _verbatim(node: Node, key: str) -> str:
    """Read a text that may be empty, and whose spaces count."""
    if node.text is None or (node.is_empty and not node.quoted):
        raise Fault(node.line, f'"{key}" must be text. Write "" for none, and | before many lines.')
    return node.text


def _mapping(node: Node, key: str) -> Node:
    if node.pairs is None:
        raise Fault(node.line, f'"{key}" must be a mapping of names to values: {{name: value}}.')
    return node


def _list(node: Node, key: str) -> list[Node]:
    if not node.items:
        raise Fault(node.line, f'"{key}" must be a list. Start each of its items with "- ".')
    return node.items


def point_range(text: str, line: int) -> PointRange:
    """Return the range that is written as `70-95`, as `[70, 95]` or as one number."""
    end = r"\s*([0-9]+(?:\.[0-9]+)?)\s*"
    forms = (end, rf"{end}[-\u2013]{end}", rf"\[{end},{end}\]")
    for found in filter(None, (re.fullmatch(form, text.strip()) for form in forms)):
        least, most = float(found[1]), float(found.groups()[-1])
        if least > most:
            raise Fault(line, f'"points" runs backwards. Write {most:.10g}-{least:.10g}.')
        return PointRange(least, most)
    raise Fault(line, '"points" must be a range such as 70-95, or one number.')


def _point_range(node: Node, key: str) -> PointRange:
    ends = ", ".join(item.text or "" for item in node.items or ())
    return point_range(node.text or f"[{ends}]", node.line)


def group_name(node: Node) -> str:
    """Read a group's name, which must also do as a file's."""
    name = node.text or ""
    if not re.fullmatch(r"\w[\w .-]*", name) or name == "problem":
        cure = 'It names a file, so use letters, digits and "-", and not "problem".'
        raise Fault(node.line, f'"{name}" cannot be a group. {cure}')
    return name


def mapping_schema(keys: dict[str, Key]) -> dict[str, Any]:
    """Return the JSON Schema of a mapping that has these keys."""
    properties, required, alternatives = {}, [], []
    for name, key in keys.items():
        properties[name] = {**key.kind.schema, "description": key.doc}
        if key.required and key.unless:
            alternatives.append({"anyOf": [{"required": [each]} for each in (name, *key.unless)]})
        elif key.required:
            required.append(name)
    return {
        "type": "object",
        "properties": properties,
        # JSON Schema does not allow this list to be empty.
        "allOf": alternatives or [{}],
        "required": required,
        "additionalProperties": False,
    }


def _list_of(keys: dict[str, Key]) -> Kind:
    return Kind(_list, {"type": "array", "minItems": 1, "items": mapping_schema(keys)})


_STRING = {"type": "string"}
_PER_LANGUAGE = {
    "type": "object",
    "properties": dict.fromkeys(LANGUAGES, _STRING),
    "additionalProperties": False,
}
TEXT = Kind(_text, _STRING)
NAME = Kind(python_name, _STRING)
NAMES = Kind(_names, {"anyOf": [_STRING, {"type": "array", "items": _STRING}]})
WORDING = Kind(_wording, {"anyOf": [_STRING, _PER_LANGUAGE]})
VALUE = Kind(lambda node, key: node, {})
MAPPING = Kind(_mapping, {"type": "object"})
POINTS = _number(0, 1_000_000)
FLAG = Kind(_flag, {"type": "boolean"})
TEXTS = Kind(_text_nodes, NAMES.schema)
TOLERANCE = _number(0, 10**9)

LIMIT_KEYS = {
    "time_ms": Key(_number(1, 600_000, whole=True), "CPU time for each case. The default is 1500."),
    "memory_mb": Key(
        _number(1, 65_536, whole=True),
        "Peak resident memory for each case, Python's and numpy's 30 MB or so included. "
        "The default is 256.",
    ),
    "load_ms": Key(
        _number(1, 3_600_000, whole=True),
        "Under `run: all`, the time for each statement. The whole has three times that.",
        since=2,
    ),
}

GRADIENT_FIELDS = {
    "of": Key(TEXT, 'An expression that gives one number, such as "loss(w, X, y)".', required=True),
    "by": Key(NAME, "The name that the gradient is taken by.", required=True),
}

SCORE_FIELDS = {
    "metric": Key(_choice(*METRICS), f"One of: {', '.join(METRICS)}.", required=True),
    "labels": Key(NAME, "The name of the true labels in the case's `secret`.", required=True),
    "zero": Key(_number(-(10**18), 10**18), "The score that earns nothing.", required=True),
    "full": Key(_number(-(10**18), 10**18), "The score that earns everything.", required=True),
}

STEP_KEYS = {
    "run": Key(
        TEXT, "Python to run. If it ends in an expression, that gives the value.", required=True
    ),
    "equals": Key(VALUE, "The value that every correct solution gives."),
    "recorded": Key(VALUE, "As `equals`, but `judge record` writes it. Leave it empty at first."),
    "tolerance": Key(TOLERANCE, "For floats, absolute and relative. The default is 1e-9."),
    "compare": Key(_choice(*COMPARISONS), "What `equals` or `recorded` leaves open.", since=2),
    "gradient": Key(
        Kind(VALUE.read, mapping_schema(GRADIENT_FIELDS)),
        "The value must match the finite differences `of` an expression `by` a name.",
        since=2,
    ),
    "score": Key(
        Kind(VALUE.read, mapping_schema(SCORE_FIELDS)),
        "The value is predictions, which earn credit by their score on held-out labels.",
        since=2,
    ),
    "dtype": Key(_choice("integer", "float", "bool"), "The value must be an ndarray of this kind."),
    "raises": Key(Kind(_exception, _STRING), "The exception's type. A subclass counts."),
    "message": Key(TEXT, "The exception's exact text."),
    "check": Key(NAME, "A function `(value, context)` in `checkers.py` that judges the value."),
    "shape": Key(_choice("any"), "Lets the checker see a value of any kind and shape."),
    "as": Key(NAME, "Keeps the value under this name for a later step's checker."),
    "example": Key(
        VALUE, "The reference's answer, by which junk is told in a bundle. `judge pack` writes it."
    ),
}

CASE_KEYS = {
    "name": Key(WORDING, "What the case is about. No two in a group share one.", required=True),
    "hint": Key(WORDING, "Shown when the case fails."),
    "hint_for": Key(
        _choice("WA", "RE", "TLE", "MLE"), "The one verdict that the hint is about.", since=2
    ),
    "hint_covers": Key(
        TEXTS, "Wrong samples that the hint fits, though `judge verify` doubts it.", since=2
    ),
    "hidden": Key(FLAG, "Students see only the name and the verdict."),
    "data": Key(MAPPING, "Names for the steps. A list of numbers becomes an array."),
    "secret": Key(MAPPING, "As `data`, but only checkers receive it."),
    "generator": Key(
        NAME, "A function `(rng)` in `generators.py` that returns fresh data for these steps."
    ),
    "steps": Key(
        _list_of(STEP_KEYS), "What to run, in order.", required=True, unless=("stdout", "stdin")
    ),
    "weight": Key(
        _number(0, 1_000_000), "Its share of its group's points. The default is 1.", since=2
    ),
    "stdin": Key(
        Kind(_verbatim, _STRING), "The input for the submission, run as a script.", since=2
    ),
    "stdout": Key(Kind(_verbatim, _STRING), "What that script must print, word by word.", since=2),
    "tolerance": Key(TOLERANCE, "For the numbers in `stdout`.", since=2),
    "place": Key(TEXT, "Under `marks_as`, the test cell or the check where it runs.", since=3),
    "one_seed": Key(FLAG, "Its answers rest on the first seed, so no other is tried.", since=3),
    "credit_steps": Key(
        _number(1, MOST_CREDIT_STEPS, whole=True),
        f"The steps in which a hidden case earns credit. The default is {MOST_CREDIT_STEPS}.",
        since=3,
    ),
}

GROUP_KEYS = {
    "points": Key(POINTS, "What the group is worth.", required=True),
    "title": Key(WORDING, "What reports call it."),
    "requires": Key(TEXTS, "It earns points only if every case of these groups passes."),
    "forbid": Key(TEXTS, "`loops`, or dotted names of functions or modules that it may not use."),
    "manual": Key(FLAG, "A person marks it, so it has no cases."),
}

PROBLEM_KEYS = {
    "format": Key(
        Kind(_format, {"enum": list(range(1, FORMAT + 1))}),
        f"The format's version: 1 to {FORMAT}.",
        required=True,
    ),
    "title": Key(WORDING, "The heading of reports. The default is the folder's name."),
    "entry": Key(NAMES, "The name, or list of names, that a submission defines."),
    "reference": Key(TEXT, "The path of your own correct solution."),
    "samples": Key(TEXT, "The path of a folder that has one folder of samples for each verdict."),
    "modules": Key(
        TEXTS,
        "Paths of Python files elsewhere, which checkers and generators import as if beside them.",
    ),
    "run": Key(
        _choice("needed", "all"), "`all` runs every cell once, and cases see what it left.", since=2
    ),
    "marks_as": Key(
        _choice(*TOOLS), "The cases run in turn on one load, by this tool's rules.", since=3
    ),
    "before_each_cell": Key(
        TEXT, "Under `run: all`, Python that runs ahead of every cell, such as a seed.", since=3
    ),
    "starter": Key(WORDING, "The file or folder that students begin from.", since=2),
    "files": Key(TEXTS, "Files or folders that a submission can read at these paths.", since=2),
    "helpers": Key(TEXT, "A module whose names the steps can use. Students get it.", since=2),
    "tolerance": Key(TOLERANCE, "The tolerance of every step that gives none.", since=2),
    "slips_cost_once": Key(
        FLAG, "A slip in form fails one case, and the others judge the values.", since=2
    ),
    "limits": Key(
        Kind(_mapping, mapping_schema(LIMIT_KEYS)), "`time_ms`, `memory_mb` and `load_ms`."
    ),
    "imports": Key(NAMES, "Packages allowed beside the standard library. The default is numpy."),
    "groups": Key(
        Kind(
            _mapping,
            {
                "type": "object",
                "additionalProperties": {"anyOf": [POINTS.schema, mapping_schema(GROUP_KEYS)]},
            },
        ),
        "Each group's points. Its cases are in the YAML file of the same name.",
        required=True,
    ),
}

EQUIVALENT_KEYS = {
    "variant": Key(TEXT, "The changed line, as `judge audit` prints it.", required=True),
    "was": Key(TEXT, "The reference's own line, where two variants read the same."),
    "reason": Key(TEXT, "Why no correct case could tell it from the reference.", required=True),
}

REPLACEMENT_KEYS = {
    "old": Key(TEXT, "Code that stands in exactly one place in the base.", required=True),
    "new": Key(
        Kind(_text_or_nothing, _STRING), 'What takes its place, or "" to delete it.', required=True
    ),
}

EDIT_KEYS = {
    "name": Key(WORDING, "The mistake's name, as feedback gives it.", required=True),
    "base": Key(
        TEXT, "`reference`, or an accepted sample such as `accepted/loops.py`.", required=True
    ),
    "replace": Key(_list_of(REPLACEMENT_KEYS), "A list of `old` and `new` code.", required=True),
    "points": Key(
        Kind(_point_range, {"type": ["string", "number", "array"]}),
        "The range that its score must lie in, such as 70-95.",
    ),
}
