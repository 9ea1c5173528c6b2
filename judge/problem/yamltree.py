"""Parse YAML into a tree that keeps its line numbers, and read scalars as they are meant.

PyYAML's own constructor follows YAML 1.1, where `1e-3` is text, `010` is 8, `no` is false and a
repeated key silently wins. So only its parser is used.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from judge.problem.faults import Fault, Faults

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 1_000_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"is nested more than {MAX_DEPTH} deep. Flatten it."
_NO_BREAK = "\u00a0".encode()
_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_INTEGER = re.compile(rf"[-+]?{_DIGITS}")
_FLOAT = re.compile(rf"[-+]?(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?[0-9]+)?")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]+|0o[0-7]+")
_WORDS: dict[str, object] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL", "None"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    **dict.fromkeys([".nan", ".NaN", ".NAN"], float("nan")),
    **dict.fromkeys([".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF"], float("inf")),
    **dict.fromkeys(["-.inf", "-.Inf", "-.INF"], float("-inf")),
}


@dataclass(slots=True)
class Node:
    """Holds a scalar's `text`, a list's `items`, or a mapping's `pairs` of key and value."""

    start: Any
    end: Any
    text: str | None = None
    quoted: bool = False
    items: "list[Node] | None" = None
    pairs: "dict[str, tuple[Node, Node]] | None" = None
    flow: bool = False
    """Whether it is written between brackets or braces."""
    size: int = 1
    """How many values it holds once aliases are expanded. A long text counts as several."""
    height: int = 0
    """How many levels of lists and mappings it holds."""

    @property
    def line(self) -> int:
        return int(self.start.line) + 1

    @property
    def is_empty(self) -> bool:
        return self.text == "" and not self.quoted

    def get(self, key: str) -> "Node | None":
        """Return the value of a mapping's key, or None."""
        if self.pairs and key in self.pairs:
            return self.pairs[key][1]
        return None

    def key_lines(self) -> dict[str, int]:
        """Return the line of each key of a mapping."""
        return {name: key.line for name, (key, _) in (self.pairs or {}).items()}

    def one_or_many(self) -> "list[Node]":
        """Return a list's items. Any other value stands for a list of that alone."""
        if self.items is None:
            return [self]
        return self.items

    def scalar(self) -> Any:
        """Return the number, boolean, None or text that a scalar stands for."""
        text = self.text
        if text is None or self.quoted:
            return text
        if text in _WORDS:
            return _WORDS[text]
        # Python refuses to make an int of several thousand digits.
        if len(text) > 1000:
            return text
        if _INTEGER.fullmatch(text):
            return int(text)
        if _FLOAT.fullmatch(text):
            return float(text)
        if _OTHER_BASE.fullmatch(text):
            return int(text, 0)
        return text


def read_yaml(
    file: Path, faults: Faults, read: Callable[[Path], bytes] = Path.read_bytes
) -> Node | None:
    """Return the file's one document, or None when a fault prevents reading it."""
    with faults.of(file):
        try:
            if file.stat().st_size > MAX_BYTES:
                raise Fault(1, f"is over {MAX_BYTES >> 20} MB. Move large arrays to data files.")
            source = read(file)
        except OSError as error:
            raise Fault(0, f"cannot be read: {error.strerror}.") from None
        return parse_yaml(source, file, faults)
    return None


def parse_yaml(source: bytes, file: Path, faults: Faults) -> Node:
    """Return the one document in `source`, or raise `Fault`."""
    events = yaml.parse(source, Loader=_LOADER)
    builder = _Builder(events, file, faults)
    roots = []
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                roots.append(builder.node(next(events), 0))
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, source) from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise Fault(line, f"is not plain text ({error.reason}). Save it as UTF-8.") from None
    roots = [root for root in roots if not root.is_empty]
    if not roots:
        raise Fault(1, "is empty.")
    if len(roots) > 1:
        raise Fault(roots[1].line, 'a second document starts here. Remove the "---" above it.')
    return roots[0]


def _syntax_fault(error: yaml.MarkedYAMLError, source: bytes) -> Fault:
    """Return the fault for a parser's error, with the likeliest cure."""
    mark = error.problem_mark or error.context_mark
    index = mark.line if mark else 0
    # libyaml reads ahead, so it may reach a limit of its own first.
    if "nesting depth" in (error.problem or ""):
        return Fault(index + 1, _TOO_DEEP)
    lines = source.splitlines()
    text = b"".join(lines[index : index + 1])
    cure = (
        'Check the indentation, and put quotes around text that holds ": " or starts with a sign.'
    )
    if b"\t" in text:
        cure = "Indent with spaces, not tabs."
    elif spaced := [i for i in (index, index - 1) if _NO_BREAK in b"".join(lines[i : i + 1])]:
        # After a colon it turns a key into text, which the parser notices only on the next line.
        index, cure = spaced[0], "The line holds a no-break space: type plain spaces."
    elif text.startswith(b"```"):
        cure = "Remove the lines of ``` around the YAML."
    elif error.context_mark and "flow" in (error.context or ""):
        index = error.context_mark.line
        cure = "Check the brackets and commas that start on this line."
    return Fault(index + 1, f"not valid YAML: {error.problem}. {cure}")


class _Builder:
    """Builds nodes from the parser's events."""

    def __init__(self, events: Iterator[Any], file: Path, faults: Faults) -> None:
        self.events, self.file, self.faults = events, file, faults
        self.anchors: dict[str, Node] = {}

    def node(self, event: Any, depth: int) -> Node:
        """Return the node that starts with this event, taking all the events inside it."""
        node = Node(event.start_mark, event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                message = f'"*{event.anchor}" has no complete "&{event.anchor}" above it.'
                raise Fault(node.line, message)
            return self.anchors[event.anchor]
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            message = f'the tag "{event.tag}" is not supported. Write the plain value.'
            raise Fault(node.line, message)
        if isinstance(event, yaml.ScalarEvent):
            node.text = event.value
            node.quoted = bool(event.style or event.tag)
        else:
            self._fill(node, event, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _fill(self, node: Node, opening: Any, depth: int) -> None:
        """Give a list or a mapping its children, within the limits on size and depth."""
        children = []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                node.end = event.end_mark
                break
            if depth >= MAX_DEPTH:
                raise Fault(node.line, _TOO_DEEP)
            child = self.node(event, depth + 1)
            children.append(child)
            node.size += child.size + len(child.text or "") // 64
            node.height = max(node.height, child.height + 1)
            if node.size > MAX_VALUES or node.height > MAX_DEPTH:
                raise Fault(
                    event.start_mark.line + 1,
                    f"holds more than {MAX_VALUES:,} values or {MAX_DEPTH} levels once aliases "
                    "are expanded. Move large arrays to data files.",
                )
        node.flow = bool(opening.flow_style)
        if isinstance(opening, yaml.SequenceStartEvent):
            node.items = children
        else:
            node.pairs = self._pairs(children)

    def _pairs(self, children: list[Node]) -> dict[str, tuple[Node, Node]]:
        """Pair up a mapping's children. Its own keys win over those that "<<" merges in."""
        own: dict[str, tuple[Node, Node]] = {}
        merged: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text is None:
                self.faults.add(self.file, key.line, "a key must be a word or a number.")
            elif key.text == "<<" and not key.quoted:
                for source in value.items or [value]:
                    if source.pairs is None:
                        self.faults.add(self.file, key.line, '"<<" merges only mappings.')
                    merged = {**(source.pairs or {}), **merged}
            elif key.text in own:
                first = own[key.text][0].line
                message = f'duplicate key "{key.text}" (first on line {first}). Keep one of them.'
                self.faults.add(self.file, key.line, message)
            else:
                own[key.text] = (key, value)
        return {**merged, **own}
