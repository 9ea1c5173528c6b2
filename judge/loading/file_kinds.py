"""Tell which files are code, and explain to a student those that are not."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from judge.language import Text
from judge.loading.program import Unloadable

DOCUMENT = Text("a Word or other office document")
_PDF = Text("a PDF")
_ARCHIVE = Text("a RAR, 7z or tar archive (only zip can be opened)")
_PICTURE = Text("a picture")
_PAGE = Text("a web page")
_COMPILED = Text("a compiled program")

BY_SUFFIX = {
    f".{suffix}": kind
    for kind, suffixes in (
        (DOCUMENT, "doc docx odt rtf pages pptx"),
        (_PDF, "pdf"),
        (_ARCHIVE, "rar 7z tar gz tgz bz2 xz"),
        (_PICTURE, "png jpg jpeg heic"),
        (_PAGE, "html htm"),
        (_COMPILED, "pyc exe"),
    )
    for suffix in suffixes.split()
}
_BY_CONTENT = (
    (DOCUMENT, rb"\xd0\xcf\x11\xe0|\{\\rtf"),
    (_PDF, rb"%PDF-"),
    (_ARCHIVE, rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh\d1AY|.{257}ustar[\x00 ]"),
    (_PICTURE, rb"\x89PNG|\xff\xd8\xff|GIF8[79]a"),
    (_PAGE, rb"(?i:(\xef\xbb\xbf)?\s*<(!doctype html|html))"),
)
_CODE_ENDINGS = ("py", "pyw", "ipynb")
# A browser or an editor may add one of these as it saves, as in `tree.py.txt`.
_ADDED_ENDINGS = ("txt", "json")


class Damaged(Unloadable):
    """Signal that a zip cannot be read."""


def module_stem(path: str) -> str | None:
    """Return the path without its endings, or None if they are not those of code."""
    stem, *endings = path.split(".")
    if endings and endings[-1].lower() in _ADDED_ENDINGS:
        endings.pop()
    count = len(endings)
    while endings and endings[-1].lower() in _CODE_ENDINGS:
        endings.pop()
    if len(endings) == count:
        return None
    return ".".join([stem, *endings])


def foreign_kind(path: str, data: bytes) -> Text | None:
    """Return what the file is, if its content or its ending shows that it is no code."""
    for kind, start in _BY_CONTENT:
        if re.match(start, data[:300], re.DOTALL):
            return kind
    if data.startswith(b"PK"):
        # A zip is told by the files in it, whatever its ending.
        return None
    return BY_SUFFIX.get(PurePosixPath(path).suffix.lower())


def is_document(paths: Iterable[str]) -> bool:
    """Return whether a zip with these files is an Office or OpenDocument file."""
    return not {"[Content_Types].xml", "META-INF/manifest.xml"}.isdisjoint(paths)


def not_code(path: str, kind: Text) -> Text:
    """Return the message for a file of another kind than code."""
    return Text(
        '"{file}" is {kind}, not Python code. Submit your .py file or notebook, or a zip of it.',
        file=path,
        kind=kind,
    )


def no_code(others: list[str]) -> Text:
    """Return the message for a submission that has only these other files."""
    if not others:
        return Text("The submission is empty. Submit your .py file or notebook.")
    shown = others[:5]
    if len(others) > len(shown):
        shown.append("...")
    return Text(
        "There is no .py file or notebook among {files}. Save your code as a .py file.",
        files=", ".join(shown),
    )
