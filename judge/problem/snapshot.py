"""Keep the bytes of a problem's files as one loading saw them."""

import hashlib
from pathlib import Path


class Snapshot:
    """Reads each file once, so that an edit cannot come between its use and its digest."""

    def __init__(self) -> None:
        self._contents: dict[Path, bytes] = {}

    def __contains__(self, file: Path) -> bool:
        return file in self._contents

    def read(self, file: Path) -> bytes:
        if file not in self._contents:
            self._contents[file] = file.read_bytes()
        return self._contents[file]

    def digest(self, file: Path) -> bytes:
        return file_digest(self._contents[file])


def file_digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
