"""Reduce a submission to short runs of its tokens, for code whose values cannot be followed.

This needs no parser, so it sees what a syntax error or a misnamed method cuts off.
"""

import builtins
import keyword
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from judge.loading.program import Source
from judge.similarity.fingerprint import Asked, defined_in
from judge.similarity.normal_forms import Place
from judge.similarity.source_code import TOP_LEVEL, is_python

_RUN = 6
"""The number of tokens in a run."""
_TOKEN = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|\w+|\S""")
_LONG_STRING = re.compile(r"""(?s)(\"\"\"|''').*?\1""")
_WORDS = frozenset({*keyword.kwlist, *vars(builtins)})
_ATTRIBUTES = frozenset(name for owner in (np, np.ndarray, list, dict) for name in dir(owner))


class _Block(NamedTuple):
    """Hold the text of a top-level statement, with the names that it defines and its lines."""

    text: str
    defines: set[str]
    places: set[Place]


def placed_runs(sources: Sequence[Source], asked: Asked) -> list[tuple[int, Place]]:
    """Return the hash of each run of tokens in the answer, with the line on which it starts."""
    wanted = _answer_lines(sources, asked)
    runs = []
    for at, source in enumerate(sources):
        found = [(token, line) for token, line in _tokens(source.text) if (at, line) in wanted]
        tokens = [token for token, _ in found]
        for start in range(len(tokens) - _RUN + 1):
            _, line = found[start]
            runs.append((hash(tuple(tokens[start : start + _RUN])), (at, line)))
    return runs


def _answer_lines(sources: Sequence[Source], asked: Asked) -> set[Place]:
    """Return the lines that may be meant as the answer, which leaves a notebook's demos out.

    They are the top-level statements that define what the cases use, those that these name in
    turn, and all of a file or cell that is not Python. With an entry missing, they are all lines.
    """
    takes_all = not asked.entries or not asked.entries <= defined_in(sources)
    reached: list[_Block] = []
    waiting: list[_Block] = []
    for at, source in enumerate(sources):
        if takes_all or not is_python(source.text):
            reached += _blocks(source, at)
        else:
            waiting += _blocks(source, at)
    lines: set[Place] = set()
    named = {*asked.entries, *asked.methods}
    while True:
        for block in reached:
            lines |= block.places
            named.update(re.findall(r"\w+", block.text))
        reached = [block for block in waiting if block.defines & named]
        waiting = [block for block in waiting if block.defines and not block.defines & named]
        if not reached:
            return lines


def _blocks(source: Source, at: int) -> Iterator[_Block]:
    """Yield the top-level statements of the source that has the index `at`."""
    first = 1
    for text in TOP_LEVEL.split(source.text):
        count = text.removesuffix("\n").count("\n") + 1
        places = {(at, line) for line in range(first, first + count)}
        yield _Block(text, defined_in([source._replace(text=text)]), places)
        first += text.count("\n")


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    """Yield each token and its line, without comments, and with all that one chooses made alike."""
    # After a quote that is never closed, what looks like a string may be the code.
    if text.count('"""') % 2 == text.count("'''") % 2 == 0:
        text = _LONG_STRING.sub(lambda found: "\n" * found[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        known = _WORDS
        for token in _TOKEN.findall(line):
            if token[0] in "\"'" or token[0].isdigit():
                yield "constant", number
            elif token.isidentifier() and token not in known:
                yield "name", number
            elif token[0] != "#":
                yield token, number
            known = _ATTRIBUTES if token == "." else _WORDS
