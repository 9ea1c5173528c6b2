"""Choose the ways to load a program. Only its text and the stated limits decide, never a clock."""

import sys
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.loading.program import LoadPlan, Need, Outline, Program
from judge.problem.model import Problem
from judge.running.case_process import CaseProcess, plan_to_run
from judge.running.loads import Load, runs_more_than_needed
from judge.running.trial_load import TrialLoads


def loads_of(program: Program, problem: Problem, process: CaseProcess) -> Iterator[Load]:
    """Yield the loads that may differ. Each is tried out only when it is asked for."""
    trials = TrialLoads(program, problem, process)
    if program.top is not None:
        plan = plan_to_run(program, program.top)
        if problem.marks_as:
            # Its tests stand between its cells, so it is tried out together with them.
            yield Load(program, plan._replace(as_jupyter=True), is_only=True)
        else:
            load = trials.load(plan)
            load.is_only = True
            yield load
    elif program.entry_locations:
        yield from _loads_of_module(program, problem, trials)
    else:
        # The problem has only scripts, and each case runs its file itself.
        yield Load(program, LoadPlan({}, frozenset(), True), entries={}, is_only=True)


class _Statements(NamedTuple):
    """Holds the numbers of a program's statements, by why a load may leave them out."""

    demos: frozenset[int]
    unneeded: frozenset[int]
    """The demos, and all else that the solution does not use."""
    touching: frozenset[int]
    """Those that are no demos and may change what the solution uses."""
    unimported: frozenset[int]


def _sorted_by_need(program: Program) -> _Statements:
    def where(holds: Callable[[Outline], bool]) -> frozenset[int]:
        return frozenset(number for number, each in enumerate(program.statements) if holds(each))

    return _Statements(
        demos=where(lambda each: each.is_demo),
        unneeded=where(lambda each: each.is_demo or each.need is Need.NONE),
        touching=where(lambda each: each.need is Need.TOUCHES and not each.is_demo),
        unimported=where(lambda each: not each.is_imported),
    )


def _loads_of_module(program: Program, problem: Problem, trials: TrialLoads) -> Iterator[Load]:
    """Yield the definitions with what they need, the whole file, and the file without its demos."""
    demos, unneeded, touching, unimported = _sorted_by_need(program)
    alone = trials.load_and_undo(LoadPlan(program.entry_locations, unneeded | touching, False))

    def load_of(plan: LoadPlan) -> Load:
        load = trials.load(plan)
        if runs_more_than_needed(program, load.plan):
            load.solution_alone = alone
        return load

    first = alone
    if touching:
        first = load_of(LoadPlan(program.entry_locations, unneeded, False))
    differs_from_import = _differs_from_import(first, problem)
    first.is_only = (
        first.plan.left_out == unimported.union(trials.fatal) and not differs_from_import
    )
    yield first
    if first.is_only:
        return

    has_set_up = not first.plan.left_out <= demos.union(trials.fatal)
    whole = load_of(LoadPlan(program.entry_locations | program.importers, unimported, True))
    # Without demos, the whole file is just the first load with its set-up.
    is_same_as_set_up = demos == unimported and not differs_from_import
    whole.wins_ties = is_same_as_set_up
    if whole.entries is not None:
        yield whole

    # A solution may need set-up that no name shows, and also be spoilt by its demo.
    if has_set_up and not is_same_as_set_up:
        without_demos = load_of(LoadPlan(program.entry_locations, demos, False))
        without_demos.wins_ties = True
        if without_demos.entries is not None:
            yield without_demos


def _differs_from_import(first: Load, problem: Problem) -> bool:
    """Return whether the first load was kinder than Python, beyond leaving statements out."""
    program = first.program
    if first.overruled or program.importers:
        return True
    # Python would let a helper's failure through, or let a helper hide a library.
    files = {source.file for source in program.sources}
    stems = {PurePosixPath(file).name.partition(".")[0] for file in files}
    hides_library = not stems.isdisjoint({*sys.stdlib_module_names, *problem.imports})
    return len(files) > 1 and bool(first.failures or first.refusals or hides_library)
