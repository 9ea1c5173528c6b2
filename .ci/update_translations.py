"""Bring each language's .po file up to date with the templates in the code, and check it.

Exits with 1 while a translation is missing, fuzzy or has the wrong placeholders.
"""

import ast
import io
import string
import sys
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from jinja2 import Environment, nodes

from judge.language import LANGUAGES

PACKAGE = Path(__file__).resolve().parents[1] / "judge"


def python_templates(source: str) -> Iterator[tuple[object, int]]:
    """Yield the first argument and the line of each call of Text, or None if it is no literal."""
    tree = list(ast.walk(ast.parse(source)))
    # Babel's extractor goes by the name alone, and rich has a Text of its own.
    names = {
        alias.asname or alias.name
        for node in tree
        if isinstance(node, ast.ImportFrom) and node.module == "judge.language"
        for alias in node.names
        if alias.name == "Text"
    }
    for node in tree:
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
            first = node.args[0]
            yield first.value if isinstance(first, ast.Constant) else None, node.lineno


def jinja_templates(source: str) -> Iterator[tuple[object, int]]:
    """Yield what `python_templates` does, for a Jinja file."""
    for node in Environment().parse(source).find_all(nodes.Call):
        if getattr(node.node, "name", None) == "Text":
            first = node.args[0]
            yield first.value if isinstance(first, nodes.Const) else None, node.lineno


def extract(package: Path) -> set[str]:
    """Return every template that the package's Python and Jinja files use."""
    templates = set()
    for pattern, find in ("*.py", python_templates), ("*.html", jinja_templates):
        for file in package.rglob(pattern):
            for template, line in find(file.read_text(encoding="utf-8")):
                if not isinstance(template, str):
                    raise SystemExit(
                        f"{file}:{line}: give Text a literal, so it can be translated."
                    )
                templates.add(template)
    return templates - {""}


def read(path: Path) -> Catalog:
    """Read a .po file, and stop at a line that is malformed."""
    try:
        return pofile.read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)
    except (pofile.PoFileError, UnicodeError) as error:
        raise SystemExit(f"{path}: {error}") from None


def update(path: Path, templates: Collection[str]) -> Catalog:
    """Add the new templates to a .po file and drop the unused ones. A missing file is made."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(path.stem, header_comment="# See docs/translating.md.", fuzzy=False)
    for template in templates:
        if template not in catalogue:
            catalogue.add(template)
    for message in list(catalogue):
        if message.id and message.id not in templates:
            del catalogue[str(message.id)]
        # Babel takes a percent sign for a placeholder, but a template's are all in braces.
        message.flags.discard("python-format")
    # Sorted, unwrapped and with no places, so that an edit touches only its own entry's lines.
    written = io.BytesIO()
    pofile.write_po(
        written, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True
    )
    path.write_bytes(written.getvalue().rstrip() + b"\n")
    return catalogue


def placeholders(template: str) -> list[str] | None:
    """Return a template's placeholders in sorted order, or None if its braces do not pair up."""
    try:
        parts = list(string.Formatter().parse(template))
    except ValueError:
        return None
    return sorted(str(part[1:]) for part in parts if part[1] is not None)


def faults(catalogue: Catalog, templates: Collection[str]) -> Iterator[str]:
    """Yield a line for each template or translation that needs work."""
    messages = {str(message.id): message for message in catalogue if message.id}
    for template in sorted({*templates, *messages}):
        message = messages.get(template)
        if template not in templates:
            yield f"unused: {template!r}"
        elif message is None or not message.string or message.context:
            yield f"no translation: {template!r}"
        elif message.fuzzy:
            yield f"fuzzy: {template!r}"
        elif placeholders(str(message.string)) != placeholders(template):
            yield f"wrong placeholders: {template!r}"
        # A legacy terminal can drop the marks only of composed letters.
        elif not unicodedata.is_normalized("NFC", str(message.string)):
            yield f"not composed Unicode (NFC): {template!r}"


def main() -> int:
    """Update every language, print its faults, and return the exit status."""
    templates, status = extract(PACKAGE), 0
    for lang in LANGUAGES[1:]:
        path = PACKAGE / "language" / f"{lang}.po"
        for fault in faults(update(path, templates), templates):
            print(f"{path.name}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
