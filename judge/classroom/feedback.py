"""Write a page for each student, and the zip of those pages that Moodle imports."""

import re
import zipfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from judge.classroom.outputs import Outcomes
from judge.classroom.people import Person
from judge.lms.filenames import Layout
from judge.report import html
from judge.result.marks import Mark
from judge.result.model import Verdict, for_student
from judge.saving import replacing, unwritable

FOLDER, MOODLE_ZIP = "feedback", "moodle.zip"

_UNSAFE = re.compile(r"""[\x00-\x1f\x7f/\\:*?"<>|_]+""")


def write_feedback(out: Path, outcomes: Outcomes, marks: Mapping[Person, Mark]) -> bool:
    """Write each student's page, and return whether a zip for Moodle was written too."""
    folder, written = out / FOLDER, set[str]()
    is_moodle = any(match.entry.layout is Layout.MOODLE for match in outcomes.matches)
    try:
        folder.mkdir(exist_ok=True)
        with ExitStack() as stack:
            if is_moodle:
                file = stack.enter_context(replacing(folder / MOODLE_ZIP))
                archive = stack.enter_context(zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED))
            for match, people, record in outcomes.records():
                entry, result = match.entry, for_student(record.result)
                # Members with one mark share one page, and so does Moodle's zip.
                page, shown = b"", None
                for person in people:
                    student = person.student
                    stem = "_".join(dict.fromkeys([_safe(student.name), _safe(student.id)]))
                    while (name := f"{stem}.html").casefold() in written:
                        stem += "+"
                    written.add(name.casefold())
                    if marks[person] != shown:
                        shown = marks[person]
                        page = html.render(result, match.name, shown).encode()
                    (folder / name).write_bytes(page)
                if (
                    entry.layout is Layout.MOODLE
                    and entry.id.isdecimal()
                    and result.verdict is not Verdict.JE
                ):
                    # The download's own number is the one that Moodle expects back, for a team too.
                    home = f"{_safe(entry.name)}_{entry.id}_assignsubmission_file_"
                    # A team shares one page, which must not tell one member's mark to the others.
                    if any(marks[person] != shown for person in people):
                        page = html.render(result, match.name).encode()
                    archive.writestr(f"{home}/feedback.html", page)
        for old in folder.glob("*.html"):
            if old.name.casefold() not in written:
                old.unlink()
    except OSError as error:
        raise unwritable(folder, error) from None
    return is_moodle


def _safe(name: str) -> str:
    short = _UNSAFE.sub(" ", name).encode()[:100].decode(errors="ignore")
    return short.strip(" .~") or "-"
