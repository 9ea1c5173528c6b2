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
_ADDED_ENDINGS = ("txt", "json")


class Damaged(Unloadable):
    """Signals that a zip cannot be read."""


def module_stem(path: str) -> str | None:
    """Return the path without its endings, or None if they are not those of code."""
    stem, *endings = path.split(".")
    if endings and endings[-1].lower() in _ADDED_ENDINGS:
        endings.pop()
    count = len(endings)
    while endings and endings[-1].lower() in _CODE_ENDINGS:
        endings.pop()
    return ".".join([stem, *endings]) if len(endings) < count else None


def foreign_kind(path: str, data: bytes) -> Text | None:
    by_content = (kind for kind, start in _BY_CONTENT if re.match(start, data[:300], re.DOTALL))
    by_suffix = (
        None if data.startswith(b"PK") else BY_SUFFIX.get(PurePosixPath(path).suffix.lower())
    )
    return next(by_content, by_suffix)


def is_document(paths: Iterable[str]) -> bool:
    return not {"[Content_Types].xml", "META-INF/manifest.xml"}.isdisjoint(paths)


def not_code(path: str, kind: Text) -> Text:
    return Text(
        '"{file}" is {kind}, not Python code. Submit your .py file or notebook, or a zip of it.',
        file=path,
        kind=kind,
    )


def no_code(others: list[str]) -> Text:
    if not others:
        return Text("The submission is empty. Submit your .py file or notebook.")
    return Text(
        "There is no .py file or notebook among {files}. Save your code as a .py file.",
        files=", ".join([*others[:5], *["..."] * (len(others) > 5)]),
    )
