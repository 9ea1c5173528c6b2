"""Split a class's zip or folder into an entry for each student. Each is read only on demand."""

import functools
import re
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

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
        parts = [part for part in self.parts if not part[0].typed] or self.parts
        if self.layout is Layout.CANVAS:
            # Of two uploads with one name, the later counts.
            in_order = sorted(parts, key=lambda part: part[0].upload)
            parts = list({part[0].file: part for part in in_order}.values())
        try:
            members = own_files(
                [
                    member if item.is_folder else member._replace(path=label.file)
                    for label, item in parts
                    for member in item.members()
                ]
            )
        except Unloadable as refusal:
            return SubmissionFiles(self.name, {}, refusal.text)
        if self.layout is Layout.CANVAS and len(members) > 1:
            members = _without_copy_marks(members)
        return gather(members[0].path if len(members) == 1 else self.name, members)


@contextmanager
def open_download(
    path: Path, known_ids: Container[str], not_submissions: Iterable[Path]
) -> Iterator[list[Entry]]:
    if not path.exists():
        raise UsageError(Text('There is no file or folder "{path}".', path=path))
    try:
        source = None if path.is_dir() else path.open("rb")
        if source is None:
            items = _folder_items(path, {other.resolve() for other in not_submissions})
    except OSError as error:
        text = Text('Cannot read "{path}": {cause}.', path=path, cause=error.strerror)
        raise UsageError(text) from None
    if source is None:
        yield _entries(items, known_ids, path)
        return
    with source:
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
        yield _entries(_zip_items(list(map(_downloaded, members)), path.stem), known_ids, path)


def _entries(items: list[_Item], known_ids: Container[str], path: Path) -> list[Entry]:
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
    paths = [
        p for p in sorted(folder.iterdir()) if _is_wanted(p.name) and p.resolve() not in others
    ]
    if len(paths) == 1 and paths[0].is_dir() and not is_platform_name(paths[0].name):
        inner = [path.name for path in paths[0].iterdir() if _is_wanted(path.name)]
        if inner and all(map(is_platform_name, inner)):
            return _folder_items(paths[0], others)
    return [_Item(clean_name(p.name), p.is_dir(), functools.partial(_on_disk, p)) for p in paths]


def _on_disk(path: Path) -> list[Member]:
    real = path.resolve()
    return list(folder_members(real)) if real.is_dir() else [file_member(real, path.name)]


def _zip_items(members: list[Member], zip_name: str) -> list[_Item]:
    tops: dict[tuple[str, bool], list[Member]] = {}
    for member in members:
        top, slash, rest = re.sub(r"^(?:\.?/)+", "", member.path).partition("/")
        if top and (_is_wanted(top) or top == ".."):
            inside = tops.setdefault((top, bool(slash)), [])
            inside += [member._replace(path=rest or top)] if rest or not slash else []
    if len(tops) == 1:
        # Zipping a folder puts that folder at the top.
        [((top, is_folder), inside)] = tops.items()
        inner = (
            _zip_items(inside, "") if is_folder and not is_platform_name(top) and zip_name else []
        )
        if len(inner) > 1 or top == zip_name or any(is_platform_name(i.name) for i in inner):
            return inner
    return [_Item(*top, functools.partial(_files, inside)) for top, inside in sorted(tops.items())]


def _files(members: list[Member]) -> list[Member]:
    return [member for member in members if not member.path.endswith("/")]


def _downloaded(member: Member) -> Member:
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
    return bare if len({member.path for member in bare}) == len(bare) else members
