"""Trace a missing name back to the top-level statement that should have set it."""

import builtins
import dis
import functools
import re
from types import CodeType

from judge.checkers.attempt import LOADING, StepFailure
from judge.checkers.run_failures import refusal
from judge.language import Text, joined
from judge.loading.program import SCRIPT, Kind, Program
from judge.problem.cases import SCRIPT_STEP
from judge.problem.model import Case, Problem
from judge.result.model import Verdict
from judge.running.loads import Load
from judge.running.places import places_of


def absence_in(case: Case, problem: Problem, load: Load) -> StepFailure | None:
    """Return why the case cannot run, if it uses an entry that did not load."""
    if case.stdin is not None:
        return script_absence(load)
    if load.entries is None or all(map(load.entries.get, problem.entries)):
        return None
    for step in case.steps:
        for name, is_called in names_used(step.code).items():
            if name in problem.entries and (failure := absence(name, load, is_called)):
                return failure
    return None


def script_absence(load: Load) -> StepFailure | None:
    """Return why there is no file to run as a script, or None if there is one."""
    reason = load.program.absences.get(SCRIPT)
    return StepFailure(Verdict.CE, LOADING, Text.from_plain(reason)) if reason else None


def _failed_assignment(entry: str, load: Load) -> StepFailure | None:
    """Return the failure of the last statement that was to set a variable, if it did fail.

    The variable then still holds a placeholder, which is not the student's answer.
    """
    statements = load.program.statements
    ran = load.began | load.failures.keys()
    last = max((number for number in ran if entry in statements[number].sets), default=None)
    if last is None or last not in load.failures:
        return None
    failure = _as_syntax_error(load.failures[last], load.program)
    name = failure.error.missing if failure.error else None
    number, cause = (root_cause(name, load) if name else None) or (last, failure)
    if cause.verdict is Verdict.CE:
        return cause
    text = Text(
        'did not set "{entry}", because {place} {cause}',
        entry=entry,
        place=place_of(number, cause, load.program),
        cause=cause.outcome,
    )
    return StepFailure(cause.verdict, LOADING, text, cause.frames)


def absence(entry: str, load: Load, is_called: bool = False) -> StepFailure | None:
    """Return why an entry cannot be used, or None if it can."""
    reason = load.program.absences.get(entry)
    can_call = True if load.entries is None else load.entries.get(entry)
    if can_call or (can_call is False and not (is_called and reason)):
        return None if can_call else _failed_assignment(entry, load)
    number, cause = root_cause(entry, load) or (0, None)
    if cause and cause.error and cause.error.missing == entry:
        cause = None
    if cause and (cause.verdict is Verdict.CE or not reason):
        return cause
    text = Text('"{entry}" is not defined. Define it, with exactly that name.', entry=entry)
    parts = [Text.from_plain(reason) if reason else text]
    parts += [while_loading(number, cause, load.program)] if cause else []
    return StepFailure(Verdict.CE, LOADING, joined(parts, "\n"))


@functools.lru_cache(maxsize=4096)
def names_used(step: str) -> dict[str, bool]:
    """Return each name in a step, and whether the step calls it."""
    # Not by ast.parse, which can fail in Python 3.11 when two threads are in it.
    if step == SCRIPT_STEP:
        return {}
    names, waiting = {}, [compile(step, "<step>", "exec", dont_inherit=True)]
    while waiting:
        code = waiting.pop()
        waiting += (each for each in code.co_consts if isinstance(each, CodeType))
        for each in dis.get_instructions(code):
            if each.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
                names[each.argval] = bool(re.search(rf"\b{each.argval}\(", step))
    return names


def root_cause(name: str, load: Load) -> tuple[int, StepFailure] | None:
    """Return the first failure in the chain that kept a name from being set, with its number."""
    found, statements = None, load.program.statements
    for number, failure in reversed(load.failures.items()):
        if name in statements[number].sets:
            found = number, _as_syntax_error(failure, load.program)
            if not failure.error or not failure.error.missing:
                break
            name = failure.error.missing
    return found


def _as_syntax_error(failure: StepFailure, program: Program) -> StepFailure:
    number = failure.error.broken if failure.error else None
    if number is not None and 0 <= number < len(program.statements):  # noqa: SIM102
        if error := program.statements[number].error:
            return StepFailure(Verdict.CE, LOADING, Text.from_plain(error))
    return failure


def traced(failure: StepFailure, problem: Problem, load: Load) -> StepFailure:
    """Return the failure with its cause, if that lies in how the submission loaded."""
    program = load.program
    error = (failure := _as_syntax_error(failure, program)).error
    if not error:
        return failure
    name = error.missing or ""
    if library := _refused_for(failure, load):
        return refusal(problem, failure.step, library, failure.frames)
    if name in problem.entries and (absent := absence(name, load)) and not absent.frames:
        return absent
    if not (found := root_cause(name, load)):
        return failure
    number, cause = found
    if cause.verdict is Verdict.CE:
        return cause
    text = Text(
        '{outcome}. "{name}" was never set, because {place} {cause}',
        outcome=failure.outcome,
        name=name.lstrip("."),
        place=place_of(number, cause, program),
        cause=cause.outcome,
    )
    types = cause.error.types if cause.error else ()
    is_from_outside = cause.verdict is Verdict.RV or "OSError" in types or "EOFError" in types
    is_demos = name in program.demo_globals or (
        name[0] != "." and _is_data_below(number, failure, program)
    )
    if is_from_outside and is_demos and not problem.runs_all:
        text = Text(
            '{outcome}. "{name}" is a global of your demo code ({place}), which has no value here. '
            "Use the function's own arguments.",
            outcome=failure.outcome,
            name=name,
            place=place_of(number, cause, program),
        )
        return failure._replace(outcome=text)
    verdict = failure.verdict if cause.verdict is Verdict.RE else cause.verdict
    return StepFailure(verdict, failure.step, text, (*failure.frames, *cause.frames))


def _is_data_below(number: int, failure: StepFailure, program: Program) -> bool:
    """Return whether the statement makes data, and stands below the line that failed."""
    statement, source = (
        program.statements[number],
        program.sources[program.statements[number].source],
    )
    return statement.kind is Kind.ACTION and any(
        place.file == source.file
        and (place.cell or 0, place.line) < (source.cell or 0, statement.first)
        for place in places_of(failure.frames, program)[-1:]
    )


def _refused_for(failure: StepFailure, load: Load) -> str | None:
    """Return the refused library that would have given the name that the failing line misses."""
    assert failure.error
    name, program = failure.error.missing, load.program
    places = places_of(failure.frames, program) if load.refusals else ()
    on_line = re.findall(r"(?<![\w.])\w+(?=[.(\[])", places[-1].code) if places else []
    suspects = {name, *(on_line if "'NoneType'" in failure.error.text else ())}
    for number, library in load.refusals.items():
        imports = program.statements[number].imports
        if not suspects.isdisjoint(imports):
            return library
        if "*" in imports and name in on_line and not _is_typo(str(name), program):
            return library
    return None


def _is_typo(name: str, program: Program) -> bool:
    from difflib import get_close_matches

    words = [word for source in program.sources for word in re.findall(r"\w+", source.text)]
    is_own = any(re.search(rf"\b{name} *(=[^=]|in\b)", source.text) for source in program.sources)
    return is_own or bool(get_close_matches(name, {*words, *dir(builtins)} - {name}, 1))


def place_of(number: int, failure: StepFailure, program: Program) -> Text:
    """Return the top-level line that failed, and the line inside it that did, if that differs."""
    statement = program.statements[number]
    source = program.sources[statement.source]
    places = [(p.file, p.cell, p.line) for p in places_of(failure.frames, program)]
    lines = [(line, name) for file, line, name in failure.frames if file == source.label]
    own = [line for line, _ in lines if statement.first <= line <= statement.last]
    # A statement that was skipped has the failure of the one that ended its cell.
    above = [line for line, name in lines if name == "<module>"]
    outer = (*own, *above, statement.first)[0]
    if not places or places[-1] == (source.file, source.cell, outer):
        return source.place(outer)
    file, cell, line = places[-1]
    inner = source._replace(file=file, cell=cell).place(line)
    return Text("{inner} (called from {outer})", inner=inner, outer=source.place(outer))


def while_loading(number: int, failure: StepFailure, program: Program) -> Text:
    failure = _as_syntax_error(failure, program)
    if failure.verdict is Verdict.CE:
        return failure.outcome
    place = place_of(number, failure, program)
    return Text("While loading, {place} {outcome}", place=place, outcome=failure.outcome)
