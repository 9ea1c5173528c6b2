"""Reduce a submission to short runs of its tokens, for code whose values cannot be followed.

This needs no parser, so it sees what a syntax error or a misnamed method cuts off.
"""

import builtins
import keyword
import re
from collections.abc import Iterator, Sequence

import numpy as np

from judge.loading.program import Source
from judge.similarity.fingerprint import Asked, defined_in
from judge.similarity.normal_forms import Place
from judge.similarity.reading import TOP_LEVEL, is_python

_RUN = 6
_TOKEN = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|\w+|\S""")
_LONG_STRING = re.compile(r"""(?s)(\"\"\"|''').*?\1""")
_WORDS = frozenset({*keyword.kwlist, *vars(builtins)})
_ATTRIBUTES = frozenset(name for owner in (np, np.ndarray, list, dict) for name in dir(owner))


def placed_runs(sources: Sequence[Source], asked: Asked) -> list[tuple[int, Place]]:
    """Return the hash of each run of tokens in the answer, with the line on which it starts."""
    wanted = _answer_lines(sources, asked)
    runs = []
    for at, source in enumerate(sources):
        found = [(token, n) for token, n in _tokens(source.text) if (at, n) in wanted]
        tokens = [token for token, _ in found]
        for start in range(len(tokens) - _RUN + 1):
            runs.append((hash(tuple(tokens[start : start + _RUN])), (at, found[start][1])))
    return runs


def _answer_lines(sources: Sequence[Source], asked: Asked) -> set[Place]:
    """Return the lines that may be meant as the answer, which leaves a notebook's demos out.

    They are the top-level statements that define what the cases use, those that these name in
    turn, and all of a file or cell that is not Python. With an entry missing, they are all lines.
    """
    takes_all = not asked.entries or not asked.entries <= defined_in(sources)
    lines, named = set[Place](), {*asked.entries, *asked.methods}
    waiting: list[tuple[set[str], str, set[Place]]] = []
    for at, source in enumerate(sources):
        is_wanted, first = takes_all or not is_python(source.text), 1
        for text in TOP_LEVEL.split(source.text):
            last = first + text.count("\n")
            places = {(at, n) for n in range(first, last + (not text.endswith("\n")))}
            if is_wanted:
                lines |= places
                named.update(re.findall(r"\w+", text))
            elif names := defined_in([source._replace(text=text)]):
                waiting.append((names, text, places))
            first = last
    while reached := [each for each in waiting if each[0] & named]:
        waiting = [each for each in waiting if not each[0] & named]
        for _, text, places in reached:
            lines |= places
            named.update(re.findall(r"\w+", text))
    return lines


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
