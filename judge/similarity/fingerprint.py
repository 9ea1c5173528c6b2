"""Reduce a submission to the set of small shapes in what its entries compute."""

import ast
import contextlib
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.loading.program import Source
from judge.similarity.expressions import LIBRARY, Names
from judge.similarity.normal_forms import Term
from judge.similarity.reading import statements_in
from judge.similarity.statements import Scope


class Asked(NamedTuple):
    """Says which code is the answer. Whatever it does not reach is left out."""

    entries: frozenset[str] = frozenset()
    """If a submission defines none of them, all of it counts."""
    methods: frozenset[str] = frozenset()
    is_guess: bool = False


def shapes_of(terms: Iterable[Term]) -> set[int]:
    return {shape for term in terms if term.parts for shape in term.shapes[1:]}


def live_terms(sources: Sequence[Source], asked: Asked) -> list[Term]:
    """Return the terms that the answer depends on."""
    parsed = [statements_in(source.text) for source in sources]
    answer = _live(sources, parsed, asked) if asked.entries else []
    if answer and not asked.is_guess:
        return answer
    # Names that a whole class shares may be those of a few given helpers, and not of the answer.
    everything = _live(sources, parsed, None)
    return answer if 3 * len(answer) > len(everything) else everything


def _live(
    sources: Sequence[Source], parsed: list[list[ast.stmt]], asked: Asked | None
) -> list[Term]:
    names = _names_in(sources, parsed, prints_count=asked is None)
    files: dict[str, Scope] = {}
    for index, (source, body) in enumerate(zip(sources, parsed, strict=True)):
        scope = files.setdefault(source.file, Scope(names, index))
        scope.source = index
        for statement in body:
            with contextlib.suppress(RecursionError):
                scope.follow([statement])
    roots: list[Term] = []
    for scope in files.values():
        own = {k: v for k, v in scope.values.items() if not v.label.startswith(LIBRARY)}
        names.shared |= own
        roots += [term for name, term in own.items() if asked is None or name in asked.entries]
        roots += scope.effects if asked is None else ()
    return list(_reached(roots, names, asked))


def _reached(waiting: list[Term], names: Names, asked: Asked | None) -> Iterator[Term]:
    seen, called = set[Term](), set(asked.methods if asked else ())
    while waiting:
        if (term := waiting.pop()) not in seen:
            seen.add(term)
            waiting += (*term.parts, *term.needs)
            called.add(term.member or "")
            if term.body:
                with contextlib.suppress(RecursionError):
                    waiting += term.body.terms()
            yield term
        if not waiting:
            waiting = [
                member
                for name, member in names.members
                if member not in seen and (asked is None or name in called or name[:2] == "__")
            ]


def _names_in(sources: Sequence[Source], parsed: list[list[ast.stmt]], prints_count: bool) -> Names:
    names = Names({PurePosixPath(each.file).stem for each in sources}, set(), set(), prints_count)
    waiting: list[ast.AST] = [node for body in parsed for node in body]
    while waiting:
        match node := waiting.pop():
            case ast.Attribute(_, name):
                names.fields.add(name)
            case ast.Assign(targets) | ast.Tuple(targets):
                waiting += targets
            case ast.AnnAssign(target):
                waiting.append(target)
            case ast.ClassDef(body=body):
                for member in body:
                    match member:
                        case ast.FunctionDef(name):
                            names.methods.add(name)
                        case ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]):
                            names.fields.add(name)
                waiting += body
            case _:
                waiting += (*getattr(node, "body", ()), *getattr(node, "orelse", ()))
    return names


def defined_in(sources: Iterable[Source]) -> set[str]:
    """Return the names of the functions, classes and methods."""
    pattern = r"(?m)^[ \t]*(?:def|class) +(\w+)"
    return {name for source in sources for name in re.findall(pattern, source.text)}
