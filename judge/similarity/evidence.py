"""Work out what a reader needs to judge a pair: its matching lines, and what is unusual in it."""

import builtins
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set

from judge.loading.program import Source
from judge.similarity.fingerprint import shapes_of
from judge.similarity.model import Evidence, Excerpt, Line
from judge.similarity.normal_forms import Place, Term

Matches = dict[Place, bool]
"""Says for each line of an answer whether most of its shapes or runs are in the other's too."""

MOST_LINES = 200
MOST_PHRASES = 8

_WIDTH = 200
_CONTEXT = 3
_REMARK = re.compile(r'''#+(.*)|"""([\s\S]*?)"""|"([^"\n]*)"|'([^'\n]*)\'''')
_CHOSEN = re.compile(r"\b(?:def|class|for) +(\w+)|(?m:^)[ \t]*([\w., ]+)=(?!=)")


def words_in(sources: Iterable[Source]) -> set[str]:
    """Return the words of four letters or more."""
    return {word for source in sources for word in re.findall(r"[^\W\d]\w{3,}", source.text)}


def remarks_in(sources: Iterable[Source]) -> set[str]:
    """Return the lines of comments and strings that are long enough to be somebody's own words."""
    found = ("".join(each) for source in sources for each in _REMARK.findall(source.text))
    lines = (" ".join(line.split())[:_WIDTH] for text in found for line in text.split("\n"))
    return {line for line in lines if len(re.findall(r"[^\W\d]{2,}", line)) >= 3}


def evidence_of(
    a: Sequence[Source],
    b: Sequence[Source],
    matching: tuple[Matches, Matches],
    is_by_text: bool,
    unusual: Callable[[set[str]], list[str]],
) -> Evidence:
    """Return what to show of a pair. `unusual` keeps the rare phrases, the most telling first."""
    return Evidence(
        a=_excerpts(a, matching[0]),
        b=_excerpts(b, matching[1]),
        comments=tuple(unusual(remarks_in(a) & remarks_in(b))[:MOST_PHRASES]),
        names=tuple(unusual(_chosen_names(a) & _chosen_names(b))[:MOST_PHRASES]),
        is_same_text=[each.text.split() for each in a] == [each.text.split() for each in b],
        is_by_text=is_by_text,
    )


def matching_terms(
    ours: list[Term], theirs: list[Term], given: Set[int]
) -> tuple[Matches, Matches]:
    """Return for each of two answers which of its lines compute what the other does."""
    shared = (shapes_of(ours) & shapes_of(theirs)) - given
    return _matches(ours, shared, given), _matches(theirs, shared, given)


def matching_runs(
    ours: list[tuple[int, Place]], theirs: list[tuple[int, Place]]
) -> tuple[Matches, Matches]:
    """Return for each of two answers which of its lines have the other's tokens."""
    shared = {run for run, _ in ours} & {run for run, _ in theirs}

    def matches(runs: list[tuple[int, Place]]) -> Matches:
        votes = Counter[Place]()
        for run, place in runs:
            votes[place] += 1 if run in shared else -1
        return {place: vote > 0 for place, vote in votes.items()}

    return matches(ours), matches(theirs)


def _chosen_names(sources: Iterable[Source]) -> set[str]:
    """Return the names that the author made up for functions, classes and variables."""
    found = (" ".join(each) for source in sources for each in _CHOSEN.findall(source.text))
    names = {name[:_WIDTH] for text in found for name in re.findall(r"[^\W\d]\w{3,}", text)}
    return names - {"self", "__init__", *vars(builtins)}


def _matches(terms: list[Term], shared: Set[int], given: Set[int]) -> Matches:
    votes = Counter[Place]()
    for term in terms:
        if term.place and term.parts:
            own = [shape for shape in term.shapes[1:] if shape not in given]
            votes[term.place] += sum(1 if shape in shared else -1 for shape in own)
    return {place: vote > 0 for place, vote in votes.items()}


def _excerpts(sources: Sequence[Source], answer: Matches) -> tuple[Excerpt, ...]:
    """Return the answer's lines with those around them, or if they are many, the matching ones."""
    texts = [source.text.rstrip().split("\n") for source in sources]
    shown: list[Place] = []
    for centres in (answer, [place for place in answer if answer[place]]):
        near = {
            (at, number + step) for at, number in centres for step in range(-_CONTEXT, _CONTEXT + 1)
        }
        shown = sorted((at, number) for at, number in near if 0 < number <= len(texts[at]))
        if len(shown) <= MOST_LINES:
            break
    lines: dict[int, list[Line]] = {}
    for at, number in shown[:MOST_LINES]:
        line = Line(number, texts[at][number - 1][:_WIDTH], answer.get((at, number), False))
        lines.setdefault(at, []).append(line)
    return tuple(Excerpt(sources[at].file, sources[at].cell, tuple(lines[at])) for at in lines)
