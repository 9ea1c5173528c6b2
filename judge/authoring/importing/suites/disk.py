"""List and read the files around a suite."""

import contextlib
import os
from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path

from judge.authoring.importing.suites.code import as_utf8
from judge.errors import UsageError
from judge.loading.archives import is_litter
from judge.problem.faults import place
from judge.problem.handouts import MAX_MB

_MOST_FILES_SEEN = 20_000


class OnDisk(Mapping[str, bytes]):
    """Read each file only when it is asked for."""

    def __init__(self, paths: dict[str, Path]) -> None:
        self.paths = paths

    def __getitem__(self, name: str) -> bytes:
        return read(self.paths[name])

    def __contains__(self, name: object) -> bool:
        return name in self.paths

    def __iter__(self) -> Iterator[str]:
        return iter(self.paths)

    def __len__(self) -> int:
        return len(self.paths)


def read(file: Path) -> bytes:
    """Return a file's content, with Python as UTF-8, or raise `UsageError`."""
    try:
        if file.stat().st_size > MAX_MB << 20:
            raise UsageError(f"{place(file)}: is over {MAX_MB} MB. Use a smaller data set.")
        content = file.read_bytes()
    except OSError as error:
        raise UsageError(f"{place(file)}: cannot be read: {error.strerror}.") from None
    if file.suffix == ".py":
        return as_utf8(content)
    return content


def name_from(root: Path, path: Path) -> str:
    """Return the path from the root, with forward slashes. It is empty for the root itself."""
    return "/".join(path.relative_to(root).parts)


def files_under(folder: Path) -> dict[str, Path]:
    """Return the files by their paths from the folder, the nearest first, up to a limit."""
    found: dict[str, Path] = {}
    waiting = deque([folder])
    seen = 0
    while waiting and seen < _MOST_FILES_SEEN:
        with contextlib.suppress(OSError):
            for path in sorted(waiting.popleft().iterdir()):
                seen += 1
                if path.name.startswith(".") or is_litter(path.name):
                    continue
                if path.is_file():
                    found[name_from(folder, path)] = path
                elif not os.path.exists(path / "pyvenv.cfg"):
                    waiting.append(path)
    return found
