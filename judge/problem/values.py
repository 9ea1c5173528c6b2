"""Convert a YAML value to a Python value, an array or a table."""

import os
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.faults import DataFileError, Fault, suggestion
from judge.problem.snapshot import Snapshot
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
        if len(node.items) == 1 and _is_printed_row(node.items[0]):
            cure = "Separate numbers with commas, or put text in quotes."
            line = node.items[0].line
            raise Fault(line, f'"{name}" has numbers with only spaces between them. {cure}')
        if arrays and (array := _array(node, name)) is not None:
            return array
        return [self._read(item, name, arrays) for item in node.items]

    def _file(self, node: Node, name: str) -> Any:
        """Return the array that `{file: ..., key: ...}` names."""
        from judge.problem.datafiles import read_array

        assert node.pairs is not None
        for label, (key, value) in node.pairs.items():
            if label not in _FILE_KEYS:
                raise Fault(key.line, f'unknown key "{label}". {suggestion(label, _FILE_KEYS)}')
            if not value.text:
                raise Fault(key.line, f'"{label}" must be a name.')
        texts = {label: str(value.text) for label, (_, value) in node.pairs.items()}
        return self._from_file(node, texts["file"], texts.get("key", name), read_array)

    def _is_table(self, node: Node) -> bool:
        source = node.get("table")
        if not source or not is_table_form(literal(node)):
            return False
        # In format 1 this is a dict, unless it can only be meant as a table.
        name = (source.text or "").replace("\\", "/")
        return self._version > 1 or (name.endswith(".csv") and os.path.isfile(self._folder / name))

    def _table(self, node: Node) -> Table:
        """Return the table that `{table: ..., index: ...}` names or holds."""
        from judge.problem.datafiles import read_table
        from judge.problem.stored_tables import table_from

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
        names: tuple[str | None, ...] = ()
        if index:
            names = tuple(each.text for each in index.items or [index])
        if not all(names) or len(set(names)) < len(names) or (names and not source.text):
            raise Fault(node.line, '"index" must name columns of a .csv file, each of them once.')
        if source.text:
            table: Table = self._from_file(node, source.text, names, read_table)
            return table
        try:
            return table_from(literal(source))
        except DataFileError as error:
            raise Fault(node.line, f'"table" {error}') from None

    def _from_file(self, node: Node, file: str, part: Any, read: Callable[..., Any]) -> Any:
        """Return a part of a data file, reading it only the first time."""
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
        return isinstance(source.get("kind"), str) and source["kind"] in ("DataFrame", "Series")
    is_alone = mapping.keys() <= set(_TABLE_KEYS)
    return isinstance(source, str) and (is_alone or source.lower().endswith(".csv"))


def literal(node: Node) -> Any:
    """Return a value as plain lists, dicts and scalars, with no special forms."""
    if node.pairs is not None:
        return {key.scalar(): literal(value) for key, value in node.pairs.values()}
    if node.items is not None:
        return [literal(item) for item in node.items]
    return node.scalar()


def _is_printed_row(node: Node) -> bool:
    """Return whether this is a row as numpy prints it: to YAML, `[1 2 3]` holds one text."""
    return not node.quoted and bool(_SPACED_NUMBERS.fullmatch(node.text or ""))


def _leaves(node: Node) -> list[Node]:
    """Return what a list holds that is no list, however deep it is."""
    leaves = []
    for item in node.items or ():
        if item.items is None:
            leaves.append(item)
        else:
            leaves += _leaves(item)
    return leaves


def _refuse_bare_words(leaves: list[Node], name: str) -> None:
    """Refuse text with no quotes among numbers, since it is most likely a mistyped one."""
    for leaf in leaves:
        if not leaf.quoted and isinstance(leaf.scalar(), str):
            raise Fault(
                leaf.line,
                f'"{name}" has "{leaf.text}" among its numbers. Separate numbers with commas, '
                "write NaN as .nan and infinity as .inf, and put text in quotes.",
            )


def _shape(node: Node, name: str) -> tuple[int, ...]:
    """Return the shape of nested lists, or raise `Fault` if they are ragged."""
    if node.items is None:
        return ()
    if not node.items:
        return (0,)
    shapes = [_shape(item, name) for item in node.items]
    for index, shape in enumerate(shapes):
        if shape != shapes[0]:
            raise Fault(
                node.items[index].line,
                f'"{name}" is ragged: row {index + 1} has shape {shape} but row 1 has '
                f"{shapes[0]}. Make the rows equal, or keep the lists with {{literal: ...}}.",
            )
    return (len(shapes), *shapes[0])


def _array(node: Node, name: str) -> Any:
    """Return a list of numbers or of booleans as an array, and None for any other list."""
    leaves = _leaves(node)
    flat = [leaf.scalar() for leaf in leaves]
    kinds = set(map(type, flat))
    if str in kinds and kinds & {int, float}:
        _refuse_bare_words(leaves, name)
    dtype: type
    if kinds == {bool}:
        dtype = np.bool_
    elif kinds == {int}:
        dtype = np.int64
    elif kinds <= {int, float}:
        dtype = np.float64
    else:
        return None
    shape = _shape(node, name)
    try:
        return np.array(flat, dtype=dtype).reshape(shape)
    except OverflowError:
        cure = "Write it as a float, or keep the list with {literal: ...}."
        raise Fault(node.line, f'"{name}" has an integer too large for int64. {cure}') from None
