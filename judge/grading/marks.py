"""Work out a student's mark from a result, the marks given by hand, and lateness."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from judge.grading.result import total
from judge.loading.handin import HandIn
from judge.loading.written import Written, written_answers
from judge.problem import Problem


class ManualGroup(NamedTuple):
    name: str
    title: str
    max_score: float
    score: float | None = None
    """None until a person has marked it."""


class ByHand(NamedTuple):
    """Holds what an instructor gave one student."""

    points: Mapping[str, float] = {}
    """The points of each manual group that is marked."""
    override: float | None = None
    """The total, in place of all else."""
    comment: str = ""


class Mark(NamedTuple):
    score: float | None
    """The total so far. None when there is neither a judge's score nor an override."""
    max_score: float
    manual: tuple[ManualGroup, ...] = ()
    is_override: bool = False
    comment: str = ""
    penalty: float = 0.0
    """The percentage that lateness took off."""

    @property
    def is_pending(self) -> bool:
        """Return whether the total still waits for a manual group."""
        return not self.is_override and any(group.score is None for group in self.manual)

    @property
    def says_more(self) -> bool:
        """Return whether a student learns anything from it that the judge's result does not say."""
        return bool(self.manual or self.is_override or self.comment or self.penalty)


def manual_groups(problem: Problem, lang: str) -> list[ManualGroup]:
    return [
        ManualGroup(name, group.title.say(lang), group.points)
        for name, group in problem.rules.items()
        if group.is_manual
    ]


def written_in(problem: Problem, hand_in: HandIn) -> list[Written]:
    """Return the written answers and plots that a person needs to mark a hand-in."""
    starter = {
        f"{home}/{name}": data
        for home, files in problem.starters.items()
        for name, data in files.items()
    }
    titles = {name: list(group.title) for name, group in problem.rules.items() if group.is_manual}
    return written_answers(hand_in, starter, titles) if titles else []


def mark_of(
    score: float | None,
    max_score: float,
    manual: Sequence[ManualGroup],
    by_hand: ByHand,
    penalty: float = 0.0,
) -> Mark:
    """Return the mark for the judge's score. An override is final, so no penalty applies to it."""
    groups = tuple(group._replace(score=by_hand.points.get(group.name)) for group in manual)
    most = total([max_score, *(group.max_score for group in groups)])
    if by_hand.override is not None:
        return Mark(by_hand.override, most, groups, True, by_hand.comment)
    if score is not None:
        earned = total([score, *(group.score or 0 for group in groups)])
        score = total([earned * (100 - penalty) / 100])
    return Mark(score, most, groups, False, by_hand.comment, penalty)


def late_penalty(arrived: datetime, due: datetime | None, percent_a_day: float) -> float:
    """Return the percentage that is lost for the days begun after the due time."""
    if due is None or arrived <= due:
        return 0.0
    return min(100.0, percent_a_day * math.ceil((arrived - due) / timedelta(days=1)))
