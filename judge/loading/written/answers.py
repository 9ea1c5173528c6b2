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
    given = {part for cells in starters for c in cells for part in (*c.paragraphs, *c.pictures)}
    questions = Questions(groups, starters)
    found: list[Written] = []
    read = 0
    for file, data in submission.files.items():
        questions.start()
        for cell in prose_cells(data):
            read += len(cell.paragraphs) + len(cell.pictures) or 1
            if read > MAX_PARAGRAPHS:
                return [*_within_limits(found), Written(file, cell.number, None, is_cut=True)]
            found += _answers_in(file, cell, questions, given)
    return _within_limits(found)


def _answers_in(
    file: str, cell: ProseCell, questions: Questions, given: set[str]
) -> Iterator[Written]:
    questions.enter(cell)
    marks = cell.nbgrader
    is_prompt = (marks.get("locked") or marks.get("task")) and not marks.get("solution")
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


def _within_limits(found: list[Written]) -> list[Written]:
    """Check the pictures, and cut what is past the limits. Answers to a group are served first."""
    texts, characters = MAX_TEXTS, MAX_CHARACTERS
    pictures, room = MAX_PICTURES, (MAX_PICTURES_MB << 20) * 4 // 3
    kept: dict[int, Written] = {}
    cut: dict[str | None, int] = {}
    for index, each in sorted(enumerate(found), key=lambda pair: pair[1].group is None):
        text = each.text[:characters] if texts else ""
        image = picture_address(each.image) if each.image and pictures else ""
        image = image if len(image) <= room else ""
        texts, characters = texts - bool(text), characters - len(text)
        pictures, room = pictures - bool(image), room - len(image)
        # One notice of what is missing is enough for a group.
        if text or image or cut.setdefault(each.group, index) == index:
            is_cut = not image and (bool(each.image) or text != each.text)
            kept[index] = each._replace(text=text, image=image, is_cut=is_cut)
    return [kept[index] for index in sorted(kept)]
