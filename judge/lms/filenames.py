"""Tell from its name whose an entry in a class download is."""

import re
from collections.abc import Container, Sequence
from enum import Enum
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.loading.file_kinds import module_stem

_MOODLE = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_([a-z0-9]+)(?:_(.*))?", re.DOTALL)
_CANVAS_END = r"(?:(?P<upload>[1-9]\d{0,19})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))\Z"
_CANVAS_ANONYMOUS = re.compile(
    rf"(?i:(?P<late>late)_)?(?P<id>anon_[A-Za-z0-9]{{5}})_{_CANVAS_END}", re.DOTALL
)
_CANVAS = re.compile(rf"(?i:_(?P<late>late))?_(?P<id>[1-9]\d*)_{_CANVAS_END}", re.DOTALL)


class Layout(Enum):
    """Says whose way of naming files a download follows."""

    MOODLE = "Moodle"
    CANVAS = "Canvas"
    PLAIN = "plain"


class Label(NamedTuple):
    """Holds what the name of a file or a folder says of its owner."""

    layout: Layout
    id: str
    name: str
    file: str
    """What the student called the file. Empty for a folder that the platform made."""
    late: bool = False
    typed: bool = False
    """Whether it is text that was typed into the platform, and not an upload."""
    upload: int = 0
    """Canvas's number for the file, which is higher for a later one."""
    is_ambiguous: bool = False
    """Whether another of the name's numbers may be the student's id."""


def is_platform_name(name: str) -> bool:
    """Return whether Moodle or Canvas could have made this name."""
    return bool(_moodle(name) or _canvas(name, ()))


def labels_of(entries: Sequence[tuple[str, bool]], known_ids: Container[str]) -> list[Label]:
    """Return a label for each entry, which is a pair: a name, and whether it is a folder's."""
    labels = [_moodle(name) for name, _ in entries]
    # Canvas makes no folders.
    canvas = [None if is_folder else _canvas(name, known_ids) for name, is_folder in entries]
    fitting = list(filter(None, canvas))
    from_moodle = list(filter(None, labels))
    # A student's own file can have a name of either platform's form, so the majority decides.
    if len(fitting) > len(from_moodle) and _is_canvas(fitting, len(entries), known_ids):
        labels = canvas
    return [label or _plain(*entry) for label, entry in zip(labels, entries, strict=True)]


def _moodle(name: str) -> Label | None:
    found = _MOODLE.fullmatch(name)
    if not found:
        return None
    who, number, plugin, file = found.groups()
    return Label(Layout.MOODLE, number or who, who, file or "", typed=plugin == "onlinetext")


def _canvas(name: str, known_ids: Container[str]) -> Label | None:
    if found := _CANVAS_ANONYMOUS.fullmatch(name):
        return _canvas_label(found, found["id"])
    found = _CANVAS.search(name)
    if not found:
        return None
    first = _canvas_label(found, name[: found.start()])
    # A name can end in a number, as "team_3" does, and a file's name can start with one. Canvas
    # leaves no number between underscores inside a name, so there is no third reading.
    shifted = _CANVAS.match(name, found.end("id"))
    if first.late or not shifted or shifted["id"] not in known_ids:
        return first
    if first.id in known_ids:
        return first._replace(is_ambiguous=True)
    return _canvas_label(shifted, name[: shifted.start()])._replace(is_ambiguous=True)


def _canvas_label(found: re.Match[str], name: str) -> Label:
    return Label(
        Layout.CANVAS,
        found["id"],
        name,
        file=found["file"] or found["typed"],
        late=bool(found["late"]),
        typed=bool(found["typed"]),
        upload=int(found["upload"] or 0),
    )


def _is_canvas(labels: list[Label], entries: int, known_ids: Container[str]) -> bool:
    """Return whether the names that fit Canvas's pattern really come from Canvas.

    Names such as sv_2026_101_tree.py only look like Canvas's. Read as such, they would be one
    student's uploads of one file.
    """
    ids = {each.id for each in labels}
    owners = {(each.id, each.name) for each in labels}
    repeats = len(labels) - len({(each.id, each.file) for each in labels})
    if 2 * sum(number in known_ids for number in ids) > len(ids):
        is_believable = len(ids) > 1 or 2 * repeats <= len(labels)
    else:
        names = {each.name for each in labels}
        is_believable = not repeats or (len(names) > 1 and 2 * repeats < len(labels))
    return is_believable and 2 * len(labels) >= entries and 2 * len(ids) > len(owners)


def _plain(name: str, is_folder: bool) -> Label:
    if is_folder:
        return Label(Layout.PLAIN, name, name, file="")
    stem = module_stem(name) or PurePosixPath(name).stem
    return Label(Layout.PLAIN, stem, stem, file=name)
