"""Load a program statement by statement, and again without each one that breaks a limit."""

import contextlib
import math
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from judge.grading.case import LOADING, StepFailure, cut_short_failure, failure_from
from judge.grading.case_process import STATEMENTS_IN_WHOLE, CaseProcess, statement_limits
from judge.grading.parsing import reading_failed
from judge.grading.readings import Reading
from judge.grading.result import Verdict
from judge.language import Text
from judge.loading.program import Need, Plan, Program
from judge.problem.model import Problem
from judge.sandbox.run import Run, as_raised

_MOST_BREACHES = 10
"""After so many statements have broken a limit, all that can be spared below them is left out."""
_MOST_TRIES = 15
_MOST_APART = 1000
"""Each statement that is measured apart costs a round trip, so beyond this they are grouped."""

OnPlace = Callable[[str], object]


class _Stop(NamedTuple):
    """Tells why a load did not reach its end."""

    number: int
    breach: StepFailure | None
    """How that statement ended the load. None if the time of the whole ran out before it."""


class TrialLoads:
    def __init__(self, program: Program, problem: Problem, process: CaseProcess) -> None:
        self._program, self._problem, self._process = program, problem, process
        self._limits = statement_limits(problem)
        self.fatal: dict[int, StepFailure] = {}
        """The statements that break a limit. No later load runs them."""

    def load_and_undo(self, plan: Plan) -> Reading:
        reading = self.load(plan)
        self._process.undo_load()
        return reading

    def load(self, plan: Plan, seed: int = 0, on_place: OnPlace | None = None) -> Reading:
        """Load all that the limits allow, and leave the process holding that.

        `on_place` is called where a notebook's tests stand, in every try.
        """
        dropped: dict[int, StepFailure] = {}
        timeouts, is_late = 0, False
        for tries in range(1, _MOST_TRIES + 1):
            plan = plan._replace(left_out=plan.left_out.union(self.fatal, dropped))
            reading = Reading(self._program, plan, seed)
            if (stop := self._try(reading, on_place, has_budget=not is_late)) is None:
                break
            if stop.breach:
                self.fatal[stop.number] = stop.breach
                timeouts += stop.breach.verdict is Verdict.TLE
            spare = self._spare_from(stop.number, plan)
            if not stop.breach or timeouts >= STATEMENTS_IN_WHOLE:
                is_late = True
                text = Text("did not run, because the code above it used up the time")
                dropped |= dict.fromkeys(spare, StepFailure(Verdict.TLE, LOADING, text))
            elif tries >= _MOST_BREACHES:
                text = Text("did not run, because too much of the code above it broke a limit")
                dropped |= dict.fromkeys(spare, StepFailure(stop.breach.verdict, LOADING, text))
            elif plan.main is None:
                # One slow demo is waited for, but not all those after it.
                demos = (number for number in spare if self._program.statements[number].is_demo)
                plan = plan._replace(left_out=plan.left_out.union(demos))
        reading.failures = dict(sorted((reading.failures | dropped | self.fatal).items()))
        return reading

    def _spare_from(self, start: int, plan: Plan) -> list[int]:
        """Return the statements from this one on that may be given up."""
        statements, sources = self._program.statements, self._program.sources
        later = [n for n in range(start, len(statements)) if n not in plan.left_out]
        if plan.main is not None:
            file = sources[statements[start].source].file
            return [n for n in later if sources[statements[n].source].file == file]
        return [n for n in later if statements[n].need < Need.MAKES and not statements[n].is_inert]

    def _try(self, reading: Reading, on_place: OnPlace | None, has_budget: bool) -> _Stop | None:
        """Fill the reading in. Return the statement that kept the load from ending, if one did."""
        count = len(self._program.statements)
        places = self._places(reading.plan) if on_place else {}
        apart = frozenset(self._costly(reading.plan)).union(places)
        budget_ms = float(self._limits.time_ms * STATEMENTS_IN_WHOLE)
        run = self._process.start_load(reading, reading.seed, apart, self._limits)
        # The student's code could send any number of pauses, but each statement has at most two.
        for _ in range(2 * count + 2):
            self._note(run, reading)
            waiting = run.returned
            if run.breach or type(waiting) is not int or not 0 <= waiting < count:
                break
            budget_ms -= run.cpu_ms + run.asleep_ms
            if has_budget and budget_ms < 0 and self._spare_from(waiting, reading.plan):
                return _Stop(waiting, None)
            if on_place and waiting in places:
                on_place(places[waiting])
            run = self._process.resume_load(self._limits)
        if run.finished and not run.breach:
            with contextlib.suppress(msgspec.ValidationError):
                reading.entries = msgspec.convert(run.returned, dict[str, bool])
                reading.drew, reading.resident_mb = run.drew, run.resident_mb
                return None
        self._process.drop_load()
        if reading.last is None or reading.last in self.fatal:
            return None
        return _Stop(reading.last, cut_short_failure(self._problem, LOADING, run, self._limits))

    def _costly(self, plan: Plan) -> list[int]:
        statements = enumerate(self._program.statements)
        found = [n for n, each in statements if not each.is_inert and n not in plan.left_out]
        return found[:: max(1, math.ceil(len(found) / _MOST_APART))]

    def _places(self, plan: Plan) -> dict[int, str]:
        """Return the tests' name at each statement that marks a place. A name's last counts."""
        statements = enumerate(self._program.statements)
        last = {each.place: n for n, each in statements if each.place and n not in plan.left_out}
        return {number: name for name, number in last.items()}

    def _note(self, run: Run, reading: Reading) -> None:
        if run.fault:
            raise reading_failed(run.fault)
        reading.cpu_ms += run.cpu_ms
        # The student's code could have written any of this, and so only harm its own reading.
        with contextlib.suppress(msgspec.ValidationError, TypeError, ValueError):
            for event in run.progress:
                what, number, detail = ("began", event, None) if type(event) is int else event
                if type(number) is not int or not 0 <= number < len(self._program.statements):
                    continue
                if what == "began":
                    reading.began.add(number)
                    reading.last = number
                elif what == "failed":
                    raised = as_raised(detail)
                    reading.failures[number] = failure_from(self._problem, LOADING, raised)
                elif what == "refused":
                    reading.refusals[number] = str(detail)
                else:
                    reading.overruled.add(number)
