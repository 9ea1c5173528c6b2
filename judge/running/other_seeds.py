"""Try again, under other seeds, the cases that a submission passed while it drew random numbers."""

from collections.abc import Callable, Mapping, Sequence

from judge.checkers.attempt import Attempt
from judge.language import Text, joined
from judge.problem.model import Case, Problem
from judge.result.model import Verdict
from judge.running.loads import Load

_OTHER_SEEDS = range(1, 8)
_OTHER_SEEDS_OF_NOTEBOOK = range(1, 4)
"""For a notebook that draws while it loads, since each seed then runs all of it."""

Rerun = Callable[[Sequence[Case], int], Mapping[Case, Attempt]]
RestsOnSeed = Callable[[Case], bool]
"""Tells whether a case's own answers may hold under the first seed only."""


def may_rest_on_seed(problem: Problem, case: Case) -> bool:
    """Return whether the case's answers could rest on the seed, where no reference can tell."""
    if problem.format >= 3:
        return case.one_seed
    return lacks_seedless_answers(case)


def lacks_seedless_answers(case: Case) -> bool:
    """Return whether the case has an answer that is not known to hold under every seed."""
    # `judge record` refuses a value that changes with the seed, unless a checker judges it.
    judged = [step for step in case.steps if step.needs_value]
    return not judged or not all(step.is_recorded and not step.check for step in judged)


def may_be_lucky(case: Case, attempt: Attempt, load: Load) -> bool:
    """Return whether the attempt earned something that another seed could take away."""
    has_earned = attempt.credit > 0 or bool(attempt.failure and attempt.failure.slips)
    return has_earned and not case.one_seed and (attempt.run.drew or loads_by_chance(load))


def loads_by_chance(load: Load) -> bool:
    """Return whether the load is of a notebook, and another seed could change what it leaves."""
    return load.drew and load.plan.main is not None


def failures_by_chance(
    load: Load, attempts: Mapping[Case, Attempt], rerun: Rerun, rests_on_seed: RestsOnSeed
) -> dict[Case, Attempt]:
    """Return the worst attempt of each case that does worse under another seed."""
    doubtful = [case for case, each in attempts.items() if may_be_lucky(case, each, load)]
    seeds, rounds = _rounds_of(doubtful, load)
    worst: dict[Case, Attempt] = {}
    for cases in rounds:
        for seed in seeds:
            if not cases:
                break
            for case, attempt in rerun(cases, seed).items():
                if not _is_worse(attempt, worst.get(case, attempts[case])):
                    continue
                rests = rests_on_seed(case)
                if not rests:
                    worst[case] = _with_seed(attempt, seed)
                # No further seed can tell more about it.
                if rests or not attempt.credit:
                    cases.remove(case)
    return worst


def _rounds_of(doubtful: list[Case], load: Load) -> tuple[range, list[list[Case]]]:
    """Return the seeds to try, and the groups of cases that go through them together."""
    if loads_by_chance(load):
        return _OTHER_SEEDS_OF_NOTEBOOK, [doubtful]
    # A process that has seen a hidden case runs no visible one, so each kind has its own round.
    hidden = [case for case in doubtful if case.hidden]
    visible = [case for case in doubtful if not case.hidden]
    return _OTHER_SEEDS, [hidden, visible]


def kept_despite_leftover_seed(
    earlier: Mapping[Case, Attempt], later: Mapping[Case, Attempt]
) -> dict[Case, Attempt]:
    """Return the failures by chance that a later load hides, because its demo sets a seed."""
    return {
        case: attempt
        for case, attempt in earlier.items()
        if attempt.failure and attempt.failure.seed and case in later and not later[case].run.drew
    }


def _is_worse(attempt: Attempt, than: Attempt) -> bool:
    return _worth(attempt) < _worth(than)


def _worth(attempt: Attempt) -> float:
    """Return an attempt's credit, before any slip in form is charged."""
    if attempt.verdict is Verdict.JE:
        return -1.0
    if attempt.failure and attempt.failure.slips:
        return 1.0
    return attempt.credit


def _with_seed(attempt: Attempt, seed: int) -> Attempt:
    failure = attempt.failure
    assert failure
    remark = Text(
        "(This is with the random seed {seed}. The answer must be right whatever is drawn.)",
        seed=seed,
    )
    return Attempt(
        attempt.run, failure._replace(outcome=joined([failure.outcome, remark]), seed=seed)
    )
