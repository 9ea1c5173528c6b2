"""Tell the student what was left out of their file, and what went wrong as it loaded."""

from collections.abc import Iterable, Iterator

from judge.checkers.attempt import StepFailure
from judge.language import Text, joined
from judge.loading.program import Kind, Need, Program, Source
from judge.problem.model import Problem
from judge.result.model import Verdict
from judge.running.absent_entries import absence
from judge.running.load_failures import root_cause, while_loading
from judge.running.loads import Load

_MOST_LISTED = 12
_MOST_EXPLAINED = 5
_ROUTINE = {"EOFError", "SystemExit", "OSError", "AssertionError"}


def notes_on(load: Load) -> Iterator[Text]:
    """Yield what holds whatever the verdict is."""
    program = load.program
    yield from map(Text.from_plain, program.notes)
    statements = program.statements
    broken = {n for n in load.failures if statements[n].kind is Kind.BROKEN}
    stopped = _stopped_by_limit(load)
    demos = {n for n in load.plan.left_out - stopped if statements[n].kind is not Kind.SPARE}
    # Where everything is run, only what Python would not run is left out without a reason.
    if load.plan.main is not None:
        demos = set()
    raised = load.failures.keys() - broken - stopped
    for file in _loaded_files(load):
        if places := _places(demos, file, program):
            yield Text("{file}: left out as demo code: {places}.", file=file, places=places)
        if places := _places(broken, file, program):
            yield Text(
                "{file}: left out, because of a syntax error: {places}.", file=file, places=places
            )
        if places := _places(stopped, file, program):
            yield _limit_note(file, places)
        if places := _places(raised, file, program):
            yield Text(
                "{file}: stopped by an exception, and the rest ran on: {places}.",
                file=file,
                places=places,
            )


def _loaded_files(load: Load) -> list[str]:
    program = load.program
    return sorted({program.sources[program.statements[n].source].file for n in load.began})


def _stopped_by_limit(load: Load) -> set[int]:
    return load.failures.keys() & load.plan.left_out


def _limit_note(file: str, places: Text) -> Text:
    return Text("{file}: left out, because of a limit: {places}.", file=file, places=places)


def notes_on_failure(load: Load, tried: list[Load], problem: Problem) -> Iterator[Text]:
    """Yield what may explain why cases failed."""
    program = load.program
    for entry in problem.entries:
        if (failure := absence(entry, load)) and failure.verdict is Verdict.CE:
            yield failure.outcome
    # A limit kept these from another load, in which they might have mended the failure.
    stopped = set().union(*map(_stopped_by_limit, tried)) - _stopped_by_limit(load)
    for file in _loaded_files(load):
        if places := _places(stopped, file, program):
            yield _limit_note(file, places)
    suspects: dict[int, StepFailure] = {}
    for each in (load, *tried):
        for number, failure in each.failures.items():
            statement, error = program.statements[number], failure.error
            cause = root_cause(error.missing, each) if error and error.missing else None
            if cause and cause[0] != number:
                continue  # It only follows from an earlier failure.
            if statement.is_spare and number in each.plan.left_out:
                continue  # The note on limits has it.
            is_own = failure.verdict is not Verdict.RV
            # Demo code is expected to miss its keyboard and its files, and to find faults.
            is_routine = each is not load and (not error or _ROUTINE.intersection(error.types))
            if statement.need >= Need.MAKES or (is_own and not is_routine):
                suspects.setdefault(number, failure)
    likeliest = sorted(suspects, key=lambda number: -program.statements[number].need)
    for number in likeliest[:_MOST_EXPLAINED]:
        yield while_loading(number, suspects[number], program)
    if problem.runs_all:
        return
    # A long name in capitals is a constant, which a solution and its demo may well share.
    demo_globals = [
        n for n, s in program.demo_globals.items() if s.is_tried and not n[1:].isupper()
    ]
    for name in demo_globals[:_MOST_EXPLAINED]:
        source, line, _ = program.demo_globals[name]
        yield Text(
            '{place} reads the global "{name}", which your demo code uses too. '
            "See whether it should read an argument or an attribute of self.",
            place=program.sources[source].place(line),
            name=name,
        )


def _places(numbers: Iterable[int], file: str, program: Program) -> Text | None:
    spans: list[tuple[Source, int, int]] = []
    previous = -2
    for number in sorted(numbers):
        statement = program.statements[number]
        source, first = program.sources[statement.source], statement.first
        if source.file == file:
            if (
                spans
                and spans[-1][0] is source
                and (number == previous + 1 or first <= spans[-1][2])
            ):
                first = spans.pop()[1]
            spans.append((source, first, statement.last))
            previous = number
    more = ["..."] * (len(spans) > _MOST_LISTED)
    return joined([*(_place(*s) for s in spans[:_MOST_LISTED]), *more], "; ") if spans else None


def _place(source: Source, first: int, last: int) -> Text:
    lines = Text("lines {first}-{last}", first=first, last=last)
    if first == last:
        lines = Text("line {line}", line=first)
    if source.cell is None:
        return lines
    if first == 1 and last > source.text.rstrip().count("\n"):
        return Text("cell {cell}", cell=source.cell)
    return Text("cell {cell}, {lines}", cell=source.cell, lines=lines)
