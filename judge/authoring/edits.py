"""Read a wrong sample that is written as an edit of a correct solution, and apply it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.language import Wording
from judge.problem.faults import Fault, Faults
from judge.problem.keys import EDIT_KEYS, REPLACEMENT_KEYS, PointRange, read_keys
from judge.problem.yamltree import read_yaml

EDIT_SUFFIXES = (".yaml", ".yml")


class Replacement(NamedTuple):
    """Hold some code of the base, and the code that takes its place."""

    old: str
    new: str
    file: Path
    line: int
    """With `file`, where the replacement is written."""


class Edit(NamedTuple):
    """Hold a named mistake. Edits of one base combine by joining their replacements."""

    name: Wording
    base: str
    replacements: tuple[Replacement, ...]
    points: PointRange | None = None


class _Match(NamedTuple):
    file: str
    start: int
    end: int
    new: bytes


def read_edit(file: Path, bases: Iterable[str], faults: Faults) -> Edit | None:
    """Return the edit in a file, or None if it has faults. Its base must be one of `bases`."""
    if (root := read_yaml(file, faults)) is None:
        return None
    before = len(faults)
    keys = read_keys(root, EDIT_KEYS, "an edit", file, faults)
    pairs = [
        (read_keys(node, REPLACEMENT_KEYS, "a replacement", file, faults), node.line)
        for node in keys.get("replace", ())
    ]
    base = keys.get("base", "").replace("\\", "/")
    known = list(bases)
    if base and base not in known and (node := root.get("base")):
        faults.add(file, node.line, f'there is no base "{base}". Choose from: {", ".join(known)}.')
    if len(faults) > before:
        return None
    replacements = (
        Replacement(pair["old"].rstrip("\n"), pair["new"].rstrip("\n"), file, line)
        for pair, line in pairs
    )
    return Edit(keys["name"], base, tuple(replacements), keys.get("points"))


def apply_replacements(
    files: Mapping[str, bytes], replacements: Iterable[Replacement], faults: Faults
) -> dict[str, bytes]:
    """Return the edited files, and add a fault for each replacement that does not apply.

    Each is looked for in the unedited files, so their order does not matter.
    """
    edited = {name: re.sub(rb"\r\n?", b"\n", source) for name, source in files.items()}
    matches: list[_Match] = []
    for replacement in replacements:
        with faults.of(replacement.file):
            match = _only_match(edited, replacement)
            if any(
                other.file == match.file and other.start < match.end and match.start < other.end
                for other in matches
            ):
                raise Fault(replacement.line, '"old" overlaps an earlier one. Join the two.')
            matches.append(match)
    # Editing from the end keeps the places of the earlier matches right.
    for file, start, end, new in sorted(matches, reverse=True):
        edited[file] = edited[file][:start] + new + edited[file][end:]
    return edited


def _only_match(files: Mapping[str, bytes], replacement: Replacement) -> _Match:
    """Return the one place of a replacement, or raise `Fault` if there is not just one."""
    line = replacement.line
    if not replacement.old.strip():
        raise Fault(line, '"old" is empty. Give the code to replace.')
    if replacement.old == replacement.new:
        raise Fault(line, '"new" is the same as "old". Write the mistake in it.')
    code = {name: source for name, source in files.items() if not name.endswith(".ipynb")}
    if not code:
        raise Fault(line, "a notebook cannot be edited. Save the base as a .py file.")
    found = [each for name in code for each in _matches(name, code[name], replacement)]
    if not found:
        raise Fault(line, f'"old" is not in {", ".join(code)}. Copy the code as it now stands.')
    if len(found) > 1:
        lines = [(each.file, code[each.file].count(b"\n", 0, each.start) + 1) for each in found]
        places = ", ".join(f"{file}:{number}" for file, number in lines[:5])
        raise Fault(line, f'"old" is in {len(found)} places ({places}). Include more of the code.')
    return found[0]


def _matches(file: str, source: bytes, replacement: Replacement) -> Iterator[_Match]:
    """Yield each place of `old`, whose later lines are indented from the line where it starts."""
    first_line = re.escape(replacement.old.partition("\n")[0].encode())
    for found in re.finditer(b"(?=%s)" % first_line, source):
        start = found.start()
        before = source[source.rfind(b"\n", 0, start) + 1 : start]
        indent = before.removesuffix(before.lstrip())
        old, new = (_indented(text, indent) for text in (replacement.old, replacement.new))
        if source.startswith(old, start):
            end = start + len(old)
            if not new and before == indent and source.startswith(b"\n", end):
                # A line that is replaced by nothing leaves no blank line behind.
                start, end = start - len(indent), end + 1
            yield _Match(file, start, end, new)


def _indented(text: str, indent: bytes) -> bytes:
    return re.sub(rb"\n(?!\n)", b"\n" + indent, text.encode())
