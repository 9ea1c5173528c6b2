"""Run a hand-in in one sandboxed process, and decide which cases may share that process."""

import functools
import marshal
from collections.abc import Callable

from judge.grading.case import limits_of
from judge.grading.parsing import PARSING_LIMITS
from judge.problem.model import Case, Problem
from judge.sandbox.run import Run
from judge.sandbox.sandbox import Sandbox
from judge.sandbox.watch import Limits
from judge.submission.program import Plan, Program

_STEPS = "judge.sandbox.inside.steps"


class CaseProcess:
    """Loads a program and runs its cases in one sandboxed process.

    With `keep`, one load serves the later calls too, as long as they have the same plan.
    """

    def __init__(
        self, problem: Problem, sandbox: Sandbox, is_cancelled: Callable[[], bool]
    ) -> None:
        self._limits = limits_of(problem)
        self.worker = sandbox.worker(
            Limits(
                max(problem.time_ms, PARSING_LIMITS.time_ms),
                max(problem.memory_mb, PARSING_LIMITS.memory_mb),
            ),
            is_cancelled,
        )
        self._saw_hidden = False
        self._kept: Plan | None = None
        self._program: Program | None = None

    def try_loading(self, program: Program, plan: Plan, limits: Limits, keep: bool) -> Run:
        # A load that was kept must not stand in for the one that is to be watched.
        if keep:
            self.worker.stop()
        self._prepare_worker(program, plan if keep else None, is_hidden=False)
        arguments = (tuple(plan), keep)
        return self.worker.call(f"{_STEPS}:try_loading", arguments, limits, confirm=False)

    def run(
        self, program: Program, plan: Plan, case: Case, seed: int = 0, keep: bool = False
    ) -> Run:
        self._prepare_worker(program, plan if keep else None, case.hidden)
        # A step that must raise is sent like one whose value is judged, so it cannot be told apart.
        steps = [(_compiled(s.run), s.needs_value or bool(s.raises)) for s in case.steps]
        arguments = (tuple(plan), case.data, steps, seed, keep)
        return self.worker.call(f"{_STEPS}:run", arguments, self._limits, confirm=not keep)

    def _prepare_worker(self, program: Program, kept: Plan | None, is_hidden: bool) -> None:
        if kept != self._kept or (self._saw_hidden and not is_hidden):
            self.worker.stop()
        self._kept, self._saw_hidden = kept, is_hidden
        if program is not self._program:
            self._program = program
            self.worker.preparation = f"{_STEPS}:prepare", (program.code, program.libraries)


@functools.lru_cache(maxsize=4096)
def _compiled(step: str) -> bytes:
    try:
        code = compile(step, "<step>", "eval", dont_inherit=True)
    except SyntaxError:
        code = compile(step, "<step>", "exec", dont_inherit=True)
    return marshal.dumps(code)
