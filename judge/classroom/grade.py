"""Turn a class's download into the files that go back to the platform."""

from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from judge.classroom import feedback, outputs
from judge.classroom.batch import grade_all
from judge.classroom.download import Entry, open_download
from judge.classroom.executor import Executor, Task, local_executor
from judge.classroom.gradebook import Gradebook, read_gradebook
from judge.classroom.journal import FILE, open_journal
from judge.classroom.lms_filenames import Layout
from judge.classroom.progress import progress
from judge.classroom.roster_matching import match
from judge.classroom.summary import summarise
from judge.errors import Exit, UsageError
from judge.language import Text, joined
from judge.log import logging_to
from judge.problem.locate import likeliest_problem, load_problem
from judge.sandbox.sandbox import cores

LOG = "judge.log"

_VOTERS = 25
_WRITTEN = (outputs.GRADES, outputs.GRADEBOOK, outputs.REPORT, feedback.FOLDER)


class Request(NamedTuple):
    path: Path
    out: Path
    problem: str | None
    gradebook: Path | None
    column: str | None
    jobs: int | None
    cluster: str | None
    lang: str
    isolation: str | None


def grade_class(request: Request, warn: Callable[[str], None]) -> tuple[list[str], Exit]:
    """Grade a class and write its files. Return the summary's lines and the exit status."""
    out, lang = request.out, request.lang
    book = read_gradebook(request.gradebook, request.column) if request.gradebook else None
    _refuse_to_overwrite(request)
    others = [Path(path) for path in (out, request.gradebook, request.problem) if path]
    with open_download(
        request.path, {row.id for row in book.rows} if book else (), others
    ) as entries:
        _refuse_another_platform(entries, book)
        problem = load_problem(request.problem or _most_solved_problem(entries))
        task = Task(problem, lang, request.isolation, [request.path, out])
        with open_journal(out) as journal, logging_to(out / LOG):
            with _executor(task, request, warn) as executor, progress(len(entries)) as advance:
                batch = grade_all(entries, task, executor, journal, advance)
            outcomes = outputs.Outcomes(match(entries, book), batch.places, journal, lang)
            summary = summarise(outcomes, book)
            outputs.write_results(out, outcomes)
            outputs.write_grades(out, outcomes, list(problem.groups))
            if book:
                outputs.write_gradebook(out, outcomes, book)
            has_zip = feedback.write_feedback(out, outcomes)
            outputs.write_report(out, outcomes, summary.remarks(), lang)

    done = Text(
        "{problem}: hand-ins graded now: {fresh}; results kept from before: {reused}.",
        problem=problem.name,
        fresh=len(entries) - batch.reused,
        reused=batch.reused,
    )
    steps = [Text("Open {path}", path=out / outputs.REPORT)]
    if manual := [group.title for group in problem.rules.values() if group.is_manual]:
        text = Text(
            "Add the points of what is marked by hand: {groups}", groups=joined(manual, ", ")
        )
        steps.append(text)
    if book:
        steps.append(Text("Upload {path} as the grades", path=out / outputs.GRADEBOOK))
    elif (out / outputs.GRADEBOOK).exists():
        steps.append(
            Text(
                "{path} is from an earlier run. Add --gradebook to refresh it",
                path=out / outputs.GRADEBOOK,
            )
        )
    if has_zip:
        steps.append(
            Text(
                "Upload {path} as the feedback files",
                path=out / feedback.FOLDER / feedback.MOODLE_ZIP,
            )
        )
    lines = [done.say(lang), *summary.lines(lang), "", *(step.say(lang) for step in steps)]
    return lines, Exit.JUDGE if summary.has_judge_errors else Exit.OK


def _executor(
    task: Task, request: Request, warn: Callable[[str], None]
) -> AbstractContextManager[Executor]:
    if request.cluster is None:
        return local_executor(task, request.jobs or cores(), warn)
    from judge.classroom.cluster import cluster_executor

    return cluster_executor(task, request.cluster, request.jobs)


def _most_solved_problem(entries: list[Entry]) -> str:
    votes = Counter[str]()
    for entry in entries[:_VOTERS]:
        with suppress(OSError):
            if files := entry.read().files:
                votes[likeliest_problem(files.values())] += 1
    return votes.most_common(1)[0][0] if votes else likeliest_problem([])


def _refuse_to_overwrite(request: Request) -> None:
    out = request.out
    is_ours = (out / FILE).exists() or (out / outputs.RESULTS).exists()
    inputs = {path.resolve() for path in (request.path, request.gradebook) if path}
    for path in (out / name for name in _WRITTEN):
        if path.resolve() in inputs or (path.exists() and not is_ours):
            raise UsageError(
                Text('"{path}" would be overwritten. Choose another --out.', path=path)
            )
    if out.resolve() == request.path.resolve():
        raise UsageError(Text("--out cannot be the folder of hand-ins. Choose another."))


def _refuse_another_platform(entries: list[Entry], book: Gradebook | None) -> None:
    """Raise if the hand-ins and the gradebook are from different platforms.

    One platform's numbers would fall on the wrong students in the other's gradebook.
    """
    for layout in {entry.layout for entry in entries} - {Layout.PLAIN}:
        if book and layout is not book.layout:
            raise UsageError(
                Text(
                    "The hand-ins are from {one}, but the gradebook is from {other}.",
                    one=layout.value,
                    other=book.layout.value,
                )
            )
