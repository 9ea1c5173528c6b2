"""Turn a class's download into the files that go back to the platform."""

import functools
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from judge.classroom import feedback, outputs, refusals
from judge.classroom.batch import grade_all
from judge.classroom.class_marks import Answer, ClassMarks, Work
from judge.classroom.journal import open_journal
from judge.classroom.marks_file import CONFIRM, MARKS
from judge.classroom.output_names import GRADEBOOK, REPORT
from judge.classroom.people import people_of
from judge.classroom.progress import progress
from judge.classroom.similar import similar_section
from judge.classroom.summary import summarise
from judge.errors import Exit
from judge.executors.local import Executor, Task, local_executor
from judge.grading.manual_groups import manual_groups, written_in
from judge.language import Text, joined
from judge.lms.download import open_download
from judge.lms.gradebook import read_gradebook
from judge.lms.matching import match
from judge.log import logging_to
from judge.problem.locate import load_problem
from judge.result.marks import ManualGroup, Wait
from judge.sandbox.sandbox import cores

LOG = "judge.log"


class Request(NamedTuple):
    """Holds the arguments of `judge grade`."""

    path: Path
    out: Path
    problem: str | None
    gradebook: Path | None
    column: str | None
    jobs: int | None
    cluster: str | None
    lang: str
    isolation: str | None
    grades_in_doubt: Answer = None


def grade_class(request: Request, warn: Callable[[str], None]) -> tuple[list[str], Exit]:
    """Grade a class and write its files. Return the summary's lines and the exit status."""
    out, lang = request.out, request.lang
    book = None
    known_ids = set()
    if request.gradebook:
        book = read_gradebook(request.gradebook, request.column)
        known_ids = {row.id for row in book.rows}
    refusals.refuse_to_overwrite(out, request.path, request.gradebook)
    others = [Path(path) for path in (out, request.gradebook, request.problem) if path]
    with open_download(request.path, known_ids, others) as entries:
        matches = match(entries, book)
        if book:
            refusals.refuse_another_platform(entries, book)
            refusals.refuse_no_match(matches, book)
        problem = load_problem(request.problem or refusals.most_solved_problem(entries))
        people = people_of(matches, book)
        manual = manual_groups(problem, lang)
        read_edits = functools.partial(ClassMarks, out, problem, people, book, lang)
        # A wrong cell is refused now, and not only after the long wait.
        read_edits()
        task = Task(problem, lang, request.isolation, [request.path, out])
        with open_journal(out) as journal, logging_to(out / LOG):
            with _executor(task, request, warn) as executor, progress(len(entries)) as advance:
                batch = grade_all(entries, task, executor, journal, advance)
            outcomes = outputs.Outcomes(matches, people, batch.places, journal, lang)
            names = {each.entry.id: each.name for each in matches}
            similar = similar_section(entries, names, problem, lang)
            # The instructor may have gone on marking while the class was graded.
            settled = read_edits()
            works = {
                person: Work(record.result.score, record.hashes.submission)
                for person, record in outcomes.students()
            }
            settled.decide(works, request.grades_in_doubt)
            summary = summarise(outcomes, settled, book is not None)
            outputs.write_results(out, outcomes, settled.marks)
            outputs.write_grades(out, outcomes, settled.marks, list(problem.groups), manual)
            if book:
                outputs.write_gradebook(out, book, settled.gradebook)
            has_zip = feedback.write_feedback(out, outcomes, settled.marks)
            find_written = functools.partial(written_in, problem)
            remarks = summary.remarks()
            outputs.write_report(out, outcomes, settled.marks, find_written, remarks, similar)
            settled.finish()

    done = Text(
        "{problem}: submissions graded now: {fresh}; results kept from before: {reused}.",
        problem=problem.name,
        fresh=len(entries) - batch.reused,
        reused=batch.reused,
    )
    waits = {mark.waits_for for mark in settled.marks.values()}
    steps = _next_steps(request, manual, waits, has_zip)
    lines = [done.say(lang), *summary.lines(lang), "", *(step.say(lang) for step in steps)]
    return lines, Exit.JUDGE if summary.has_judge_errors else Exit.OK


def _next_steps(
    request: Request, manual: list[ManualGroup], waits: set[Wait | None], has_zip: bool
) -> Iterator[Text]:
    """Yield what the instructor is to do now, in order."""
    out = request.out
    yield Text("Open {path}", path=out / REPORT)
    if Wait.POINTS in waits:
        yield Text(
            "Mark {groups} by hand in {path}, and run the command again",
            groups=joined([group.title for group in manual], ", "),
            path=out / MARKS,
        )
    if Wait.CONFIRMATION in waits:
        yield Text(
            'For each new submission, change its points in {path} or type x under "{column}", and '
            "run the command again",
            path=out / MARKS,
            column=CONFIRM,
        )
    if request.gradebook and waits & {Wait.POINTS, Wait.CONFIRMATION}:
        yield Text("Until then, a pending student's grade stays as the gradebook had it")
    if request.gradebook:
        yield Text("Upload {path} as the grades", path=out / GRADEBOOK)
    elif (out / GRADEBOOK).exists():
        yield Text(
            "{path} is from an earlier run. Add --gradebook to refresh it", path=out / GRADEBOOK
        )
    if has_zip:
        yield Text(
            "Upload {path} as the feedback files", path=out / feedback.FOLDER / feedback.MOODLE_ZIP
        )


def _executor(
    task: Task, request: Request, warn: Callable[[str], None]
) -> AbstractContextManager[Executor]:
    if request.cluster is None:
        return local_executor(task, request.jobs or cores(), warn)
    from judge.executors.cluster import cluster_executor

    return cluster_executor(task, request.cluster, request.jobs)
