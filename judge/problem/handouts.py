"""Read the files that students are given, and see that none of them holds an answer."""

import os
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from judge.problem.faults import Fault
from judge.problem.snapshot import Snapshot

MAX_MB = 256
MAX_FILES = 5000

_LITTER = {"__pycache__", ".ipynb_checkpoints", ".DS_Store", "Thumbs.db"}


class Handouts:
    """Reads what students get. `private` says what each path is that they must not get."""

    def __init__(self, folder: Path, snapshot: Snapshot, private: Mapping[Path, str]) -> None:
        self._folder, self._snapshot = folder, snapshot
        self._private = {path.resolve(): what for path, what in private.items()}
        self._bytes = 0
        self.files: list[Path] = []

    def read(self, text: str, key: str, line: int) -> dict[str, bytes]:
        """Return a file, or a folder's files, by their paths from the problem's folder."""
        relative, home = relative_path(text), self._folder.resolve()
        path = self._folder / relative
        if PureWindowsPath(text).anchor or relative.split("/")[0] == "..":
            cure = "Move it in, and give its path from there."
            raise Fault(
                line, f'"{key}" has "{text}", which is outside the problem\'s folder. {cure}'
            )
        if not path.exists():
            cure = "Paths start at the problem's folder."
            raise Fault(line, f'"{key}" has "{text}", which is not there. {cure}')
        found = {}
        for file in _everything_at(path):
            name, real = file.relative_to(self._folder).as_posix(), file.resolve()
            if not _LITTER.isdisjoint(name.split("/")) or (file.is_dir() and not file.is_symlink()):
                continue
            if not real.is_relative_to(home) or not file.is_file():
                cure = "Put the file itself there."
                raise Fault(line, f'"{key}" has "{name}", which is a link or a device. {cure}')
            if what := self._why_private(real):
                cure = "List only what they may see, or move that elsewhere."
                raise Fault(line, f'"{key}" would give students "{name}", which is {what}. {cure}')
            found[name] = self._content(file, key, line)
        if not found:
            raise Fault(line, f'"{key}" has "{text}", which is empty. Fill it or take it out.')
        return found

    def _why_private(self, file: Path) -> str | None:
        """Return what the file or a folder above it is, if students must not get that."""
        for path in (file, *file.parents):
            if path in self._private:
                return self._private[path]
        return None

    def _content(self, file: Path, key: str, line: int) -> bytes:
        try:
            self._bytes += file.stat().st_size
            if self._bytes > MAX_MB << 20 or len(self.files) >= MAX_FILES:
                most = f"{MAX_MB} MB or {MAX_FILES} files"
                raise Fault(line, f'"{key}" gives students over {most}. Use a smaller data set.')
            content = self._snapshot.read(file)
        except OSError as error:
            raise Fault(line, f'"{file.name}" cannot be read: {error.strerror}.') from None
        self.files.append(file)
        return content


def _everything_at(path: Path) -> list[Path]:
    if path.is_dir():
        return sorted(path.rglob("*"))
    return [path]


def relative_path(text: str) -> str:
    """Return a path as an author typed it, with forward slashes and no needless dots."""
    return Path(os.path.normpath(text.replace("\\", "/"))).as_posix()
