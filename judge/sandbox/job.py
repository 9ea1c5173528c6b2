"""Define a job for a child, and turn it into the bytes that the child reads."""

import io
import pickle
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from judge.sandbox.watch import Limits
from judge.tables import Table
from judge.tables.to_pandas import fields_of, to_pandas

_MB = 2**20


class Job(NamedTuple):
    """Holds one call for a child to make, and the limits that it must keep."""

    function: str
    """As `module:name`."""
    arguments: Sequence[object]
    limits: Limits


class _Pickler(pickle.Pickler):
    """Pickles a table so that it arrives as one of pandas, and an array as writable."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Table):
            return to_pandas, fields_of(value)
        if not isinstance(value, np.ndarray) or value.dtype.hasobject:
            return NotImplemented
        # Protocol 5 reads an array straight into place, where 4 needs room for it twice. But only 4
        # gives an array that owns its memory, and that is writable whatever the original is.
        if value.nbytes > _MB:
            return np.require(value, requirements="W").__reduce_ex__(5)
        return value.__reduce_ex__(4)


def pickled(job: Job) -> bytes:
    """Return what the child reads. Pickle is safe this way, since the judge writes it."""
    buffer = io.BytesIO()
    _Pickler(buffer, protocol=5).dump((job.function, job.arguments, job.limits.time_ms / 1000))
    return buffer.getvalue()
