"""Change values in a YAML file, and leave all its other bytes as they are."""

import re
from pathlib import Path

from judge.problem.faults import Fault, Faults, ProblemError
from judge.problem.yamltree import MAX_BYTES, Node, parse_yaml

_WIDTH = 100
_ITEM = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|[^",]|,(?! ))+(?:, )?""")
"""It matches up to the next comma and space that are not inside quotes."""
_BOM = "\ufeff"
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_ALIAS_OR_ANCHOR = re.compile(r"(?<![^\s,\[{])[&*]\w")
_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|(?<!\S)(#[^\r\n]*)""")


class Document:
    """Collect changes to one YAML file. Its methods raise `Fault`."""

    def __init__(self, file: Path) -> None:
        source = file.read_bytes()
        try:
            self.text = source.decode()
        except UnicodeDecodeError:
            raise Fault(1, "is not UTF-8. Save it as UTF-8.") from None
        self._file = file
        self.root = parse_yaml(source, file, Faults())
        self.newline = "\r\n" if "\r\n" in self.text else "\n"
        breaks = (found.end() for found in _LINE_BREAK.finditer(self.text))
        # The parser does not count a byte order mark as a column.
        first = len(self.text) - len(self.text.removeprefix(_BOM))
        self._line_starts = [first, *breaks, len(self.text)]
        self._edits: dict[int, tuple[int, str]] = {}
        """The end and the new text of each changed stretch, by its start."""

    def set(self, mapping: Node, key: str, value: str) -> None:
        """Give a key that the mapping has a new value, which is YAML. Its comments are kept."""
        assert mapping.pairs
        label, old = mapping.pairs[key]
        start = self._offset(label.end)
        after_colon = start
        if colon := re.compile(r"[ \t]*:").match(self.text, start):
            after_colon = colon.end()
        end = after_colon
        if not old.is_empty or self._offset(old.start) != self._offset(old.end):
            end = self._end(old)
        old_text = self.text[after_colon:end]
        # The node of an alias has the place of its anchor, which is further up.
        if self._offset(old.start) < start or _ALIAS_OR_ANCHOR.search(_COMMENT.sub("", old_text)):
            raise Fault(label.line, f'"{key}" has an alias or an anchor. Leave it empty instead.')

        indent = self.newline + " " * label.start.column
        new_text = ": " + _wrap(value, label.end.column + 2, indent + "  ")
        if comments := [found for found in _COMMENT.findall(old_text) if found]:
            new_text += "  " + indent.join(comments)
            if mapping.flow:
                # In braces, what follows on the line must not become a part of the comment.
                new_text += indent
        if self._edits.setdefault(start, (end, new_text)) != (end, new_text):
            raise Fault(
                label.line,
                f'several cases share this "{key}" through an alias, and their values differ. '
                "Write the step out in each of them.",
            )

    def edited(self) -> bytes:
        """Return the file's content with all the changes made."""
        parts, at = [], 0
        for start, (end, text) in sorted(self._edits.items()):
            parts += [self.text[at:start], text]
            at = end
        return self.checked("".join([*parts, self.text[at:]]))

    def checked(self, text: str) -> bytes:
        """Return the text as bytes, or raise `Fault` if the loader could not read it."""
        source = text.encode()
        if len(source) > MAX_BYTES:
            cure = "Store less, or store arrays, which go to data files."
            raise Fault(1, f"would grow past {MAX_BYTES >> 20} MB. {cure}")
        faults = Faults()
        try:
            parse_yaml(source, self._file, faults)
            faults.raise_any()
        except (Fault, ProblemError) as fault:
            raise Fault(
                0, f"is left as it was, since the new text would be faulty: {fault}"
            ) from None
        return source

    def _offset(self, mark: object) -> int:
        """Return the index in the text of one of the parser's places."""
        return int(self._line_starts[mark.line] + mark.column)  # type: ignore[attr-defined]

    def _end(self, node: Node) -> int:
        """Return the index in the text just after a value."""
        # The parser's own end for a block lies after the comments that follow it.
        last = node.items or [value for _, value in (node.pairs or {}).values()]
        if last and not node.flow:
            if self._offset(last[-1].start) < self._offset(node.start):
                raise Fault(node.line, "this value ends in an alias. Leave it empty instead.")
            return self._end(last[-1])
        end = self._offset(node.end)
        while self.text[end - 1].isspace():
            end -= 1
        return end


def _wrap(value: str, column: int, indent: str) -> str:
    """Break a long list or dict into lines after its commas."""
    if not value.startswith(("[", "{")):
        return value.rstrip()
    lines = [""]
    for item in _ITEM.findall(value):
        if lines[-1] and column + len(lines[-1]) + len(item) > _WIDTH:
            lines.append("")
            column = len(indent)
        lines[-1] += item
    return indent.join(line.rstrip() for line in lines)
