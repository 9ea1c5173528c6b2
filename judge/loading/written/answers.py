"""Find what a person must mark in a notebook: its written answers and its plots."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from judge.loading.submission import SubmissionFiles
from judge.loading.written.pictures import picture_address
from judge.loading.written.prose import ProseCell, heading_level, prose_cells
from judge.loading.written.questions import Questions, is_mark, is_stub
from judge.result.graded import Written

MAX_PARAGRAPHS = 10_000
MAX_TEXTS = 200
MAX_CHARACTERS = 100_000
MAX_PICTURES = 20
MAX_PICTURES_MB = 2
"""Like the limits before it, for all of a submission."""


def written_answers(
    submission: SubmissionFiles, starter: Mapping[str, bytes], groups: Mapping[str, Sequence[str]]
) -> list[Written]:
    """Return what the student wrote and drew, in the notebooks' order.

    `starter` holds the starter's files, and `groups` each manual group's titles by its name, in
    the problem's order. A notebook that cannot be read has no answers.
    """
    starters = [list(prose_cells(data)) for data in starter.values()]
    given: set[str] = set()
    for cell in itertools.chain.from_iterable(starters):
        given.update(cell.paragraphs, cell.pictures)
    questions = Questions(groups, starters)
    found: list[Written] = []
    read = 0
    for file, data in submission.files.items():
        questions.start()
        for cell in prose_cells(data):
            read += max(len(cell.paragraphs) + len(cell.pictures), 1)
            if read > MAX_PARAGRAPHS:
                return [*_within_limits(found), Written(file, cell.number, None, is_cut=True)]
            found += _answers_in(file, cell, questions, given)
    return _within_limits(found)


def _answers_in(
    file: str, cell: ProseCell, questions: Questions, given: set[str]
) -> Iterator[Written]:
    """Yield the cell's text and pictures that are not among those `given` in the starter."""
    questions.enter(cell)
    is_prompt = _is_prompt(cell)
    own = []
    for paragraph in cell.paragraphs:
        questions.read(paragraph)
        is_given = paragraph in given or (is_prompt and not given)
        if not (is_given or is_stub(paragraph) or is_mark(paragraph)):
            own.append((questions.group, paragraph))
    for group, run in itertools.groupby(own, key=lambda each: each[0]):
        paragraphs = [paragraph for _, paragraph in run]
        # With no starter to compare, a heading alone is taken for the instructor's.
        if given or not all(map(heading_level, paragraphs)):
            yield Written(file, cell.number, group, "\n\n".join(paragraphs))
    for picture in cell.pictures:
        if picture and picture not in given:
            yield Written(file, cell.number, questions.group, image=picture)


def _is_prompt(cell: ProseCell) -> bool:
    """Return whether nbgrader's metadata shows that the instructor wrote the cell."""
    marks = cell.nbgrader
    return bool(marks.get("locked") or marks.get("task")) and not marks.get("solution")


def _within_limits(found: list[Written]) -> list[Written]:
    """Check the pictures, and cut what is past the limits. Answers to a group are served first."""
    room = _Room()
    kept: dict[int, Written] = {}
    groups_with_notice: set[str | None] = set()
    for index, answer in sorted(enumerate(found), key=lambda pair: pair[1].group is None):
        text = room.take_text(answer.text)
        image = room.take_picture(answer.image)
        if not text and not image:
            # One notice of what is missing is enough for a group.
            if answer.group in groups_with_notice:
                continue
            groups_with_notice.add(answer.group)
        is_cut = not image and (bool(answer.image) or text != answer.text)
        kept[index] = answer._replace(text=text, image=image, is_cut=is_cut)
    return [kept[index] for index in sorted(kept)]


class _Room:
    """Count what is left of a submission's limits."""

    def __init__(self) -> None:
        self._texts = MAX_TEXTS
        self._characters = MAX_CHARACTERS
        self._pictures = MAX_PICTURES
        # Base64 takes four characters for three bytes.
        self._picture_characters = (MAX_PICTURES_MB << 20) * 4 // 3

    def take_text(self, text: str) -> str:
        """Return as much of the text as there is room for."""
        text = text[: self._characters]
        if not text or not self._texts:
            return ""
        self._texts -= 1
        self._characters -= len(text)
        return text

    def take_picture(self, stored: str) -> str:
        """Return the picture's address, or "" if it cannot be shown or there is no room for it."""
        if not stored or not self._pictures:
            return ""
        address = picture_address(stored)
        if not address or len(address) > self._picture_characters:
            return ""
        self._pictures -= 1
        self._picture_characters -= len(address)
        return address
