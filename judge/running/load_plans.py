"""Choose the ways to load a program. Only its text and the stated limits decide, never a clock."""

import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from judge.loading.program import Need, Plan, Program
from judge.problem.model import Problem
from judge.running.case_process import CaseProcess, plan_to_run
from judge.running.readings import Reading, runs_more_than_needed
from judge.running.trial_load import TrialLoads


def readings_of(program: Program, problem: Problem, process: CaseProcess) -> Iterator[Reading]:
    """Yield the readings that may differ. Each is tried out only when it is asked for."""
    trials = TrialLoads(program, problem, process)
    if program.top is not None:
        plan = plan_to_run(program, program.top)
        if problem.marks_as:
            # Its tests stand between its cells, so it is tried out together with them.
            yield Reading(program, plan._replace(as_jupyter=True), is_only=True)
        else:
            reading = trials.load(plan)
            reading.is_only = True
            yield reading
    elif program.homes:
        yield from _readings_of_module(program, problem, trials)
    else:
        yield Reading(program, Plan({}, frozenset(), True), entries={}, is_only=True)


def _readings_of_module(
    program: Program, problem: Problem, trials: TrialLoads
) -> Iterator[Reading]:
    statements = list(enumerate(program.statements))
    demos = frozenset(number for number, each in statements if each.is_demo)
    unneeded = demos.union(number for number, each in statements if each.need is Need.NONE)
    touching = {number for number, each in statements if each.need is Need.TOUCHES} - demos
    unimported = frozenset(number for number, each in statements if not each.is_imported)

    alone = trials.load_and_undo(Plan(program.homes, unneeded | touching, False))

    def reading_of(plan: Plan) -> Reading:
        reading = trials.load(plan)
        if runs_more_than_needed(program, reading.plan):
            reading.solution_alone = alone
        return reading

    first = reading_of(Plan(program.homes, unneeded, False)) if touching else alone
    is_bent = _differs_from_import(first, problem)
    first.is_only = first.plan.left_out == unimported.union(trials.fatal) and not is_bent
    yield first
    if first.is_only:
        return

    has_set_up = not first.plan.left_out <= demos.union(trials.fatal)
    whole = reading_of(Plan(program.homes | program.importers, unimported, True))
    # Without demos, the whole file is just the first reading with its set-up.
    is_same_as_set_up = demos == unimported and not is_bent
    whole.wins_ties = is_same_as_set_up
    if whole.entries is not None:
        yield whole

    # A solution may need set-up that no name shows, and also be spoilt by its demo.
    if has_set_up and not is_same_as_set_up:
        without_demos = reading_of(Plan(program.homes, demos, False))
        without_demos.wins_ties = True
        if without_demos.entries is not None:
            yield without_demos


def _differs_from_import(first: Reading, problem: Problem) -> bool:
    """Return whether the first reading was kinder than Python, beyond leaving statements out."""
    program = first.program
    if first.overruled or program.importers:
        return True
    # Python would let a helper's failure through, or let a helper hide a library.
    files = {source.file for source in program.sources}
    stems = {PurePosixPath(file).name.partition(".")[0] for file in files}
    hides_library = not stems.isdisjoint({*sys.stdlib_module_names, *problem.imports})
    return len(files) > 1 and bool(first.failures or first.refusals or hides_library)
