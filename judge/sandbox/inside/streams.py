"""Give each job standard streams of its own, and keep what it writes to standard error."""

import contextlib
import io
import os
import sys
from typing import Any

_MOST_ERROR_BYTES = 2**14

_errors = bytearray()
_outputs: list[Any] = []


class _ErrorFile(io.FileIO):
    """Writes standard error through, and keeps its start for `take_errors`."""

    def write(self, data: Any) -> int:
        # Both streams may lead to one pipe, in which their order must hold.
        flush()
        _errors.extend(bytes(data[: _MOST_ERROR_BYTES - len(_errors)]))
        return super().write(data)


def renew(errors_to: int = 1) -> None:
    """Open new streams, since a submission may have closed or wrapped the old ones."""
    output = io.BufferedWriter(io.FileIO(1, "w", closefd=False))
    errors = _ErrorFile(errors_to, "w", closefd=False)
    sys.stdin = io.TextIOWrapper(io.BytesIO(), "utf-8")
    sys.stdout = io.TextIOWrapper(output, "utf-8", "backslashreplace")
    sys.stderr = io.TextIOWrapper(errors, "utf-8", "backslashreplace", write_through=True)
    # Python's own streams have this attribute, which a bare wrapper lacks.
    vars(sys.stdout)["mode"] = vars(sys.stderr)["mode"] = "w"
    _outputs[:] = [sys.stdout]
    _errors.clear()


def take_errors() -> str:
    """Return the start of what went to `sys.stderr` since the last look."""
    text = _errors.decode(errors="replace")
    _errors.clear()
    return text


def flush() -> None:
    """Flush the job's output and whatever has replaced it, which may be broken in any way."""
    for stream in (sys.stdout, *_outputs):
        try:  # noqa: SIM105 (this runs for every step)
            stream.flush()
        except Exception:
            pass


def send_output_to(descriptor: int) -> None:
    """Point descriptor 1 elsewhere, so that even what C code prints goes there."""
    flush()
    with contextlib.suppress(OSError):
        os.dup2(descriptor, 1)
