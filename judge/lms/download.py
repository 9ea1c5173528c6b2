"""Split a class's zip or folder into an entry for each student. Each is read only on demand."""

import functools
import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from judge.errors import UsageError
from judge.language import Text
from judge.lms.filenames import Label, Layout, is_platform_name, labels_of
from judge.loading.archives import (
    Member,
    clean_name,
    file_member,
    folder_members,
    is_litter,
    own_files,
    zip_entries,
)
from judge.loading.program import Unloadable
from judge.loading.submission import SubmissionFiles, gather

MAX_FILES = 500_000

_COPY_MARK = re.compile(r"-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.\w+$)")


class _Item(NamedTuple):
    """Stands for a file or a folder at the top of the download."""

    name: str
    is_folder: bool
    members: Callable[[], Iterable[Member]]
    """Lists the item's files. A folder's files have paths that start inside it."""


class Entry(NamedTuple):
    """Stands for all that one student or team has in the download."""

    layout: Layout
    id: str
    name: str
    late: bool
    parts: list[tuple[Label, _Item]]

    @property
    def is_ambiguous(self) -> bool:
        return all(label.is_ambiguous for label, _ in self.parts)

    def read(self) -> SubmissionFiles:
        """Read the student's submission. Raise `OSError` for what is no fault of the student's."""
        try:
            members = own_files(self._members())
        except Unloadable as refusal:
            return SubmissionFiles(self.name, {}, refusal.text)
        if self.layout is Layout.CANVAS and len(members) > 1:
            members = _without_copy_marks(members)
        if len(members) == 1:
            return gather(members[0].path, members)
        return gather(self.name, members)

    def _members(self) -> list[Member]:
        """Return the files that count, under the names that the student gave them."""
        # Text that was typed into the platform counts only where nothing was uploaded.
        parts = [(label, item) for label, item in self.parts if not label.typed] or self.parts
        if self.layout is Layout.CANVAS:
            # Of two uploads with one name, the later counts.
            in_order = sorted(parts, key=lambda part: part[0].upload)
            parts = list({label.file: (label, item) for label, item in in_order}.values())
        members: list[Member] = []
        for label, item in parts:
            if item.is_folder:
                members += item.members()
            else:
                members += [member._replace(path=label.file) for member in item.members()]
        return members


@contextmanager
def open_download(
    path: Path, known_ids: Container[str], not_submissions: Iterable[Path]
) -> Iterator[list[Entry]]:
    """Give the block the entries of a zip or a folder, in the order of their names.

    `known_ids` are the gradebook's, which settle a name that can be read in two ways.
    """
    if not path.exists():
        raise UsageError(Text('There is no file or folder "{path}".', path=path))
    with ExitStack() as stack:
        try:
            if path.is_dir():
                items = _folder_items(path, {other.resolve() for other in not_submissions})
            else:
                source = stack.enter_context(path.open("rb"))
                items = _zip_items(_zip_members(source, path), path.stem)
        except OSError as error:
            text = Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
            raise UsageError(text) from None
        yield _entries(items, known_ids, path)


def _zip_members(source: BinaryIO, path: Path) -> list[Member]:
    try:
        members = zip_entries(source, path.name, MAX_FILES, folders=True)
    except Unloadable:
        text = Text(
            '"{path}" is not a whole zip of at most {limit} files. Download the submissions '
            "again, or give a folder with one entry for each student.",
            path=path,
            limit=MAX_FILES,
        )
        raise UsageError(text) from None
    return list(map(_downloaded, members))


def _entries(items: list[_Item], known_ids: Container[str], path: Path) -> list[Entry]:
    """Gather the items that have one owner into one entry."""
    if not items:
        raise UsageError(Text('There are no submissions in "{path}".', path=path))
    owners: dict[tuple[Layout, str, str], list[tuple[Label, _Item]]] = {}
    labels = labels_of([(item.name, item.is_folder) for item in items], known_ids)
    for label, item in zip(labels, items, strict=True):
        owners.setdefault((label.layout, label.id, label.name), []).append((label, item))
    entries = [
        Entry(*key, any(label.late for label, _ in parts), parts) for key, parts in owners.items()
    ]
    return sorted(entries, key=lambda entry: (entry.name.casefold(), entry.id))


def _is_wanted(name: str) -> bool:
    return not name.startswith("._") and (is_platform_name(name) or not is_litter(name))


def _folder_items(folder: Path, others: set[Path]) -> list[_Item]:
    paths = [path for path in sorted(folder.iterdir()) if _is_wanted(path.name)]
    paths = [path for path in paths if path.resolve() not in others]
    # Unzipping a download may put it inside one more folder.
    if len(paths) == 1 and paths[0].is_dir() and not is_platform_name(paths[0].name):
        inner = [path.name for path in paths[0].iterdir() if _is_wanted(path.name)]
        if inner and all(map(is_platform_name, inner)):
            return _folder_items(paths[0], others)
    return [
        _Item(clean_name(path.name), path.is_dir(), functools.partial(_on_disk, path))
        for path in paths
    ]


def _on_disk(path: Path) -> list[Member]:
    real = path.resolve()
    if real.is_dir():
        return list(folder_members(real))
    return [file_member(real, path.name)]


def _zip_items(members: list[Member], zip_name: str) -> list[_Item]:
    """Return the items at the top of a zip, or in the one folder that holds the class."""
    tops = _by_top(members)
    if len(tops) == 1:
        # Zipping a folder puts that folder at the top.
        [((top, is_folder), inside)] = tops.items()
        inner = []
        if is_folder and not is_platform_name(top):
            inner = _as_items(_by_top(inside))
        if len(inner) > 1 or top == zip_name or any(is_platform_name(item.name) for item in inner):
            return inner
    return _as_items(tops)


def _by_top(members: list[Member]) -> dict[tuple[str, bool], list[Member]]:
    """Group members by the first part of their path, and by whether that part is a folder."""
    tops: dict[tuple[str, bool], list[Member]] = {}
    for member in members:
        top, slash, rest = re.sub(r"^(?:\.?/)+", "", member.path).partition("/")
        if not top or not (_is_wanted(top) or top == ".."):
            continue
        inside = tops.setdefault((top, bool(slash)), [])
        if not slash:
            inside.append(member._replace(path=top))
        elif rest:
            inside.append(member._replace(path=rest))
    return tops


def _as_items(tops: dict[tuple[str, bool], list[Member]]) -> list[_Item]:
    return [_Item(*top, functools.partial(_files, inside)) for top, inside in sorted(tops.items())]


def _files(members: list[Member]) -> list[Member]:
    return [member for member in members if not member.path.endswith("/")]


def _downloaded(member: Member) -> Member:
    """Return the member, with any damage to it raised as an `OSError`."""
    return member._replace(read=functools.partial(_read_downloaded, member.read))


def _read_downloaded(read: Callable[[], bytes]) -> bytes:
    try:
        return read()
    except Unloadable as damage:
        # The platform made this zip, so its damage is not the student's.
        raise OSError(str(damage.text)) from None


def _without_copy_marks(members: list[Member]) -> list[Member]:
    """Return the members without the numbers that Canvas adds, unless two names would then clash.

    Canvas renames a second upload of helper.py to helper-1.py, which no import would find.
    """
    bare = [member._replace(path=_COPY_MARK.sub("", member.path)) for member in members]
    if len({member.path for member in bare}) < len(bare):
        return members
    return bare
