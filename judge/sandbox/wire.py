"""Send a child's values as JSON and raw array bytes, never pickle. The reader trusts nothing.

Unpickling would let a submission run code in the judge. A frame is a header with two sizes, the
JSON of `[event, value]`, and the raw bytes. In that JSON, an object has one key, which names the
kind of value that it stands for.
"""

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
_MOST_INTEGER_BITS = 1000
"""An integer below this size still converts to a float."""
_COMMON = {
    f'["{event}",null]'.encode(): event for event in ("started", "loaded", "value", "returned")
}
"""Most frames are one of these, which need no parsing."""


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
    """Turns one value into what JSON can hold, and collects its raw bytes apart."""

    def __init__(self, libraries: bool) -> None:
        self.libraries = libraries
        self.raw = bytearray()
        self.room = MAX_TEXT_BYTES
        """An estimate that stops a huge value early. `frame` checks the exact size."""
        self.enclosing: set[int] = set()
        """The ids of the values being encoded, so that one that holds itself ends."""

    def encode(self, value: Any, depth: int) -> Any:
        self.room -= 2
        if isinstance(value, str):
            self.room -= len(value)
        if self.room < 0:
            raise TooLarge
        if isinstance(value, np.generic) and value.dtype.kind in _RAW_KINDS:
            # The item of a long double is no Python float.
            value = float(value.item()) if value.dtype.kind == "f" else value.item()
        if value is None or isinstance(value, str | float):
            return value
        if isinstance(value, int) and value.bit_length() < _MOST_INTEGER_BITS:
            return value
        if isinstance(value, bytes):
            return {"bytes": self._store(value)}
        if id(value) in self.enclosing:
            return _opaque(value)
        self.enclosing.add(id(value))
        try:
            if isinstance(value, list | tuple | dict | np.ndarray | Table):
                if depth < MAX_DEPTH:
                    return self._container(value, depth + 1)
            # A cell may hold its own table, which is a new `Table` each time. So it is the
            # library's object that counts as enclosing.
            elif self.libraries and (plain := _from_library(value)) is not value:
                return self.encode(plain, depth)
            return _opaque(value)
        finally:
            self.enclosing.discard(id(value))

    def _container(self, value: Any, depth: int) -> Any:
        if isinstance(value, Table):
            if depth + 3 >= MAX_DEPTH:
                return {"opaque": value.kind}
            columns = [self._column(column, depth) for column in value.columns]
            index = [self._column(column, depth) for column in value.index]
            return {"table": [value.kind, value.rows, columns, index]}
        if isinstance(value, np.ndarray):
            array = np.asarray(value)
            if array.dtype.kind not in _RAW_KINDS:
                return {"objects": [array.shape, [self.encode(v, depth) for v in array.flat]]}
            if array.nbytes > MAX_BYTES:
                raise TooLarge
            return {"array": [array.shape, array.dtype.str, self._store(array.tobytes())]}
        if isinstance(value, dict):
            pairs = [
                [self.encode(key, depth), self.encode(item, depth)] for key, item in value.items()
            ]
            return {"dict": pairs}
        items = [self.encode(item, depth) for item in value]
        return {"tuple": items} if isinstance(value, tuple) else items

    def _column(self, column: Column, depth: int) -> list[Any]:
        values = column.values
        distinct = None
        if values.dtype.kind == "O" and set(map(type, values)) <= {str, float}:
            # Text repeats, and there is less room for it than for raw bytes.
            codes: dict[Any, int] = {}
            values = np.array([codes.setdefault(x, len(codes)) for x in values.tolist()], np.uint32)
            distinct = list(codes)
            self.room -= sum(len(x) + 2 for x in distinct if isinstance(x, str))
        name = self.encode(column.name, depth)
        array = self.encode(values, depth)
        categories = self.encode(column.categories, depth)
        return [name, array, distinct, column.dtype, categories, column.ordered]

    def _store(self, data: bytes) -> list[int]:
        """Add to the raw bytes, and return what stands for them in the JSON: their size."""
        if len(self.raw) + len(data) > MAX_BYTES:
            raise TooLarge
        self.raw += data
        return [len(data)]


def _opaque(value: object) -> dict[str, str]:
    return {"opaque": type(value).__name__[:80]}


def _from_library(value: Any) -> Any:
    """Return what stands for a tensor or an object of pandas, or any other value as it is."""
    # PyTorch is never imported here. If nothing has imported it, there are no tensors.
    tensors: Any = getattr(sys.modules.get("torch"), "Tensor", ())
    try:
        if not isinstance(value, tensors):
            return from_pandas(value)
        if value.numel() * value.element_size() > MAX_BYTES:
            raise TooLarge
        tensor = value.detach().to_dense()
        # numpy has no bfloat16.
        if tensor.is_floating_point() and tensor.element_size() < 4:
            tensor = tensor.float()
        return tensor.numpy(force=True)
    except (TypeError, ValueError, RuntimeError):
        return value


def events(stream: bytes) -> Iterator[tuple[str, Any]]:
    """Yield the event and value of each whole frame in a child's stream, skipping a cut-off one."""
    at = 0
    # The cap is on the text of all the frames, since parsed JSON takes many times its size.
    room = MAX_TEXT_BYTES + 2**16
    while at + _HEADER.size <= len(stream):
        text_size, raw_size = _HEADER.unpack_from(stream, at)
        start = at + _HEADER.size
        at = start + text_size + raw_size
        if at > len(stream):
            return
        room -= text_size + _HEADER.size
        if room < 0:
            raise TooLarge
        if text_size < 20 and not raw_size and (known := _COMMON.get(stream[start:at])):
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
    """Rebuilds the value of one frame. Junk may make it raise anything."""

    def __init__(self, raw: bytes) -> None:
        self.raw = raw
        self.at = 0
        self.room = 2 * MAX_BYTES
        """How much more text the codes in tables may stand for."""

    def decode(self, item: Any, depth: int) -> Any:
        if depth > MAX_DEPTH or (isinstance(item, int) and item.bit_length() >= _MOST_INTEGER_BITS):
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
            return self._table(body, depth)
        if tag == "dict":
            return self._dict(body, depth)
        if tag == "objects":
            lengths, items = body
            shape = _shape(lengths)
            return np.fromiter(self._each(items, depth), object, len(items)).reshape(shape)
        if tag == "array":
            return self._array(*body)
        raise ValueError("not a kind of value")

    def _table(self, body: Any, depth: int) -> Table:
        kind, rows, plain_columns, plain_index = body
        if _count(rows) > MAX_BYTES:
            raise TooLarge
        columns = tuple(self._column(fields, depth) for fields in plain_columns)
        index = tuple(self._column(fields, depth) for fields in plain_index)
        return Table(kind, rows, columns, index)

    def _dict(self, body: Any, depth: int) -> dict[Any, Any]:
        pairs = [self._each(pair, depth) for pair in body]
        # Keys that were made to share a hash would cost the judge quadratic time.
        hashes = Counter(hash(key) for key, _ in pairs)
        if max(hashes.values(), default=0) > _MOST_COLLISIONS:
            raise ValueError("colliding keys")
        return dict(pairs)

    def _array(self, lengths: Any, type_name: object, size: Any) -> Any:
        shape = _shape(lengths)
        dtype = np.dtype(str(type_name))
        # The bytes of an array of objects would be taken for pointers.
        if dtype.kind not in _RAW_KINDS:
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
        start = self.at
        self.at += _count(size)
        return self.raw[start : self.at]


def _shape(lengths: Any) -> list[int]:
    shape = [_count(length) for length in lengths]
    # An empty array could otherwise claim a length that no loop gets through.
    if math.prod(filter(None, shape)) > MAX_BYTES:
        raise ValueError("not a shape")
    return shape


def _count(number: object) -> int:
    if type(number) is not int or number < 0:
        raise ValueError("not a count")
    return number
