"""Follow a notebook from top to bottom, to tell which manual group each part of it answers."""

import itertools
import re
from collections.abc import Mapping, Sequence

from judge.language.accents import without_accents
from judge.loading.written.prose import ProseCell, heading_level

_PROMPT = 7
"""The level of a question that has no heading, which any heading ends."""
_STUB = re.compile(
    r"(your answer( here)?|(write|type) your answer here( replacing this text)?"
    r"|cau tra loi cua ban)"
)
_OTTER_MARK = re.compile(r"(?:#|<!--|```)\s*(BEGIN|END) (QUESTION|SOLUTION|PROMPT)\b")
_OTTER_NAME = re.compile(r"^name: *(.+)", re.MULTILINE)
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)


def words_of(text: str) -> str:
    """Return a text's words and numbers, without case, diacritics or markup."""
    plain = without_accents(text.casefold())
    return " ".join(re.findall(r"\d+|[^\W\d_]+", plain))


def is_stub(paragraph: str) -> bool:
    return len(paragraph) < 100 and bool(_STUB.fullmatch(words_of(paragraph)))


def is_mark(paragraph: str) -> bool:
    """Return whether a paragraph is meant for a tool, and not for a reader."""
    is_setting = paragraph.startswith(("name:", "manual:", "points:")) and "name:" in paragraph
    is_edge = paragraph[0] != "<" and bool(_OTTER_MARK.match(paragraph))
    return is_setting or is_edge or not _COMMENT.sub("", paragraph).strip()


def _label(text: str) -> str:
    return re.sub(r"^(question|cau hoi|cau|q) (?=\d)", "q ", words_of(text[:300]))


class Questions:
    """Knows the group that the paragraph last read belongs to."""

    def __init__(self, groups: Mapping[str, Sequence[str]], starters: list[list[ProseCell]]):
        self._names = {
            label: name
            for name, titles in groups.items()
            for label in map(_label, (*titles, name))
            if label
        }
        self._given = {p for cells in starters for cell in cells for p in cell.paragraphs}
        self._prompts: dict[str, str] = {}
        for cells in starters:
            self._prompts |= _prompts_in_order(cells, list(groups))
        self.start()

    def start(self) -> None:
        self.group: str | None = None
        self._level = _PROMPT
        self._is_fixed = False

    def enter(self, cell: ProseCell) -> None:
        marks = cell.nbgrader
        named = self._names.get(_label(str(marks.get("grade_id", ""))))
        if named or marks.get("grade") or marks.get("task") or marks.get("solution"):
            self.group, self._level = named, _PROMPT
        self._is_fixed = bool(named)

    def read(self, paragraph: str) -> None:
        if self._is_fixed:
            return
        level = heading_level(paragraph)
        edges = [edge for edge, part in _OTTER_MARK.findall(paragraph) if part == "QUESTION"]
        setting = _OTTER_NAME.search(paragraph) if edges or is_mark(paragraph) else None
        if setting:
            # Only the question's own end closes it.
            self.group, self._level = self._names.get(_label(setting[1])), 0
        elif edges:
            self.start()
        elif is_mark(paragraph) or is_stub(paragraph) or not self._level:
            return
        elif named := self._named(paragraph, level) or self._prompts.get(paragraph):
            if named != self.group:
                self.group, self._level = named, level or _PROMPT
        elif self._ends(paragraph, level):
            self.start()

    def _named(self, paragraph: str, level: int | None) -> str | None:
        """Return the group that a heading or the bold start of a prompt names."""
        bold = re.match(r"\s*(?:\*\*|__)(.+?)(?:\*\*|__)", paragraph[:300])
        head = re.sub(r"<[^<>]*>", "", paragraph[:300]) if level else bold[1] if bold else ""
        head = re.sub(r"[(\[][^()\[\]]*[)\]]\W*$", "", head)
        # "Question 2: Why prune?" may be known by either half, but is not "Question 2.1".
        parts = [paragraph.partition("\n")[0], head, *re.split(r"[:.)] | [-–—] ", head, maxsplit=1)]
        return next(filter(None, (self._names.get(_label(part)) for part in parts)), None)

    def _ends(self, paragraph: str, level: int | None) -> bool:
        if not self._given:
            return level is not None and level <= self._level
        # A student's own headings are part of the answer.
        return paragraph in self._given and (level or _PROMPT) <= self._level


def _prompts_in_order(starter: list[ProseCell], groups: list[str]) -> dict[str, str]:
    """Return the group of each prompt, if the starter has just one place to answer for each.

    That is all that an imported starter shows of its groups.
    """
    paragraphs = [p for cell in starter for p in cell.paragraphs if not is_mark(p)]
    prompts = [a for a, b in itertools.pairwise(paragraphs) if is_stub(b)]
    if len(prompts) != len(groups):
        return {}
    return {p: name for p, name in zip(prompts, groups, strict=True) if prompts.count(p) == 1}
