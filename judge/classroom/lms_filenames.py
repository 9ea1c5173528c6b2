"""Tell from its name whose an entry in a class download is."""

import re
from collections.abc import Container, Sequence
from enum import Enum
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.submission.file_kinds import module_stem

_MOODLE = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_([a-z0-9]+)(?:_(.*))?", re.DOTALL)
_CANVAS_END = r"(?:[1-9]\d*_(.+)|((?:text|link)\.html))"
_CANVAS_ANONYMOUS = re.compile(rf"(?i:(late)_)?(anon_[A-Za-z0-9]{{5}})_{_CANVAS_END}", re.DOTALL)
_CANVAS = re.compile(rf"(?i:_(late))?_([1-9]\d*)_{_CANVAS_END}", re.DOTALL)


class Layout(Enum):
    MOODLE = "Moodle"
    CANVAS = "Canvas"
    PLAIN = "plain"


class Label(NamedTuple):
    layout: Layout
    id: str
    name: str
    file: str
    """What the student called the file. Empty for a folder that the platform made."""
    late: bool = False
    typed: bool = False
    """Whether it is text that was typed into the platform, and not an upload."""


def is_platform_name(name: str) -> bool:
    return bool(_moodle(name) or _canvas(name, ()))


def labels_of(entries: Sequence[tuple[str, bool]], known_ids: Container[str]) -> list[Label]:
    """Return a label for each entry, which is a pair: a name, and whether it is a folder's."""
    labels = [_moodle(name) for name, _ in entries]
    if not any(labels):
        canvas = [None if is_folder else _canvas(name, known_ids) for name, is_folder in entries]
        labels = canvas if _is_canvas(list(filter(None, canvas)), len(entries)) else labels
    return [label or _plain(*entry) for label, entry in zip(labels, entries, strict=True)]


def _moodle(name: str) -> Label | None:
    if not (found := _MOODLE.fullmatch(name)):
        return None
    who, number, plugin, file = found.groups()
    return Label(Layout.MOODLE, number or who, who, file or "", typed=plugin == "onlinetext")


def _canvas(name: str, known_ids: Container[str]) -> Label | None:
    if found := _CANVAS_ANONYMOUS.fullmatch(name):
        late, who, file, typed = found.groups()
        return Label(Layout.CANVAS, who, who, file or typed, bool(late), bool(typed))
    readings = [
        Label(
            Layout.CANVAS, found[2], name[:at], found[3] or found[4], bool(found[1]), bool(found[4])
        )
        for at, character in enumerate(name[:300])
        if character == "_" and (found := _CANVAS.fullmatch(name, at))
    ]
    # A name can end in a number, as "team_3" does, and a file's name can start with one.
    return min(
        readings, key=lambda label: (not label.late, label.id not in known_ids), default=None
    )


def _is_canvas(labels: list[Label], entries: int) -> bool:
    """Return whether the names that fit Canvas's pattern really come from Canvas.

    Names such as sv_2026_101_tree.py only look like Canvas's, and are not one student's.
    """
    ids, owners = {each.id for each in labels}, {(each.id, each.name) for each in labels}
    files = {(each.id, each.file) for each in labels}
    return 2 * len(labels) >= entries and len(files) == len(labels) and 2 * len(ids) > len(owners)


def _plain(name: str, is_folder: bool) -> Label:
    stem = name if is_folder else module_stem(name) or PurePosixPath(name).stem
    return Label(Layout.PLAIN, stem, stem, "" if is_folder else name)
