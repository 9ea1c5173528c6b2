"""Follow a notebook from top to bottom, to tell which manual group each part of it answers."""

import itertools
import re
from collections.abc import Mapping, Sequence

from judge.language.accents import without_accents
from judge.loading.written.prose import ProseCell, heading_level

_PROMPT = 7
"""The level of a question that has no heading, which any heading ends."""
_OTTER_QUESTION = 0
"""The level of a question between Otter's marks, which only its own end closes."""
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
    """Return whether a paragraph only says "Your answer here", or the like."""
    return len(paragraph) < 100 and bool(_STUB.fullmatch(words_of(paragraph)))


def is_mark(paragraph: str) -> bool:
    """Return whether a paragraph is meant for a tool, and not for a reader."""
    is_setting = paragraph.startswith(("name:", "manual:", "points:")) and "name:" in paragraph
    is_edge = paragraph[0] != "<" and bool(_OTTER_MARK.match(paragraph))
    return is_setting or is_edge or not _COMMENT.sub("", paragraph).strip()


def _label(text: str) -> str:
    """Return a title in the form in which it is compared, so that "Question 2" is "Q2"."""
    return re.sub(r"^(question|cau hoi|cau|q) (?=\d)", "q ", words_of(text[:300]))


class Questions:
    """Know the group that the paragraph last read belongs to."""

    def __init__(self, groups: Mapping[str, Sequence[str]], starters: list[list[ProseCell]]):
        self._names = {
            label: name
            for name, titles in groups.items()
            for label in map(_label, (*titles, name))
            if label
        }
        self._given = set[str]()
        self._prompts: dict[str, str] = {}
        for cells in starters:
            for cell in cells:
                self._given.update(cell.paragraphs)
            self._prompts |= _prompts_in_order(cells, list(groups))
        self.start()

    def start(self) -> None:
        """Go outside of any question, as at the top of a notebook."""
        self.group: str | None = None
        self._level = _PROMPT
        self._is_fixed = False

    def enter(self, cell: ProseCell) -> None:
        """Begin a cell. If its nbgrader id names a group, all of the cell belongs to that."""
        marks = cell.nbgrader
        named = self._names.get(_label(str(marks.get("grade_id", ""))))
        if named or marks.get("grade") or marks.get("task") or marks.get("solution"):
            self.group = named
            self._level = _PROMPT
        self._is_fixed = bool(named)

    def read(self, paragraph: str) -> None:
        """Move on to a paragraph, which may begin or end a question."""
        if self._is_fixed or self._follow_otter_marks(paragraph):
            return
        if is_mark(paragraph) or is_stub(paragraph) or self._level == _OTTER_QUESTION:
            return
        level = heading_level(paragraph)
        named = self._named(paragraph, level) or self._prompts.get(paragraph)
        if named:
            if named != self.group:
                self.group = named
                self._level = level or _PROMPT
        elif self._ends(paragraph, level):
            self.start()

    def _follow_otter_marks(self, paragraph: str) -> bool:
        """Begin or end a question if Otter's marks say so, and return whether they did."""
        has_edge = any(part == "QUESTION" for _, part in _OTTER_MARK.findall(paragraph))
        if (has_edge or is_mark(paragraph)) and (setting := _OTTER_NAME.search(paragraph)):
            self.group = self._names.get(_label(setting[1]))
            self._level = _OTTER_QUESTION
            return True
        if has_edge:
            self.start()
        return has_edge

    def _named(self, paragraph: str, level: int | None) -> str | None:
        """Return the group that a heading or the bold start of a prompt names."""
        head = ""
        if level:
            head = re.sub(r"<[^<>]*>", "", paragraph[:300])
        elif bold := re.match(r"\s*(?:\*\*|__)(.+?)(?:\*\*|__)", paragraph[:300]):
            head = bold[1]
        # A closing remark in brackets, such as "(5 points)", is no part of the title.
        head = re.sub(r"[(\[][^()\[\]]*[)\]]\W*$", "", head)
        # "Question 2: Why prune?" may be known by either half, but is not "Question 2.1".
        parts = [paragraph.partition("\n")[0], head, *re.split(r"[:.)] | [-–—] ", head, maxsplit=1)]
        for part in parts:
            if name := self._names.get(_label(part)):
                return name
        return None

    def _ends(self, paragraph: str, level: int | None) -> bool:
        """Return whether a paragraph that names no group ends the question above it."""
        if not self._given:
            return level is not None and level <= self._level
        # A student's own headings are part of the answer.
        return paragraph in self._given and (level or _PROMPT) <= self._level


def _prompts_in_order(starter: list[ProseCell], groups: list[str]) -> dict[str, str]:
    """Return the group of each prompt, if the starter has just one place to answer for each.

    That is all that an imported starter shows of its groups.
    """
    paragraphs = [each for cell in starter for each in cell.paragraphs if not is_mark(each)]
    prompts = [above for above, below in itertools.pairwise(paragraphs) if is_stub(below)]
    if len(prompts) != len(groups):
        return {}
    pairs = zip(prompts, groups, strict=True)
    return {prompt: group for prompt, group in pairs if prompts.count(prompt) == 1}
