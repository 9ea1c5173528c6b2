"""Write a page for each student, and the zip of those pages that Moodle imports."""

import itertools
import re
import zipfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from judge.classroom.outputs import Outcomes
from judge.classroom.people import Person
from judge.lms.download import Entry
from judge.lms.filenames import Layout
from judge.report import html
from judge.result.graded import Student
from judge.result.marks import Mark
from judge.result.model import Result, Verdict, for_student
from judge.saving import replacing, unwritable

FOLDER = "feedback"
MOODLE_ZIP = "moodle.zip"

_UNSAFE = re.compile(r"""[\x00-\x1f\x7f/\\:*?"<>|_]+""")


def write_feedback(out: Path, outcomes: Outcomes, marks: Mapping[Person, Mark]) -> bool:
    """Write each student's page, and return whether a zip for Moodle was written too."""
    folder = out / FOLDER
    written: set[str] = set()
    is_moodle = any(match.entry.layout is Layout.MOODLE for match in outcomes.matches)
    try:
        folder.mkdir(exist_ok=True)
        with ExitStack() as stack:
            if is_moodle:
                file = stack.enter_context(replacing(folder / MOODLE_ZIP))
                archive = stack.enter_context(zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED))
            for match, people, record in outcomes.records():
                result = for_student(record.result)
                pages = _pages(result, match.name, [marks[person] for person in people])
                for person, page in zip(people, pages, strict=True):
                    (folder / _free_name(person.student, written)).write_bytes(page)
                if _moodle_takes(match.entry, result):
                    page = pages[0]
                    # A team shares one page, which must not tell one member's mark to the others.
                    if any(marks[person] != marks[people[0]] for person in people):
                        page = html.render(result, match.name).encode()
                    archive.writestr(_path_for_moodle(match.entry), page)
        _remove_other_pages(folder, written)
    except OSError as error:
        raise unwritable(folder, error) from None
    return is_moodle


def _pages(result: Result, name: str, marks: list[Mark]) -> list[bytes]:
    """Return a page for each mark. A team whose members have one mark is rendered once."""
    pages = []
    for mark, same in itertools.groupby(marks):
        page = html.render(result, name, mark).encode()
        pages += [page for _ in same]
    return pages


def _free_name(student: Student, written: set[str]) -> str:
    """Return a name for the page that no other has, even on a disk that ignores case."""
    stem = "_".join(dict.fromkeys([_safe(student.name), _safe(student.id)]))
    while f"{stem}.html".casefold() in written:
        stem += "+"
    written.add(f"{stem}.html".casefold())
    return f"{stem}.html"


def _moodle_takes(entry: Entry, result: Result) -> bool:
    """Return whether Moodle can place the page, and it holds more than an error of the judge."""
    is_numbered = entry.layout is Layout.MOODLE and entry.id.isdecimal()
    return is_numbered and result.verdict is not Verdict.JE


def _path_for_moodle(entry: Entry) -> str:
    # The download's own number is the one that Moodle expects back, for a team too.
    return f"{_safe(entry.name)}_{entry.id}_assignsubmission_file_/feedback.html"


def _remove_other_pages(folder: Path, written: set[str]) -> None:
    for page in folder.glob("*.html"):
        if page.name.casefold() not in written:
            page.unlink()


def _safe(name: str) -> str:
    """Return a name that any disk takes, with no underscore for Moodle to split it at."""
    short = _UNSAFE.sub(" ", name).encode()[:100].decode(errors="ignore")
    return short.strip(" .~") or "-"
