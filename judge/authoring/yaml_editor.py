"""Change values in a YAML file, and leave all its other bytes as they are."""

import re
from pathlib import Path

from judge.problem.faults import Fault, Faults, ProblemError
from judge.problem.yamltree import MAX_BYTES, Node, parse_yaml

_WIDTH = 100
_ITEM = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|[^",]|,(?! ))+(?:, )?""")
_BOM = "\ufeff"
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_SHARES = re.compile(r"(?<![^\s,\[{])[&*]\w")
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
        self._line_starts = [int(self.text.startswith(_BOM)), *breaks, len(self.text)]
        self._edits: dict[int, tuple[int, str]] = {}

    def set(self, mapping: Node, key: str, value: str) -> None:
        assert mapping.pairs
        label, old = mapping.pairs[key]
        start = self._offset(label.end)
        colon = re.compile(r"[ \t]*:").match(self.text, start)
        after = colon.end() if colon else start
        is_bare = old.is_empty and self._offset(old.start) == self._offset(old.end)
        end = after if is_bare else self._end(old)
        if self._offset(old.start) < start or _SHARES.search(
            _COMMENT.sub("", self.text[after:end])
        ):
            raise Fault(label.line, f'"{key}" has an alias or an anchor. Leave it empty instead.')
        comments = [found for found in _COMMENT.findall(self.text[after:end]) if found]
        indent = self.newline + " " * label.start.column
        # In braces, what follows on the line must not become a part of the comment.
        remarks = f"  {indent.join(comments)}{indent * mapping.flow}" if comments else ""
        edit = (end, f": {_wrap(value, label.end.column + 2, indent + '  ')}{remarks}")
        if self._edits.setdefault(start, edit) != edit:
            raise Fault(
                label.line,
                f'several cases share this "{key}" through an alias, and their values differ. '
                "Write the step out in each of them.",
            )

    def edited(self) -> bytes:
        parts, at = [], 0
        for start, (end, text) in sorted(self._edits.items()):
            parts += [self.text[at:start], text]
            at = end
        return self.checked("".join([*parts, self.text[at:]]))

    def checked(self, text: str) -> bytes:
        """Return the text as bytes, or raise `Fault` if the loader could not read it."""
        if len(source := text.encode()) > MAX_BYTES:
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
        return int(self._line_starts[mark.line] + mark.column)  # type: ignore[attr-defined]

    def _end(self, node: Node) -> int:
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
    lines = [""]
    for item in _ITEM.findall(value) if value.startswith(("[", "{")) else [value]:
        if lines[-1] and column + len(lines[-1]) + len(item) > _WIDTH:
            lines.append("")
            column = len(indent)
        lines[-1] += item
    return indent.join(line.rstrip() for line in lines)
