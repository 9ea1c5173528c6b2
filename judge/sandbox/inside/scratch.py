"""Make, measure and remove the scratch folder of one process."""

import contextlib
import errno
import os
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping

MAX_BYTES = 64 * 2**20
MAX_FILES = 256
"""Folders count as files, and the problem's own files count towards neither cap."""

WORKING, TEMPORARY, DELETED = "work", "tmp", "deleted"
"""The parts: the working directory, that of `tempfile`, and deleted files that are still open."""
FORK_TICKET = "may-fork"
"""A file that the judge puts beside those parts, and that the broker takes for one fork."""

# Any write then changes a file's date, however coarse the file system's clock is.
_LONG_AGO = (10**9, 10**9)
_entered: list[str] = []

Contents = dict[str, tuple[int, ...]]


class Scratch:
    """Holds a new folder. Only a process that is told its random name can find it."""

    def __init__(self, files: Mapping[str, bytes], owner: int | None = None) -> None:
        outer = os.path.realpath(tempfile.mkdtemp(prefix="judge-scratch-"))
        self.path = os.path.join(outer, os.urandom(16).hex())
        self._was_overfull = False
        try:
            self._fill(files)
            if owner is not None:
                # All children are this one user, who may pass through but not list the name.
                os.chmod(outer, 0o711)
                for path in (self.path, *(path for path, _ in _entries(self.path))):
                    os.chown(path, owner, -1)
            self.quota = Quota(self.path)
        except BaseException:
            self.remove()
            raise

    def _fill(self, files: Mapping[str, bytes]) -> None:
        for part in (WORKING, TEMPORARY, DELETED):
            os.makedirs(os.path.join(self.path, part))
        for name, content in files.items():
            path = os.path.normpath(os.path.join(self.path, WORKING, name))
            if not path.startswith(os.path.join(self.path, WORKING, "")):
                raise ValueError(f"{name!r} is not a path inside the working directory")
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
            os.utime(path, _LONG_AGO)

    def is_overfull(self, at_once: bool = True) -> bool:
        """Return whether it has been over a cap. Unless `at_once`, look only now and then."""
        if self._was_overfull:
            return True
        if at_once:
            self._was_overfull = self.quota.is_exceeded()
        else:
            self._was_overfull = self.quota.is_exceeded_by_now()
        return self._was_overfull

    def allow_one_fork(self) -> None:
        """Leave the ticket for which the broker lets one fork through."""
        with open(os.path.join(self.path, FORK_TICKET), "wb"):
            pass

    def withdraw_fork(self) -> bool:
        """Take back the permission to fork, and return whether it was still unused."""
        try:
            os.unlink(os.path.join(self.path, FORK_TICKET))
        except FileNotFoundError:
            return False
        return True

    def remove(self) -> None:
        remove(self.path)


class Quota:
    """Measures what is added to a scratch folder from now on."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._next_look = 0.0
        sizes = list(self._sizes())
        self._most_files = len(sizes) + MAX_FILES
        self._most_bytes = sum(sizes) + MAX_BYTES

    def is_exceeded(self) -> bool:
        total = 0
        try:
            for count, size in enumerate(self._sizes(), 1):
                total += size
                if count > self._most_files or total > self._most_bytes:
                    return True
        except OSError as error:
            # Folders that are nested beyond the longest path could hide any amount.
            return error.errno == errno.ENAMETOOLONG
        return False

    def is_exceeded_by_now(self) -> bool:
        """Look only as often as is cheap, since a data set of many files is slow to count."""
        began = time.monotonic()
        if began < self._next_look:
            return False
        is_exceeded = self.is_exceeded()
        self._next_look = began + 10 * (time.monotonic() - began)
        return is_exceeded

    def _sizes(self) -> Iterator[int]:
        for _, status in _entries(self._path):
            yield status.st_size if stat.S_ISREG(status.st_mode) else 0


def _entries(path: str) -> Iterator[tuple[str, os.stat_result]]:
    """Yield all that is under a folder, while its owner may be changing it."""
    waiting = [path]
    while waiting:
        passing = FileNotFoundError, NotADirectoryError, PermissionError
        with contextlib.suppress(*passing), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                with contextlib.suppress(*passing):
                    # On Windows, the entry's own figures lag behind those of an open file.
                    status = os.lstat(entry.path)
                    yield entry.path, status
                    if stat.S_ISDIR(status.st_mode):
                        waiting.append(entry.path)


def remove(path: str) -> None:
    """Remove a scratch folder, with the outer one that hides its name."""
    outer = os.path.dirname(path)
    shutil.rmtree(outer, ignore_errors=True)
    if os.path.exists(outer):
        # With no isolation, a submission can take away the permissions that removal needs.
        with contextlib.suppress(OSError):
            for inner, status in _entries(outer):
                if stat.S_ISDIR(status.st_mode) or sys.platform == "win32":
                    os.chmod(inner, stat.S_IRWXU)
        shutil.rmtree(outer, ignore_errors=True)


def working_folder() -> str | None:
    """Return the directory that this process began in, if it has a scratch folder."""
    if not _entered:
        return None
    return os.path.join(_entered[0], WORKING)


def enter(path: str) -> None:
    """Make the folder this process's working directory, and the place of its temporary files."""
    os.chdir(os.path.join(path, WORKING))
    tempfile.tempdir = os.path.join(path, TEMPORARY)
    _entered.append(path)
    if sys.platform != "win32":
        import resource

        # Anyone's hard limit may already be lower.
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (MAX_BYTES, MAX_BYTES))


def own_contents() -> list[Contents]:
    """Return a record of this process's files, if it has a scratch folder."""
    return [contents(path, (WORKING, TEMPORARY)) for path in _entered]


def contents(folder: str, parts: tuple[str, ...] = (WORKING, TEMPORARY, DELETED)) -> Contents:
    """Return a record of a scratch folder's files, which differs once any of them has changed."""
    record: Contents = {}
    for part in parts:
        for path, status in _entries(os.path.join(folder, part)):
            if stat.S_ISREG(status.st_mode):
                record[path] = (status.st_mode, status.st_size, status.st_mtime_ns)
            else:
                # A folder's date moves even for a file that came and went.
                record[path] = ()
    return record
