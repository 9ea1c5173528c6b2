"""A case's failure -> the CaseResult that tells a student about it."""

from judge.grading.case import LOADING, StepFailure
from judge.grading.result import CaseResult, Detail, Place, Verdict
from judge.grading.show import escape_controls, excerpt, one_line, show
from judge.language import Text
from judge.problem.model import Case
from judge.sandbox.run import Frame, Run
from judge.submission.program import Program


def bare_result(case: Case, verdict: Verdict, lang: str, message: str = "") -> CaseResult:
    name = one_line(case.name.say(lang))
    return CaseResult(
        name, case.group, verdict, message=message, points=case.points, hidden=case.hidden
    )


def explain(
    case: Case, run: Run, failure: StepFailure | None, program: Program, lang: str
) -> CaseResult:
    message, detail, hint = "", None, None
    if failure:
        outcome = escape_controls(failure.outcome.say(lang))
        steps = tuple(escape_controls(step.run) for step in case.steps[: failure.step + 1])
        loading = failure.step == LOADING
        subject = Text("Loading your code").say(lang) if loading else steps[-1]
        message = outcome if failure.verdict is Verdict.CE else f"{subject} {outcome}"
        data = {} if loading else {name: _shown(value) for name, value in case.data.items()}
        trace = places_of(failure.frames, program)
        detail = Detail(data, steps, outcome, trace, excerpt(run.prints))
        # A hint is about the case's rule, which says nothing of code that never got that far.
        if case.hint and not loading and failure.verdict not in (Verdict.JE, Verdict.RV):
            hint = escape_controls(case.hint.say(lang))
    return CaseResult(
        name=one_line(case.name.say(lang)),
        group=case.group,
        verdict=failure.verdict if failure else Verdict.AC,
        cpu_ms=round(run.cpu_ms, 1),
        wall_ms=round(run.wall_ms, 1),
        memory_mb=round(run.memory_mb, 1),
        message=message,
        points=case.points,
        hidden=case.hidden,
        hint=hint,
        detail=detail,
    )


def places_of(frames: tuple[Frame, ...], program: Program) -> tuple[Place, ...]:
    """The innermost frames that are the student's own."""
    if not frames:
        return ()
    sources = {_escaped(source.label): source for source in program.sources}
    places = [
        Place(one_line(s.file), s.cell, line, one_line(function[:80]), one_line(s.line(line)))
        for file, line, function in frames[-200:]
        if (s := sources.get(_escaped(file)))
    ]
    return tuple(dict.fromkeys(reversed(places)))[:4][::-1]


def _escaped(name: str) -> bytes:
    """As faulthandler writes a file's name."""
    return name.encode("ascii", "backslashreplace")


def _shown(value: object) -> str:
    # An array's first rows show what it is like. A dict that is cut short shows little.
    return show(value, 1000 if isinstance(value, dict) else 300)
