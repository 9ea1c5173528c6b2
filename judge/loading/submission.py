"""Read the code files of a file, a folder or a zip into memory. Nothing is ever unpacked."""

import functools
import hashlib
import io
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.errors import UsageError
from judge.language import Text
from judge.loading import file_kinds
from judge.loading.archives import (
    Member,
    clean_name,
    file_member,
    folder_members,
    own_files,
    zip_members,
)
from judge.loading.error_translations import file_cause
from judge.loading.program import Unloadable

MAX_CODE_FILES = 500
MAX_FILE_MB = 64
"""For a notebook with its pictures, or a zip inside a zip; also for all code files together."""
MAX_TOTAL_MB = 512
MAX_ZIP_DEPTH = 3


class SubmissionFiles(NamedTuple):
    """Hold a submission's code files by their paths, or the reason why it has none."""

    name: str
    files: dict[str, bytes]
    refusal: Text | None = None
    main: str | None = None
    """The file that the student named, where the others were found beside it."""

    def digest(self) -> str:
        """Return a hash of the name, the refusal and the files."""
        found = hashlib.sha256(repr((self.name, str(self.refusal))).encode())
        for name, data in sorted(self.files.items()):
            found.update(repr((name, len(data))).encode() + data)
        return found.hexdigest()


def read_submission(path: Path) -> SubmissionFiles:
    """Return the submission in a file, a folder or a zip on this computer."""
    if not path.exists():
        raise UsageError(Text('There is no file or folder "{path}".', path=path))
    real = path.resolve()
    try:
        if real.is_dir():
            return gather(real.name, folder_members(real))
        return gather(path.name, [file_member(real, path.name)])
    except OSError as error:
        where = error.filename or path
        cause = file_cause(error)
        raise UsageError(Text('Cannot read "{path}": {cause}.', path=where, cause=cause)) from None


def submission_from(files: Mapping[str, bytes]) -> SubmissionFiles:
    """Return the submission that a lone file or a folder with these names and contents would be."""
    for name, data in files.items():
        if not isinstance(name, str) or not isinstance(data, bytes | bytearray | memoryview):
            raise UsageError(f"Give each file's name as text and its content as bytes: {name!r}.")
    members = [
        Member(clean_name(name).replace("\\", "/"), len(data), functools.partial(bytes, data))
        for name, data in files.items()
    ]
    if len(members) == 1:
        name = members[0].path.rpartition("/")[2] or "submission"
        return gather(name, [members[0]._replace(path=name)])

    # As a generator, this runs inside `gather`, which turns what it raises into a refusal.
    def checked() -> Iterator[Member]:
        yield from own_files(members)

    return gather("submission", checked())


def gather(name: str, members: Iterable[Member]) -> SubmissionFiles:
    """Return the submission that the code files among the members make up.

    An `OSError` passes through: a file that the judge cannot open is not the student's fault.
    """
    reader = _Reader()
    try:
        reader.add(list(members), folder="", depth=0, alone=True)
    except Unloadable as refusal:
        return SubmissionFiles(name, {}, refusal.text)
    if not reader.files:
        return SubmissionFiles(name, {}, reader.why_no_files())
    return SubmissionFiles(name, dict(sorted(reader.files.items())))


class _Reader:
    """Collect the code files among members, and in the zips among them, within the limits."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.unfit: list[Text] = []
        """Why each file that might have been meant as the solution is not one."""
        self.others: list[str] = []
        """The paths of the files of no known kind."""
        self._bytes_listed = 0
        self._bytes_read = 0
        self._files_read = 0

    def why_no_files(self) -> Text:
        if self.unfit:
            return self.unfit[0]
        return file_kinds.no_code(self.others)

    def add(self, members: list[Member], folder: str, depth: int, alone: bool) -> None:
        """Add members that are `depth` zips deep. With `alone`, nothing came beside those zips."""
        alone = alone and len(members) == 1
        self._bytes_listed += sum(member.size for member in members)
        if self._bytes_listed > MAX_TOTAL_MB << 20:
            raise _too_large(MAX_TOTAL_MB)
        for member in members:
            path = folder + member.path
            if member.is_link:
                raise Unloadable(
                    Text('"{file}" is a link. Submit the file itself, not a link.', file=path)
                )
            suffix = PurePosixPath(path).suffix.lower()
            # A lone file is the solution whatever it is called.
            if alone or file_kinds.module_stem(path) is not None or suffix == ".zip":
                self._add_file(path, self._bytes(member, alone), depth, alone)
            elif suffix in file_kinds.BY_SUFFIX:
                self.unfit.append(file_kinds.not_code(path, file_kinds.BY_SUFFIX[suffix]))
            else:
                self.others.append(path)

    def _bytes(self, member: Member, alone: bool) -> bytes:
        """Read a member, unless that would pass a limit."""
        self._bytes_read += member.size
        if not alone:
            self._files_read += 1
        if self._bytes_read > MAX_FILE_MB << 20:
            raise _too_large(MAX_FILE_MB)
        if self._files_read > MAX_CODE_FILES:
            raise Unloadable(
                Text(
                    "There are more than {limit} code files. Submit only your own code.",
                    limit=MAX_CODE_FILES,
                )
            )
        return member.read()

    def _add_file(self, path: str, data: bytes, depth: int, alone: bool) -> None:
        is_zip = data.startswith((b"PK\x03\x04", b"PK\x05\x06")) or (
            path.lower().endswith(".zip") and b"\0" in data
        )
        if kind := file_kinds.foreign_kind(path, data):
            self.unfit.append(file_kinds.not_code(path, kind))
        elif not is_zip:
            self.files[path] = data
        elif depth == MAX_ZIP_DEPTH:
            raise Unloadable(
                Text(
                    "There are zips inside zips, more than {limit} deep. Zip your code only once.",
                    limit=MAX_ZIP_DEPTH,
                )
            )
        else:
            self._add_zip(path, data, depth, alone)

    def _add_zip(self, path: str, data: bytes, depth: int, alone: bool) -> None:
        try:
            members = zip_members(io.BytesIO(data), path)
        except file_kinds.Damaged as damage:
            self.unfit.append(damage.text)
            return
        if file_kinds.is_document(member.path for member in members):
            self.unfit.append(file_kinds.not_code(path, file_kinds.DOCUMENT))
        elif alone and depth == 0:
            # This zip is the submission itself, so its name is no part of the paths.
            self.add(members, "", depth + 1, alone)
        else:
            self.add(members, f"{path}/", depth + 1, alone)


def _too_large(limit: int) -> Unloadable:
    return Unloadable(
        Text(
            "The submission unpacks to more than {limit} MB. Submit only your code, "
            "without data files or a notebook's outputs.",
            limit=limit,
        )
    )
