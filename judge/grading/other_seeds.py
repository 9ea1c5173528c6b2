"""Try again, under other seeds, the cases that a hand-in passed while it drew random numbers."""

from collections.abc import Callable, Mapping, Sequence

from judge.grading.case import Attempt
from judge.grading.readings import Reading
from judge.grading.result import Verdict
from judge.language import Text, joined
from judge.problem.model import Case

_OTHER_SEEDS = range(1, 8)
_OTHER_SEEDS_OF_NOTEBOOK = range(1, 4)
"""For a notebook that draws while it loads, since each seed then runs all of it."""

Rerun = Callable[[Sequence[Case], int], Mapping[Case, Attempt]]
RestsOnSeed = Callable[[Case], bool | None]
"""Tells whether a case's own answers hold under the first seed only, or None if it cannot."""


def may_be_lucky(case: Case, attempt: Attempt, reading: Reading) -> bool:
    """Return whether the attempt earned something that another seed could take away."""
    has_earned = attempt.credit > 0 or bool(attempt.failure and attempt.failure.slips)
    return has_earned and not case.one_seed and (attempt.run.drew or loads_by_chance(reading))


def loads_by_chance(reading: Reading) -> bool:
    """Return whether the reading is of a notebook, and another seed could change what it leaves."""
    return reading.drew and reading.plan.main is not None


def failures_by_chance(
    reading: Reading, attempts: Mapping[Case, Attempt], rerun: Rerun, rests_on_seed: RestsOnSeed
) -> dict[Case, Attempt]:
    """Return the worst attempt of each case that does worse under another seed."""
    doubtful = [case for case, each in attempts.items() if may_be_lucky(case, each, reading)]
    seeds = _OTHER_SEEDS_OF_NOTEBOOK if loads_by_chance(reading) else _OTHER_SEEDS
    worst: dict[Case, Attempt] = {}
    passed_another: set[Case] = set()
    # A process that has seen a hidden case runs no visible one, so each kind has its own round.
    for is_hidden in (True, False):
        cases = [case for case in doubtful if case.hidden == is_hidden]
        for seed in seeds:
            if not cases:
                break
            for case, attempt in rerun(cases, seed).items():
                if not _is_worse(attempt, attempts[case]):
                    passed_another.add(case)
                    continue
                if case not in worst or _is_worse(attempt, worst[case]):
                    worst[case] = _with_seed(attempt, seed)
                # Once the reference has answered, only partial credit can still change.
                rests = rests_on_seed(case)
                if rests or (rests is False and not attempt.credit):
                    cases.remove(case)

    # With no reference to ask, a case that passes under the first seed alone is the only sign.
    seems_to_rest = not passed_another.issuperset(worst)
    failures = {}
    for case, attempt in worst.items():
        rests = rests_on_seed(case)
        if not (seems_to_rest if rests is None else rests):
            failures[case] = attempt
    return failures


def _is_worse(attempt: Attempt, than: Attempt) -> bool:
    return _worth(attempt) < _worth(than)


def _worth(attempt: Attempt) -> float:
    """Return an attempt's credit, before any slip in form is charged."""
    if attempt.verdict is Verdict.JE:
        return -1.0
    return 1.0 if attempt.failure and attempt.failure.slips else attempt.credit


def _with_seed(attempt: Attempt, seed: int) -> Attempt:
    failure = attempt.failure
    assert failure
    remark = Text(
        "(This is with the random seed {seed}. Your code draws random numbers, "
        "and must be right whatever they are.)",
        seed=seed,
    )
    return Attempt(
        attempt.run, failure._replace(outcome=joined([failure.outcome, remark]), seed=seed)
    )
