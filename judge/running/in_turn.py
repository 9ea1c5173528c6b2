"""Run an imported assignment's cases as its own tool does: in turn, on one load, in their places.

The visible cases first run by themselves, and all that a student sees comes from that run. If there
are hidden cases, everything runs again with them, and only verdicts are taken from there.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from judge.checkers.attempt import Attempt, StepFailure
from judge.checkers.judge_case import in_steps
from judge.language import Text
from judge.problem.model import Case, Problem
from judge.result.model import Verdict
from judge.running.case_process import CaseProcess
from judge.running.loads import Load
from judge.running.schedule import TIMEOUTS_BEFORE_SKIPPING
from judge.running.trial_load import TrialLoads
from judge.sandbox.run import Run
from judge.sandbox.watch import Breach

Judge = Callable[[Load, Case, Run], Attempt]


def attempts_in_turn(
    problem: Problem, process: CaseProcess, load: Load, wanted: Sequence[Case], judge: Judge
) -> tuple[Load, dict[Case, Attempt]]:
    """Return the load as the visible cases met it, and the attempts that were not skipped."""
    # A case may rest on any that comes before it, so the others run too.
    by_id = {case.id: case for case in (*problem.cases, *wanted)}
    cases = list(by_id.values())
    turns = _Turns(problem, process, load)

    load, runs = turns.run([case for case in cases if not case.hidden])
    attempts = {case: judge(load, case, run) for case, run in runs.items()}

    # A run of visible cases alone costs no attempt, so it must tell nothing of the hidden ones.
    if any(case.hidden for case in wanted):
        whole, runs = turns.run_with_hidden(cases)
        follows_hidden = False
        for case, run in runs.items():
            if case.hidden:
                follows_hidden = True
                attempts[case] = judge(whole, case, run)
            elif follows_hidden and case in attempts:
                attempts[case] = _with_mark_of(judge(whole, case, run), attempts[case], case)
    return load, {case: attempts[case] for case in wanted if case in attempts}


def _with_mark_of(marked: Attempt, shown: Attempt, case: Case) -> Attempt:
    """Return the attempt that a student sees, with the credit that it earned among hidden cases."""
    if marked.failure is None:
        return Attempt(shown.run, None)
    if marked.verdict is Verdict.JE:
        cause = "the run with the hidden tests failed"
        text = Text("could not be judged, through no fault of yours: {cause}", cause=cause)
        return Attempt(Run(), StepFailure(Verdict.JE, 0, text))
    if marked.credit == shown.credit:
        return shown
    credit = in_steps(marked.credit, case.credit_steps)
    if shown.failure:
        return Attempt(shown.run, shown.failure._replace(credit=credit))
    text = Text(
        "passes by itself, but not after the hidden tests above it. "
        "See whether your code changes its arguments, or keeps something between calls."
    )
    return Attempt(Run(), StepFailure(Verdict.WA, len(case.steps) - 1, text, credit=credit))


class _Turns:
    """Loads an imported assignment, and runs each case where its tool would."""

    def __init__(self, problem: Problem, process: CaseProcess, load: Load) -> None:
        self._process = process
        self._load = load
        self._tool = problem.marks_as
        self._trials = TrialLoads(load.program, problem, process)
        self._killed: dict[Case, Run] = {}
        """The cases that ended their process. They leave no trace, and are not run again."""
        self._runs: dict[Case, Run] = {}
        self._more_data: dict[str, object] = {}
        """What every case gets beside its own data."""

    def run_with_hidden(self, cases: list[Case]) -> tuple[Load, dict[Case, Run]]:
        hidden = [case for case in cases if case.hidden]
        if self._tool == "pytest":
            # A suite is collected by its first test, and the hidden cases hold the rest of it.
            for case in hidden:
                self._more_data.update(case.data)
        if self._tool == "nbgrader":
            # A hidden case holds its whole cell, whose visible part must not run twice.
            covered = {case.place for case in hidden} - {None}
            cases = [case for case in cases if case.hidden or case.place not in covered]
        return self.run(cases)

    def run(self, cases: list[Case]) -> tuple[Load, dict[Case, Run]]:
        """Load and run these cases. The runs are in the order in which they were made."""
        self._runs = {}
        load = self._load
        if load.plan.main is None:
            failed = self._process.hold_afresh(load)
            at_end = cases
        else:

            def on_place(name: str) -> None:
                self._run_each([case for case in cases if case.place == name])

            load = self._trials.load(load.plan, on_place=on_place)
            failed = None
            if load.entries is None:
                failed = Run(exit_code=1)
            at_end = [case for case in cases if case not in self._runs]
            if self._tool == "otter":
                # Otter goes through the files of the tests that are left, by name.
                at_end.sort(key=lambda case: f"{case.place}.py")
        if failed:
            self._runs |= dict.fromkeys(at_end, failed)
        else:
            self._run_each(at_end)
        self._process.drop_load()
        return load, self._runs

    def _run_each(self, cases: list[Case]) -> None:
        for case in cases:
            if case in self._killed:
                self._runs[case] = self._killed[case]
            elif self._timeouts(case.hidden)[case.group] < TIMEOUTS_BEFORE_SKIPPING:
                with_data = replace(case, data=self._more_data | case.data)
                self._runs[case] = run = self._process.run_in_turn(self._load, with_data)
                if not run.ended_well:
                    self._killed[case] = run

    def _timeouts(self, with_hidden: bool) -> Counter[str]:
        """Count each group's timeouts. Those of hidden cases skip no visible one."""
        return Counter(
            case.group
            for case, run in self._runs.items()
            if run.breach in (Breach.TIME, Breach.ASLEEP) and (with_hidden or not case.hidden)
        )
