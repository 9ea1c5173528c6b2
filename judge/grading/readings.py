"""The ways to load a program: first without its demo code, and last as Python would.

Each is tried out before any case runs, which shows what is slow and what raises.
"""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec

from judge.grading.case import LOADING, Failure, cut_short, failure_from, limits_of
from judge.grading.loading import reading_failed
from judge.grading.process import CaseProcess
from judge.problem.model import Problem
from judge.sandbox.run import Run, as_raised
from judge.sandbox.watch import Breach, Limits
from judge.submission.program import Kind, Plan, Program

QUICK_MS = 50
"""The first reading leaves statements out until loading takes no longer than this."""
_NOTICEABLE_MS = 5
_MOST_QUICK_TRIES = 100
_MOST_FULL_TRIES = 5


@dataclass
class Reading:
    program: Program
    plan: Plan
    entries: dict[str, bool] | None = None
    """Whether each entry that it defines can be called. None if the load never ended."""
    failures: dict[int, Failure] = field(default_factory=dict)
    """By the statement's number, as are the fields below."""
    refusals: dict[int, str] = field(default_factory=dict)
    """The library that a statement was refused, whether or not it caught that."""
    overruled: set[int] = field(default_factory=set)
    spent_ms: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    """It has every statement that began."""
    last: int | None = None


Solution = list[Reading]
"""A hand-in that is ready to run: its readings, in the order to try them."""


def readings_of(program: Program, problem: Problem, process: CaseProcess) -> Iterator[Reading]:
    """Yield the readings that may differ. Each is tried out only when it is asked for."""
    statements = list(enumerate(program.statements))
    demos = frozenset(number for number, each in statements if each.is_demo)
    yield (first := _quick(program, Plan(program.homes, demos, False), problem, process))

    slow = first.plan.left_out - demos
    fatal = {n: failure for n, failure in first.failures.items() if n in slow}
    if linked := {n for n in slow if program.statements[n].is_linked and n not in fatal}:
        plan = first.plan._replace(left_out=first.plan.left_out - linked)
        patient = _survivable(program, plan, problem, process, fatal)
        if patient.entries is not None:
            yield patient

    left_out = frozenset(number for number, each in statements if not each.is_imported)
    whole = Plan(program.homes | program.importers, left_out.union(fatal), True)
    has_helpers = len({source.file for source in program.sources}) > 1
    if whole.left_out != first.plan.left_out or first.overruled or has_helpers:
        # One slow demo is waited for, but not all those after it.
        rest = frozenset(n for n in first.plan.left_out if not program.statements[n].is_linked)
        last = _survivable(program, whole, problem, process, fatal, rest)
        if last.entries is not None:
            yield last


def _quick(program: Program, plan: Plan, problem: Problem, process: CaseProcess) -> Reading:
    limits = Limits(min(QUICK_MS, problem.time_ms), problem.memory_mb, nap_ms=QUICK_MS)
    for _ in range(_MOST_QUICK_TRIES):
        reading, run = _try_out(program, plan, problem, process, limits, keep=False)
        if reading.entries is not None:
            return reading
        spent = reading.spent_ms
        least = max(_NOTICEABLE_MS, max(spent.values(), default=0) / 2)
        slow = {number for number in spent if spent[number] >= least}
        slow = {number for number in slow if program.statements[number].kind is not Kind.IMPORT}
        if not run.breach or sum(map(spent.__getitem__, slow)) <= sum(spent.values()) / 4:
            break
        plan = plan._replace(left_out=plan.left_out | slow)
    return _survivable(program, plan, problem, process, {}, keep=False)


def _survivable(
    program: Program,
    plan: Plan,
    problem: Problem,
    process: CaseProcess,
    fatal: dict[int, Failure],
    expendable: frozenset[int] = frozenset(),
    keep: bool = True,
) -> Reading:
    """Load within the problem's limits, without the statements that break them.

    Those are added to `fatal`, and each takes the later ones of `expendable` with it.
    """
    for _ in range(_MOST_FULL_TRIES):
        reading, run = _try_out(program, plan, problem, process, limits_of(problem), keep)
        spent, culprit = reading.spent_ms, reading.last
        if reading.entries is not None or culprit is None:
            break
        if run.breach:
            culprit = max(spent, key=spent.__getitem__)
            if spent[culprit] < _NOTICEABLE_MS:
                break
        failure = cut_short(problem, LOADING, run)
        fatal[culprit] = failure if culprit == reading.last else failure._replace(frames=())
        later = (number for number in expendable if number > culprit)
        plan = plan._replace(left_out=plan.left_out.union([culprit], later))
    reading.failures |= fatal
    return reading


def _try_out(
    program: Program, plan: Plan, problem: Problem, process: CaseProcess, limits: Limits, keep: bool
) -> tuple[Reading, Run]:
    run = process.try_loading(program, plan, limits, keep)
    if run.fault:
        raise reading_failed(run.fault)
    reading, clock = Reading(program, plan), 0.0
    is_wall_time = run.breach is Breach.ASLEEP
    # The student's code could have written any of this, and so only harm its own reading.
    with contextlib.suppress(msgspec.ValidationError, TypeError, ValueError, LookupError):
        for event in run.progress:
            what, number, detail = ("began", event, ()) if type(event) is int else event
            if type(number) is not int or not -1 <= number < len(program.statements):
                break
            if what == "clock":
                now = float(detail[is_wall_time])
                if reading.last is not None:
                    reading.spent_ms[reading.last] += now - clock
                clock = now
            if number < 0:
                continue
            if what in ("began", "clock"):
                reading.last = number
                reading.spent_ms[number] += 0
            elif what == "failed":
                reading.failures[number] = failure_from(problem, LOADING, as_raised(detail))
            elif what == "refused":
                reading.refusals[number] = str(detail)
            else:
                reading.overruled.add(number)
        if run.finished and not run.breach:
            reading.entries = msgspec.convert(run.returned, dict[str, bool])
    if not run.finished and reading.last is not None:
        reading.spent_ms[reading.last] += (run.wall_ms if is_wall_time else run.cpu_ms) - clock
    return reading, run


def for_reference(readings: Solution) -> Solution:
    """Put first the reading to record answers from, which no case can choose yet."""
    whole = readings[-1]
    base = next((each for each in reversed(readings) if not each.plan.as_python), whole)
    is_sound = whole.entries == base.entries and not whole.failures and not base.overruled
    is_quick = sum(whole.spent_ms.values()) < sum(base.spent_ms.values()) + QUICK_MS
    best = whole if is_sound and is_quick else base
    return [best, *(each for each in readings if each is not best)]
