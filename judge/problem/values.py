"""Converts a YAML value to a Python value, an array or a table."""

import os
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.datafiles import read_array, read_table
from judge.problem.faults import DataFileError, Fault, suggestion
from judge.problem.snapshot import Snapshot
from judge.problem.stored_tables import KINDS, table_from
from judge.problem.yamltree import Node
from judge.tables import Table

_FILE_KEYS = ("file", "key")
_TABLE_KEYS = ("table", "index")
_NUMPY_CALL = re.compile(r"(?:np|numpy)\.[\w.]+\(|array\(")
_SPACED_NUMBERS = re.compile(r"[-+]?\.?\d[-+.\de]*(?:\s+[-+]?\.?\d[-+.\de]*)+")


class Values:
    """Reads the values of one problem, and each of its data files once."""

    def __init__(
        self, folder: Path, snapshot: Snapshot, version: int, imports: Collection[str]
    ) -> None:
        self._version = version
        self._has_pandas = any(name.partition(".")[0] == "pandas" for name in imports)
        self._folder, self.snapshot = folder, snapshot
        self._arrays: dict[tuple[Path, Any], Any] = {}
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
            if self._is_table(node):
                return self._table(node)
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
        return self._from_file(node, texts["file"], texts.get("key", name), read_array)

    def _is_table(self, node: Node) -> bool:
        if not (source := node.get("table")) or not is_table_form(literal(node)):
            return False
        # In format 1 this is a dict, unless it can only be meant as a table.
        name = (source.text or "").replace("\\", "/")
        return self._version > 1 or (name.endswith(".csv") and os.path.isfile(self._folder / name))

    def _table(self, node: Node) -> Table:
        assert node.pairs is not None
        if self._version < 2:
            cure = 'Write "format: 2" in problem.yaml, or keep a dict with {literal: ...}.'
            raise Fault(node.line, f'"table" needs format 2. {cure}')
        if not self._has_pandas:
            cure = 'Add pandas to "imports" in problem.yaml.'
            raise Fault(node.line, f'"table" makes a DataFrame, which needs pandas. {cure}')
        for label, (key, _) in node.pairs.items():
            if label not in _TABLE_KEYS:
                raise Fault(key.line, f'unknown key "{label}". {suggestion(label, _TABLE_KEYS)}')
        source, index = node.pairs["table"][1], node.get("index")
        names = tuple(each.text for each in index.items or [index]) if index else ()
        if not all(names) or len(set(names)) < len(names) or (names and not source.text):
            raise Fault(node.line, '"index" must name columns of a .csv file, each of them once.')
        try:
            table: Table = (
                self._from_file(node, source.text, names, read_table)
                if source.text
                else table_from(literal(source))
            )
        except DataFileError as error:
            raise Fault(node.line, f'"table" {error}') from None
        return table

    def _from_file(self, node: Node, file: str, part: Any, read: Callable[..., Any]) -> Any:
        source = (self._folder / file.replace("\\", "/"), part)
        self.uses.append(source[0])
        if source not in self._arrays:
            try:
                self._arrays[source] = read(*source, self.snapshot)
            except DataFileError as error:
                where = f"{file}:{error.line}" if error.line else file
                raise Fault(node.line, f"{where}: {error}") from None
        return self._arrays[source]


def is_table_form(mapping: dict[Any, Any]) -> bool:
    """Return whether a dict names a table, unlike `{table: 3, chair: 4}`."""
    source = mapping.get("table")
    if isinstance(source, dict):
        return isinstance(source.get("kind"), str) and source["kind"] in KINDS
    is_alone = mapping.keys() <= set(_TABLE_KEYS)
    return isinstance(source, str) and (is_alone or source.lower().endswith(".csv"))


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
