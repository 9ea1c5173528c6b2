"""Run a hand-in in one sandboxed process, and decide which cases may share that process."""

import functools
import marshal
from collections.abc import Callable
from dataclasses import replace

from judge.grading.case import limits_of
from judge.grading.parsing import PARSING_LIMITS
from judge.grading.ready.gradient import parts_to_run
from judge.loading.program import Address, Plan, Program
from judge.problem.model import Case, Problem
from judge.sandbox.run import Run
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.watch import Breach, Limits
from judge.sandbox.worker import Call

LAPS = 3
"""Under `run: all`, the whole may take this many times `load_ms`."""
_STEPS = "judge.sandbox.inside.steps"


class CaseProcess:
    """Loads a program and runs its cases in one sandboxed process.

    With `keep`, one load serves the later calls too, as long as they have the same plan.
    """

    def __init__(
        self, problem: Problem, sandbox: Sandbox, is_cancelled: Callable[[], bool]
    ) -> None:
        self._problem, self._limits = problem, limits_of(problem)
        load_ms = problem.load_ms * LAPS if problem.runs_all else 0
        most_ms = max(2 * problem.time_ms, PARSING_LIMITS.time_ms, load_ms)
        most = Limits(most_ms, max(problem.memory_mb, PARSING_LIMITS.memory_mb))
        self.worker = sandbox.worker(most, is_cancelled)
        self._saw_hidden = self._has_run = False
        self._kept: tuple[Plan, int] | None = None
        self._program: Program | None = None

    def try_loading(self, program: Program, plan: Plan, limits: Limits, keep: bool) -> Run:
        # A load that was kept must not stand in for the one that is to be watched.
        if self._kept:
            self.worker.stop()
        self._prepare_worker(program, (plan, 0) if keep else None, is_hidden=False)
        self.worker.depend_on(None)
        run = self.worker.call(*_load(plan, 0, keep), limits, confirm=False)
        if self._problem.runs_all:
            self.worker.depend_on((_load(plan, 0, keep), limits), is_done=True)
        return run

    def run(
        self, program: Program, plan: Plan, case: Case, seed: int = 0, keep: bool = False
    ) -> Run:
        if case.stdin is not None:
            assert program.script is not None
            self._prepare_worker(program, None, case.hidden)
            script = tuple(plan_to_run(program, program.script)._replace(homes={}))
            arguments = (script, case.stdin, case.forbid, seed)
            return self.worker.call(f"{_STEPS}:run_script", arguments, self._limits)
        keep |= self._problem.runs_all
        self._prepare_worker(program, (plan, seed) if keep else None, case.hidden)
        libraries = self._problem.format > 1
        # A step that must raise is sent like one whose value is judged, so it cannot be told apart.
        steps = [
            ([*map(_compiled, parts_to_run(s))], s.needs_value or bool(s.raises), libraries)
            for s in case.steps
        ]
        call = f"{_STEPS}:run", (tuple(plan), case.data, steps, case.forbid, seed, keep)
        run = self.worker.call(*call, self._limits, confirm=not keep)
        # Confirming a timeout would cost a notebook's whole run each time.
        is_slow = self._problem.runs_all and run.breach in (Breach.TIME, Breach.ASLEEP)
        return replace(run, alone=True) if is_slow else run

    def _prepare_worker(
        self, program: Program, kept: tuple[Plan, int] | None, is_hidden: bool
    ) -> None:
        problem = self._problem
        if (kept != self._kept and self._has_run) or (self._saw_hidden and not is_hidden):
            self.worker.stop()
        if kept != self._kept and problem.runs_all:
            self.worker.depend_on(kept and (_load(*kept, keep=True), load_limits(problem)))
        self._kept, self._saw_hidden, self._has_run = kept, is_hidden, True
        if program is not self._program:
            helpers = problem.helpers and (problem.helpers.file.stem, problem.helpers.source)
            arguments = (program.code, program.libraries, problem.forbidden, helpers)
            self._program, self.worker.preparation = program, (f"{_STEPS}:prepare", arguments)


def _load(plan: Plan, seed: int, keep: bool) -> Call:
    return f"{_STEPS}:try_loading", (tuple(plan), seed, keep)


def load_limits(problem: Problem) -> Limits:
    """Return the limits for running a whole notebook, under `run: all`."""
    return Limits(problem.load_ms, problem.memory_mb, laps=LAPS)


def plan_to_run(program: Program, main: Address) -> Plan:
    """Return the plan that runs one file from top to bottom, and imports the others."""
    file = next(path for path, address in program.addresses.items() if address == main)
    left_out = frozenset(
        number
        for number, each in enumerate(program.statements)
        if not (each.is_run if program.sources[each.source].file == file else each.is_imported)
    )
    return Plan(program.homes, left_out, True, main)


@functools.lru_cache(maxsize=4096)
def _compiled(step: str) -> bytes:
    try:
        code = compile(step, "<step>", "eval", dont_inherit=True)
    except SyntaxError:
        code = compile(step, "<step>", "exec", dont_inherit=True)
    return marshal.dumps(code)
