"""Send a child's values as JSON and raw array bytes, never pickle. The reader trusts nothing."""

import json
import math
import struct
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from judge.tables import Column, Table, as_column
from judge.tables.from_pandas import from_pandas

MAX_DEPTH = 32
MAX_TEXT_BYTES = 4 * 2**20
MAX_BYTES = 32 * 2**20

_HEADER = struct.Struct("<II")
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_RAW_KINDS = "biuf"
_MOST_COLLISIONS = 256
_COMMON = {f'["{e}",null]'.encode(): e for e in ("started", "loaded", "value", "returned")}


class Opaque:
    """Stands for an object that is not a plain value. It equals nothing."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


class TooLarge(Exception):
    """Signals that a value is larger than the caps allow."""


class Garbled(Exception):
    """Signals that the child sent something that no honest child sends."""


def frame(event: str, value: object = None, libraries: bool = True) -> bytes:
    """Return the bytes of an event. Without `libraries`, tables and tensors are opaque."""
    encoder = _Encoder(libraries)
    text = _to_json([event, encoder.encode(value, 0)]).encode()
    if len(text) > MAX_TEXT_BYTES:
        raise TooLarge
    return b"".join([_HEADER.pack(len(text), len(encoder.raw)), text, encoder.raw])


class _Encoder:
    def __init__(self, libraries: bool) -> None:
        self.libraries = libraries
        self.raw = bytearray()
        self.room = MAX_TEXT_BYTES
        self.enclosing: set[int] = set()

    def encode(self, value: Any, depth: int) -> Any:
        self.room -= 2 + (len(value) if isinstance(value, str) else 0)
        if self.room < 0:
            raise TooLarge
        if isinstance(value, np.generic) and value.dtype.kind in _RAW_KINDS:
            value = float(value.item()) if value.dtype.kind == "f" else value.item()
        if value is None or isinstance(value, str | float):
            return value
        if isinstance(value, int) and value.bit_length() < 1000:
            return value
        if isinstance(value, bytes):
            return {"bytes": self._store(value)}
        nested = isinstance(value, list | tuple | dict | np.ndarray | Table)
        if self.libraries and not nested and (plain := _from_library(value)) is not value:
            # A cell may hold its own table, which is a new `Table` each time.
            if id(value) in self.enclosing:
                return {"opaque": type(value).__name__[:80]}
            self.enclosing.add(id(value))
            try:
                return self.encode(plain, depth)
            finally:
                self.enclosing.discard(id(value))
        if not nested or depth >= MAX_DEPTH or id(value) in self.enclosing:
            return {"opaque": type(value).__name__[:80]}
        self.enclosing.add(id(value))
        try:
            return self._container(value, depth + 1)
        finally:
            self.enclosing.discard(id(value))

    def _container(self, value: Any, depth: int) -> Any:
        if isinstance(value, Table):
            if depth + 3 >= MAX_DEPTH:
                return {"opaque": value.kind}
            parts = ([self._column(c, depth) for c in cs] for cs in (value.columns, value.index))
            return {"table": [value.kind, value.rows, *parts]}
        if isinstance(value, np.ndarray):
            array = np.asarray(value)
            if array.dtype.kind not in _RAW_KINDS:
                return {"objects": [array.shape, [self.encode(v, depth) for v in array.flat]]}
            if array.nbytes > MAX_BYTES:
                raise TooLarge
            return {"array": [array.shape, array.dtype.str, self._store(array.tobytes())]}
        if isinstance(value, dict):
            return {"dict": [[self.encode(x, depth) for x in pair] for pair in value.items()]}
        items = [self.encode(item, depth) for item in value]
        return {"tuple": items} if isinstance(value, tuple) else items

    def _column(self, column: Column, depth: int) -> list[Any]:
        values, distinct = column.values, None
        if values.dtype.kind == "O" and set(map(type, values)) <= {str, float}:
            # Text repeats, and there is less room for it than for raw bytes.
            codes: dict[Any, int] = {}
            values = np.array([codes.setdefault(x, len(codes)) for x in values.tolist()], np.uint32)
            distinct = list(codes)
            self.room -= sum(len(x) + 2 for x in distinct if isinstance(x, str))
        name, array = self.encode(column.name, depth), self.encode(values, depth)
        categories = self.encode(column.categories, depth)
        return [name, array, distinct, column.dtype, categories, column.ordered]

    def _store(self, data: bytes) -> list[int]:
        if len(self.raw) + len(data) > MAX_BYTES:
            raise TooLarge
        self.raw += data
        return [len(data)]


def _from_library(value: Any) -> Any:
    """Return what stands for a tensor or an object of pandas, or any other value as it is."""
    tensors: Any = getattr(sys.modules.get("torch"), "Tensor", ())
    try:
        if not isinstance(value, tensors):
            return from_pandas(value)
        if value.numel() * value.element_size() > MAX_BYTES:
            raise TooLarge
        tensor = value.detach().to_dense()
        # numpy has no bfloat16.
        is_narrow = tensor.is_floating_point() and tensor.element_size() < 4
        return (tensor.float() if is_narrow else tensor).numpy(force=True)
    except (TypeError, ValueError, RuntimeError):
        return value


def events(stream: bytes) -> Iterator[tuple[str, Any]]:
    """Yield the event and value of each whole frame in a child's stream, skipping a cut-off one."""
    at, room = 0, MAX_TEXT_BYTES + 2**16
    while at + _HEADER.size <= len(stream):
        text_size, raw_size = _HEADER.unpack_from(stream, at)
        start = at + _HEADER.size
        at = start + text_size + raw_size
        if at > len(stream):
            return
        if (room := room - text_size - _HEADER.size) < 0:
            raise TooLarge
        if known := _COMMON.get(stream[start:at] if text_size < 20 and not raw_size else b""):
            yield known, None
            continue
        try:
            event, encoded = json.loads(stream[start : start + text_size].decode())
            value = _Decoder(stream[start + text_size : at]).decode(encoded, 0)
        except TooLarge:
            raise
        except Exception as error:  # Which kind depends on the junk, on Python and on numpy.
            raise Garbled from error
        yield str(event), value


class _Decoder:
    def __init__(self, raw: bytes) -> None:
        self.raw, self.at = raw, 0
        self.room = 2 * MAX_BYTES

    def decode(self, item: Any, depth: int) -> Any:
        if depth > MAX_DEPTH or (isinstance(item, int) and item.bit_length() >= 1000):
            raise ValueError("too deep or too long")
        if isinstance(item, list):
            return self._each(item, depth)
        if not isinstance(item, dict):
            return item
        [(tag, body)] = item.items()
        if tag == "opaque":
            return Opaque(str(body)[:80])
        if tag == "bytes":
            return self._take(*body)
        if tag == "tuple":
            return tuple(self._each(body, depth))
        if tag == "table":
            kind, rows, *parts = body
            if _count(rows) > MAX_BYTES:
                raise TooLarge
            columns, index = (tuple(self._column(c, depth) for c in part) for part in parts)
            return Table(kind, rows, columns, index)
        if tag == "dict":
            pairs = [self._each(pair, depth) for pair in body]
            # Keys that were made to share a hash would cost the judge quadratic time.
            if max(Counter(hash(key) for key, _ in pairs).values(), default=0) > _MOST_COLLISIONS:
                raise ValueError("colliding keys")
            return dict(pairs)
        shape = [_count(length) for length in body[:1][0]] if body else None
        # An empty array could otherwise claim a length that no loop gets through.
        if shape is None or math.prod(filter(None, shape)) > MAX_BYTES:
            raise ValueError("not a shape")
        if tag == "objects":
            _, items = body
            return np.fromiter(self._each(items, depth), object, len(items)).reshape(shape)
        _, name, size = body
        if tag != "array" or (dtype := np.dtype(str(name))).kind not in _RAW_KINDS:
            raise ValueError("not an array")
        return np.frombuffer(self._take(*size), dtype).reshape(shape)

    def _column(self, fields: Any, depth: int) -> Column:
        name, values, distinct, dtype, categories, ordered = self._each(fields, depth)
        if distinct is not None:
            if values.dtype != np.uint32 or not set(map(type, distinct)) <= {str, float}:
                raise ValueError("not codes")
            # Codes could otherwise make one long text stand for gigabytes.
            sizes = np.array([len(x) if isinstance(x, str) else 0 for x in distinct], np.int32)
            self.room -= int(sizes[values].sum(dtype=np.int64))
            if self.room < 0:
                raise TooLarge
            values = np.array(distinct, object)[values]
        elif values.dtype.kind == "O":
            values = as_column(values)
        if not isinstance(categories, list | None):
            raise ValueError("not categories")
        return Column(name, values, dtype, categories, ordered is True)

    def _each(self, items: Any, depth: int) -> list[Any]:
        return [self.decode(item, depth + 1) for item in items]

    def _take(self, size: object) -> bytes:
        # Bytes are taken in order and once, so a short frame cannot stand for a huge value.
        start, self.at = self.at, self.at + _count(size)
        return self.raw[start : self.at]


def _count(number: object) -> int:
    if type(number) is not int or number < 0:
        raise ValueError("not a count")
    return number
