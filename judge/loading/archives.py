"""List the files of a folder or a zip, without the litter that systems and editors leave."""

import contextlib
import functools
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple, cast

from judge.language import Text
from judge.loading.file_kinds import Damaged
from judge.loading.program import Unloadable

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MAX_FILES = 50_000
MAX_DEPTH = 32

_LITTER = re.compile(
    r"[.~].*|#.*#|.*~|__MACOSX|__pycache__|site-packages|node_modules|Thumbs\.db|desktop\.ini"
    r"|.*-checkpoint\.(ipynb|py)|tempCodeRunnerFile\.py|Icon\r",
    re.DOTALL,
)
_VENV_MARK = "pyvenv.cfg"
# A venv may be made in the work's own folder, so only these parts of one are left out.
_VENV_PARTS = (_VENV_MARK, "bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share")
_MOST_VENVS = 20

# These are flags and compression methods of the zip format.
_UTF8_NAMES = 0x800
_ENCRYPTED = 0x1
_STORED = 0
_DEFLATED = 8
_DIRECTORY_BYTES_PER_FILE = 200


class Member(NamedTuple):
    """Describe a file of a folder or a zip, which is read only on demand."""

    path: str
    size: int
    read: Callable[[], bytes]
    is_link: bool = False


def is_litter(name: str) -> bool:
    """Return whether a file or folder of this name is left by a system or an editor."""
    return bool(_LITTER.fullmatch(name))


def clean_name(name: str) -> str:
    """Return the name with its accents composed, and with only what UTF-8 can hold."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def file_member(file: Path, name: str) -> Member:
    status = file.lstat()
    # Reading a pipe or a device might never end.
    read = file.read_bytes if stat.S_ISREG(status.st_mode) else bytes
    return Member(clean_name(name), status.st_size, read, stat.S_ISLNK(status.st_mode))


def folder_members(folder: Path) -> Iterator[Member]:
    """Yield the files in a folder and below it, without its litter. No link is followed."""
    waiting = [folder]
    count = 0
    while waiting:
        entries = sorted(os.scandir(waiting.pop()), key=lambda entry: entry.name)
        if any(entry.name == _VENV_MARK for entry in entries):
            entries = [entry for entry in entries if entry.name not in _VENV_PARTS]
        count += len(entries)
        _check_count(count)
        for entry in entries:
            if is_litter(entry.name):
                continue
            relative = Path(entry.path).relative_to(folder)
            _check_depth(len(relative.parts))
            if entry.is_dir(follow_symlinks=False):
                waiting.append(Path(entry.path))
            else:
                yield file_member(Path(entry.path), relative.as_posix())


def zip_members(source: IO[bytes], name: str) -> list[Member]:
    """Return the files of a zip, without its litter."""
    return own_files(zip_entries(source, name))


def zip_entries(
    source: IO[bytes], name: str, most: int = MAX_FILES, *, folders: bool = False
) -> list[Member]:
    """Return every file of the zip, under its given name. A folder's name ends in a slash."""
    import zipfile

    with _reading(name):
        # zipfile reads the directory in one go, and its size bounds the work of opening the zip.
        capped = _CappedReads(source, most)
        archive = zipfile.ZipFile(cast(IO[bytes], capped))
        capped.most_files = None
    _check_count(len(archive.filelist), most)
    members = []
    for info in archive.filelist:
        path = _name_of(info)
        if folders or not path.endswith("/"):
            read = functools.partial(_unzip, archive, info, name)
            # A zip keeps a file's Unix mode in the upper half of its attributes.
            is_link = stat.S_ISLNK(info.external_attr >> 16)
            members.append(Member(path, info.file_size, read, is_link))
    return members


class _CappedReads:
    """Wrap a zip file, and refuse a read as large as the directory of too many files."""

    def __init__(self, file: IO[bytes], most_files: int) -> None:
        self._file = file
        self.most_files: int | None = most_files

    def read(self, size: int = -1) -> bytes:
        if self.most_files:
            _check_count(size // _DIRECTORY_BYTES_PER_FILE, self.most_files)
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def own_files(entries: list[Member]) -> list[Member]:
    """Return the entries that are no litter and in no venv. Refuse a path that leads outside."""
    venvs = _venv_folders(entries)
    found = []
    for entry in entries:
        parts = [part for part in entry.path.split("/") if part not in ("", ".")]
        if ".." in parts or re.match(r"/|[A-Za-z]:/", entry.path):
            raise Unloadable(
                Text(
                    'The path "{file}" leads out of the zip. Zip your folder again.',
                    file=entry.path[:200],
                )
            )
        if parts and not f"{entry.path}/".startswith(venvs) and not any(map(is_litter, parts)):
            _check_depth(len(parts))
            found.append(entry._replace(path="/".join(parts)))
    return found


def _venv_folders(entries: list[Member]) -> tuple[str, ...]:
    """Return the path of each part of a venv among the entries, with a slash at its end."""
    marks = [entry.path for entry in entries if f"/{entry.path}".endswith(f"/{_VENV_MARK}")]
    roots = [mark.removesuffix(_VENV_MARK) for mark in marks[:_MOST_VENVS]]
    return tuple(f"{root}{part}/" for root in roots for part in _VENV_PARTS)


def _name_of(info: "ZipInfo") -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAMES:
        # macOS writes UTF-8 without saying so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return clean_name(name).replace("\\", "/")


def _unzip(archive: "ZipFile", info: "ZipInfo", name: str) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise Unloadable(Text('"{file}" has a password. Zip it again without one.', file=name))
    # zipfile bounds what it unpacks in one go only for these two methods: stored and deflated.
    if info.compress_type not in (_STORED, _DEFLATED):
        raise Unloadable(
            Text(
                '"{file}" uses an unusual kind of compression. Zip it again with the standard '
                "settings (Deflate).",
                file=name,
            )
        )
    with _reading(name), archive.open(info) as member:
        return member.read(info.file_size + 1)


@contextlib.contextmanager
def _reading(name: str) -> Iterator[None]:
    """Turn the many errors that a damaged zip can raise into one message."""
    import struct
    import zipfile
    import zlib

    try:
        yield
    except (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, RuntimeError):
        raise Damaged(
            Text(
                '"{file}" is a zip that is damaged or cut off. Zip your code and upload it again.',
                file=name,
            )
        ) from None


def _check_count(count: int, most: int = MAX_FILES) -> None:
    if count > most:
        raise Unloadable(
            Text("There are more than {limit} files. Submit only your own code.", limit=most)
        )


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise Unloadable(
            Text("Folders are nested more than {limit} deep. Move your code up.", limit=MAX_DEPTH)
        )
