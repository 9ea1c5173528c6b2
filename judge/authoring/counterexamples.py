"""Search generated inputs for one that tells a solution from the reference."""

from typing import NamedTuple

from judge.authoring.generated_cases import cases_with_generator, draw_case, with_reference_answers
from judge.authoring.samples import Sample
from judge.authoring.shrink import shrink_case
from judge.authoring.workspace import Workspace
from judge.checkers.compare import leaves
from judge.problem import Case
from judge.result.model import Verdict
from judge.running.loads import Solution


class Rejection(NamedTuple):
    sample: Sample
    solution: Solution
    case: Case


class CounterexampleSearch:
    def __init__(self, workspace: Workspace, seed: int, count: int) -> None:
        """Draw `count` inputs from each generator."""
        self._workspace = workspace
        loaded = (
            (sample, workspace.load(sample.submission)) for sample in workspace.samples(Verdict.AC)
        )
        self._accepted = [(sample, solution) for sample, solution in loaded if solution]
        draws = [
            (pattern, number)
            for pattern in cases_with_generator(workspace)
            for number in range(count)
        ]
        self.cases = workspace.map(lambda draw: draw_case(workspace, draw[0], seed, draw[1]), draws)
        self._by_size = sorted(self.cases, key=_size)

    def rejection(self, case: Case) -> Rejection | None:
        """Return an accepted sample that the case rejects, which would make the case unfair."""
        failing = (pair for pair in self._accepted if self._fails(pair[1], case))
        return next((Rejection(*pair, case) for pair in failing), None)

    def rejections(self) -> list[Rejection]:
        """Return the smallest input on which each accepted sample is rejected."""
        cases = self._workspace.map(
            lambda pair: self._workspace.first_failing(pair[1], self._by_size), self._accepted
        )
        pairs = zip(self._accepted, cases, strict=True)
        return [Rejection(*pair, case) for pair, case in pairs if case]

    def unfair(self) -> list[Rejection]:
        # Rounding would make ties that the generator may have taken care to avoid.
        return [r._replace(case=self._shrink(r.solution, r.case, False)) for r in self.rejections()]

    def counterexample(self, solution: Solution) -> Case | None:
        untried = iter(self._by_size)
        while case := self._workspace.first_failing(solution, untried):
            if not self.rejection(case):
                return self._shrink(solution, case, True)
        return None

    def _shrink(self, solution: Solution, case: Case, must_be_fair: bool) -> Case:
        def still_shows(smaller: Case) -> Case | None:
            filled = with_reference_answers(self._workspace, smaller)
            if filled and self._fails(solution, filled):
                return None if must_be_fair and self.rejection(filled) else filled
            return None

        return shrink_case(case, still_shows, rounding=must_be_fair)

    def _fails(self, solution: Solution, case: Case) -> bool:
        return self._workspace.attempt(solution, case).failure is not None


def _size(case: Case) -> int:
    return len(leaves(case.data))
