"""Check that a picture stored in a notebook is a PNG or JPEG that a page can afford to show."""

import base64
import struct

MAX_PICTURE_MB = 1
_MAX_PIXELS = 25_000_000
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
# These markers begin the segment of a JPEG that gives its size.
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}


def picture_address(stored: str) -> str:
    """Return base64 text as a `data:` address, or "" if it is no such picture.

    Its content decides its type, since a pasted JPEG is often stored as a PNG.
    """
    if len(stored) > (2 * MAX_PICTURE_MB) << 20:
        return ""
    try:
        data = base64.b64decode("".join(stored.split()), validate=True)
        kind, width, height = _header(data)
    except (ValueError, struct.error):
        return ""
    if len(data) > MAX_PICTURE_MB << 20 or not 0 < width * height <= _MAX_PIXELS:
        return ""
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _header(data: bytes) -> tuple[str, int, int]:
    """Return a picture's type, width and height."""
    if data.startswith(_PNG):
        width, height = struct.unpack_from(">II", data, len(_PNG))
        return "png", width, height
    if not data.startswith(b"\xff\xd8\xff"):
        raise ValueError("neither PNG nor JPEG")
    at = 2
    while True:
        marker, length = struct.unpack_from(">xBH", data, at)
        if marker in _JPEG_FRAMES:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return "jpeg", width, height
        at += 2 + length
