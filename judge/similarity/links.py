"""Go through the scores of all pairs, and keep the highest, the groups and the sources."""

import heapq
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from judge.similarity.scores import Scorer

_SOURCES_EACH = 3


class Link(NamedTuple):
    score: float
    a: int
    b: int


class Links(NamedTuple):
    highest: list[Link]
    groups: list[list[Link]]
    """For each group, the link of each member with the one that it is most like."""
    sources: list[Link]
    flagged: NDArray[np.int32]
    """The rows of `FlaggedPairs`."""


def links_in(index: Scorer, submissions: int, top: int) -> Links:
    highest: list[tuple[float, int, int]] = []
    sources: list[Link] = []
    rows = [np.empty((0, 3), np.int32)]
    group_of = np.arange(submissions)
    best, partner = np.zeros(submissions), np.zeros(submissions, int)
    for a in range(submissions):
        scores, known = np.split(index.scores_after(a), [submissions - a - 1])
        lowest = highest[0][0] if len(highest) == top else -1
        for at in np.flatnonzero(scores > lowest).tolist():
            push = heapq.heappushpop if len(highest) == top else heapq.heappush
            push(highest, (float(scores[at]), -a, -(a + 1 + at)))
        for at in np.argsort(-known, kind="stable")[:_SOURCES_EACH].tolist():
            if known[at] >= index.flagged_from:
                sources.append(Link(float(known[at]), a, submissions + at))

        flagged = np.flatnonzero(scores >= index.flagged_from)
        if len(flagged):
            others, values = flagged + a + 1, scores[flagged]
            columns = [np.full(len(others), a), others, np.rint(values * 1000)]
            rows.append(np.column_stack(columns).astype(np.int32))
            group_of[np.isin(group_of, group_of[others])] = group_of[a]
            closer = values > best[others]
            best[others[closer]], partner[others[closer]] = values[closer], a
            if values.max() > best[a]:
                best[a], partner[a] = values.max(), others[values.argmax()]

    groups: dict[int, set[Link]] = {}
    for a in np.flatnonzero(best).tolist():
        link = Link(float(best[a]), *sorted([a, int(partner[a])]))
        groups.setdefault(int(group_of[a]), set()).add(link)
    pairs = np.concatenate(rows)
    return Links(
        sorted((Link(score, -a, -b) for score, a, b in highest), key=_rank),
        sorted((sorted(each, key=_rank) for each in groups.values()), key=lambda g: _rank(g[0])),
        sorted(sources, key=_rank),
        pairs[np.argsort(-pairs[:, 2], kind="stable")],
    )


def _rank(link: Link) -> tuple[float, int, int]:
    return -link.score, link.a, link.b
