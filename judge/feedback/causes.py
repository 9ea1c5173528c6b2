"""Sort a submission's failures into their distinct causes.

The known mistakes explain what they can, and then the slips that any problem can meet. What is
left is grouped by how it failed, and has no name.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum

from judge.checkers.answer_format import Slip
from judge.checkers.attempt import LOADING, Attempt, StepFailure
from judge.checkers.compare import leaves
from judge.checkers.step_values import subject_of
from judge.feedback.common_mistakes import slips_of
from judge.feedback.judged_steps import JudgedStep, judged_steps
from judge.feedback.known_mistakes import Mistake, Mistakes
from judge.feedback.named_mistakes import NamedMistake, named_mistakes
from judge.feedback.signatures import case_key, slip_keys
from judge.language import Text, Wording
from judge.loading.program import Program
from judge.problem.model import Case, Problem
from judge.result.model import LIMIT_VERDICTS, Verdict

_ABOUT_REFUSING = ("unchecked", "text", "exception", "message")
"""The kinds of slip that concern how bad input is refused."""
_SMALL = 60
"""The number of input values up to which a case is read at a glance."""


class Rank(IntEnum):
    """Orders the causes. The lowest is the most basic, and is shown first."""

    JUDGE_FAILED = 0
    STOPS_MOST_CODE = 1
    GENERAL_SLIP = 2
    OTHER = 3


@dataclass
class Cause:
    """Holds one thing to fix."""

    name: Text | Wording | None
    cases: list[Case]
    """The failed cases that it explains. In the end, the one to show comes first."""
    evidence: set[Case]
    """Those among them whose reported failure is its doing."""
    hinted: set[Case] = field(default_factory=set)
    """Those whose hint is about it."""
    rank: Rank = Rank.OTHER

    def add(self, case: Case) -> None:
        """Count a case among those that it explains, unless it is there already."""
        if case not in self.cases:
            self.cases.append(case)


class CauseFinder:
    """Finds the causes of one submission's failures in the visible cases."""

    def __init__(
        self, problem: Problem, known: Mistakes, attempts: dict[Case, Attempt], program: Program
    ) -> None:
        self._known = known
        self._attempts = attempts
        self._own_names = program.own_names
        self._visible_count = sum(not case.hidden for case in problem.cases)
        self._failures = {case: each.failure for case, each in attempts.items() if each.failure}
        self._steps = judged_steps(attempts, program)
        # Each stage takes out of these two what it explains, and the next sees only the rest.
        self._unexplained_steps = {step for step in self._steps if step.failed}
        self._unexplained_slips = slip_keys(self._steps)

    def causes(self) -> list[Cause]:
        """Return the causes, the most basic first."""
        known = [(named.mistake, self._known_cause(named)) for named in self._named_mistakes()]
        causes = [cause for _, cause in known if cause.cases]
        causes += self._slip_causes()
        for mistake, cause in known:
            self._add_cases_failed_otherwise(mistake, cause)
        causes += self._unnamed_causes(self._cases_left(causes))
        return _in_order(causes, list(self._attempts))

    def _named_mistakes(self) -> list[NamedMistake]:
        """Return the known mistakes that the submission has."""
        mistakes = self._known.mistakes
        # With some cases left out by the user, the rest would fit too many mistakes.
        is_cut_short = any(each.verdict is Verdict.TLE for each in self._failures.values())
        is_selection = len(self._attempts) < self._visible_count and not is_cut_short
        if is_selection or not mistakes:
            return []
        if self._known.format == 1:
            from judge.feedback import format_1

            return list(format_1.named_mistakes(mistakes, self._attempts, self._steps))
        return list(named_mistakes(mistakes, self._attempts, self._steps))

    def _known_cause(self, named: NamedMistake) -> Cause:
        """Return the cause that a known mistake is, and count what it shows in as explained."""
        self._unexplained_steps -= named.explained_steps
        self._unexplained_slips -= named.explained_slips
        mistake = named.mistake
        cause = self._cause_of(Wording(mistake.en, mistake.vi), named.steps)
        for case in named.cases:
            cause.add(case)
        if not self._is_widespread(len({step.case for step in named.steps})):
            cause.hinted = {case for case in cause.cases if self._is_about(case, mistake)}
        if not any(step.failed for step in named.steps):
            cause.rank = Rank.GENERAL_SLIP
        return cause

    def _is_about(self, case: Case, mistake: Mistake) -> bool:
        """Return whether no known mistake that fails the case is much more particular to it."""
        sizes = (len(each.fails) for each in self._known.mistakes if case_key(case) in each.fails)
        return len(mistake.fails) <= 2 * min(sizes, default=0) + 1

    def _slip_causes(self) -> list[Cause]:
        """Return a cause for each general slip that no known mistake has explained."""
        common_slips = slips_of(self._steps)
        slips_by_key: dict[str, Slip] = {}
        steps_by_key: dict[str, list[JudgedStep]] = {}
        for step in self._steps:
            slips = [slip for slip in step.slips if slip.key in self._unexplained_slips]
            if step in self._unexplained_steps and step in common_slips:
                slips.append(common_slips[step])
                self._unexplained_steps.remove(step)
            for slip in slips:
                slips_by_key.setdefault(slip.key, slip)
                steps_by_key.setdefault(slip.key, []).append(step)
        causes = [self._slip_cause(slip, steps_by_key[key]) for key, slip in slips_by_key.items()]
        return [cause for cause in causes if cause.cases]

    def _slip_cause(self, slip: Slip, steps: list[JudgedStep]) -> Cause:
        cause = self._cause_of(slip.name, steps)
        is_about_refusing = slip.kind in _ABOUT_REFUSING
        # A rare slip, in a function that works elsewhere, may be just what its cases test.
        is_particular = len(steps) <= 2 and self._passes_somewhere(steps[0].subject)
        if is_about_refusing or is_particular:
            cause.hinted = set(cause.cases)
        if self._is_widespread(sum(step.failed for step in steps)):
            cause.rank = Rank.STOPS_MOST_CODE
        elif not is_about_refusing:
            cause.rank = Rank.GENERAL_SLIP
        return cause

    def _passes_somewhere(self, subject: str) -> bool:
        """Return whether a passed case uses this part of the submission, with no slip."""
        return any(
            step.subject == subject and not step.slips and step.case not in self._failures
            for step in self._steps
        )

    def _add_cases_failed_otherwise(self, mistake: Mistake, cause: Cause) -> None:
        """Put under a mistake the cases that its sample fails too, though with another answer."""
        for step in self._steps:
            # A step with a place raised in the student's code, which is a thing to fix by itself.
            if step not in self._unexplained_steps or step.place:
                continue
            if case_key(step.case) in mistake.fails:
                self._unexplained_steps.remove(step)
                cause.add(step.case)

    def _cases_left(self, causes: list[Cause]) -> list[Case]:
        """Return the failed cases whose reported failure none of these causes explains."""
        explained = {case for cause in causes for case in cause.cases}
        explained -= {step.case for step in self._unexplained_steps if self._is_reported(step)}
        return [case for case in self._failures if case not in explained]

    def _unnamed_causes(self, cases: list[Case]) -> list[Cause]:
        """Return a cause for each set of these cases that fail alike."""
        wrong = [case for case in cases if self._failures[case].verdict is Verdict.WA]
        wrong_counts = Counter(map(self._subject, wrong))
        alike: dict[Hashable, list[Case]] = {}
        for case in cases:
            alike.setdefault(self._likeness(case, wrong_counts), []).append(case)
        return [self._unnamed_cause(same) for same in alike.values()]

    def _likeness(self, case: Case, wrong_counts: Counter[str]) -> Hashable:
        """Return what the case shares with those that probably fail for the same reason."""
        failure = self._failures[case]
        if failure.error:
            innermost_frame = failure.frames[-1:]
            return failure.error.types[0], innermost_frame or failure.error.text
        if failure.verdict is Verdict.WA:
            subject = self._subject(case)
            # A function that is wrong all over is one thing to fix, whatever the groups are.
            if self._is_widespread(wrong_counts[subject]):
                return subject, None
            return subject, case.group
        if failure.verdict in LIMIT_VERDICTS:
            return failure.verdict
        return failure.verdict, str(failure.outcome)

    def _unnamed_cause(self, cases: list[Case]) -> Cause:
        cause = Cause(None, cases, evidence=set(cases))
        failure = self._failures[cases[0]]
        is_widespread = self._is_widespread(len(cases))
        all_failed = len(self._failures) == len(self._attempts)
        # A case's hint is about its own rule, and so not about what fails far more than that case.
        is_general = is_widespread or (failure.verdict in LIMIT_VERDICTS and all_failed)
        if not is_general:
            cause.hinted = set(cases)
        if failure.verdict is Verdict.JE:
            cause.rank = Rank.JUDGE_FAILED
        elif _stops_most_code(failure, is_widespread):
            cause.rank = Rank.STOPS_MOST_CODE
        return cause

    def _cause_of(self, name: Text | Wording, steps: list[JudgedStep]) -> Cause:
        """Return a named cause that these steps show."""
        cases = list(dict.fromkeys(step.case for step in steps if step.case in self._failures))
        reported = [step for step in steps if self._is_reported(step)]
        if not all(step.failed for step in steps):
            # It is a slip in form, which is what a step reports only if its values are right.
            reported = [step for step in reported if not step.failed]
        return Cause(name, cases, evidence={step.case for step in reported})

    def _is_reported(self, step: JudgedStep) -> bool:
        """Return whether this is the step that the result of its case shows."""
        failure = self._failures.get(step.case)
        return failure is not None and failure.step == step.index

    def _is_widespread(self, count: int) -> bool:
        """Return whether so many failures are more than two, and than a third of the cases."""
        return count > max(2, self._visible_count / 3)

    def _subject(self, case: Case) -> str:
        """Return the part of the submission behind the step at which the case failed."""
        index = self._failures[case].step
        if index == LOADING:
            return ""
        return subject_of(case, index, self._own_names)


def _stops_most_code(failure: StepFailure, is_widespread: bool) -> bool:
    return failure.step == LOADING or (is_widespread and failure.verdict is not Verdict.WA)


def _in_order(causes: list[Cause], cases: list[Case]) -> list[Cause]:
    """Put each cause's case to show first, and return the causes with the most basic first."""
    position = {case: index for index, case in enumerate(cases)}
    for cause in causes:
        shown = min(cause.cases, key=lambda case: _preference(cause, case, position[case]))
        cause.cases.sort(key=lambda case: (case is not shown, position[case]))
    return sorted(causes, key=lambda cause: (cause.rank, position[cause.cases[0]]))


def _preference(cause: Cause, case: Case, position: int) -> tuple[bool, bool, bool, int, int]:
    """Return the key by which the smallest case that shows a cause comes first."""
    size = len(leaves(case.data, 10_000)) + sum(len(step.run) for step in case.steps) // 10
    return case not in cause.evidence, size > _SMALL, case not in cause.hinted, size, position
