"""Find the readings, or ways to load a program: first without demo code, last as Python would.

Each is tried out before any case runs, which shows what is slow and what raises.
"""

import contextlib
import itertools
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath

import msgspec

from judge.grading.case import LOADING, StepFailure, cut_short_failure, failure_from, limits_of
from judge.grading.case_process import LAPS, CaseProcess, load_limits, plan_to_run
from judge.grading.parsing import reading_failed
from judge.grading.result import Verdict
from judge.language import Text
from judge.loading.program import Kind, Need, Plan, Program
from judge.problem.model import Problem
from judge.sandbox.run import Run, as_raised
from judge.sandbox.watch import Breach, Limits

QUICK_MS = 50
"""The first reading leaves statements out until loading takes no longer than this."""
_NOTICEABLE_MS = 5
_MOST_SINGLE_TURNS = 4
_MOST_FATAL = 5


@dataclass
class Reading:
    program: Program
    plan: Plan
    entries: dict[str, bool] | None = None
    """Whether each entry that it defines can be called. None if the load never ended."""
    failures: dict[int, StepFailure] = field(default_factory=dict)
    """The failure of each statement, by its number. The fields below use those numbers too."""
    refusals: dict[int, str] = field(default_factory=dict)
    """The library that a statement was refused, whether or not it caught that."""
    overruled: set[int] = field(default_factory=set)
    spent_ms: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    """The time that each statement took. Every statement that began is in it."""
    last: int | None = None
    is_only: bool = False
    """Whether no other reading follows this one."""


Solution = list[Reading]
"""A hand-in that is ready to run: its readings, in the order to try them."""


def readings_of(program: Program, problem: Problem, process: CaseProcess) -> Iterator[Reading]:
    """Yield the readings that may differ. Each is tried out only when it is asked for."""
    statements, trials = program.statements, _Trials(program, problem, process)
    if not program.homes:
        yield Reading(program, Plan({}, frozenset(), True), entries={}, is_only=True)
        return
    if program.top is not None:
        yield trials.from_the_top(plan_to_run(program, program.top))
        return
    demos = frozenset(number for number, each in enumerate(statements) if each.is_demo)
    first = trials.quick(Plan(program.homes, demos, False), Need.CHANGES)
    unimported = frozenset(number for number, each in enumerate(statements) if not each.is_imported)
    # Python would let a helper's failure through, or let a helper hide a library.
    files = {source.file for source in program.sources}
    stems = {PurePosixPath(file).name.partition(".")[0] for file in files}
    is_lenient = len(files) > 1 and (
        first.failures or first.refusals or stems & {*sys.stdlib_module_names, *problem.imports}
    )
    is_bent = bool(is_lenient or first.overruled or program.importers)
    is_whole = first.plan.left_out == unimported.union(trials.fatal)
    first.is_only = is_whole and not is_bent
    yield first

    plan = first.plan
    for least in (Need.MAKES, Need.MENTIONS):
        slow = plan.left_out - demos - trials.fatal.keys()
        if back := {number for number in slow if statements[number].need >= least}:
            patient = trials.quick(plan._replace(left_out=plan.left_out - back), least)
            if patient.entries is not None:
                plan = patient.plan
                yield patient

    whole = Plan(program.homes | program.importers, unimported.union(trials.fatal), True)
    if whole.left_out != plan.left_out or is_bent:
        # One slow demo is waited for, but not all those after it.
        last = trials.whole(whole, {n for n in plan.left_out if not statements[n].need})
        if last.entries is not None:
            yield last


class _Trials:
    def __init__(self, program: Program, problem: Problem, process: CaseProcess) -> None:
        self._program, self._problem, self._process = program, problem, process
        self.fatal: dict[int, StepFailure] = {}
        """The statements that break a limit by themselves."""

    def quick(self, plan: Plan, least: Need) -> Reading:
        """Load without the slow statements, but for those with at least this need."""
        problem, statements = self._problem, self._program.statements
        limits = Limits(min(QUICK_MS, problem.time_ms), problem.memory_mb, nap_ms=QUICK_MS)
        optional = {n for n, s in enumerate(statements) if s.need < least and s.kind != Kind.IMPORT}
        for turn in itertools.count():
            reading, run = self._try(plan, limits, keep=least is not Need.CHANGES)
            spent = {number: ms for number, ms in reading.spent_ms.items() if number in optional}
            is_wasteful = sum(spent.values()) > (QUICK_MS if run.finished else QUICK_MS / 2)
            enough = max(_NOTICEABLE_MS, max(spent.values(), default=0) / 2)
            slow = {number for number in spent if spent[number] >= enough}
            if not slow or turn >= _MOST_SINGLE_TURNS:
                # Too many to find one by one, so all go that have least to do with the solution.
                left = [n for n in optional - plan.left_out if statements[n].kind is Kind.ACTION]
                lowest = min((statements[number].need for number in left), default=None)
                slow |= {number for number in left if statements[number].need == lowest}
            if is_wasteful and slow and turn < 2 * _MOST_SINGLE_TURNS:
                plan = plan._replace(left_out=plan.left_out | slow)
            elif reading.entries is None and limits != limits_of(problem):
                limits = limits_of(problem)
            elif (culprit := self._find_fatal_statement(reading, run)) is not None:
                plan = plan._replace(left_out=plan.left_out | {culprit})
            else:
                break
        reading.failures |= self.fatal
        return reading

    def whole(self, plan: Plan, expendable: set[int]) -> Reading:
        """Load all that the limits allow.

        A statement that ends the load is left out, and so are the `expendable` ones after it.
        """
        while True:
            reading, run = self._try(plan, limits_of(self._problem), keep=True)
            if (culprit := self._find_fatal_statement(reading, run)) is None:
                reading.failures |= self.fatal
                return reading
            later = (number for number in expendable if number > culprit)
            plan = plan._replace(left_out=plan.left_out.union([culprit], later))

    def from_the_top(self, plan: Plan) -> Reading:
        """Run everything, and again without each statement that breaks a limit."""
        limits, program, timeouts = load_limits(self._problem), self._program, 0
        files = [program.sources[each.source].file for each in program.statements]
        unreached = Text("did not run, because the code above it used up the time")
        given_up = Text("did not run, because too much of the code above it broke a limit")
        for turn in itertools.count():
            reading, run = self._try(plan, limits, keep=True)
            # A limit may be found broken only once the last statement has ended.
            last = next(reversed(reading.spent_ms), None) if reading.last is None else reading.last
            if reading.entries is not None or last is None or turn > 3 * _MOST_FATAL:
                break
            failure = cut_short_failure(self._problem, LOADING, run, limits)
            self.fatal[last] = failure
            timeouts += (is_slow := failure.verdict is Verdict.TLE)
            # A statement that was stopped within its own time was stopped by that of the whole.
            is_late = is_slow and (timeouts >= LAPS or run.lap_ms < limits.time_ms)
            if is_late or turn >= 2 * _MOST_FATAL:
                below = (n for n in range(last + 1, len(files)) if files[n] == files[last])
                outcome = unreached if is_late else given_up
                self.fatal |= dict.fromkeys(below, failure._replace(outcome=outcome, frames=()))
            plan = plan._replace(left_out=plan.left_out.union(self.fatal))
        reading.failures = dict(sorted((reading.failures | self.fatal).items()))
        reading.is_only = True
        return reading

    def _find_fatal_statement(self, reading: Reading, run: Run) -> int | None:
        """Note and return the statement that kept a load from ending, if one did."""
        spent, culprit = reading.spent_ms, reading.last
        if run.breach and spent:
            culprit = max(spent, key=spent.__getitem__)
        if reading.entries is not None or culprit is None or len(self.fatal) >= _MOST_FATAL:
            return None
        if culprit in self.fatal or (run.breach and spent[culprit] < _NOTICEABLE_MS):
            return None
        failure = cut_short_failure(self._problem, LOADING, run)
        self.fatal[culprit] = failure if culprit == reading.last else failure._replace(frames=())
        return culprit

    def _try(self, plan: Plan, limits: Limits, keep: bool) -> tuple[Reading, Run]:
        run = self._process.try_loading(self._program, plan, limits, keep)
        if run.fault:
            raise reading_failed(run.fault)
        return _reading_from(run, self._program, plan, self._problem), run


def _reading_from(run: Run, program: Program, plan: Plan, problem: Problem) -> Reading:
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
                reading.last = None if what == "clock" else reading.last
            elif what in ("began", "clock"):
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
    return reading


def for_reference(readings: Solution) -> Solution:
    """Return the readings, with the one to record answers from first.

    No case can choose between them until its answers are recorded.
    """
    whole = readings[-1]
    base = next((each for each in reversed(readings) if not each.plan.as_python), whole)
    is_sound = whole.entries == base.entries and not whole.failures and not base.overruled
    is_quick = sum(whole.spent_ms.values()) < sum(base.spent_ms.values()) + QUICK_MS
    best = whole if is_sound and is_quick else base
    return [best, *(each for each in readings if each is not best)]
