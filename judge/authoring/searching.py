"""Search generated inputs for one that tells a solution from the reference."""

from typing import NamedTuple

from judge.authoring.bench import Bench, Sample
from judge.authoring.inputs import answered, drawn, patterns
from judge.authoring.shrinking import shrunk
from judge.grading.compare import leaves
from judge.grading.readings import Solution
from judge.grading.result import Verdict
from judge.problem import Case


class Rejection(NamedTuple):
    sample: Sample
    solution: Solution
    case: Case


class Search:
    def __init__(self, bench: Bench, seed: int, count: int) -> None:
        """`count` inputs from each generator."""
        self._bench = bench
        loaded = ((sample, bench.load(sample.hand_in)) for sample in bench.samples(Verdict.AC))
        self._accepted = [(sample, solution) for sample, solution in loaded if solution]
        draws = [(pattern, number) for pattern in patterns(bench) for number in range(count)]
        self.cases = bench.each(lambda draw: drawn(bench, draw[0], seed, draw[1]), draws)
        self._by_size = sorted(self.cases, key=_size)

    def rejection(self, case: Case) -> Rejection | None:
        """An accepted sample that the case rejects, which makes the case unfair."""
        failing = (pair for pair in self._accepted if self._fails(pair[1], case))
        return next((Rejection(*pair, case) for pair in failing), None)

    def unfair(self) -> list[Rejection]:
        """The smallest input on which each accepted sample is rejected."""
        found = filter(None, self._bench.each(self.rejection, self._by_size))
        first = {each.sample.name: each for each in reversed(list(found))}
        # Rounding would make ties that the generator may have taken care to avoid.
        return [r._replace(case=self._shrunk(r.solution, r.case, False)) for r in first.values()]

    def catching(self, solution: Solution) -> Case | None:
        for case in self._by_size:
            if self._fails(solution, case) and not self.rejection(case):
                return self._shrunk(solution, case, True)
        return None

    def _shrunk(self, solution: Solution, case: Case, must_be_fair: bool) -> Case:
        def still_shows(smaller: Case) -> Case | None:
            filled = answered(self._bench, smaller)
            if filled and self._fails(solution, filled):
                return None if must_be_fair and self.rejection(filled) else filled
            return None

        return shrunk(case, still_shows, rounding=must_be_fair)

    def _fails(self, solution: Solution, case: Case) -> bool:
        return self._bench.attempt(solution, case).failure is not None


def _size(case: Case) -> int:
    return len(leaves(case.data))
