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
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1


class Member(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes]
    is_link: bool = False


def is_litter(name: str) -> bool:
    return bool(_LITTER.fullmatch(name))


def clean_name(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def file_member(file: Path, name: str) -> Member:
    status = file.lstat()
    # Reading a pipe or a device might never end.
    read = file.read_bytes if stat.S_ISREG(status.st_mode) else bytes
    return Member(clean_name(name), status.st_size, read, stat.S_ISLNK(status.st_mode))


def folder_members(folder: Path) -> Iterator[Member]:
    waiting, count = [folder], 0
    while waiting:
        here = waiting.pop()
        entries = sorted(os.scandir(here), key=lambda entry: entry.name)
        if any(entry.name == _VENV_MARK for entry in entries):
            entries = [entry for entry in entries if entry.name not in _VENV_PARTS]
        _check_count(count := count + len(entries))
        for entry in (entry for entry in entries if not is_litter(entry.name)):
            relative = Path(entry.path).relative_to(folder)
            _check_depth(len(relative.parts))
            if entry.is_dir(follow_symlinks=False):
                waiting.append(Path(entry.path))
            else:
                yield file_member(Path(entry.path), relative.as_posix())


def zip_members(source: IO[bytes], name: str) -> list[Member]:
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
    return [
        Member(
            path,
            info.file_size,
            functools.partial(_unzip, archive, info, name),
            stat.S_ISLNK(info.external_attr >> 16),
        )
        for info in archive.filelist
        if not (path := _name_of(info)).endswith("/") or folders
    ]


class _CappedReads:
    """Wraps a zip file, and refuses a read as large as the directory of too many files."""

    def __init__(self, file: IO[bytes], most_files: int) -> None:
        self._file = file
        self.most_files: int | None = most_files

    def read(self, size: int = -1) -> bytes:
        if self.most_files:
            _check_count(size // 200, self.most_files)
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def own_files(entries: list[Member]) -> list[Member]:
    marks = [e.path for e in entries if f"/{e.path}".endswith(f"/{_VENV_MARK}")][:20]
    venvs = tuple(f"{m.removesuffix(_VENV_MARK)}{part}/" for m in marks for part in _VENV_PARTS)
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
    if info.compress_type not in (0, 8):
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
