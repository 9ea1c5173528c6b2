"""Converts a YAML value to a Python value or an array."""

import re
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.datafiles import read_array
from judge.problem.faults import DataFileError, Fault, suggestion
from judge.problem.snapshot import Snapshot
from judge.problem.yamltree import Node

_FILE_KEYS = ("file", "key")
_NUMPY_CALL = re.compile(r"(?:np|numpy)\.[\w.]+\(|array\(")
_SPACED_NUMBERS = re.compile(r"[-+]?\.?\d[-+.\de]*(?:\s+[-+]?\.?\d[-+.\de]*)+")


class Values:
    """Reads the values of one problem, and each of its data files once."""

    def __init__(self, folder: Path, snapshot: Snapshot) -> None:
        self._folder, self.snapshot = folder, snapshot
        self._arrays: dict[tuple[Path, str], Any] = {}
        self.uses: list[Path] = []
        """The data file of each value that was read from one, in order."""

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(path for path, _ in self._arrays))

    def data(self, node: Node, name: str) -> Any:
        """Read an input, in which a list of numbers becomes an array."""
        return self._read(node, name, arrays=True)

    def expected(self, node: Node, name: str) -> Any:
        """Read an answer, in which lists stay lists and so may be of uneven length."""
        return self._read(node, name, arrays=False)

    def _read(self, node: Node, name: str, arrays: bool) -> Any:
        if node.pairs is not None:
            if list(node.pairs) == ["literal"]:
                return literal(node.pairs["literal"][1])
            if "file" in node.pairs:
                return self._file(node, name)
            return {
                key.scalar(): self._read(value, label, arrays)
                for label, (key, value) in node.pairs.items()
            }
        if node.items is None:
            if not node.quoted and _NUMPY_CALL.match(node.text or ""):
                cure = "Write the numbers out, or make the value in a step."
                raise Fault(node.line, f'"{name}" is Python, which only a step runs. {cure}')
            return node.scalar()
        if len(node.items) == 1 and _is_printed_row(row := node.items[0]):
            cure = "Separate numbers with commas, or put text in quotes."
            raise Fault(row.line, f'"{name}" has numbers with only spaces between them. {cure}')
        if arrays and _is_numeric(node, name):
            return _array(node, name)
        return [self._read(item, name, arrays) for item in node.items]

    def _file(self, node: Node, name: str) -> Any:
        assert node.pairs is not None
        for label, (key, value) in node.pairs.items():
            if label not in _FILE_KEYS:
                raise Fault(key.line, f'unknown key "{label}". {suggestion(label, _FILE_KEYS)}')
            if not value.text:
                raise Fault(key.line, f'"{label}" must be a name.')
        texts = {label: str(value.text) for label, (_, value) in node.pairs.items()}
        source = (self._folder / texts["file"].replace("\\", "/"), texts.get("key", name))
        self.uses.append(source[0])
        if source not in self._arrays:
            try:
                self._arrays[source] = read_array(*source, self.snapshot)
            except DataFileError as error:
                where = f"{texts['file']}:{error.line}" if error.line else texts["file"]
                raise Fault(node.line, f"{where}: {error}") from None
        return self._arrays[source]


def literal(node: Node) -> Any:
    if node.pairs is not None:
        return {key.scalar(): literal(value) for key, value in node.pairs.values()}
    return node.scalar() if node.items is None else [literal(item) for item in node.items]


def _is_printed_row(node: Node) -> bool:
    """Return whether this is a row as numpy prints it: to YAML, `[1 2 3]` holds one text."""
    return not node.quoted and bool(_SPACED_NUMBERS.fullmatch(node.text or ""))


def _leaves(node: Node) -> list[Node]:
    return [node] if node.items is None else [leaf for n in node.items for leaf in _leaves(n)]


def _is_numeric(node: Node, name: str) -> bool:
    leaves = _leaves(node)
    kinds = {type(leaf.scalar()) for leaf in leaves}
    if kinds & {int, float}:
        for leaf in leaves:
            if not leaf.quoted and isinstance(leaf.scalar(), str):
                raise Fault(
                    leaf.line,
                    f'"{name}" has "{leaf.text}" among its numbers. Separate numbers with commas, '
                    "write NaN as .nan and infinity as .inf, and put text in quotes.",
                )
    return kinds <= {int, float} or kinds == {bool}


def _shape(node: Node, name: str) -> tuple[int, ...]:
    if node.items is None:
        return ()
    shapes = [_shape(item, name) for item in node.items]
    for index, shape in enumerate(shapes):
        if shape != shapes[0]:
            raise Fault(
                node.items[index].line,
                f'"{name}" is ragged: row {index + 1} has shape {shape} but row 1 has '
                f"{shapes[0]}. Make the rows equal, or keep the lists with {{literal: ...}}.",
            )
    return (len(shapes), *(shapes[0] if shapes else ()))


def _array(node: Node, name: str) -> Any:
    shape = _shape(node, name)
    flat = [leaf.scalar() for leaf in _leaves(node)]
    kinds = set(map(type, flat))
    dtype = np.bool_ if bool in kinds else np.int64 if kinds == {int} else np.float64
    try:
        return np.array(flat, dtype=dtype).reshape(shape)
    except OverflowError:
        cure = "Write it as a float, or keep the list with {literal: ...}."
        raise Fault(node.line, f'"{name}" has an integer too large for int64. {cure}') from None
