"""Compares with the recorded answer, but allows what the statement leaves open."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

Reason = dict[str, str] | None
Node = dict[str, Any]
Links = tuple[tuple[int, "Links"], ...]
"""Equally weak links, sorted: the leaves that each saves last, and the tied links below it."""


def same_path(value: Any, context: Any) -> Reason:
    """Accepts any order and grouping of the cuts of equally weak links.

    Every way ends a tie at the same cost. On the way there, each leaf saved adds alpha to the cost.
    """
    entries, recorded = _entries(value), list(zip(*context.recorded, strict=True))
    if not entries:
        return {
            "en": "Return a pair (alphas, costs): two sequences of numbers, of equal length.",
            "vi": "Hãy trả về cặp (alphas, costs) gồm hai dãy số dài bằng nhau.",
        }
    ends = [a for a, b in pairwise(recorded) if not _close(a[0], b[0])] + recorded[-1:]
    reached, at = recorded[0][1], 0
    for alpha, cost in ends:
        at += _entries_within_tie(entries[at:], context.data["tree"], alpha, reached, cost)
        if at == len(entries) or not all(map(_close, entries[at], (alpha, cost))):
            return {
                "en": f"From index {at}, the path should reach alpha {alpha:.10g} "
                f"with a cost of {cost:.10g}.",
                "vi": f"Từ chỉ số {at}, kết quả phải đi tới alpha {alpha:.10g} "
                f"với chi phí {cost:.10g}.",
            }
        reached, at = cost, at + 1
    if at < len(entries):
        return {
            "en": f"The root is a leaf at index {at - 1}, so the path should end there.",
            "vi": f"Ở chỉ số {at - 1} gốc đã thành lá, nên kết quả phải dừng tại đó.",
        }
    return None


def same_cuts(value: Any, context: Any) -> Reason:
    """Judges only which nodes are leaves. Other cases are about what a node holds."""
    pending = [("result", value, context.recorded)]
    for place, node, expected in pending:
        samples = expected["samples"]
        if not isinstance(node, dict) or not np.array_equal(node.get("samples", -1), samples):
            return {
                "en": f'{place} should be a dict whose "samples" is {samples}.',
                "vi": f'{place} phải là một dict có "samples" bằng {samples}.',
            }
        is_split = node.get("left") is not None
        if is_split and "left" not in expected:
            return {"en": f"{place} should have been cut.", "vi": f"{place} lẽ ra phải bị cắt."}
        if not is_split and "left" in expected:
            return {
                "en": f"{place} should still be a split.",
                "vi": f"{place} phải còn là nút tách.",
            }
        for side in ("left", "right") if is_split else ():
            pending.append((f'{place}["{side}"]', node.get(side), expected[side]))
    return None


def _entries(value: Any) -> list[list[float]]:
    try:
        path = np.array(value)
    except ValueError:
        return []
    # Another case is about columns.
    path = path[..., 0] if path.shape[2:] == (1,) else path
    is_pair = path.dtype.kind in "iuf" and path.ndim == 2 and len(path) == 2
    return path.T.tolist() if is_pair else []


def _entries_within_tie(
    entries: list[list[float]], tree: Node, alpha: float, start: float, end: float
) -> int:
    """Return how many entries in a row are left by cuts of some, but not all, of a tie's links."""
    ways, saved = {_tied_links(tree, alpha, tree["samples"])[2]}, 0
    for count, (strength, cost) in enumerate(entries):
        reached = start + alpha * saved
        if not (_close(strength, alpha) and reached + alpha / 2 < cost < end - alpha / 2):
            return count
        more = round((cost - reached) / alpha)
        ways, saved = {rest for links in ways for rest in _after_saving(links, more)}, saved + more
        if not ways or not _close(cost, start + alpha * saved):
            return count
    return len(entries)


def _tied_links(node: Node, alpha: float, rows: int) -> tuple[float, int, Links]:
    """Return a branch's cost with alpha for each leaf, its leaves after the tie, and its links."""
    alone = node["samples"] / rows * node["impurity"] + alpha
    if "left" not in node:
        return alone, 1, ()
    left, right = (_tied_links(node[side], alpha, rows) for side in ("left", "right"))
    kept, leaves, links = left[0] + right[0], left[1] + right[1], tuple(sorted(left[2] + right[2]))
    if _close(alone, kept):
        return alone, 1, ((leaves - 1, links),)
    return (alone, 1, ()) if alone < kept else (kept, leaves, links)


@cache
def _after_saving(links: Links, leaves: int) -> set[Links]:
    """Return the links that can remain after cuts that save just so many leaves."""
    if leaves <= 0:
        return set() if leaves else {links}
    return {last for saved, rest in _cuts(links) for last in _after_saving(rest, leaves - saved)}


def _cuts(links: Links) -> Iterator[tuple[int, Links]]:
    """Yield what each lowest link saves and leaves. A higher cut equals several of these."""
    for at, (saved, below) in enumerate(links):
        others = links[:at] + links[at + 1 :]
        if not below:
            yield saved, others
        for saved_below, rest in _cuts(below):
            yield saved_below, tuple(sorted((*others, (saved, rest))))


def _close(got: float, expected: float) -> bool:
    return abs(got - expected) <= 1e-9 * (1 + abs(expected))
