"""Load a language's translations with `gettext`, from a compiled copy of its .po file.

The copy is named by the digest of the .po file, so a stale one is never read. A wheel and a
Gradescope pack carry theirs. A checkout makes its own with Babel, once after each edit.
"""

# The wheel's build runs this file before the judge is installed, so it imports nothing of it.
import contextlib
import functools
import gettext
import hashlib
import io
import os
from pathlib import Path

FOLDER = Path(__file__).parent


def translate(template: str, lang: str) -> str:
    """Return the template in the language, or in English if it has no translation."""
    # gettext keeps the catalogue's header under the empty template.
    if not template:
        return ""
    return _catalogue(lang).gettext(template)


@functools.cache
def _catalogue(lang: str) -> gettext.GNUTranslations:
    _, content = compiled(lang)
    return gettext.GNUTranslations(io.BytesIO(content))


def compiled(lang: str) -> tuple[str, bytes]:
    """Return the name and the content of the compiled copy that belongs beside the .po file."""
    source = (FOLDER / f"{lang}.po").read_bytes()
    name = f"{lang}.{hashlib.sha256(source).hexdigest()[:16]}.mo"
    with contextlib.suppress(OSError):
        return name, (FOLDER / name).read_bytes()
    content = _compile(source)
    # A checkout that cannot be written to compiles in each process.
    with contextlib.suppress(OSError):
        _keep(lang, name, content)
    return name, content


def _compile(source: bytes) -> bytes:
    from babel.messages import mofile, pofile

    messages = pofile.read_po(io.StringIO(source.decode("utf-8-sig")), abort_invalid=True)
    content = io.BytesIO()
    mofile.write_mo(content, messages)
    return content.getvalue()


def _keep(lang: str, name: str, content: bytes) -> None:
    """Put a compiled copy in the place of the older ones."""
    # Another process may look for the copy at any moment, and must never find half of one.
    draft = FOLDER / f"{lang}.draft-{os.urandom(8).hex()}.mo"
    try:
        draft.write_bytes(content)
        draft.replace(FOLDER / name)
    finally:
        draft.unlink(missing_ok=True)
    for other in FOLDER.glob(f"{lang}.{'?' * 16}.mo"):
        if other.name != name:
            other.unlink()
